#pragma once

#include "core/scene/exact_sphere.h"
#include "core/scene/pick.h"
#include "widgets/explain/phong_steps.h"
#include "widgets/lesson/lesson.h"
#include "widgets/lessons/picking/state.h"

namespace barylab::picking_lesson {

/// The kinds of step, in their order.
enum class Stage { Ndc, Ray, Object, Nearest, SurfaceTest, Point, Normal, Phong };

/// What a step is about. `index` counts the objects searched, or the events of its stage's record.
struct Moment {
    Stage stage;
    int index = 0;
};

struct Visit {
    Ray localRay;
    picking::ObjectSearched found;
};

/// All that core worked out for one state.
struct Record {
    Record(const State& given, const Mistakes& mistakes);

    State state;
    picking::Options options;
    std::optional<picking::CastRay> cast; ///< none for a typed ray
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
    /// How many of `visits` have been made by then.
    int visitsBy(const Moment& moment) const;
    /// The t at which a drawing of the ray may end: the hit's, or else one well past the scene.
    double reach() const;
};

/// The same triangle in the plane, true to shape, with its first vertex at the origin and its second on x.
Triangle2 laidFlat(const Triangle3& triangle);

/// A view of the whole ray, from its side.
Camera sideView(const State& state);

Step explain(const Record& record, const Moment& moment, const Numbers& n);
QStringList pseudocodeFor(const Record& record);
Plot plotFor(const Record& record, const Moment& moment);
void paintFigure(Figure& figure, const Record& record, const Moment& moment);
/// The close-up and the numbers beside the scene.
void paintCard(Figure& figure, const QRectF& box, const Record& record, const Moment& moment);

std::shared_ptr<const Solution> solve(const State& state, const Mistakes& mistakes);

} // namespace barylab::picking_lesson
