#include "widgets/explain/ray_triangle_steps.h"

#include "widgets/style/text.h"

namespace barylab {
namespace {

class RayTriangleSteps {
public:
    RayTriangleSteps(std::span<const mt::Event> record, Notation notation, const Numbers& numbers)
        : record_(record), posed_(event<mt::Posed>()), name_(notation), n(numbers) {}

    Step operator()(const mt::Posed& /*posed*/) const {
        return {Text::tr("Three equations, three unknowns"),
                Text::tr("At the hit, a point of the ray is a point of the triangle's plane. Cramer's rule "
                         "will give t, u and v."),
                {Equation(math("O + @r{tD}")).is(math("V_0 + @bu%1 + @cv%2", {name_.e1, name_.e2})),
                 Equation(math("%1%2", {matrix(3, {-math("@rD"), name_.e1, name_.e2}), column({t_, u_, v_})}))
                     .is(math("O − V_0"))
                     .is(name_.s)},
                0};
    }

    Step operator()(const mt::EdgeFound& found) const {
        const bool first = found.index == 1;
        return {first ? Text::tr("The first edge") : Text::tr("The second edge"),
                first ? Text::tr("u will count steps along this edge, from V₀ towards V₁.")
                      : Text::tr("v will count steps along this edge, from V₀ towards V₂."),
                {Equation(first ? name_.e1 : name_.e2)
                     .is(math(first ? "V_1 − V_0" : "V_2 − V_0"))
                     .is(n.column(posed_.triangle[found.index]) - n.column(posed_.triangle[0]))
                     .gives(n.column(found.edge).tinted(vertexInk(found.index)))},
                1};
    }

    Step operator()(const mt::PFound& found) const {
        return {Text::tr("A cross product to use twice"),
                Text::tr("It is perpendicular to the ray and the second edge, and appears in both the "
                         "determinant and u."),
                {Equation(name_.p)
                     .is(cross(math("@rD"), name_.e2))
                     .is(cross(direction(), edge(2)))
                     .gives(n.column(found.p).tinted(Ink::Normal))},
                2};
    }

    Step operator()(const mt::DeterminantFound& found) const {
        return {
            Text::tr("The determinant"),
            Text::tr("It is the signed volume that the ray and the two edges span, and the divisor of all "
                     "three unknowns."),
            {Equation(math("'det'")).is(dot(name_.e1, name_.p)).is(dot(edge(1), p())).gives(n, found.det)},
            3};
    }

    Step operator()(const mt::ParallelTested& tested) const {
        const bool absolute = posed_.options.parallel == mt::ParallelTest::AbsoluteEpsilon;
        QString text = Text::tr("A determinant of zero means no single solution. Here ε is its own rounding "
                                "error, so the units do not matter.");
        if (absolute)
            text = Text::tr("Mistake: det shrinks with the triangle's area, so a fixed ε takes every small "
                            "triangle for a parallel one.");
        if (tested.degenerate)
            text = Text::tr("The three vertices lie on one line, so there is no triangle to hit.");
        const QString verdict = tested.degenerate ? Text::tr("no triangle")
                                : tested.parallel ? Text::tr("parallel: a miss")
                                                  : Text::tr("go on");
        return {Text::tr("Is the ray parallel?"),
                text,
                {Equation(math("|'det'|"))
                     .is(n.decimal(std::abs(det())))
                     .then(tested.parallel ? "≤" : ">", math("ε"))
                     .is(n.decimal(tested.threshold))
                     .verdict(!tested.parallel, verdict)},
                4};
    }

    Step operator()(const mt::FacingTested& tested) const {
        return {
            Text::tr("Front or back?"),
            tested.front ? Text::tr("The determinant is positive when the ray meets the side on which V₀, "
                                    "V₁, V₂ run anticlockwise.")
            : tested.culled
                ? Text::tr("A negative determinant means the back, and culling is on, so the test ends here.")
                : Text::tr("A negative determinant means the back. With culling off, both sides can be hit."),
            {Equation(math("'det'"))
                 .is(n(det()))
                 .then(tested.front ? ">" : "<", n(0))
                 .verdict(!tested.culled, tested.front    ? Text::tr("front")
                                          : tested.culled ? Text::tr("back: culled")
                                                          : Text::tr("back"))},
            5};
    }

    Step operator()(const mt::SFound& found) const {
        return {
            Text::tr("The right-hand side"),
            Text::tr("This is the ray's origin as seen from V₀, which is where u and v are measured from."),
            {Equation(name_.s)
                 .is(math("O − V_0"))
                 .is(n.column(posed_.ray.origin) - n.column(posed_.triangle[0]))
                 .gives(n.column(found.s))},
            6};
    }

    Step operator()(const mt::UFound& found) const {
        return {
            Text::tr("Solve for %1").arg("u"),
            Text::tr("Cramer's rule puts the right-hand side in place of the first edge. u is the weight β "
                     "of V₁."),
            {quotient(u_, dot(name_.s, name_.p), dot(s(), p()), found.numerator).gives(n, found.u, Ink::B)},
            7};
    }

    Step operator()(const mt::UTested& tested) const {
        const double u = event<mt::UFound>().u;
        Equation line(u_);
        line.is(n(u).tinted(Ink::B));
        if (tested.passed)
            line.then("∈", math("[0, 1]")).verdict(true, Text::tr("go on"));
        else
            outside(line, u, u < 0 ? 0 : 1);
        return {Text::tr("Is u in range?"),
                byRounding(tested.passed, std::max(-u, u - 1))
                    .value_or(Text::tr("No point of the triangle has u outside 0…1, so many misses are known "
                                       "before v is worked out.")),
                {line},
                8};
    }

    Step operator()(const mt::QFound& found) const {
        return {Text::tr("A second cross product"),
                Text::tr("It serves both v and t, and is worked out only now that u has passed."),
                {Equation(name_.q)
                     .is(cross(name_.s, name_.e1))
                     .is(cross(s(), edge(1)))
                     .gives(n.column(found.q).tinted(Ink::Light))},
                9};
    }

    Step operator()(const mt::VFound& found) const {
        return {Text::tr("Solve for %1").arg("v"),
                Text::tr("Cramer's rule puts the right-hand side in place of the second edge. v is the "
                         "weight γ of V₂."),
                {quotient(v_, dot(math("@rD"), name_.q), dot(direction(), q()), found.numerator)
                     .gives(n, found.v, Ink::C)},
                10};
    }

    Step operator()(const mt::VTested& tested) const {
        const double u = event<mt::UFound>().u;
        const double v = event<mt::VFound>().v;
        const bool testsSum = posed_.options.sum == mt::SumTest::On;
        Equation first(v_);
        first.is(n(v).tinted(Ink::C));
        Step step{Text::tr("Is the point inside?"),
                  testsSum ? Text::tr("All three weights must be 0 or more: u, v, and 1 − u − v.")
                           : Text::tr("Mistake: v is only held to 0…1, which accepts the whole parallelogram "
                                      "on the two edges."),
                  {},
                  11};
        step.text =
            byRounding(tested.vPassed && tested.sumPassed, std::max(-v, testsSum ? tested.sum - 1 : v - 1))
                .value_or(step.text);
        if (!tested.vPassed) {
            step.lines = {outside(first, v, 0)};
            return step;
        }
        Equation second =
            testsSum
                ? Equation(math("@bu + @cv")).is(n(u).tinted(Ink::B) + n(v).tinted(Ink::C)).is(n(tested.sum))
                : first;
        if (tested.sumPassed)
            second.then("≤", n(1)).verdict(true, Text::tr("inside"));
        else
            outside(second, testsSum ? tested.sum : v, 1);
        step.lines = {first.then("≥", n(0)), second};
        return step;
    }

    Step operator()(const mt::TFound& found) const {
        return {Text::tr("Solve for %1").arg("t"),
                Text::tr(
                    "t counts lengths of D from the origin, so it is a distance only if D is a unit vector."),
                {quotient(t_, dot(name_.e2, name_.q), dot(edge(2), q()), found.numerator)
                     .gives(n, found.t, Ink::Ray)},
                12};
    }

    Step operator()(const mt::TTested& tested) const {
        return {
            Text::tr("Is it in front?"),
            Text::tr("The equations describe a whole line, but a ray starts at its origin."),
            {Equation(t_)
                 .is(n(event<mt::TFound>().t).tinted(Ink::Ray))
                 .then(tested.passed ? "≥" : "<", n(0))
                 .verdict(tested.passed, tested.passed ? Text::tr("in front") : Text::tr("behind: a miss"))},
            13};
    }

    Step operator()(const mt::HitFound& hit) const {
        const Vec3& w = hit.weights;
        return {
            Text::tr("The hit"),
            Text::tr("One test has given the distance, the point and its barycentric weights."),
            {Equation(math("P"))
                 .is(math("O + @r{tD}"))
                 .is(n.column(posed_.ray.origin) + n(event<mt::TFound>().t).tinted(Ink::Ray) * direction())
                 .gives(n.column(hit.point)),
             Equation(math("(@aα, @bβ, @cγ)")).is(math("(1 − u − v, u, v)")).gives(n.weights(w))},
            14};
    }

private:
    template <class Kind>
    const Kind& event() const {
        return *reachedEvent<Kind>(record_, static_cast<int>(record_.size()));
    }
    double det() const { return event<mt::DeterminantFound>().det; }
    Formula direction() const { return n.column(posed_.ray.direction).tinted(Ink::Ray); }
    Formula edge(int index) const {
        return n.column(std::get<mt::EdgeFound>(record_[index]).edge).tinted(vertexInk(index));
    }
    Formula p() const { return n.column(event<mt::PFound>().p).tinted(Ink::Normal); }
    Formula s() const { return n.column(event<mt::SFound>().s); }
    Formula q() const { return n.column(event<mt::QFound>().q).tinted(Ink::Light); }

    Equation quotient(const Formula& unknown, const Formula& inSymbols, const Formula& inNumbers,
                      double numerator) const {
        return Equation(unknown)
            .is(inSymbols / math("'det'"))
            .is(n(1) / n.decimal(det()) * inNumbers)
            .is(n.decimal(numerator) / n.decimal(det()));
    }

    /// Ends a line with the limit that its value broke, spelling out a gap too small for the decimals.
    Equation& outside(Equation& line, double value, double limit) const {
        if (limit != 0 && std::abs(value - limit) < std::pow(10.0, -n.decimals()))
            line.is(n(limit) + n.decimal(value - limit));
        return line.then(value < limit ? "<" : ">", n(limit)).verdict(false, Text::tr("a miss"));
    }

    /// The sentence for a value that is past its limit by `excess`, if that is no more than rounding.
    std::optional<QString> byRounding(bool passed, double excess) const {
        if (excess <= 0 || (!passed && (posed_.options.edges == mt::EdgeTest::Widened || excess > 1e-12)))
            return {};
        return passed ? Text::tr("Rounding has put it just past the limit, so the limit is widened by that "
                                 "error and no ray slips through an edge.")
                      : Text::tr("Mistake: the ray is on the edge, but rounding has put it just outside, and "
                                 "a strict comparison drops it.");
    }

    std::span<const mt::Event> record_;
    const mt::Posed& posed_;
    RayTriangleSymbols name_;
    const Numbers& n;
    const Formula t_ = math("@rt"), u_ = math("@bu"), v_ = math("@cv");
};

} // namespace

RayTriangleSymbols::RayTriangleSymbols(Notation notation) {
    const bool paper = notation == Notation::Paper;
    e1 = math(paper ? "'edge1'" : "e_1").tinted(Ink::B);
    e2 = math(paper ? "'edge2'" : "e_2").tinted(Ink::C);
    p = math(paper ? "'pvec'" : "p").tinted(Ink::Normal);
    s = math(paper ? "'tvec'" : "s");
    q = math(paper ? "'qvec'" : "q").tinted(Ink::Light);
}

Step explainRayTriangle(std::span<const mt::Event> record, int index, Notation notation, const Numbers& n) {
    return std::visit(RayTriangleSteps(record, notation, n), record[index]);
}

QStringList rayTrianglePseudocode(Notation notation) {
    const auto missIf = [](const QString& test) { return Text::tr("if %1: miss").arg(test); };
    const auto either = [](const char* a, const char* b) { return Text::tr("%1 or %2").arg(a, b); };
    const QString code = QStringList{"O + tD = V0 + u·%1 + v·%2",
                                     "%1, %2 ← V1−V0, V2−V0",
                                     "%3 ← D × %2",
                                     "det ← %1 · %3",
                                     missIf("|det| ≤ ε"),
                                     missIf(Text::tr("cull and det < 0")),
                                     "%4 ← O − V0",
                                     "u ← (%4 · %3) / det",
                                     missIf(either("u < 0", "u > 1")),
                                     "%5 ← %4 × %1",
                                     "v ← (D · %5) / det",
                                     missIf(either("v < 0", "u+v > 1")),
                                     "t ← (%2 · %5) / det",
                                     missIf("t < 0"),
                                     Text::tr("hit at O + tD")}
                             .join('\n');
    return (notation == Notation::Paper ? code.arg("edge1", "edge2", "pvec", "tvec", "qvec")
                                        : code.arg("e1", "e2", "p", "s", "q"))
        .split('\n');
}

} // namespace barylab
