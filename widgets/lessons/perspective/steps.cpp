#include "widgets/explain/ray_triangle_steps.h"
#include "widgets/explain/vertex_symbols.h"
#include "widgets/lessons/perspective/solution.h"

namespace barylab::perspective {
namespace {

/// The steps of a pixel that the quad covers.
class CoveredSteps {
public:
    CoveredSteps(const Record& record, const Numbers& numbers)
        : record_(record), face_(record.face()), probe_(record.at->chosen), f_(probe_.fragment), n(numbers) {}

    Step project(int vertex) const {
        const auto& corner = face_.corners[vertex];
        const QString name = vertexName(vertex);
        const Vec2 size = record_.state.resolution.cast<double>();
        const Formula x = n.decimal(corner.clip.x()) / n.decimal(corner.clip.w());
        const Formula y = n.decimal(corner.clip.y()) / n.decimal(corner.clip.w());
        return {
            Text::tr("Project vertex %1").arg(name),
            Text::tr("The projection leaves the distance in w. Dividing by it makes far things small, and "
                     "is the one step that is not linear."),
            {Equation(math("(x, y, z, w)")).is(n.tuple(corner.clip)),
             Equation(math(name).tinted(vertexInk(vertex)))
                 .is(tuple({n(size.x() / 2) * (n(1) + x), n(size.y() / 2) * (n(1) - y)}))
                 .gives(n.tuple(corner.screen))},
            0};
    }

    Step screenWeights() const {
        return {Text::tr("Weights on the screen"),
                Text::tr("The edge functions at the pixel's centre measure areas of the flat picture, not of "
                         "the surface."),
                {Equation(column({math("@aα"), math("@bβ"), math("@cγ")}))
                     .is(n(1) / math("E_{AB}(C)") *
                         column({math("E_{BC}(P)"), math("E_{CA}(P)"), math("E_{AB}(P)")}))
                     .is(n(1) / n.decimal(face_.doubleArea) * n.column(f_.edgeValues))
                     .gives(weightColumn(f_.onScreen))},
                1};
    }

    Step linear() const {
        return {Text::tr("First try: interpolate on the screen"),
                Text::tr("Blending the texture coordinates a with these weights gives every chequer the same "
                         "size, near or far."),
                {Equation(math("a_{'linear'}"))
                     .is(blend([&](int i) { return n.column(face_.corners[i].attribute); }))
                     .gives(n.column(record_.at->linear.fragment.attribute).tinted(rivalInk))},
                1};
    }

    Step divideVertices() const {
        QString text =
            Text::tr("Position was divided by w, so whatever else is divided by w is linear on the "
                     "screen too, and so is 1/w.");
        if (record_.interpolation == Interpolation::ScreenLinear)
            text = Text::tr("Mistake: w is ignored, as if every vertex were at distance 1.");
        if (record_.interpolation == Interpolation::NdcZ)
            text = Text::tr("Mistake: z after the divide stands in for w. It is nearly 1 everywhere, so "
                            "little is corrected.");
        const auto perVertex = [](const auto& entry) {
            return tuple({entry(0).tinted(Ink::A), entry(1).tinted(Ink::B), entry(2).tinted(Ink::C)});
        };
        const auto& divided = probe_.divided;
        std::vector<Formula> overW;
        for (int axis = 0; axis < 2; ++axis)
            for (int i = 0; i < 3; ++i)
                overW.push_back(n.decimal(divided.overW[i][axis]).tinted(vertexInk(i)));
        return {Text::tr("Divide by w at A, B and C"),
                text,
                {Equation(inverseW_)
                     .is(perVertex([&](int i) { return n(1) / n.decimal(divided.w[i]); }))
                     .gives(n.weights(divided.inverseW)),
                 Equation(overW_).gives(matrix(3, overW))},
                2};
    }

    Step inverseW() const {
        if (record_.interpolation == Interpolation::LinearW)
            return {
                Text::tr("Interpolate w"),
                Text::tr(
                    "Mistake: w is not linear on the screen; only 1/w is. This puts the point too far away."),
                {Equation(math("w"))
                     .is(blend([&](int i) { return n.decimal(probe_.divided.w[i]); }))
                     .gives(n.decimal(f_.w))},
                3};
        return {
            Text::tr("Interpolate 1/w"),
            Text::tr("1/w is a straight line across the screen, so the screen's weights are right for it."),
            {Equation(inverseW_)
                 .is(blend([&](int i) { return n.decimal(probe_.divided.inverseW[i]); }))
                 .gives(n.decimal(f_.inverseW).tinted(Ink::Light))},
            3};
    }

    Step overW() const {
        return {Text::tr("Interpolate a/w"),
                Text::tr("a/w is a straight line too, so the same weights serve."),
                {Equation(overW_)
                     .is(blend([&](int i) { return n.column(probe_.divided.overW[i]); }))
                     .gives(n.column(f_.overW).tinted(Ink::Normal))},
                4};
    }

    Step divideBack() const {
        const Formula known = n.tuple(f_.overW).tinted(Ink::Normal);
        QString text =
            Text::tr("The quotient of the two straight lines is the true texture coordinate, which "
                     "picks the chequer.");
        Equation attribute(math("a"));
        if (record_.interpolation == Interpolation::Undivided) {
            text = Text::tr("Mistake: a/w is used as it is, so the texture is stretched by w.");
            attribute.is(overW_);
        } else if (record_.interpolation == Interpolation::LinearW) {
            text = Text::tr("Mistake: the interpolated w is too large, so a overshoots.");
            attribute.is(n.decimal(f_.w) * known);
        } else {
            attribute.is(math("@n{a/w}") / math("@l{1/w}"))
                .is(n(1) / n.decimal(f_.inverseW).tinted(Ink::Light) * known);
        }
        return {Text::tr("Divide at the pixel"),
                text,
                {attribute.gives(n.tuple(f_.attribute).tinted(record_.mistaken() ? rivalInk : correctInk)),
                 Equation(math("⌊%1 a⌋", {n(record_.state.quad.chequers)}))
                     .is(n.tuple(f_.chequer))
                     .then("⇒", words(f_.dark ? Text::tr("even sum: dark") : Text::tr("odd sum: light")))},
                5};
    }

    Step corrected() const {
        const auto inSymbols = [](int i) {
            return math(std::array{"@a{α/w_A}", "@b{β/w_B}", "@c{γ/w_C}"}[i]);
        };
        const auto inNumbers = [&](int i) { return weight(i) * n.decimal(probe_.divided.inverseW[i]); };
        return {
            Text::tr("The corrected weights"),
            Text::tr("The same division, done to the weights: nearer vertices count for more. These blend "
                     "any attribute."),
            {Equation(column({math("@a{α′}"), math("@b{β′}"), math("@c{γ′}")}))
                 .is(math("w%1", {column({inSymbols(0), inSymbols(1), inSymbols(2)})}))
                 .is(n.decimal(f_.w) * column({inNumbers(0), inNumbers(1), inNumbers(2)}))
                 .gives(weightColumn(probe_.corrected))},
            6};
    }

    Step ray() const {
        std::vector<Formula> entries;
        for (int axis = 0; axis < 3; ++axis) {
            entries.push_back(n.decimal(record_.ray.direction[axis]).tinted(Ink::Ray));
            for (int i = 0; i < 3; ++i)
                entries.push_back(n.decimal(face_.corners[i].position[axis]).tinted(vertexInk(i)));
        }
        return {Text::tr("The same pixel, by a ray"),
                Text::tr("A ray from the eye O = 0 through the pixel's centre meets the triangle in space, "
                         "where nothing is distorted. A, B, C are now V₀, V₁, V₂."),
                {Equation(matrix(4, {math("@rD"), math("@a{V_0}"), math("@b{V_1}"), math("@c{V_2}")}))
                     .is(matrix(4, entries))},
                7};
    }

    Step compare() const {
        const QString title = Text::tr("Rasterizer and ray, compared");
        const Vec2 rasterized = probe_.corrected.tail<2>();
        const auto pair = [&](const Vec2& v) {
            return tuple({n.decimal(v.x()).tinted(Ink::B), n.decimal(v.y()).tinted(Ink::C)});
        };
        Equation byRasterizer = Equation(math("(@b{β′}, @c{γ′})")).gives(pair(rasterized));
        if (!record_.hit.hit())
            return {title,
                    Text::tr("The ray just misses this triangle, which covers the pixel only because its "
                             "vertices were snapped to 1/256 pixel."),
                    {byRasterizer},
                    9};
        const Vec2 traced(*record_.hit.u, *record_.hit.v);
        const bool same = (traced - rasterized).norm() < 1e-7;
        return {title,
                same ? Text::tr("Möller–Trumbore's (u, v) are the corrected weights, and its t is w: both "
                                "have found the same point.")
                     : Text::tr("With the mistake, the rasterizer's weights are not those of the point that "
                                "the pixel really sees."),
                {Equation(math("(@bβ, @cγ)")).is(pair(f_.onScreen.tail<2>())), byRasterizer,
                 Equation(math("(@bu, @cv)"))
                     .gives(pair(traced))
                     .verdict(same, same ? Text::tr("equal") : Text::tr("different"))},
                9};
    }

private:
    Formula weight(int i) const { return n.decimal(f_.onScreen[i]).tinted(vertexInk(i)); }

    Formula weightColumn(const Vec3& weights) const {
        const auto entry = [&](int i) { return n.decimal(weights[i]).tinted(vertexInk(i)); };
        return column({entry(0), entry(1), entry(2)});
    }

    template <class Value>
    Formula blend(const Value& value) const {
        return weight(0) * value(0) + weight(1) * value(1) + weight(2) * value(2);
    }

    const Record& record_;
    const raster::perspective::Face& face_;
    const Probe& probe_;
    const raster::perspective::Fragment& f_;
    const Numbers& n;
    const Formula inverseW_ = math("1/w").tinted(Ink::Light);
    const Formula overW_ = math("a/w").tinted(Ink::Normal);
};

} // namespace

Step explainStep(const Record& record, const Moment& moment, const Numbers& numbers) {
    if (!record.at)
        return {
            Text::tr("The quad misses this pixel"),
            Text::tr("No triangle covers its centre, so there is nothing to interpolate. Drag the pixel "
                     "onto the quad."),
            {Equation(math("P"))
                 .is(numbers.tuple(raster::toPixels(raster::samplePoint(record.pixel.x(), record.pixel.y()))))
                 .verdict(false, Text::tr("outside"))},
            1,
            Text::tr("Is this pixel covered?")};
    const CoveredSteps steps(record, numbers);
    switch (moment.stage) {
    case Stage::Project: return steps.project(moment.index);
    case Stage::ScreenWeights: return steps.screenWeights();
    case Stage::Linear: return steps.linear();
    case Stage::DivideVertices: return steps.divideVertices();
    case Stage::InverseW: return steps.inverseW();
    case Stage::OverW: return steps.overW();
    case Stage::DivideBack: return steps.divideBack();
    case Stage::Corrected: return steps.corrected();
    case Stage::Ray: return steps.ray();
    case Stage::Intersect: {
        Step step = explainRayTriangle(record.rayEvents, moment.index, Notation::Textbook, numbers);
        step.codeLine = 8;
        return step;
    }
    default: return steps.compare();
    }
}

QStringList pseudocodeOf(const Record& record) {
    const bool linearW = record.interpolation == Interpolation::LinearW;
    return {Text::tr("project A, B, C"),
            Text::tr("α, β, γ ← screen weights"),
            Text::tr("at A, B, C: 1/w, a/w"),
            linearW ? Text::tr("w ← blend of w") : Text::tr("1/w ← blend of 1/w"),
            Text::tr("a/w ← blend of a/w"),
            linearW                                            ? "a ← (a/w) · w"
            : record.interpolation == Interpolation::Undivided ? "a ← a/w"
                                                               : "a ← (a/w) / (1/w)",
            "β′ ← w · β / wB, …",
            Text::tr("ray through the pixel"),
            Text::tr("t, u, v ← intersect"),
            "(u, v) = (β′, γ′)?"};
}

} // namespace barylab::perspective
