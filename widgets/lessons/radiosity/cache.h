#pragma once

#include "core/radiosity/run.h"

/// Recent rooms are remembered, so that a new camera or selection solves nothing again, and a new colour
/// measures no form factor again. Any thread may call these functions.
namespace barylab::radiosity_lesson {

/// All that the form factors depend on.
struct Layout {
    std::vector<radiosity::Face> faces;
    int patches;
    radiosity::HemicubeOptions hemicube;
    std::optional<Mat3> typed; ///< F itself, for three patches

    bool operator==(const Layout&) const = default;
};

/// All that the light depends on.
struct Problem {
    Layout layout;
    std::vector<radiosity::Finish> finishes;
    radiosity::RunOptions options;

    bool operator==(const Problem&) const = default;
};

struct Solved {
    Problem problem;
    radiosity::Run run;
    std::optional<radiosity::Run> rival; ///< by the other method, unless the room is large
};

/// Null unless it has been solved lately. It never waits for a solver.
std::shared_ptr<const Solved> recall(const Problem& problem);

/// Measures up to so much more of the form factors, and returns the share that is done. Work that is
/// cancelled through the ProgressScope is kept, and goes on from there.
double measureMore(const Layout& layout, double share);

/// Does whatever is left to do. It too can be cancelled.
std::shared_ptr<const Solved> solveWholly(const Problem& problem);

} // namespace barylab::radiosity_lesson
