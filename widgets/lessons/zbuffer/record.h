#pragma once

#include "core/raster/pixel_history.h"
#include "core/raster/renderer.h"
#include "widgets/explain/phong_steps.h"
#include "widgets/lessons/zbuffer/state.h"

namespace barylab::zbuffer {

namespace history = raster::history;

/// What one primitive did at the pixel.
struct Visit {
    PrimitiveId id;
    int primitive; ///< its place in the drawing order
    std::vector<history::Event> events;

    template <class Event>
    const Event* find() const {
        return firstEvent<Event>(events);
    }
    /// Null if it made no fragment.
    const history::DepthTested* tested() const { return find<history::DepthTested>(); }
    bool culled() const { return id.triangle && find<history::FacingTested>()->culled; }
};

/// The kinds of step, in their order.
enum class Stage {
    Clear,
    DrawPrimitive, ///< its index is a place in the drawing order
    DrawObject,    // From here the index is an object's.
    Surface,
    Sample,
    BoxRoots,
    Miss,
    ToWorld, // From here it is a visit's.
    ToView,
    ToClip,
    Clipping,
    Divide,
    Viewport,
    Facing,
    Coverage,
    Weights,
    PlaneRoot,
    SphereHeights,
    SphereEquation,
    SphereRoots,
    Depth,
    Test,
    Nearest, // From here it is a vertex's or a Phong step's, or unused.
    Corrected,
    Normal,
    VertexLit,
    Blend,
    Phong,
    Texel, ///< its index counts in stagesOf()
    TexelProduct,
    Written,
};

struct Moment {
    Stage stage;
    int index = 0;
    StepKey key{};
};

/// Core's replay of the chosen pixel, sorted by primitive, and the timeline that tells of it.
class Record {
public:
    Record(const State& given, const Mistakes& mistakes);

    State state;
    raster::RenderOptions options;
    std::vector<history::Event> events;
    history::Result result;
    std::vector<history::ObjectBegun> objects; ///< those that are drawn
    std::vector<Visit> visits;
    std::vector<PhongRecord> lit; ///< the winner's point, or its three vertices under Gouraud shading

    const Scene& scene() const { return state.scene(); }
    const history::PixelPosed& posed() const { return std::get<history::PixelPosed>(events.front()); }
    const history::ObjectBegun& begun(int object) const;
    const Visit* winner() const;
    int primitiveCount() const { return objects.empty() ? 0 : objects.back().end; }
    bool onPaper() const { return state.method == Method::Paper; }
    /// Whether fragments are told by their world z, and not by their depth.
    bool byHeight() const { return onPaper() && state.looksDownZ(); }
    QString nameOf(const PrimitiveId& id) const;
    /// With enough decimals to tell the pixel's depths apart.
    Numbers depthNumbers(const Numbers& numbers) const;

    int stepCount() const;
    Moment moment(int step) const;
    /// How many primitives the picture holds at that moment.
    int drawnBy(const Moment& moment) const;
    const Visit* visitAt(const Moment& moment) const;
    std::optional<int> objectAt(const Moment& moment) const;
    /// The key of a visit's first step, or else of its object's.
    static StepKey keyOf(const PrimitiveId& id);

    /// Draws the first `primitives` into one of the buffers' views.
    const raster::Frame& draw(raster::Renderer& renderer, raster::View view, int primitives,
                              const Vec2i& size, const std::optional<Vec2>& depthRange) const;
    /// The depths that are black and white in the depth view. They hold still along the timeline.
    Vec2 depthRange(raster::Renderer& renderer) const;

private:
    void sortEvents();
    int drawingSteps() const;
    void listPipelineSteps();
    void listPaperSteps();
    void listShadingSteps();
    void listTextureSteps();
    void addForVisit(int visit, std::initializer_list<Stage> stages);

    std::vector<Moment> pixelSteps_;
};

/// In the order of raster::View and raster::DepthFormat.
std::vector<field::Option> bufferOptions();
std::vector<field::Option> formatOptions();

std::shared_ptr<const Solution> solve(const State& state, const Mistakes& mistakes);
Plot plotOf(const Record& record, const Moment& moment, const Numbers& numbers);

} // namespace barylab::zbuffer
