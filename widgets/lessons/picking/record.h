#pragma once

#include "core/scene/exact_sphere.h"
#include "widgets/explain/phong_steps.h"
#include "widgets/lesson/lesson.h"
#include "widgets/lessons/picking/state.h"
#include "widgets/lessons/picking/visit.h"

namespace barylab::picking_lesson {

/// The kinds of step, in their order.
enum class Stage {
    // The chain.
    Click,
    Viewport,
    Ndc,
    Projection,
    Window,
    ViewRay,
    ViewMatrix,
    Ray,
    // The search. These four come round for each object.
    Skipped,
    Local,
    Probe,
    Object,
    Nearest,
    Cost,
    // The hit.
    SurfaceTest,
    Point,
    Normal,
    Phong
};

/// What a step is about. `index` counts the objects, or the events of its stage's record.
struct Moment {
    Stage stage;
    int index = 0;
    int probe = 0;

    bool inChain() const { return stage <= Stage::Ray; }
    bool atObject() const { return stage >= Stage::Skipped && stage <= Stage::Object; }
};

/// All that core worked out for one state.
struct Record {
    Record(const State& given, const Mistakes& mistakes);

    State state;
    Camera lens;
    unproject::Options casting;
    picking::Options options;

    std::vector<unproject::Event> chain; ///< empty for a typed ray
    Vec2 clickNdc = Vec2::Zero();        ///< where the click really is, whatever the mistakes make of it
    Ray ray;
    std::vector<Visit> visits;
    std::optional<picking::Hit> hit;

    // These need a hit.
    std::vector<mt::Event> triangleTest;
    std::optional<SphereEquation> sphereTest;
    std::optional<PhongRecord> phong;

    std::vector<Moment> moments;

    const Scene& scene() const { return state.world.scene; }
    const picking::TriangleHit* triangle() const { return hit && hit->triangle ? &*hit->triangle : nullptr; }
    bool clicked() const { return !chain.empty(); }
    bool perspective() const { return lens.projection == Projection::Perspective; }
    bool openGl() const { return casting.convention == Convention::OpenGl; }
    template <class Event>
    const Event& link() const {
        return *firstEvent<Event>(chain);
    }
    /// A vector, ray or matrix of the scene, in the chosen convention's coordinates.
    template <class Value>
    Value written(const Value& value) const {
        return unproject::inConvention(value, casting.convention);
    }

    /// Whether a mistake gives objects some other ray than the one that was cast.
    bool bendsRay() const;
    /// Whether a mistake may put the hit somewhere else than under the click.
    bool strays() const;
    /// How many of `visits` are over by then.
    int visitsBy(const Moment& moment) const;
    Tally tallyAt(const Moment& moment) const;
    /// The t at which a drawing of the ray may end: the hit's, or else one well past the scene.
    double reach() const;
};

/// The same triangle in the plane, true to shape, with its first vertex at the origin and its second on x.
Triangle2 laidFlat(const Triangle3& triangle);

/// A view of the whole ray, from its side.
Camera sideView(const State& state);

std::shared_ptr<const Solution> solve(const State& state, const Mistakes& mistakes);

} // namespace barylab::picking_lesson
