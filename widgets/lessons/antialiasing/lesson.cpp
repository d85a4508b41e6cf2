#include "widgets/explain/vertex_symbols.h"
#include "widgets/lessons/antialiasing/solution.h"
#include "widgets/parameters/declare.h"
#include "widgets/parameters/typed_numbers.h"

namespace barylab {
namespace antialiasing {
namespace {

constexpr int longestGridSide = 96;
constexpr int mostTriangles = 6;
constexpr int mostRepeats = 32;

aa::Surface flat(const Vec2& a, const Vec2& b, const Vec2& c, const Rgb& colour,
                 aa::Pattern pattern = aa::Pattern::Plain, int repeats = 12) {
    const auto halfWay = [](const Vec2& p) { return Vec3(p.x(), p.y(), 0.5); };
    return {{halfWay(a), halfWay(b), halfWay(c)}, colour, pattern, repeats};
}

Field surfaceField(aa::Surface& surface, int index) {
    using namespace declare;
    const auto vertex = [&surface](int i) {
        const QString name = vertexName(i);
        return vector({{},
                       Text::tr("Vertex %1").arg(name),
                       Text::tr("x and y in pixels, then the depth z from 0 to 1.")},
                      surface.vertices[i], {-1e4, 1e4})
            .drawnAs(name, vertexInk(i));
    };
    return record(
        {{}, Text::tr("Triangle %1").arg(index + 1)},
        {fixedList({"vertices", Text::tr("Vertices")}, 3, vertex),
         colour({"color", Text::tr("Colour"), Text::tr("As amounts of light, before sRGB encoding.")},
                surface.colour),
         choice({"pattern", Text::tr("Pattern"),
                 Text::tr("Stripes are painted on one triangle. Spokes are thin triangles of their own.")},
                surface.pattern,
                {{"plain", Text::tr("Plain")},
                 {"stripes", Text::tr("Stripes")},
                 {"spokes", Text::tr("Spokes")}}),
         integer({"repeats", Text::tr("Stripes or spokes")}, surface.repeats, {1, mostRepeats})
             .slider({1, mostRepeats})
             .shownIf(surface.pattern != aa::Pattern::Plain)});
}

aa::Surface freshSurface(const Vec2i& grid, int index) {
    const auto place = [&](double x, double y, double z) {
        return Vec3(std::round(grid.x() * (x + 0.04 * index)), std::round(grid.y() * y), z);
    };
    return {{place(0.05, 0.8, 0.3), place(0.4, 0.1, 0.3), place(0.75, 0.9, 0.3)},
            index % 2 == 0 ? blue : orange};
}

class AntialiasingLesson : public LessonOf<State> {
public:
    LessonInfo info() const override {
        return {"antialiasing", Text::tr("Antialiasing: samples and area"), Text::tr("Antialiasing"),
                Topic::Pixels};
    }

    std::vector<Preset> presets() const override {
        using enum aa::Pattern;
        return {
            preset("edge", Text::tr("A jagged edge"),
                   Text::tr("Drag a vertex slowly. How many shades can an edge pixel take?"), [](State&) {}),
            preset("level-edge", Text::tr("A nearly level edge"),
                   Text::tr("Switch on “All samples in one row”. Why do four do no better than one?"),
                   [](State& s) {
                       s.triangles = {flat({0, 3}, {16, 5}, {8, 11.5}, nearBlack)};
                       s.pixel = {4, 3};
                   }),
            preset("thin", Text::tr("Thin triangles"),
                   Text::tr("With one sample they fall apart. How many samples keep them whole?"),
                   [](State& s) {
                       s.grid = {24, 18};
                       s.triangles = {flat({23, 2}, {1, 5}, {1, 6}, nearBlack),
                                      flat({23, 7}, {1, 16}, {1.5, 16.5}, nearBlack),
                                      flat({8, 1}, {20, 17}, {20.5, 17}, nearBlack)};
                       s.pixel = {12, 3};
                       s.samples = SampleCount::Eight;
                       s.showOutlines = false;
                   }),
            preset("moire", Text::tr("Moiré"),
                   Text::tr("Every spoke is straight. Drag A: where do the curves come from?"),
                   [](State& s) {
                       s.grid = {48, 36};
                       s.triangles = {flat({0, 18}, {48, 0}, {48, 36}, nearBlack, Spokes, 20)};
                       s.pixel = {22, 14};
                       s.showOutlines = false;
                   }),
            preset("stripes", Text::tr("MSAA or supersampling?"),
                   Text::tr("The left fan is triangles, the right one paint. Which can MSAA smooth?"),
                   [](State& s) {
                       s.grid = {40, 30};
                       s.triangles = {flat({30, 1}, {21, 29}, {39.5, 29}, blue, Stripes, 6),
                                      flat({10, 1}, {1, 29}, {19.5, 29}, blue, Spokes, 6)};
                       s.pixel = {28, 14};
                       s.showOutlines = false;
                   }),
            preset("intersecting", Text::tr("Intersecting triangles"),
                   Text::tr("No edge runs where they cross. Switch on “One depth a pixel”."),
                   [](State& s) {
                       s.triangles = {{{Vec3(1, 1, 0.1), Vec3(15.5, 5, 0.9), Vec3(2, 11.5, 0.3)}, blue},
                                      {{Vec3(15, 1, 0.5), Vec3(13, 11.5, 0.3), Vec3(0.5, 6, 0.5)}, orange}};
                       s.pixel = {6, 6};
                   }),
            preset("shared-edge", Text::tr("A shared edge"),
                   Text::tr("Switch on “Coverage as opacity”. Where does the seam come from?"),
                   [](State& s) {
                       s.triangles = {flat({2, 2}, {13, 1}, {14, 10}, blue),
                                      flat({2, 2}, {14, 10}, {3, 11}, blue)};
                       s.pixel = {7, 5};
                   }),
            preset("exact", Text::tr("Exact area"),
                   Text::tr("Step through the clipping, then find the area by hand."),
                   [](State& s) {
                       s.grid = {8, 6};
                       s.triangles = {
                           flat({0.5, 1}, {6.5, 2.5}, {2.5, 5.5}, blue),
                           {{Vec3(3, 0.25, 0.25), Vec3(7.5, 1, 0.25), Vec3(5.5, 5.25, 0.25)}, orange}};
                       s.pixel = {3, 1};
                       s.method = Method::Exact;
                   }),
        };
    }

    std::vector<Mistake> mistakes() const override {
        return {
            {.id = "samples-in-a-row",
             .title = Text::tr("All samples in one row"),
             .cause = Text::tr("A nearly level edge passes them all together, and stays jagged."),
             .shownBy = "level-edge",
             .symptom = Text::tr("Nearly level edges stay jagged"),
             .cure = Text::tr("Give each sample a row and a column of its own, as a rotated grid does.")},
            {.id = "one-depth",
             .title = Text::tr("One depth a pixel"),
             .cause = Text::tr("Where triangles cut through each other, one of them wins every sample."),
             .shownBy = "intersecting",
             .symptom = Text::tr("Jagged lines where triangles cross"),
             .cure = Text::tr("Store and test a depth for every sample.")},
            {.id = "no-gamma",
             .title = Text::tr("Averaging sRGB values"),
             .cause = Text::tr(
                 "Encoded values are not amounts of light, so edges and thin lines come out too dark."),
             .shownBy = "moire",
             .rivalGroup = "resolve",
             .symptom = Text::tr("Edges and thin lines are too dark"),
             .cure = Text::tr("Average the samples as linear light, and encode to sRGB afterwards.")},
            {.id = "coverage-as-alpha",
             .title = Text::tr("Coverage as opacity"),
             .cause = Text::tr(
                 "Blending each triangle by its covered fraction lets the background through shared edges."),
             .shownBy = "shared-edge",
             .rivalGroup = "resolve",
             .symptom = Text::tr("Faint seams show between my triangles"),
             .cure = Text::tr("Record which samples each triangle covers, and average only at the end.")}};
    }

protected:
    Parameters parametersOf(State& s) const override {
        using namespace declare;
        return {
            {Text::tr("Sampling"),
             {choice({"method", Text::tr("Method"), Text::tr("The one that is stepped through.")}, s.method,
                     {{"one-sample", Text::tr("One sample")},
                      {"msaa", "MSAA"},
                      {"supersampling", Text::tr("Supersampling")},
                      {"exact", Text::tr("Exact area")}}),
              choice({"samples", Text::tr("Samples a pixel")}, s.samples,
                     {{"2", "2"}, {"4", "4"}, {"8", "8"}}),
              vector({"pixel", Text::tr("Pixel"), Text::tr("The column and row that are enlarged.")}, s.pixel,
                     {0, longestGridSide - 1})}},
            {Text::tr("Triangles"),
             {list(
                  {"triangles", Text::tr("Triangles")}, s.triangles, 1, mostTriangles, s.selected,
                  [&s](int i) { return surfaceField(s.triangles[i], i); },
                  [&s](int i) { return freshSurface(s.grid, i); }),
              integer({"selected", Text::tr("Selected triangle")}, s.selected, {0, mostTriangles - 1})
                  .hidden()}},
            {Text::tr("Show"),
             {flag({"side_by_side", Text::tr("All four methods")}, s.sideBySide),
              flag({"show_outlines", Text::tr("True edges")}, s.showOutlines),
              vector({"grid", Text::tr("Grid"), Text::tr("Its width and height, in pixels.")}, s.grid,
                     {1, longestGridSide}),
              colour({"background", Text::tr("Background"),
                      Text::tr("As amounts of light, before sRGB encoding.")},
                     s.background)},
             true}};
    }

    void checkState(const State& state) const override {
        for (int t = 0; t < std::ssize(state.triangles); ++t)
            for (int i = 0; i < 3; ++i)
                if (const double z = state.triangles[t].vertices[i].z(); z < 0 || z > 1)
                    throw InputError(
                        Text::tr("%1: the depth %2 is out of range; it must be from 0 to 1")
                            .arg(QString("triangles.%1.vertices.%2").arg(t).arg(i), editableText(z)));
    }

    std::shared_ptr<const Solution> solveState(const State& state, const Mistakes& on) const override {
        return antialiasing::solve(state, on);
    }
};

} // namespace
} // namespace antialiasing

const Lesson& antialiasingLesson() {
    static const antialiasing::AntialiasingLesson lesson;
    return lesson;
}

} // namespace barylab
