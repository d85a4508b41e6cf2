#pragma once

#include "core/scene/camera.h"
#include "widgets/explain/ray_sphere_steps.h"
#include "widgets/lesson/lesson.h"

class QRectF;

namespace barylab::ray_sphere_lesson {

struct State {
    Ray ray{{4, -4, 5}, {-1, 2, 0}};
    Sphere sphere{{1, 2, 3}, 3};
    bool showSection = true;

    bool cameraFixed = false; ///< if not, the view fits itself to what is drawn
    Camera camera;

    bool operator==(const State&) const = default;
};

/// The plane through the ray and the centre, in which the whole problem lies.
struct CrossSection {
    double middle; ///< t at the line's closest point to the centre
    Vec3 up;       ///< a unit vector, from the centre across the ray or away from it
    double height; ///< of the ray over the centre, along `up`
};

/// One run of the test, as far as some step.
struct Record {
    Record(const State& given, const Mistakes& mistakes);
    Record upTo(int step) const;

    template <class Kind>
    const Kind* reached() const {
        return firstEvent<Kind>(events);
    }
    template <class... Kinds>
    bool isAt() const {
        return (std::holds_alternative<Kinds>(events.back()) || ...);
    }
    /// f(t), whose roots the test looks for.
    double quadraticAt(double t) const;

    State state;
    ray_sphere::Options options;
    std::vector<ray_sphere::Event> events;
    ray_sphere::Result result;
    bool finished = true;
    CrossSection section;
    /// The values of t that are worth drawing: the sphere, and the origin unless it is far away.
    Range span;
};

void paintFigure(Figure& figure, const Record& record);
/// `camera` is the main view's, which a drag in the panel holds still.
void paintSection(Figure& figure, const QRectF& panel, const Record& record, const Camera& camera);
std::shared_ptr<const Solution> solve(const State& state, const Mistakes& mistakes);

} // namespace barylab::ray_sphere_lesson
