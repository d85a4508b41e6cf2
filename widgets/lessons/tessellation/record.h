#pragma once

#include "core/tessellation/bump_picture.h"
#include "core/tessellation/seam.h"
#include "widgets/explain/vertex_symbols.h"
#include "widgets/lesson/lesson.h"
#include "widgets/lessons/tessellation/state.h"

namespace barylab::tessellation {

/// What a step does, in order. Ring and Stitch alternate, once for each ring.
enum class Kind {
    Edges,
    Ring,
    Stitch,
    Count,
    Weights,
    Position,
    Round,
    Normal,
    Place,
    Height,
    Displace,
    Tilt,
    Seam,
    Outline
};

struct Moment {
    Kind kind;
    int ring = 0; ///< the one that is laid, or joined to the ring outside it

    bool reached(Kind other) const { return kind >= other; }
};

/// What core found for one state.
struct Record {
    Record(const State& given, const Mistakes& mistakes);

    State state;
    tess::Recipe recipe;
    std::shared_ptr<const tess::Surface> surface;
    Camera camera;
    int vertex; ///< of ABC, the one that is stepped
    tess::SurfacePoint point;
    tess::HeightTexels texels;
    tess::Tilt tilt;
    std::vector<tess::Seam> seams;
    std::optional<tess::Outlines> outlines; ///< displaced, then bump-mapped
    std::vector<Moment> moments;

    const tess::TessellatedPatch& abc() const { return surface->front(); }
    const tess::Domain& domain() const { return abc().domain; }
    bool isSmooth() const { return state.look == Look::Smooth; }
    /// How many of ABC's rings, and of its triangles, have been made by then.
    int ringsAt(const Moment& moment) const;
    int trianglesAt(const Moment& moment) const;
    /// One object for each patch, lit from beside the camera.
    Scene scene(tess::Stage stage) const;
};

Step explainStep(const Record& record, const Moment& moment, const Numbers& n);
QStringList pseudocodeOf(const Record& record);
Plot plotOf(const Record& record, const Moment& moment);

void paintDomain(Figure& figure, const Record& record, const Moment& moment);
void paintFigure(Figure& figure, const Record& record, const Moment& moment);

std::shared_ptr<const Solution> solve(const State& state, const Mistakes& mistakes);

} // namespace barylab::tessellation
