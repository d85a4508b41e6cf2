#include "widgets/lessons/rasterize/run.h"

namespace barylab::rasterize {
namespace {

Triangle3 flatTriangle(const Vec2& a, const Vec2& b, const Vec2& c, double depth) {
    return {Vec3(a.x(), a.y(), depth), Vec3(b.x(), b.y(), depth), Vec3(c.x(), c.y(), depth)};
}

void setSharedEdge(State& s) {
    s.grid = {6, 6};
    s.triangles = {flatTriangle({0, 0}, {5, 0}, {5, 5}, 0.5), flatTriangle({0, 5}, {0, 0}, {5, 5}, 0.5)};
    s.pixel = {2, 2};
    s.cellNumbers = CellNumbers::Coverage;
}

/// Eight triangles round one sample, with a horizontal, a vertical and a slanted seam on each side.
void setFan(State& s) {
    s.grid = {9, 9};
    const std::array<Vec2, 8> rim{Vec2(1.5, 1.5), Vec2(4.5, 0.5), Vec2(7.5, 1.5), Vec2(8.5, 4.5),
                                  Vec2(7.5, 7.5), Vec2(4.5, 8.5), Vec2(1.5, 7.5), Vec2(0.5, 4.5)};
    s.triangles.clear();
    for (int i = 0; i < 8; ++i)
        s.triangles.push_back(flatTriangle({4.5, 4.5}, rim[i], rim[(i + 1) % 8], 0.5));
    s.selected = 3;
    s.pixel = {4, 4};
}

void setCycle(State& s) {
    s.grid = {32, 30};
    s.triangles = {{Vec3(1, 16, 0.8), Vec3(1, 26, 0.8), Vec3(31, 21, 0.1)},
                   {Vec3(21, 29.5, 0.8), Vec3(30, 24.5, 0.8), Vec3(10.5, 1, 0.1)},
                   {Vec3(23, 5.5, 0.8), Vec3(14, 0.5, 0.8), Vec3(3.5, 29, 0.1)}};
    s.selected = 2;
    s.pixel = {8, 21};
    s.stride = grid::Stride::Triangle;
}

void setLayers(State& s) {
    s.triangles = {flatTriangle({3, 3}, {9, 4}, {5, 9.5}, 0.2), flatTriangle({0.5, 1}, {9, 0.5}, {2, 9}, 0.5),
                   flatTriangle({2, 2}, {11.5, 1}, {11, 9.5}, 0.8)};
    s.pixel = {5, 3};
    s.stride = grid::Stride::Triangle;
}

/// Petals in a spiral, tilted in turn inwards and outwards so that they pass through each other.
void setFullSize(State& s) {
    s.grid = {maxGridSide, maxGridSide};
    s.triangles.clear();
    const auto vertex = [](double angle, double radius, double depth) {
        return Vec3(std::round(64 + radius * std::cos(angle)), std::round(64 + radius * std::sin(angle)),
                    depth);
    };
    for (int i = 0; i < maxTriangles; ++i) {
        const double turn = radians(137.5) * i;
        const double tipDepth = i % 2 == 0 ? 0.1 : 0.8;
        const double radius = 6.3 * std::sqrt(i + 1);
        s.triangles.push_back({vertex(turn - 0.5, radius - 6, 1 - tipDepth),
                               vertex(turn, radius + 12, tipDepth), vertex(turn + 0.3, radius, 0.5)});
    }
    s.selected = maxTriangles - 1;
    s.pixel = {92, 64};
    s.stride = grid::Stride::Row;
}

Preset presetOf(const QString& id, const QString& title, const QString& prompt, void (*change)(State&)) {
    return {id, title, prompt, [change] {
                State state;
                change(state);
                return Values::of(std::move(state));
            }};
}

} // namespace

std::vector<Preset> allPresets() {
    return {
        presetOf("crossing", Text::tr("Two crossing triangles"),
                 Text::tr("Click any pixel to jump to the step that decides it."), [](State&) {}),
        presetOf("edge-functions", Text::tr("Edge functions on the grid"),
                 Text::tr("Read along a row, then down a column. By how much do the numbers change?"),
                 [](State& s) {
                     s.grid = {9, 8};
                     s.triangles = {{Vec3(1, 1, 0.2), Vec3(8, 3, 0.5), Vec3(4, 7, 0.8)}};
                     s.pixel = {4, 3};
                     s.cellNumbers = CellNumbers::BC;
                 }),
        presetOf("shared-edge", Text::tr("A shared edge"),
                 Text::tr("Five samples lie on the diagonal. Who gets them? Try ≥ and > on every edge."),
                 setSharedEdge),
        presetOf("fan", Text::tr("A shared vertex"),
                 Text::tr("Eight triangles meet on one sample. Which of them owns it, and why?"), setFan),
        presetOf("scanline", Text::tr("Scanline filling"),
                 Text::tr("Switch the method. Does any pixel change? Which visits fewer?"),
                 [](State& s) { s.method = grid::Method::Scanlines; }),
        presetOf("cycle", Text::tr("A cyclic overlap"),
                 Text::tr("Switch the depth test off. Can any order paint this picture?"), setCycle),
        presetOf("reorder", Text::tr("Reordering changes nothing"),
                 Text::tr("Move a triangle Earlier or Later. What changes, if not the picture?"), setLayers),
        presetOf("larger-z", Text::tr("Larger z is nearer"),
                 Text::tr("The same triangles, with the other convention. Why does the buffer start at 0?"),
                 [](State& s) { s.convention = raster::DepthConvention::LargerIsNearer; }),
        presetOf("full-size", Text::tr("64 triangles on 128 × 128"),
                 Text::tr("Play it by triangle. How many fragments are drawn only to be hidden?"),
                 setFullSize)};
}

} // namespace barylab::rasterize
