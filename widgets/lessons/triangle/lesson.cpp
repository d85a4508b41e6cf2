#include "widgets/lesson/view_fields.h"
#include "widgets/lessons/triangle/solution.h"

namespace barylab {
namespace triangle {
namespace {

using namespace declare;

Section pointsSection(State& s) {
    Section section{Text::tr("Points")};
    for (int i = 0; i < 3; ++i)
        section.fields.push_back(
            vector({vertexName(i).toLower(), Text::tr("Vertex %1").arg(vertexName(i))}, s.vertices[i])
                .drawnAs(vertexName(i), vertexInk(i)));
    section.fields.push_back(
        vector({"p", Text::tr("Point P"), Text::tr("The point whose weights are found.")}, s.p).drawnAs("P"));
    section.fields.push_back(
        choice({"method", Text::tr("Method"), Text::tr("How the steps find the weights.")}, s.method,
               {{"areas", Text::tr("Areas")},
                {"cramer", Text::tr("Cramer")},
                {"edges", Text::tr("Edge functions")}}));
    return section;
}

/// These are views of P: setting them moves it.
Section weightsSection(State& s) {
    const auto current = bary::weights(s.vertices, s.p).weights;
    const Vec3 weights = current.value_or(Vec3::Zero());
    const auto moveP = [&s](const Vec3& proportions) {
        if (std::abs(proportions.sum()) <= 1e-12 * proportions.cwiseAbs().sum())
            throw InputError(Text::tr("weights that sum to zero name no point"));
        s.p = interpolate(Vec3(proportions / proportions.sum()), s.vertices);
    };
    constexpr Range range{-1e6, 1e6};
    Section section{Text::tr("Weights")};
    for (int i = 0; i < 3; ++i) {
        const QString symbol = QStringView(u"αβγ")[i];
        const int yielding = i == 2 ? 1 : 2;
        const auto set = [=](const std::vector<double>& typed) {
            Vec3 next = weights;
            next[yielding] -= typed[0] - next[i];
            next[i] = typed[0];
            moveP(next);
        };
        section.fields.push_back(
            make({std::array{"alpha", "beta", "gamma"}[i], Text::tr("Weight %1").arg(symbol),
                  Text::tr("Moves P; %1 gives way so that the sum stays 1.")
                      .arg(QStringView(u"αβγ")[yielding])},
                 field::Numeric{{weights[i]}, set, range})
                .slider({-0.5, 1.5})
                .drawnAs(symbol, vertexInk(i))
                .shownIf(current.has_value())
                .derived());
    }
    const auto setAll = [moveP](const std::vector<double>& typed) { moveP(Vec3(typed.data())); };
    section.fields.push_back(
        make({"weights", Text::tr("Weights"), Text::tr("Moves P to these weights, scaled to sum to 1.")},
             field::Numeric{{weights.begin(), weights.end()}, setAll, range})
            .hidden()
            .derived());
    return section;
}

Section layersSection(State& s) {
    const auto vertexColour = [&s](int i) {
        return colour({{}, Text::tr("Colour of %1").arg(vertexName(i))}, s.colours[i])
            .drawnAs(vertexName(i), vertexInk(i));
    };
    return {Text::tr("Show"),
            {flag({"show_areas", Text::tr("Sub-triangle areas"),
                   Text::tr("Signed; a negative piece is hatched.")},
                  s.showAreas),
             flag({"show_regions", Text::tr("The seven sign regions")}, s.showRegions),
             flag({"show_levels", Text::tr("Lines of equal weight")}, s.showLevels),
             flag({"show_colors", Text::tr("Interpolated colour")}, s.showColours),
             fixedList({"colors", {}, Text::tr("The colours of A, B and C, as RGB from 0 to 1.")}, 3,
                       vertexColour)
                 .shownIf(s.showColours),
             flag({"show_attribute", Text::tr("Interpolated attribute")}, s.showAttribute),
             vector({"attribute", Text::tr("Attribute"), Text::tr("Its values at A, B and C.")}, s.attribute)
                 .drawnAs("f")
                 .shownIf(s.showAttribute),
             choice({"edge_field", Text::tr("Edge function as a field")}, s.edgeField,
                    {{"none", Text::tr("None")},
                     {"bc", "BC"},
                     {"ca", "CA"},
                     {"ab", "AB"},
                     {"all", Text::tr("All")}})}};
}

Section specialPointsSection(State& s) {
    Section section{Text::tr("Special points"),
                    {flag({"show_midpoints", Text::tr("Midpoints")}, s.showMidpoints)}};
    const std::array keys{"show_centroid", "show_incenter", "show_circumcenter", "show_orthocenter",
                          "show_nine_point"};
    for (int i = 0; i < 5; ++i)
        section.fields.push_back(flag({keys[i], centerName(allCenters[i])}, s.showCenter[i]));
    section.fields.push_back(flag({"show_euler_line", Text::tr("The Euler line")}, s.showEulerLine));
    section.fields.push_back(
        flag({"show_constructions", Text::tr("Construction lines")}, s.showConstructions));
    section.fields.push_back(flag({"show_circles", Text::tr("Their circles")}, s.showCircles));
    return section;
}

Field mapField(AffineMap& map) {
    return record(
               {"transform", Text::tr("An affine copy"),
                Text::tr("Shears, stretches, turns and shifts a copy of all four points; null for none.")},
               {number({"angle", Text::tr("Turn, in degrees")}, map.angle, {-360, 360}).slider({-180, 180}),
                number({"stretch", Text::tr("Stretch along x")}, map.stretch, {-100, 100}).slider({-2, 2}),
                number({"shear", Text::tr("Shear")}, map.shear, {-100, 100}).slider({-2, 2}),
                vector({"shift", Text::tr("Shift")}, map.shift)})
        .optional(map.on);
}

class TriangleLesson : public LessonOf<State> {
public:
    LessonInfo info() const override {
        return {"triangle", Text::tr("Barycentric weights"), Text::tr("Barycentric weights"),
                Topic::Triangles};
    }

    std::vector<Preset> presets() const override {
        return {
            preset("gradient", Text::tr("Red, green and blue"),
                   Text::tr("Drag P to a corner, then to an edge. What do the weights do?"),
                   [](State& s) { s.showColours = true; }),
            preset("areas", Text::tr("Area ratios"),
                   Text::tr("Drag P across an edge. Which weight turns negative?"),
                   [](State& s) { s.showAreas = true; }),
            preset("outside", Text::tr("A point outside"),
                   Text::tr("The hatched piece counts as negative. Do the three areas still add up?"),
                   [](State& s) {
                       s.showAreas = true;
                       s.p = {12, 3};
                   }),
            preset("cramer", Text::tr("Cramer's rule"),
                   Text::tr("Step from the start. Which areas do the determinants measure?"),
                   [](State& s) { s.method = bary::Method::Cramer; }),
            preset("edge-functions", Text::tr("Edge functions"),
                   Text::tr("Drag P along one of the lines. Why does its value stay the same?"),
                   [](State& s) {
                       s.method = bary::Method::EdgeFunctions;
                       s.edgeField = EdgeField::BC;
                   }),
            preset("regions", Text::tr("The seven sign regions"),
                   Text::tr("Visit every region with P. Why is there none with three minus signs?"),
                   [](State& s) {
                       s.showRegions = true;
                       s.p = {9, 3.5};
                   }),
            preset("equal-weights", Text::tr("Lines of equal weight"),
                   Text::tr("Slide P parallel to an edge. Which weight does not change?"),
                   [](State& s) { s.showLevels = true; }),
            preset("attribute", Text::tr("Interpolating an attribute"),
                   Text::tr("Can you find a point inside where f is more than 70?"),
                   [](State& s) { s.showAttribute = s.showAreas = true; }),
            preset("incenter", Text::tr("The incenter"),
                   Text::tr("Drop P on I. Why do the areas go with the lengths of the sides?"),
                   [](State& s) {
                       s.showCenter[static_cast<int>(Center::Incenter)] = true;
                       s.p = {7, 1};
                   }),
            preset("euler-line", Text::tr("Centres and the Euler line"),
                   Text::tr("Drag C until its angle is obtuse. Which centres leave the triangle?"),
                   [](State& s) {
                       s.vertices = {Vec2(0, 0), Vec2(10, 0), Vec2(2, 5.5)};
                       s.p = {7.5, 0.8};
                       s.showConstructions = false;
                       s.showCenter = {true, false, true, true, true};
                       s.showEulerLine = true;
                   }),
            preset("affine", Text::tr("Affine invariance"),
                   Text::tr("Turn, stretch and shear the copy. Can you make its weights differ?"),
                   [](State& s) { s.map.on = s.showAreas = true; }),
            preset("sliver", Text::tr("A sliver: float beside double"),
                   Text::tr("Drag C away from AB. When does float agree with double?"),
                   [](State& s) {
                       s.vertices = {Vec2(1000.1, 1000.2), Vec2(1010.3, 1005.7), Vec2(1002.65, 1001.5752)};
                       s.p = {1005.2, 1002.95008};
                       s.compareFloat = true;
                   }),
            preset("collinear", Text::tr("Collinear vertices"),
                   Text::tr("Drag C just off the line. How large do the weights become?"),
                   [](State& s) {
                       s.vertices = {Vec2(0, 0), Vec2(10, 5), Vec2(4, 2)};
                       s.p = {3, 4};
                   }),
        };
    }

    std::vector<Mistake> mistakes() const override {
        return {
            {.id = "unsigned-areas",
             .title = Text::tr("Unsigned areas"),
             .cause =
                 Text::tr("Without signs no weight is ever negative, so every point seems to be inside."),
             .shownBy = "outside",
             .symptom = Text::tr("Points outside my triangle count as inside"),
             .cure = Text::tr(
                 "Keep the sign of each area, and call a point inside only if no weight is negative.")},
            {.id = "wrong-vertex",
             .title = Text::tr("Weight given to the wrong vertex"),
             .cause = Text::tr("A vertex's weight belongs to the piece opposite it, not to one beside it."),
             .shownBy = "gradient",
             .symptom = Text::tr("The colours are at the wrong corners"),
             .cure = Text::tr("Give A the area of PBC, B that of PCA, and C that of PAB.")},
            {.id = "mixed-signs",
             .title = Text::tr("Edge-function signs mixed"),
             .cause = Text::tr(
                 "Using one sign convention for the parts and the other for the whole negates the weights."),
             .shownBy = "edge-functions",
             .symptom = Text::tr("My weights add up to −1, and nothing is inside"),
             .cure = Text::tr(
                 "Use one edge function, with one order of vertices, for the parts and the whole.")}};
    }

protected:
    Parameters parametersOf(State& s) const override {
        return {pointsSection(s),
                weightsSection(s),
                layersSection(s),
                specialPointsSection(s),
                {Text::tr("Compare"),
                 {mapField(s.map), flag({"compare_float", Text::tr("Float beside double")}, s.compareFloat)}},
                {Text::tr("Snapping"),
                 {flag({"snap_grid", Text::tr("Snap to the grid"), Text::tr("Hold Alt to drag freely.")},
                       s.snapToGrid),
                  flag({"snap_points", Text::tr("Snap P to special points"),
                        Text::tr("Hold Alt to drag freely.")},
                       s.snapToPoints),
                  planeWindow(s.view)},
                 true}};
    }

    std::shared_ptr<const Solution> solveState(const State& state, const Mistakes& on) const override {
        return triangle::solve(state, on);
    }
};

} // namespace
} // namespace triangle

const Lesson& triangleLesson() {
    static const triangle::TriangleLesson lesson;
    return lesson;
}

} // namespace barylab
