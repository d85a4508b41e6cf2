#pragma once

#include "core/scene/camera.h"
#include "widgets/explain/ray_triangle_steps.h"
#include "widgets/lesson/lesson.h"

namespace barylab::moller_trumbore {

struct State {
    Ray ray{{1, 0, 5}, {0, 1, -2}};
    Triangle3 vertices{Vec3(0, 0, 0), Vec3(4, 0, 0), Vec3(0, 4, 0)};
    /// A second triangle (V2, V1, V3), across the edge V1 V2.
    bool hasNeighbour = false;
    Vec3 v3{4, 4, 0};

    bool cull = false;
    double epsilon = 1e-6;
    Notation notation = Notation::Textbook;
    bool showUnitTriangle = true;
    bool showVolume = false;

    bool cameraFixed = false; ///< if not, the view fits itself to what is drawn
    Camera camera;

    bool operator==(const State&) const = default;
};

/// One run of the test, on one triangle.
struct Run {
    std::vector<mt::Event> events;
    mt::Result result;

    const Triangle3& triangle() const { return std::get<mt::Posed>(events.front()).triangle; }
};

struct Record {
    Record(const State& given, const Mistakes& mistakes);

    State state;
    mt::Options options;
    Run main;
    std::optional<Run> neighbour;

    /// With a neighbour, one step after the main run's compares the two.
    int stepCount() const { return static_cast<int>(main.events.size()) + (neighbour ? 1 : 0); }
    int eventAt(int step) const { return std::min(step, static_cast<int>(main.events.size()) - 1); }
};

/// A few words on how the test ended.
QString outcomeOf(mt::Exit exit);

void paintFigure(Figure& figure, const Record& record, int step);
std::shared_ptr<const Solution> solve(const State& state, const Mistakes& mistakes);

} // namespace barylab::moller_trumbore
