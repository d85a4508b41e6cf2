#pragma once

#include "core/scene/camera.h"
#include "widgets/explain/ray_box_steps.h"
#include "widgets/figure/plane_view.h"
#include "widgets/lesson/lesson.h"

namespace barylab::ray_box_lesson {

enum class Dimensions { Two, Three };

struct State {
    Dimensions dimensions = Dimensions::Three;
    Ray ray{{-2, 0, 5}, {2, 1, -1}};
    Aabb box{{1, 1, 1}, {5, 5, 3}};
    bool showIntervals = true;

    PlaneWindow view;         ///< in 2D
    bool cameraFixed = false; ///< in 3D; if not, the view fits itself to what is drawn
    Camera camera;

    int axes() const { return dimensions == Dimensions::Two ? 2 : 3; }
    bool operator==(const State&) const = default;
};

/// What is known of one slab.
struct Slab {
    std::optional<bool> parallelInside;
    std::optional<ray_box::SlabCrossed> crossed;
    std::optional<ray_box::Interval> interval; ///< with near and far in the order that the test left them
};

/// One run of the test, as far as some step.
struct Record {
    Record(const State& given, const Mistakes& mistakes);
    Record upTo(int step) const;

    const ray_box::HitFound* hit() const { return firstEvent<ray_box::HitFound>(events); }
    Slab slab(int axis) const;
    /// What the slabs so far share; none before the first, and after one that the ray is never in.
    std::optional<ray_box::Interval> shared() const;

    State state;
    Ray ray; ///< these two have z = 0 in 2D
    Aabb box;
    std::vector<ray_box::Event> events;
    ray_box::Result result;
    bool finished = true;
    /// The values of t that are worth drawing: 0, and the crossings that are not far from the box.
    Range span;
    std::vector<Vec3> landmarks; ///< what a fitted view must hold, at every step alike
};

void paintFigure(Figure& figure, const Record& record);
void paintIntervals(Figure& figure, const QRectF& panel, const Record& record);
std::shared_ptr<const Solution> solve(const State& state, const Mistakes& mistakes);

} // namespace barylab::ray_box_lesson
