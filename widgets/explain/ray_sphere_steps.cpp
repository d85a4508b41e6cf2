#include "widgets/explain/ray_sphere_steps.h"

#include "widgets/style/text.h"

namespace barylab {
namespace {

class RaySphereSteps {
public:
    RaySphereSteps(const std::vector<ray_sphere::Event>& record, const Numbers& numbers)
        : record_(record), posed_(event<ray_sphere::Posed>()), n(numbers) {}

    Step operator()(const ray_sphere::Posed& /*posed*/) const {
        return {
            Text::tr("Put the ray into the sphere's equation"),
            Text::tr("A point of the ray is on the sphere when it is r away from the centre. Multiplied out, "
                     "that is a quadratic in t."),
            {Equation(power(length(math("O + @r{tD} − @pC")), math("2"))).is(math("@pr^2")),
             Equation(math("f(@rt)")).is(math("a@rt^2 + b@rt + c")).is(math("0"))},
            0};
    }

    Step operator()(const ray_sphere::OffsetFound& found) const {
        return {Text::tr("The origin, seen from the centre"),
                Text::tr("Only where the ray starts relative to the sphere matters."),
                {Equation(math("m"))
                     .is(math("O − @pC"))
                     .is(n.column(posed_.ray.origin) - n.column(posed_.sphere.center).tinted(Ink::Accent))
                     .gives(n.column(found.m))},
                1};
    }

    Step operator()(const ray_sphere::CoefficientsFound& found) const {
        const Formula d = n.tuple(posed_.ray.direction).tinted(Ink::Ray);
        const Formula m = n.tuple(event<ray_sphere::OffsetFound>().m);
        const std::array texts{Text::tr("c is f(0). It is negative, so the origin is inside the sphere."),
                               Text::tr("c is f(0). It is zero, so the origin is on the sphere."),
                               Text::tr("c is f(0). It is positive, so the origin is outside the sphere.")};
        return {
            Text::tr("The three coefficients"),
            texts.at(static_cast<int>(found.origin)),
            {Equation(math("a")).is(math("@rD·@rD")).is(dot(d, d)).gives(n, found.a),
             Equation(math("b")).is(math("2m·@rD")).is(n(2) * dot(m, d)).gives(n, found.b),
             Equation(math("c")).is(math("m·m − @pr^2")).is(dot(m, m) - radiusSquared()).gives(n, found.c)},
            2};
    }

    Step operator()(const ray_sphere::NaiveDiscriminantFound& found) const {
        const auto& [a, b, c, side] = event<ray_sphere::CoefficientsFound>();
        const bool trusted = posed_.options.discriminant == ray_sphere::Discriminant::Naive;
        return {
            Text::tr("The textbook's discriminant"),
            trusted
                ? Text::tr("Mistake: for a small, far sphere b² and 4ac share nearly all their digits, and "
                           "their difference is mostly rounding.")
                : Text::tr("Its sign tells how many roots there are. It is right on paper, but can lose "
                           "its digits in a computer."),
            {Equation(math("Δ"))
                 .is(math("b^2 − 4ac"))
                 .is(power(n.decimal(b), n(2)) - n(4) * n.decimal(a) * n.decimal(c))
                 .is(n.decimal(found.bSquared) - n.decimal(found.fourAc))
                 .gives(n, found.discriminant)},
            3};
    }

    Step operator()(const ray_sphere::ClosestPointFound& found) const {
        const double a = event<ray_sphere::CoefficientsFound>().a;
        const double naive = event<ray_sphere::NaiveDiscriminantFound>().discriminant;
        const bool lost = std::abs(naive - found.discriminant) > 1e-3 * a * std::pow(posed_.sphere.radius, 2);
        const Formula h = n.tuple(found.h).tinted(Ink::Light);
        return {
            Text::tr("The same number, without cancellation"),
            lost ? Text::tr("b² − 4ac lost the answer to rounding. h, from the centre to the line's closest "
                            "point, stays small and keeps it.")
                 : Text::tr("h runs from the centre to the line's closest point, so Δ only asks whether that "
                            "point is within r."),
            {Equation(math("@lh"))
                 .is(math("m − %1@rD", {math("b") / math("2a")}))
                 .is(math("m") + n.decimal(found.t) * math("@rD"))
                 .gives(h),
             Equation(math("Δ"))
                 .is(math("4a(@pr^2 − @lh·@lh)"))
                 .is(n(4) * n.decimal(a) * (radiusSquared() - power(length(h), n(2))))
                 .gives(n, found.discriminant)},
            4};
    }

    Step operator()(const ray_sphere::DiscriminantTested& tested) const {
        const int count = tested.rootCount;
        const std::array texts{
            Text::tr("The parabola stays above zero: the line passes the sphere by."),
            Text::tr("The parabola just touches zero: the line is a tangent, which counts as a hit."),
            Text::tr("The parabola crosses zero twice: the line goes in and comes out again.")};
        const std::array verdicts{Text::tr("no root: a miss"), Text::tr("one root"), Text::tr("two roots")};
        return {Text::tr("How many roots?"),
                texts.at(count),
                {Equation(math("Δ"))
                     .is(n.decimal(tested.discriminant))
                     .then(std::array{"<", "≥", ">"}.at(count), n(0))
                     .verdict(count > 0, verdicts.at(count))},
                5};
    }

    Step operator()(const ray_sphere::RootsFound& found) const {
        const auto& [a, b, c, side] = event<ray_sphere::CoefficientsFound>();
        const auto& tested = event<ray_sphere::DiscriminantTested>();
        const Formula root = squareRoot(n.decimal(tested.discriminant));
        const auto line = [&, divisor = n(2) * n.decimal(a), minusB = n.decimal(-b)](int i) {
            return Equation(rootName(i))
                .is(math(i == 0 ? "−b − %1" : "−b + %1", {squareRoot(math("Δ"))}) / math("2a"))
                .is((i == 0 ? minusB - root : minusB + root) / divisor)
                .gives(n, found.roots.at(i), Ink::Ray);
        };
        if (tested.rootCount == 1)
            return {Text::tr("The roots"),
                    Text::tr("With Δ = 0 the two roots are one: the closest point itself."),
                    {line(0)},
                    6};
        return {
            Text::tr("The roots"),
            Text::tr("They lie half a chord before and after the closest point. The line enters at t₁ and "
                     "leaves at t₂."),
            {line(0), line(1)},
            6};
    }

    Step operator()(const ray_sphere::RootTested& tested) const {
        QString text = Text::tr("The equations describe a whole line, but a ray starts at its origin.");
        if (tested.index == 1)
            text = tested.ahead
                       ? Text::tr("The roots lie on both sides of the origin, so it is inside, and the hit "
                                  "is the way out.")
                       : Text::tr("Both roots are negative, so the whole sphere is behind the origin.");
        else if (!tested.ahead && posed_.options.secondRoot == ray_sphere::SecondRoot::Ignored)
            text =
                Text::tr("Mistake: giving up here loses every ray that starts inside the sphere, such as one "
                         "refracted into glass.");
        return {
            tested.index == 0 ? Text::tr("Is the first root in front?")
                              : Text::tr("Is the second root in front?"),
            text,
            {Equation(rootName(tested.index))
                 .is(n(tested.t).tinted(Ink::Ray))
                 .then(tested.ahead ? "≥" : "<", n(0))
                 .verdict(tested.ahead, tested.ahead ? Text::tr("in front") : Text::tr("behind the origin"))},
            7 + tested.index};
    }

    Step operator()(const ray_sphere::HitFound& hit) const {
        return {
            Text::tr("The hit"),
            Text::tr("The smallest root that is not negative gives the point. A sphere's normal points away "
                     "from its centre."),
            {Equation(math("P"))
                 .is(math("O + @r{tD}"))
                 .is(n.tuple(posed_.ray.origin) +
                     n(hit.t).tinted(Ink::Ray) * n.tuple(posed_.ray.direction).tinted(Ink::Ray))
                 .gives(n.tuple(hit.point)),
             Equation(math("@nN")).is(math("(P − @pC)/@pr")).gives(n.tuple(hit.normal).tinted(Ink::Normal))},
            9};
    }

private:
    template <class Kind>
    const Kind& event() const {
        return *firstEvent<Kind>(record_);
    }
    static Formula rootName(int index) { return math(index == 0 ? "@r{t_1}" : "@r{t_2}"); }
    Formula radiusSquared() const { return power(n.decimal(posed_.sphere.radius).tinted(Ink::Accent), n(2)); }

    const std::vector<ray_sphere::Event>& record_;
    const ray_sphere::Posed& posed_;
    const Numbers& n;
};

} // namespace

Step explainRaySphere(const std::vector<ray_sphere::Event>& record, int index, const Numbers& n) {
    return std::visit(RaySphereSteps(record, n), record[index]);
}

QStringList raySpherePseudocode() {
    return {"|O + tD − C|² = r²",
            "m ← O − C",
            "a,b,c ← D·D, 2m·D, m·m−r²",
            "Δ ← b² − 4ac",
            Text::tr("better: Δ ← 4a(r² − h·h)"),
            Text::tr("if Δ < 0: miss"),
            "t1, t2 ← (−b ± √Δ) / 2a",
            Text::tr("if t1 ≥ 0: t ← t1"),
            Text::tr("else t ← t2; t < 0: miss"),
            Text::tr("hit at O + tD")};
}

Formula verdictOn(const ray_sphere::Result& result) {
    using enum ray_sphere::Outcome;
    switch (result.outcome) {
    case Enters: return badge(true, Text::tr("a hit"));
    case Touches: return badge(true, Text::tr("a tangent: a hit"));
    case Leaves: return badge(true, Text::tr("a hit from inside"));
    case Behind: return badge(false, Text::tr("behind: a miss"));
    default: return badge(false, Text::tr("no root: a miss"));
    }
}

} // namespace barylab
