#include "widgets/explain/ray_box_steps.h"

#include "widgets/style/text.h"

namespace barylab {
namespace {

class RayBoxSteps {
public:
    RayBoxSteps(const std::vector<ray_box::Event>& record, const Numbers& numbers)
        : posed_(*firstEvent<ray_box::Posed>(record)), n(numbers) {}

    Step operator()(const ray_box::Posed& posed) const {
        QStringList slabs;
        for (int axis = 0; axis < posed.options.axes; ++axis)
            slabs << QString("@%1{'min'_%2 ≤ %2 ≤ 'max'_%2}").arg(QChar('a' + axis), axisName(axis));
        const ray_box::Interval all;
        return {
            Text::tr("A box is where slabs overlap"),
            Text::tr("A slab is the space between two parallel planes. The ray is in the box while it is in "
                     "every slab at once."),
            {Equation(math(slabs.join(", "))),
             Equation(math("[%1, %2]", {enter_, exit_})).then("←", interval(all))},
            0};
    }

    Step operator()(const ray_box::SlabParallel& slab) const {
        const int axis = slab.axis;
        const double o = posed_.ray.origin[axis];
        const ray_box::Interval planes{posed_.box.min[axis], posed_.box.max[axis]};
        Equation origin = Equation(component("O", axis)).is(n(o));
        if (slab.inside)
            origin.then("∈", interval(planes).tinted(vertexInk(axis)));
        else if (o < planes.enter)
            origin.then("<", component("'min'", axis)).is(n(planes.enter));
        else
            origin.then(">", component("'max'", axis)).is(n(planes.exit));
        return {Text::tr("Parallel to the %1 slab").arg(axisName(axis)),
                Text::tr("The ray never crosses these planes, so it is between them for every t or for none. "
                         "Nothing is divided by zero."),
                {Equation(component("@rD", axis)).is(n(0)),
                 origin.verdict(slab.inside,
                                slab.inside ? Text::tr("always inside") : Text::tr("never inside: a miss"))},
                2};
    }

    Step operator()(const ray_box::SlabCrossed& crossed) const {
        const int axis = crossed.axis;
        const double o = posed_.ray.origin[axis];
        const double d = posed_.ray.direction[axis];
        const auto line = [&](const char* name, const char* plane, double at, double t) {
            Equation equation(math(name).tinted(vertexInk(axis)));
            equation.is((component(plane, axis) - component("O", axis)) / component("@rD", axis));
            const Formula gap = n.decimal(at) - n.decimal(o);
            if (d == 0)
                return equation.is(gap * value(1 / d)).gives(value(t).tinted(vertexInk(axis)));
            equation.is(gap / n.decimal(d).tinted(Ink::Ray));
            return std::isfinite(t) ? equation.gives(n, t, vertexInk(axis)) : equation.gives(value(t));
        };
        QString text =
            Text::tr("Each plane fixes one coordinate, so one division gives the t at which the ray's line "
                     "crosses it.");
        if (d == 0)
            text = ray_box::Interval{crossed.atMin, crossed.atMax}.defined()
                       ? Text::tr(
                             "Dividing by zero gives infinities, which happen to give the right answer here.")
                       : Text::tr("Mistake: the origin lies in one of the planes, and 0·∞ is not a number.");
        return {Text::tr("Cross the two %1 planes").arg(axisName(axis)),
                text,
                {line("t_1", "'min'", posed_.box.min[axis], crossed.atMin),
                 line("t_2", "'max'", posed_.box.max[axis], crossed.atMax)},
                3};
    }

    Step operator()(const ray_box::SlabOrdered& ordered) const {
        const bool swaps = posed_.options.swap == ray_box::Swap::WhenReversed;
        QString text = Text::tr("The ray runs up this axis, so it meets the min plane first.");
        if (ordered.reversed)
            text =
                swaps ? Text::tr("The ray runs down this axis and meets the max plane first, so the two are "
                                 "swapped.")
                      : Text::tr(
                            "Mistake: the ray meets the max plane first. Unswapped, the interval ends before "
                            "it begins.");
        const Ink ink = vertexInk(ordered.axis);
        return {Text::tr("Near and far on %1").arg(axisName(ordered.axis)),
                text,
                {Equation(component("@rD", ordered.axis))
                     .is(n(posed_.ray.direction[ordered.axis]).tinted(Ink::Ray))
                     .then(ordered.reversed ? "<" : "≥", n(0)),
                 Equation(math("[t_{'near'}, t_{'far'}]").tinted(ink))
                     .is(math(ordered.reversed && swaps ? "[t_2, t_1]" : "[t_1, t_2]"))
                     .gives(interval(ordered.slab).tinted(ink))},
                4};
    }

    Step operator()(const ray_box::Narrowed& narrowed) const {
        const Ink ink = vertexInk(narrowed.axis);
        const auto line = [&](const Formula& name, const char* pattern, const char* end, double before,
                              double slab, double after) {
            return Equation(name)
                .then("←", math(pattern, {name, math(end).tinted(ink)}))
                .is(math(pattern, {value(before), value(slab).tinted(ink)}))
                .gives(value(after).tinted(Ink::Accent));
        };
        return {
            Text::tr("Keep what the %1 slab shares").arg(axisName(narrowed.axis)),
            Text::tr("The ray is in all the slabs only after its last way in, and before its first way out."),
            {line(enter_, "'max'(%1, %2)", "t_{'near'}", narrowed.before.enter, narrowed.slab.enter,
                  narrowed.after.enter),
             line(exit_, "'min'(%1, %2)", "t_{'far'}", narrowed.before.exit, narrowed.slab.exit,
                  narrowed.after.exit)},
            5};
    }

    Step operator()(const ray_box::OverlapTested& tested) const {
        const auto [enter, exit] = tested.shared;
        Step step{Text::tr("Is anything left?"),
                  tested.passed
                      ? Text::tr("For these t the line is in every slab. One value is enough, since the "
                                 "boundary counts.")
                      : Text::tr("The line leaves one slab before it enters another, so it is never in "
                                 "the box."),
                  {Equation(enter_).is(value(enter))},
                  6};
        if (!tested.shared.defined())
            step.text =
                Text::tr("Mistake: every comparison with something that is not a number is false, so the box "
                         "is missed.");
        step.lines[0]
            .then(tested.passed || !tested.shared.defined() ? "≤" : ">", exit_)
            .is(value(exit))
            .verdict(tested.passed, tested.passed ? Text::tr("go on")
                                                  : (tested.shared.defined() ? Text::tr("a miss")
                                                                             : Text::tr("false: a miss")));
        return step;
    }

    Step operator()(const ray_box::AheadTested& tested) const {
        Step step{
            Text::tr("Is it in front?"),
            Text::tr("The equations describe a whole line, but a ray starts at its origin."),
            {Equation(exit_)
                 .is(value(tested.shared.exit))
                 .then(tested.passed ? "≥" : "<", n(0))
                 .verdict(tested.passed, tested.passed ? Text::tr("in front") : Text::tr("behind: a miss"))},
            7};
        if (tested.originInside)
            step.text =
                Text::tr("The interval holds t = 0, so the origin is inside, and the hit is the way out.");
        if (tested.passed)
            step.lines.push_back(Equation(enter_)
                                     .is(value(tested.shared.enter))
                                     .then(tested.originInside ? "<" : "≥", n(0))
                                     .then("⇒", math("@rt = %1", {tested.originInside ? exit_ : enter_})));
        return step;
    }

    Step operator()(const ray_box::HitFound& hit) const {
        const auto point = [&](const Vec3& v) { return n.tuple(v.head(posed_.options.axes)); };
        return {Text::tr("The hit"),
                Text::tr("The %1 slab gave this t, so one of its planes is the face that is hit.")
                    .arg(axisName(hit.axis)),
                {Equation(math("P"))
                     .is(math("O + @r{tD}"))
                     .is(point(posed_.ray.origin) +
                         n(hit.t).tinted(Ink::Ray) * point(posed_.ray.direction).tinted(Ink::Ray))
                     .gives(point(hit.point)),
                 Equation(math("@nN")).gives(point(hit.normal).tinted(Ink::Normal))},
                8};
    }

private:
    static Formula component(const char* vector, int axis) {
        return math(QString("{%1}_%2").arg(vector, axisName(axis)));
    }
    Formula value(double t) const { return std::isinf(t) ? (t > 0 ? math("∞") : -math("∞")) : n.decimal(t); }
    Formula interval(const ray_box::Interval& ends) const {
        return math("[%1, %2]", {value(ends.enter), value(ends.exit)});
    }

    const ray_box::Posed& posed_;
    const Numbers& n;
    const Formula enter_ = math("@p{t_{'enter'}}"), exit_ = math("@p{t_{'exit'}}");
};

} // namespace

Step explainRayBox(const std::vector<ray_box::Event>& record, int index, const Numbers& n) {
    return std::visit(RayBoxSteps(record, n), record[index]);
}

QStringList rayBoxPseudocode() {
    return {"enter, exit ← −∞, ∞",
            Text::tr("for each axis:"),
            "  " + Text::tr("D = 0: skip, or miss"),
            "  t1,t2 ← (min,max − O)/D",
            "  " + Text::tr("if D < 0: swap them"),
            "  " + Text::tr("narrow enter and exit"),
            Text::tr("if enter > exit: miss"),
            Text::tr("if exit < 0: miss"),
            Text::tr("hit at enter, else exit")};
}

Formula verdictOn(const ray_box::Result& result) {
    using enum ray_box::Outcome;
    switch (result.outcome) {
    case Enters: return badge(true, Text::tr("a hit"));
    case Leaves: return badge(true, Text::tr("a hit from inside"));
    case Behind: return badge(false, Text::tr("behind: a miss"));
    case BesideSlab: return badge(false, Text::tr("never inside: a miss"));
    case Undefined: return badge(false, Text::tr("not a number: a miss"));
    default: return badge(false, Text::tr("no overlap: a miss"));
    }
}

std::optional<int> slabOf(const ray_box::Event& event) {
    return std::visit(Overloaded{[](const ray_box::SlabParallel& e) { return std::optional(e.axis); },
                                 [](const ray_box::SlabCrossed& e) { return std::optional(e.axis); },
                                 [](const ray_box::SlabOrdered& e) { return std::optional(e.axis); },
                                 [](const ray_box::Narrowed& e) { return std::optional(e.axis); },
                                 [](const auto& /*other*/) { return std::optional<int>(); }},
                      event);
}

} // namespace barylab
