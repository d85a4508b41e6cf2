#include "widgets/lessons/rasterize/run.h"
#include "widgets/parameters/declare.h"
#include "widgets/parameters/typed_numbers.h"

namespace barylab {
namespace rasterize {
namespace {

using namespace declare;

constexpr Range vertexRange{-1e6, 1e6};
static_assert(vertexRange.max <= raster::coordinateLimit);

/// In the middle of the grid, and turned so that it hides no earlier one exactly.
Triangle3 freshTriangle(const Vec2i& size, int index) {
    Triangle3 triangle;
    for (int i = 0; i < 3; ++i) {
        const double angle = radians(120 * i + 47 * index);
        triangle[i] = {std::round(size.x() * (1 + 0.7 * std::cos(angle))) / 2,
                       std::round(size.y() * (1 + 0.7 * std::sin(angle))) / 2, std::array{0.2, 0.4, 0.6}[i]};
    }
    return triangle;
}

Field trianglesField(State& s) {
    const auto triangle = [&s](int t) {
        return fixedList({{}, Text::tr("Triangle %1").arg(t + 1)}, 3, [&s, t](int i) {
            return vector({{},
                           Text::tr("Vertex %1").arg(vertexName(i)),
                           Text::tr("x and y in pixels, then the depth z from 0 to 1.")},
                          s.triangles[t][i], vertexRange)
                .drawnAs(vertexName(i), vertexInk(i));
        });
    };
    Field triangles = list(
        {"triangles", Text::tr("Triangles"),
         Text::tr("In drawing order. A vertex is x and y in pixels, then a depth from 0 to 1.")},
        s.triangles, 0, maxTriangles, s.selected, triangle, [&s](int i) { return freshTriangle(s.grid, i); });
    // A triangle keeps its colour when its place in the order changes.
    auto& commands = std::get<field::List>(triangles.kind);
    commands.swap = [&s](int i, int j) {
        s.listColours(s.count());
        std::swap(s.colours[i], s.colours[j]);
        std::swap(s.triangles[i], s.triangles[j]);
    };
    commands.remove = [&s](int i) {
        if (i + 1 < s.count()) {
            s.listColours(s.count());
            std::rotate(s.colours.begin() + i, s.colours.begin() + i + 1, s.colours.begin() + s.count());
        }
        s.triangles.erase(s.triangles.begin() + i);
    };
    return triangles;
}

Field selectedColourField(State& s) {
    const int triangle = std::max(0, s.selectedTriangle());
    const Rgb current = s.colourOf(triangle);
    const auto set = [&s, triangle](const std::vector<double>& rgb) {
        s.listColours(triangle + 1);
        s.colours[triangle] = Rgb(rgb.data());
    };
    return make({"color", Text::tr("Colour"), Text::tr("The colour of the selected triangle.")},
                field::Numeric{{current.begin(), current.end()}, set, {0, 1}})
        .slider({0, 1}, field::Look::Colour)
        .shownIf(s.count() > 0)
        .derived();
}

Section trianglesSection(State& s) {
    return {Text::tr("Triangles"),
            {trianglesField(s), selectedColourField(s),
             list(
                 {"colors", Text::tr("Colours"),
                  Text::tr("RGB from 0 to 1, in order. Further triangles use a palette.")},
                 s.colours, 0, maxTriangles, s.selected, [&s](int i) { return colour({}, s.colours[i]); },
                 [&s](int i) { return s.colourOf(i); })
                 .hidden(),
             integer({"selected", Text::tr("Selected triangle"), Text::tr("Its index, from 0.")}, s.selected,
                     {0, maxTriangles - 1})
                 .hidden()}};
}

Section drawingSection(State& s) {
    return {Text::tr("Drawing"),
            {choice({"stride", Text::tr("Step by")}, s.stride,
                    {{"line", Text::tr("Line")},
                     {"pixel", Text::tr("Pixel")},
                     {"row", Text::tr("Row")},
                     {"triangle", Text::tr("Triangle")}}),
             choice({"method", Text::tr("Method"), Text::tr("Both cover exactly the same pixels.")}, s.method,
                    {{"edges", Text::tr("Edge functions")}, {"scanline", Text::tr("Scanlines")}}),
             vector({"pixel", Text::tr("Pixel"), Text::tr("The column and row whose history is shown.")},
                    s.pixel, {0, maxGridSide - 1}),
             vector({"grid", Text::tr("Grid"), Text::tr("Its width and height, in pixels.")}, s.grid,
                    {1, maxGridSide}),
             choice({"nearer", Text::tr("Nearer means"),
                     Text::tr("Which end of the depth range is the viewer's.")},
                    s.convention, {{"smaller", Text::tr("Smaller z")}, {"larger", Text::tr("Larger z")}})}};
}

Section showSection(State& s) {
    return {Text::tr("Show"),
            {flag({"show_depths", Text::tr("Depth values"), Text::tr("Where the cells are large enough.")},
                  s.showDepths),
             flag({"show_samples", Text::tr("Sample points")}, s.showSamples),
             flag({"show_box", Text::tr("Bounding box"), Text::tr("While its triangle is being drawn.")},
                  s.showBox),
             choice({"cell_numbers", Text::tr("Numbers in the colour buffer")}, s.cellNumbers,
                    {{"none", Text::tr("None")},
                     {"coverage", Text::tr("Times covered")},
                     {"bc", Text::tr("Edge function %1").arg("BC")},
                     {"ca", Text::tr("Edge function %1").arg("CA")},
                     {"ab", Text::tr("Edge function %1").arg("AB")}}),
             flag({"weld", Text::tr("Drag shared vertices together")}, s.weld)}};
}

class RasterizeLesson : public LessonOf<State> {
public:
    LessonInfo info() const override {
        return {"rasterize", Text::tr("Rasterize with a Z-buffer"), Text::tr("Rasterize"), Topic::Pixels};
    }

    std::vector<Preset> presets() const override { return allPresets(); }

    std::vector<Mistake> mistakes() const override {
        return {
            {.id = "all-edges",
             .title = Text::tr("≥ on every edge"),
             .cause = Text::tr("Both triangles take a sample on their shared edge, so it is drawn twice."),
             .shownBy = "shared-edge",
             .rivalGroup = "fill-rule",
             .symptom = Text::tr("Shared edges are drawn twice"),
             .cure = Text::tr(
                 "Use the top-left rule: a sample on an edge counts only for a top or a left edge.")},
            {.id = "no-edges",
             .title = Text::tr("> on every edge"),
             .cause = Text::tr("Neither triangle takes a sample on their shared edge, so a crack opens."),
             .shownBy = "shared-edge",
             .rivalGroup = "fill-rule",
             .symptom = Text::tr("Cracks and holes between my triangles"),
             .cure = Text::tr(
                 "Use the top-left rule: a sample on an edge counts only for a top or a left edge.")},
            {.id = "corner-sample",
             .title = Text::tr("Sample at the pixel's corner"),
             .cause = Text::tr("Without the half pixel, the whole picture slips right and down."),
             .shownBy = "crossing",
             .symptom = Text::tr("My picture is half a pixel off"),
             .cure = Text::tr("Sample each pixel at its centre, (x + ½, y + ½).")},
            {.id = "no-depth-test",
             .title = Text::tr("No depth test"),
             .cause = Text::tr("As in painting, the last triangle drawn wins, however far away it is."),
             .shownBy = "cycle",
             .symptom = Text::tr("The last triangle covers all the others"),
             .cure = Text::tr("Keep a depth for each pixel, and test every fragment against it.")},
            {.id = "wrong-clear",
             .title = Text::tr("Depth cleared to the wrong end"),
             .cause = Text::tr("The buffer starts at the nearest depth, so no fragment can pass."),
             .shownBy = "crossing",
             .symptom = Text::tr("Nothing is drawn: my screen is blank"),
             .cure = Text::tr("Clear the depth buffer to the farthest depth.")}};
    }

protected:
    Parameters parametersOf(State& s) const override {
        return {trianglesSection(s), drawingSection(s), showSection(s)};
    }

    void checkState(const State& state) const override {
        for (int t = 0; t < state.count(); ++t)
            for (int i = 0; i < 3; ++i)
                if (const double z = state.triangles[t][i].z(); z < 0 || z > 1)
                    throw InputError(Text::tr("%1: the depth %2 is out of range; it must be from 0 to 1")
                                         .arg(QString("triangles.%1.%2").arg(t).arg(i), editableText(z)));
    }

    std::shared_ptr<const Solution> solveState(const State& state, const Mistakes& on) const override {
        return rasterize::solve(state, on);
    }
};

} // namespace
} // namespace rasterize

const Lesson& rasterizeLesson() {
    static const rasterize::RasterizeLesson lesson;
    return lesson;
}

} // namespace barylab
