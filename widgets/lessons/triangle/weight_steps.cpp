#include "widgets/lessons/triangle/solution.h"

namespace barylab::triangle {
namespace {

using bary::Method;

class WeightSteps {
public:
    WeightSteps(const Record& record, const Numbers& numbers)
        : record_(record), method_(record.state.method), n(numbers) {}

    Step operator()(const bary::SystemPosed<double>& system) const {
        return {Text::tr("Two equations, two unknowns"),
                Text::tr("Put α = 1 − β − γ into P = αA + βB + γC: from A, the point P is β steps along AB "
                         "and γ along AC."),
                {Equation(math("@bβ(B − A) + @cγ(C − A)")).is(math("P − A")),
                 Equation(math("@bβ%1 + @cγ%2", {n.column(system.ab), n.column(system.ac)}))
                     .then("=", n.column(system.ap))},
                0};
    }

    Step operator()(const bary::Measured<double>& measured) const {
        const bool whole = measured.vertex == bary::whole;
        const Tint tint = whole ? Ink::Text : vertexInk(measured.vertex);
        const Vec2& u = measured.u;
        const Vec2& v = measured.v;
        const Formula products = n.decimal(u.x()) * n.decimal(v.y()) - n.decimal(u.y()) * n.decimal(v.x());
        Equation line(symbolOf(measured));
        line.is(decorated(definitionOf(measured)));
        if (method_ == Method::Cramer)
            line.is(decorated(
                determinant(2, {n.decimal(u.x()), n.decimal(v.x()), n.decimal(u.y()), n.decimal(v.y())})));
        else
            line.is(decorated(cross(n.column(u), n.column(v))));
        line.is(decorated(products)).gives(n, measured.value, tint);
        return {titleOf(measured), sentenceOf(measured), {line}, lineOf(measured.vertex)};
    }

    Step operator()(const bary::Collinear& /*event*/) const {
        const Formula total = symbolOf({bary::whole});
        return {Text::tr("There are no weights"),
                Text::tr("A, B and C lie on one line. Their mixtures never leave it, and reach each point on "
                         "it in endless ways."),
                {Equation(total).is(n(0)).verdict(false, Text::tr("cannot divide by zero"))},
                lineOf(bary::whole)};
    }

    Step operator()(const bary::Divided<double>& divided) const {
        const int vertex = divided.vertex;
        const QString name = vertexName(vertex);
        QString text = Text::tr("The nearer P is to %1, the larger this share of the whole.").arg(name);
        if (divided.weight < 0)
            text = Text::tr("The two have opposite signs, so the weight is negative: P and %1 are on "
                            "opposite sides of %2.")
                       .arg(name, edgeName(vertex));
        if (divided.weight == 0)
            text = Text::tr("P is on the line %2, so %1 has no say in it.").arg(name, edgeName(vertex));
        if (mistaken())
            text = Text::tr("The part is divided by the whole, with whatever mistake has gone into it.");
        return {Text::tr("The weight of %1").arg(name),
                text,
                {Equation(weightSymbol(vertex))
                     .is(symbolOf(partFor(vertex)) / symbolOf({bary::whole}))
                     .is(n.decimal(divided.part).tinted(vertexInk(vertex)) / n.decimal(divided.total))
                     .gives(n, divided.weight, vertexInk(vertex))},
                lineOf(vertex) + 1};
    }

    Step operator()(const bary::Completed<double>& completed) const {
        const Vec3& w = completed.weights;
        return {Text::tr("The weight of %1").arg("A"),
                Text::tr("The weights sum to 1, so the last needs no determinant."),
                {Equation(weightSymbol(0))
                     .is(math("1 − @bβ − @cγ"))
                     .is(n(1) - n(w[1]).tinted(Ink::B) - n(w[2]).tinted(Ink::C))
                     .gives(n, w[0], Ink::A)},
                6};
    }

    Step operator()(const bary::InsideTested<double>& tested) const {
        Step step{Text::tr("Is P inside?"),
                  Text::tr("P is inside exactly when no weight is negative. Edges and vertices count."),
                  {},
                  7};
        for (int i = 0; i < 3; ++i)
            step.lines.push_back(Equation(weightSymbol(i))
                                     .is(n(tested.weights[i]).tinted(vertexInk(i)))
                                     .then(tested.weights[i] >= 0 ? "≥" : "<", n(0)));
        step.lines.back().verdict(tested.inside, tested.inside ? Text::tr("inside") : Text::tr("outside"));
        return step;
    }

private:
    bool mistaken() const {
        const bary::Options& options = record_.options;
        return options.areas != bary::Areas::Signed || options.pairing != bary::Pairing::OppositeEdge ||
               options.signs != bary::Signs::Consistent;
    }

    const bary::Measured<double>& partFor(int vertex) const {
        const auto isIt = [=](const bary::Event& event) {
            const auto* measured = std::get_if<bary::Measured<double>>(&event);
            return measured && measured->vertex == vertex;
        };
        return std::get<bary::Measured<double>>(*std::ranges::find_if(record_.events, isIt));
    }

    int lineOf(int vertex) const {
        if (method_ == Method::Cramer)
            return vertex == bary::whole ? 1 : 2 * vertex;
        return vertex == bary::whole ? 0 : 1 + 2 * vertex;
    }

    Formula symbolOf(const bary::Measured<double>& measured) const {
        if (measured.vertex == bary::whole)
            return math(method_ == Method::AreaRatios ? "S(ABC)"
                        : method_ == Method::Cramer   ? "D"
                                                      : "E_{AB}(C)");
        const QString edge = edgeName(measured.opposite);
        const Formula symbol = method_ == Method::AreaRatios ? math("S(P" + edge + ")")
                               : method_ == Method::Cramer   ? math("D_%1", {weightSymbol(measured.vertex)})
                                                             : math("E_{" + edge + "}(P)");
        return symbol.tinted(vertexInk(measured.vertex));
    }

    /// The cross product or determinant, in letters.
    Formula definitionOf(const bary::Measured<double>& measured) const {
        std::array<QString, 2> sides{"B − A", "C − A"};
        if (measured.vertex != bary::whole) {
            const QString start = vertexName(edgeStart(measured.opposite));
            const QString end = vertexName(edgeEnd(measured.opposite));
            if (method_ == Method::Cramer)
                sides[measured.opposite - 1] = "P − A";
            else if (method_ == Method::AreaRatios)
                sides = {start + " − P", end + " − P"};
            else
                sides = {end + " − " + start, "P − " + start};
            if (record_.options.signs == bary::Signs::Mixed)
                std::swap(sides[0], sides[1]);
        }
        if (method_ == Method::Cramer)
            return math("'det'(" + sides[0] + "," + sides[1] + ")");
        return cross(math(sides[0]), math(sides[1]));
    }

    /// With the half of an area, and the bars of the unsigned mistake.
    Formula decorated(const Formula& product) const {
        const Formula sized = record_.options.areas == bary::Areas::Signed ? product : absolute(product);
        return method_ == Method::AreaRatios ? n.fraction(1, 2) * sized : sized;
    }

    QString titleOf(const bary::Measured<double>& measured) const {
        const bool whole = measured.vertex == bary::whole;
        if (method_ == Method::AreaRatios)
            return Text::tr("The area of %1").arg(whole ? "ABC" : "P" + edgeName(measured.opposite));
        if (method_ == Method::Cramer)
            return whole ? Text::tr("The system's determinant")
                         : Text::tr("The determinant for %1").arg(QStringView(u"αβγ")[measured.vertex]);
        return Text::tr("The edge function of %1 at %2")
            .arg(whole ? "AB" : edgeName(measured.opposite), whole ? "C" : "P");
    }

    QString sentenceOf(const bary::Measured<double>& measured) const {
        if (measured.vertex == bary::whole) {
            if (method_ == Method::Cramer)
                return Text::tr(
                    "Its columns are the two sides from A; it is zero only if they are parallel.");
            if (method_ == Method::AreaRatios)
                return Text::tr(
                    "Half the cross product of two sides, positive when A, B, C run anticlockwise.");
            return Text::tr("This is twice the signed area of ABC, and every weight is measured against it.");
        }
        if (measured.opposite != measured.vertex)
            return Text::tr("Mistake: this measures the share of %1, but it will be given to %2.")
                .arg(vertexName(measured.opposite), vertexName(measured.vertex));
        if (record_.options.signs == bary::Signs::Mixed)
            return Text::tr(
                "Mistake: the two factors are in the other order from the whole's, which flips the sign.");
        if (record_.options.areas == bary::Areas::Unsigned)
            return Text::tr("Mistake: the absolute value forgets which side of the edge P is on.");
        if (method_ == Method::Cramer)
            return Text::tr("Cramer's rule puts P − A in place of the unknown's own column.");
        if (method_ == Method::AreaRatios)
            return Text::tr("This is the piece opposite %1. Its area turns negative when P crosses %2.")
                .arg(vertexName(measured.vertex), edgeName(measured.vertex));
        return Text::tr("It is zero on the line %1, and grows in proportion to P's distance from it.")
            .arg(edgeName(measured.vertex));
    }

    const Record& record_;
    Method method_;
    const Numbers& n;
};

} // namespace

Step explainWeights(const Record& record, const bary::Event& event, const Numbers& n) {
    return std::visit(WeightSteps(record, n), event);
}

QStringList pseudocodeFor(Method method) {
    QStringList lines{"S ← area(A, B, C)", "SA ← area(P, B, C)", "α ← SA / S", "SB ← area(P, C, A)",
                      "β ← SB / S",        "SC ← area(P, A, B)", "γ ← SC / S"};
    if (method == Method::Cramer)
        lines = {"β(B−A) + γ(C−A) = P−A", "D ← det(B−A, C−A)", "Dβ ← det(P−A, C−A)", "β ← Dβ / D",
                 "Dγ ← det(B−A, P−A)",    "γ ← Dγ / D",        "α ← 1 − β − γ"};
    if (method == Method::EdgeFunctions)
        lines = {"e ← E_AB(C)", "eA ← E_BC(P)", "α ← eA / e", "eB ← E_CA(P)",
                 "β ← eB / e",  "eC ← E_AB(P)", "γ ← eC / e"};
    return lines << "inside ← α, β, γ ≥ 0"
                 << "f ← α·fA + β·fB + γ·fC";
}

} // namespace barylab::triangle
