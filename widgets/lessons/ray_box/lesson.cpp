#include "widgets/explain/ray_figure.h"
#include "widgets/lesson/view_fields.h"
#include "widgets/lessons/ray_box/solution.h"

namespace barylab {
namespace ray_box_lesson {
namespace {

std::function<void(State&)> inThePlane(const Vec2& origin, const Vec2& direction) {
    return [=](State& s) {
        s.dimensions = Dimensions::Two;
        s.ray = {{origin.x(), origin.y(), 2}, {direction.x(), direction.y(), 0}};
        s.box = {{2, 1, 1}, {6, 4, 3}};
    };
}

/// Hides a section's vectors behind views of their x and y. z is still saved, for the way back to 3D.
void leaveOutZ(Section& section) {
    for (Field& whole : std::vector(section.fields)) {
        const auto numeric = std::get<field::Numeric>(whole.kind);
        auto& flat = std::get<field::Numeric>(whole.kind);
        flat.values.pop_back();
        flat.set = [numeric](const std::vector<double>& xy) {
            numeric.set({xy[0], xy[1], numeric.values[2]});
        };
        std::ranges::find(section.fields, whole.key, &Field::key)->shown = false;
        whole.key += "_xy";
        section.fields.push_back(std::move(whole).derived());
    }
}

class RayBoxLesson : public LessonOf<State> {
public:
    LessonInfo info() const override {
        return {"ray-box", Text::tr("Ray and box: the slab method"), Text::tr("Ray and box"), Topic::Rays};
    }

    std::vector<Preset> presets() const override {
        return {
            preset("three-slabs", Text::tr("Three slabs"),
                   Text::tr("Drag the tip of D. Which slab is entered last, and which face is hit?"),
                   [](State&) {}),
            preset("two-slabs", Text::tr("Two slabs, in 2D"),
                   Text::tr("Swing the ray past a corner, and watch the two intervals part."),
                   inThePlane({0, -1}, {2, 1})),
            preset("miss", Text::tr("No overlap"),
                   Text::tr("The ray crosses both slabs. Why does it miss the box?"),
                   inThePlane({-2, 2.5}, {2, 1})),
            preset("reversed", Text::tr("A ray that runs backwards"),
                   Text::tr("It meets the max planes first. Switch on “Near and far not swapped”."),
                   inThePlane({9, 6}, {-2, -1})),
            preset("inside", Text::tr("The origin inside"),
                   Text::tr("Drag O out of the box. When does the hit jump to the way in?"),
                   inThePlane({3, 1.5}, {1.5, 1})),
            preset("behind", Text::tr("The box behind"),
                   Text::tr("The intervals overlap, but where on the t axis?"), inThePlane({7, 5}, {2, 1})),
            preset("parallel", Text::tr("Parallel to an axis"),
                   Text::tr("Drag O up and out of the y slab. What becomes of its interval?"),
                   inThePlane({-1, 2}, {2, 0})),
            preset(
                "along-a-face", Text::tr("Along a face"),
                Text::tr(
                    "The ray lies in the plane x = 0, and the boundary counts. Switch on “0·∞ not handled”."),
                [](State& s) {
                    s.ray = {{0, -3, 1}, {0, 1.5, 0}};
                    s.box = {{-2, 0, 0}, {0, 3, 2}};
                }),
        };
    }

    std::vector<Mistake> mistakes() const override {
        return {
            {.id = "no-swap",
             .title = Text::tr("Near and far not swapped"),
             .cause =
                 Text::tr("Taking the min plane for the near one loses every ray that runs down an axis."),
             .shownBy = "reversed",
             .symptom = Text::tr("Boxes vanish when seen from one side"),
             .cure = Text::tr("Swap a slab's two distances when the direction's component is negative.")},
            {.id = "zero-times-infinity",
             .title = Text::tr("0·∞ not handled"),
             .cause = Text::tr("Multiplying by 1/D fails for a ray that lies in one of the box's planes."),
             .shownBy = "along-a-face",
             .symptom = Text::tr("Rays along a box's face miss it (NaN)"),
             .cure =
                 Text::tr("Where a component of D is 0, just test whether the origin lies in that slab.")}};
    }

protected:
    Parameters parametersOf(State& s) const override {
        using namespace declare;
        Section ray = raySection(s.ray);
        Section box{Text::tr("Axis-aligned box"),
                    {vector({"min", Text::tr("Lowest corner")}, s.box.min).drawnAs("'min'"),
                     vector({"max", Text::tr("Highest corner")}, s.box.max).drawnAs("'max'")}};
        if (s.dimensions == Dimensions::Two) {
            leaveOutZ(ray);
            leaveOutZ(box);
        }
        return {ray,
                box,
                {Text::tr("Show"),
                 {choice({"dimensions", Text::tr("Dimensions"), Text::tr("In 2D, every z is ignored.")},
                         s.dimensions, {{"2d", "2D"}, {"3d", "3D"}}),
                  flag({"show_intervals", Text::tr("The intervals of t")}, s.showIntervals),
                  planeWindow(s.view), figureCamera(s.camera, s.cameraFixed)}}};
    }

    void checkState(const State& state) const override {
        const Vec3& d = state.ray.direction;
        checkDirection("direction", {d.x(), d.y(), state.dimensions == Dimensions::Two ? 0 : d.z()});
        checkCamera("camera", state.camera);
        for (int axis = 0; axis < state.axes(); ++axis)
            if (state.box.min[axis] > state.box.max[axis])
                within("min", [axis] {
                    throw InputError(Text::tr("its %1 is greater than that of max").arg(axisName(axis)));
                });
    }

    std::shared_ptr<const Solution> solveState(const State& state, const Mistakes& on) const override {
        return ray_box_lesson::solve(state, on);
    }
};

} // namespace
} // namespace ray_box_lesson

const Lesson& rayBoxLesson() {
    static const ray_box_lesson::RayBoxLesson lesson;
    return lesson;
}

} // namespace barylab
