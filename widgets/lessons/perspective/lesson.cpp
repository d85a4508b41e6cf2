#include "widgets/lessons/perspective/solution.h"
#include "widgets/parameters/declare.h"

namespace barylab {
namespace perspective {
namespace {

constexpr int longestSide = 1024;
constexpr Range angles{0, 88};

class PerspectiveLesson : public LessonOf<State> {
public:
    LessonInfo info() const override {
        return {"perspective", Text::tr("Perspective-correct interpolation"), Text::tr("Perspective"),
                Topic::Pixels};
    }

    std::vector<Preset> presets() const override {
        return {
            preset("floor", Text::tr("A chequered floor"),
                   Text::tr("Drag the quad's far end in the side view. When do the pictures agree?"),
                   [](State&) {}),
            preset("wall", Text::tr("A wall, along a row"),
                   Text::tr("Drag the pixel along its row. Where is the error largest?"),
                   [](State& s) {
                       s.quad = {.size = {4, 2}, .turn = 60};
                       s.scan = Scan::Row;
                       s.pixel = {104, 140};
                   }),
            preset("by-hand", Text::tr("Numbers to work by hand"),
                   Text::tr("w runs from 2 to 4. How far across the screen is the quad's middle?"),
                   [](State& s) {
                       s.quad = {.size = {3, 4}, .tilt = 30, .chequers = 3};
                       s.fieldOfView = 90;
                       s.resolution = {25, 25};
                       s.pixel = {14, 12};
                   }),
            preset("face-on", Text::tr("Facing the eye"),
                   Text::tr("Every w is the same, so it cancels. Now tilt the quad."),
                   [](State& s) {
                       s.quad = {.size = {2, 2}};
                   }),
            preset("level-row", Text::tr("A row of equal depth"),
                   Text::tr("w is constant along this row, so the correct line is straight. Why does the "
                            "other bend?"),
                   [](State& s) { s.scan = Scan::Row; }),
            preset("grazing", Text::tr("A long road"),
                   Text::tr("How few pixels does the far half of the road get?"),
                   [](State& s) {
                       s.quad = {.size = {1.6, 10}, .tilt = 81, .distance = 1.5, .chequers = 10};
                       s.pixel = {128, 140};
                   }),
            preset("pieces", Text::tr("Smaller triangles"),
                   Text::tr("Early consoles had no correction. How many pieces hide the error?"),
                   [](State& s) {
                       s.quad.pieces = 2;
                       s.pixel = {150, 166};
                   }),
        };
    }

    std::vector<Mistake> mistakes() const override {
        const QString group = "interpolation";
        return {
            {.id = "screen-linear",
             .title = Text::tr("No correction"),
             .cause = Text::tr("Screen weights are used as they are, so the texture bends at the diagonal."),
             .shownBy = "floor",
             .rivalGroup = group,
             .symptom = Text::tr("My texture bends along the diagonal"),
             .cure = Text::tr("Interpolate a/w and 1/w on the screen, then divide the first by the second.")},
            {.id = "no-divide",
             .title = Text::tr("No division by 1/w"),
             .cause =
                 Text::tr("a/w is interpolated but never turned back into a, so the texture is stretched."),
             .shownBy = "floor",
             .rivalGroup = group,
             .symptom = Text::tr("My texture is hugely stretched"),
             .cure = Text::tr("At each pixel, divide the interpolated a/w by the interpolated 1/w.")},
            {.id = "linear-w",
             .title = Text::tr("Interpolating w itself"),
             .cause = Text::tr("w is not linear on the screen, so the texture warps between the vertices."),
             .shownBy = "floor",
             .rivalGroup = group,
             .symptom = Text::tr("My texture is right at the corners but warped between"),
             .cure = Text::tr("Interpolate 1/w, which is linear on the screen, and divide by that.")},
            {.id = "ndc-z",
             .title = Text::tr("NDC z in place of w"),
             .cause = Text::tr("After the divide z is nearly 1 everywhere, so almost nothing is corrected."),
             .shownBy = "floor",
             .rivalGroup = group,
             .symptom = Text::tr("My texture still bends after I corrected it"),
             .cure = Text::tr("Keep each vertex's clip-space w, and correct with that.")}};
    }

protected:
    Parameters parametersOf(State& s) const override {
        using namespace declare;
        Quad& quad = s.quad;
        return {{Text::tr("The quad"),
                 {number({"tilt", Text::tr("Tilt"), Text::tr("In degrees; the top leans away.")}, quad.tilt,
                         angles)
                      .slider(angles),
                  number({"turn", Text::tr("Swing"), Text::tr("In degrees; the right side swings away.")},
                         quad.turn, angles)
                      .slider(angles),
                  number({"distance", Text::tr("Distance"), Text::tr("The w of its nearest corner.")},
                         quad.distance, {0.5, 100})
                      .slider({0.5, 10}),
                  integer({"pieces", Text::tr("Pieces a side"), Text::tr("Each piece is two triangles.")},
                          quad.pieces, {1, 8})
                      .slider({1, 8})}},
                {Text::tr("The pixel"),
                 {vector({"pixel", Text::tr("Pixel"), Text::tr("Column and row, from 0 at the top left.")},
                         s.pixel, {0, longestSide - 1}),
                  choice({"scanline", Text::tr("Scanline"),
                          Text::tr("The line that the side view and the plot follow.")},
                         s.scan, {{"row", Text::tr("Across")}, {"column", Text::tr("Down")}})}},
                {Text::tr("Show"),
                 {flag({"show_triangles", Text::tr("Triangles")}, s.showTriangles),
                  vector({"size", Text::tr("The quad's size"), Text::tr("Its width and length.")}, quad.size,
                         {0.1, 20}),
                  integer({"chequers", Text::tr("Chequers a side")}, quad.chequers, {1, 64}).slider({1, 32}),
                  number({"fov", Text::tr("Field of view"), Text::tr("Vertical, in degrees.")}, s.fieldOfView,
                         {10, 150})
                      .slider({10, 120}),
                  vector({"resolution", Text::tr("Resolution"), Text::tr("Its width and height, in pixels.")},
                         s.resolution, {1, longestSide})},
                 true}};
    }

    std::shared_ptr<const Solution> solveState(const State& state, const Mistakes& on) const override {
        return perspective::solve(state, on);
    }
};

} // namespace
} // namespace perspective

const Lesson& perspectiveLesson() {
    static const perspective::PerspectiveLesson lesson;
    return lesson;
}

} // namespace barylab
