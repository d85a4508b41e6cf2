#include "widgets/explain/texture_steps.h"
#include "widgets/lessons/whitted/record.h"

namespace barylab::whitted_lesson {
namespace {

using namespace whitted;

enum CodeLine {
    PixelLine,
    TraceLine,
    LimitLine,
    HitLine,
    MissLine,
    ShadowLine,
    LocalLine,
    RefractLine,
    ReflectLine,
    ReturnLine
};

bool isGrey(const Rgb& value) {
    return value.minCoeff() == value.maxCoeff();
}

class TreeSteps {
public:
    TreeSteps(const Record& record, const Moment& moment, const Numbers& numbers)
        : record_(record), moment_(moment), options_(record.options),
          node_(record.nodes[std::max(moment.node, 0)]), n(numbers) {}

    Step build() const {
        switch (moment_.stage) {
        case Stage::Primary: return primary();
        case Stage::Event: return std::visit(*this, record_.events[moment_.event]);
        case Stage::Direction: return direction(*node_.bend);
        case Stage::Sum: return sum();
        case Stage::Mean: return mean();
        case Stage::Pixel: break;
        }
        return pixel();
    }

    Step operator()(const RayCast& cast) const {
        if (!cast.hit)
            return {Text::tr("Ray %1 hits nothing").arg(node_.number),
                    Text::tr("It leaves the scene, and brings back the colour of the background."),
                    {Equation(colourName(node_)).is(n.tuple(node_.returned->colour).bold())},
                    MissLine};
        QString text = Text::tr("The surface is diffuse, so the ray ends here once it has been lit.");
        if (node_.kind == NodeKind::Mirror)
            text = Text::tr("The surface is a mirror: it is lit, and then sends a reflected ray on.");
        if (node_.kind == NodeKind::Transmitting)
            text = Text::tr("The surface transmits: it is lit, and then the ray splits.");
        if (node_.parent >= 0 && hitsItself(*cast.hit, *record_.nodes[node_.parent].hit))
            text = Text::tr("Rounding put its origin on the wrong side, so it hits the very surface that it "
                            "started from.");
        return {Text::tr("Ray %1 hits: %2").arg(node_.number).arg(record_.titleOf(node_)),
                text,
                {Equation(math("P"))
                     .is(math("O + t%1", {rayName()}))
                     .is(n.column(cast.ray.origin) +
                         n.decimal(cast.hit->t) * n.column(cast.ray.direction).tinted(ink()))
                     .gives(n.column(cast.hit->point))},
                HitLine};
    }

    Step operator()(const TexelFound& e) const {
        Step step = explainTint(e.texel, moment_.texelStage, n);
        step.codeLine = LocalLine;
        return step;
    }

    Step operator()(const LightTested& e) const {
        const QString title = Text::tr("Point %1: shadow ray to light %2").arg(node_.number).arg(e.light + 1);
        Equation facing = Equation(math("@nN·@lL")).is(n.decimal(e.nDotL));
        if (e.nDotL <= 0)
            return {
                title,
                Text::tr("The light is behind the surface, so it adds nothing and no shadow ray is needed."),
                {facing.then("≤", n(0)).verdict(false, Text::tr("faces away"))},
                ShadowLine};
        Equation visible = Equation(math("@lS")).is(share(e.visibility, false));
        QString text = options_.shadows
                           ? Text::tr("Nothing lies between the point and the light, so all of it arrives.")
                           : Text::tr("Shadow rays are off, so the light is taken to arrive.");
        if (e.visibility.maxCoeff() == 0 && e.blocker) {
            text = hitsItself(*e.blocker, *node_.hit)
                       ? Text::tr("The shadow ray hits the very surface that it started from, which so "
                                  "shadows itself.")
                       : Text::tr("The shadow ray is blocked before it reaches the light, so this light adds "
                                  "nothing.");
            return {title,
                    text,
                    {facing, Equation(math("t")).is(n.decimal(e.blocker->t)),
                     visible.verdict(false, Text::tr("in shadow"))},
                    ShadowLine};
        }
        if (e.blocker)
            text = Text::tr("The shadow ray goes straight on, and keeps kt of the light at each surface that "
                            "it crosses.");
        return {title,
                text,
                {visible.verdict(true, Text::tr("lit")),
                 Equation(math("I_d")).is(math("I_pk_d(@nN·@lL)")).is(n.tuple(e.diffuse)),
                 Equation(math("I_s")).is(math("I_pk_s(R·V)^n")).is(n.tuple(e.specular))},
                ShadowLine};
    }

    Step operator()(const LocalFound& e) const {
        const bool dark = e.pattern != 1;
        const Formula symbols = math("k_aI_a + Σ@lS(I_d + I_s)");
        const Formula values = n.column(e.ambient) + n.column(e.direct);
        return {
            Text::tr("Point %1: the local term").arg(node_.number),
            dark
                ? Text::tr(
                      "Phong's terms for the lights that arrive, times c on a dark square of the chequer.")
                : Text::tr(
                      "Phong's ambient term, plus the diffuse and specular terms of the lights that arrive."),
            {Equation(math("I_{'local'}"))
                 .is(dark ? math("c%1", {bracketed(symbols)}) : symbols)
                 .is(dark ? n(e.pattern) * values : values)
                 .gives(n.column(e.local))},
            LocalLine};
    }

    Step operator()(const Refracted& e) const {
        Equation law = Equation(math("'sin '@b{θ_t}"))
                           .is(math("%1' sin 'θ_i", {math("n_1") / math("n_2")}))
                           .is(n(e.from) / n(e.to) * n.decimal(e.sinIn))
                           .gives(n.decimal(e.sinOut));
        const Formula in = math("θ_i %1°", {n.equalTo(e.degreesIn())});
        if (!e.cosOut)
            return {Text::tr("Point %1: total internal reflection").arg(node_.number),
                    options_.totalReflection == TotalReflection::Reflected
                        ? Text::tr("No angle has such a sine, so no ray gets through, and the reflected ray "
                                   "takes kt as well.")
                        : Text::tr("No angle has such a sine. The share kt should go to the reflected ray, "
                                   "but it is dropped."),
                    {law.then(">", n(1)), Equation(in).verdict(false, Text::tr("past the critical angle"))},
                    RefractLine,
                    Text::tr("Point %1: Snell's law").arg(node_.number)};
        QString text = Text::tr("The ray enters the object, so it goes from index 1 to the object's.");
        if (!node_.hit->front)
            text =
                options_.leavingRatio == LeavingRatio::Inverted
                    ? Text::tr("The ray leaves the object, so the two indices change places.")
                    : Text::tr("The ray leaves the object, but the indices are used as if it were entering.");
        return {Text::tr("Point %1: Snell's law").arg(node_.number),
                text,
                {law, Equation(in).then("→", math("@b{θ_t %1°}", {n.equalTo(e.degreesOut())}))},
                RefractLine};
    }

    Step operator()(const Mirrored& e) const {
        return {Text::tr("Point %1: the reflected ray").arg(node_.number),
                Text::tr("The part of D along the normal is turned round, so the ray leaves at the angle at "
                         "which it came."),
                {Equation(math("@cR"))
                     .is(math("%1 − 2(%1·@nN)@nN", {rayName()}))
                     .is(n.column(e.incoming).tinted(ink()) +
                         n(2) * n.decimal(e.cosIn) * n.column(e.normal).tinted(Ink::Normal))
                     .gives(n.column(e.direction).tinted(reflectedInk))},
                ReflectLine};
    }

    Step operator()(const Spawned& e) const {
        const bool reflected = e.path.branch == Branch::Reflected;
        const Node& parent = record_.nodes[node_.parent];
        Equation weight =
            Equation(math("w"))
                .is(math("w_{%1}%2", {n(parent.number), reflected ? reflectedName(parent) : math("@b{k_t}")}))
                .is(times(e.parentWeight, share(e.share, false).tinted(ink()), false, isGrey(e.share)))
                .gives(isGrey(e.parentWeight) && isGrey(e.share) ? n.decimal(e.path.weight.x())
                                                                 : n.tuple(e.path.weight));
        Equation depth = Equation(words(Text::tr("depth"))).is(n(e.path.depth));
        depth.then(e.stoppedBy == Limit::Depth ? ">" : "≤", n(options_.maxDepth));
        QString text = Text::tr(
            "Its weight w is the share of its colour that will reach the pixel. It is worth tracing.");
        if (e.stoppedBy == Limit::Depth) {
            text = Text::tr("It would be deeper than the limit, so it is not traced and counts as black.");
            depth.verdict(false, Text::tr("too deep"));
        } else if (e.stoppedBy == Limit::Threshold) {
            text = Text::tr(
                "So little of its colour would reach the pixel that it is not traced, and counts as black.");
            weight.then("<", n(options_.threshold)).verdict(false, Text::tr("too faint"));
        } else if (e.stoppedBy) {
            text = Text::tr(
                       "The tree already has %1 rays, the most that are traced, so this one counts as black.")
                       .arg(mostRaysInTree);
        } else {
            weight.then("≥", n(options_.threshold)).verdict(true, Text::tr("traced"));
            if (!reflected && options_.transparency == Transparency::Simple)
                text = Text::tr(
                    "Simple transparency does not bend the ray: it goes straight on, with its weight w.");
        }
        QString title = (reflected ? Text::tr("Ray %1 is reflected from point %2")
                                   : Text::tr("Ray %1 is transmitted at point %2"))
                            .arg(node_.number)
                            .arg(parent.number);
        if (e.stoppedBy)
            title = (reflected ? Text::tr("Point %1: the reflected ray is stopped")
                               : Text::tr("Point %1: the transmitted ray is stopped"))
                        .arg(parent.number);
        return {title,
                text,
                {weight, depth},
                LimitLine,
                (reflected ? Text::tr("Point %1: is the reflected ray traced?")
                           : Text::tr("Point %1: is the transmitted ray traced?"))
                    .arg(parent.number)};
    }

    Step operator()(const Returned& e) const {
        const bool blended = e.localShare != Rgb::Ones();
        Formula symbols = math(blended ? "(1 − @b{k_t})I_{'local'}" : "I_{'local'}");
        Formula values = blended ? times(e.localShare, n.column(e.local)) : n.column(e.local);
        bool gathers = false;
        for (const int index : node_.children) {
            const Node& child = record_.nodes[index];
            if (child.stoppedBy)
                continue;
            const bool reflected = child.path.branch == Branch::Reflected;
            symbols = symbols +
                      math("%1%2", {reflected ? reflectedName(node_) : math("@b{k_t}"), colourName(child)});
            values = values + times(reflected ? e.reflectedShare : e.transmittedShare,
                                    n.column(reflected ? e.reflected : e.transmitted))
                                  .tinted(inkOf(child.path.branch));
            gathers = true;
        }
        Equation line = Equation(colourName(node_)).is(symbols);
        if (gathers || blended)
            line.is(values);
        return {
            Text::tr("Ray %1 returns its colour").arg(node_.number),
            gathers
                ? Text::tr(
                      "The colours that its children brought back are scaled, and added to its local term.")
                : Text::tr("No ray went on from here, so the local term is all that it brings back."),
            {line.gives(n.column(e.colour))},
            ReturnLine};
    }

private:
    Ink ink() const { return inkOf(node_.path.branch); }
    Formula rayName() const { return math("D").tinted(ink()); }
    Formula colourName(const Node& node) const {
        return math("I_{%1}", {n(node.number)}).tinted(inkOf(node.path.branch));
    }

    Formula reflectedName(const Node& node) const {
        if (node.bend && !node.bend->cosOut && options_.totalReflection == TotalReflection::Reflected)
            return math("@c{(k_r + k_t)}");
        return math(node.returned->localShare == Rgb::Ones() ? "@c{k_r}" : "@c{(1 − k_t)k_r}");
    }

    bool hitsItself(const raytrace::Hit& hit, const raytrace::Hit& from) const {
        return options_.offset == raytrace::Offset::None && hit.object == from.object &&
               (hit.point - from.point).norm() < 1e-9 * record_.nodes[0].hit->t;
    }

    /// One number where the three channels agree.
    Formula share(const Rgb& value, bool upright = true) const {
        return isGrey(value) ? n.decimal(value.x()) : upright ? n.column(value) : n.tuple(value);
    }
    Formula times(const Rgb& factor, const Formula& other, bool upright = true,
                  bool otherIsNumber = false) const {
        return isGrey(factor) || otherIsNumber ? share(factor, upright) * other
                                               : channelwise(share(factor, upright), other);
    }

    Step primary() const {
        const State& state = record_.state;
        return {Text::tr("Ray 1 leaves the eye"),
                state.sampleCount() > 1 ? Text::tr("It goes through sample %1 of pixel (%2, %3), backwards "
                                                   "along the way that light would come.")
                                              .arg(state.chosenSample())
                                              .arg(state.pixel.x())
                                              .arg(state.pixel.y())
                                        : Text::tr("It goes through the centre of pixel (%1, %2), backwards "
                                                   "along the way that light would come.")
                                              .arg(state.pixel.x())
                                              .arg(state.pixel.y()),
                {Equation(math("O")).is(n.tuple(node_.ray.origin)),
                 Equation(rayName()).is(n.tuple(node_.ray.direction).tinted(Ink::Ray)),
                 Equation(math("w_1")).is(n(1))},
                PixelLine};
    }

    Step direction(const Refracted& e) const {
        const Formula eta = n.decimal(e.ratio());
        return {Text::tr("Point %1: the transmitted ray").arg(node_.number),
                Text::tr("Along the surface D is scaled by the ratio η of the indices; the rest keeps T a "
                         "unit vector."),
                {Equation(math("@bT")).is(math("η%1 + (η' cos 'θ_i − 'cos 'θ_t)@nN", {rayName()})),
                 Equation(math("@bT"))
                     .is(eta * n.column(e.incoming).tinted(ink()) +
                         (eta * n.decimal(e.cosIn) - n.decimal(*e.cosOut)) *
                             n.column(e.normal).tinted(Ink::Normal))
                     .gives(n.column(e.direction).tinted(transmittedInk))},
                RefractLine};
    }

    /// The recursion, multiplied out. There is room for the three largest terms.
    Step sum() const {
        struct Term {
            Rgb weight, local;
            Rgb product() const { return weight.cwiseProduct(local); }
        };
        std::vector<Term> terms;
        for (const Node& node : record_.nodes)
            if (node.returned)
                terms.push_back(
                    {node.path.weight.cwiseProduct(node.returned->localShare), node.returned->local});
        std::ranges::stable_sort(terms, std::greater(),
                                 [](const Term& term) { return term.product().sum(); });
        const std::size_t named = isGrey(terms[0].weight) ? 3 : 2;
        Formula values = times(terms[0].weight, n.column(terms[0].local));
        Rgb rest = Rgb::Zero();
        for (std::size_t i = 1; i < terms.size(); ++i)
            if (i < named)
                values = values + times(terms[i].weight, n.column(terms[i].local));
            else
                rest += terms[i].product();
        const bool more = terms.size() > named;
        return {Text::tr("The whole tree in one sum"),
                more ? Text::tr("Each ray gives its weight times its local term, or the background. The last "
                                "column gathers the smaller terms.")
                     : Text::tr("Each ray gives its weight times its local term, or the background."),
                {Equation(colourName(node_))
                     .is(math(options_.transparency == Transparency::Simple ? "Σw(1 − k_t)I_{'local'}"
                                                                            : "ΣwI_{'local'}"))
                     .is(more ? values + n.column(rest).tinted(Ink::Muted) : values)
                     .gives(n.column(node_.returned->colour))},
                ReturnLine};
    }

    Step mean() const {
        const std::vector<Rgb>& samples = record_.pixel.samples;
        const int chosen = record_.state.chosenSample();
        Rgb others = Rgb::Zero();
        for (int i = 0; i < std::ssize(samples); ++i)
            others += (i == chosen ? 0 : 1) * samples[i];
        const int count = record_.state.sampleCount();
        return {Text::tr("The mean of %1 samples").arg(count),
                Text::tr("Each of the other samples has a tree of its own. Where they see different things, "
                         "the mean smooths the edge."),
                {Equation(math("I"))
                     .is(Numbers::fraction(1, count) *
                         (n.column(samples[chosen]).tinted(Ink::Ray) + n.column(others)))
                     .gives(n.column(record_.pixel.colour))},
                PixelLine};
    }

    Step pixel() const {
        const phong::Encoded& encoded = record_.pixel.encoded;
        const Formula scaled = encoded.white == 1 ? math("I") : math("I") / n(encoded.white);
        return {Text::tr("The pixel's colour"),
                Text::tr("Only now is the sum of the whole tree clamped and rounded."),
                {Equation(math("I")).is(n.tuple(encoded.intensity)),
                 Equation(math("'round'(255·'clamp'(%1))", {scaled}))
                     .is(rounded(n(255) * n.tuple(encoded.shown)))
                     .gives(n.tuple(Vec3(encoded.bytes.cast<double>())))},
                PixelLine};
    }

    const Record& record_;
    const Moment& moment_;
    const Options& options_;
    const Node& node_;
    const Numbers& n;
};

} // namespace

Step explainStep(const Record& record, int step, const Numbers& numbers) {
    return TreeSteps(record, record.moments[step], numbers).build();
}

QStringList pseudocodeOf(const Options& options) {
    const bool simple = options.transparency == Transparency::Simple;
    return {"pixel ← trace(eye ray, w = 1)",
            "trace(ray, w):",
            "  " + Text::tr("if too deep or faint: return 0"),
            "  " + Text::tr("P ← the nearest hit"),
            "  " + Text::tr("if none: return background"),
            "  " + Text::tr("S ← a shadow ray to each light"),
            "  I ← Phong(P, S)",
            simple ? "  It ← trace(D, w·kt)" : "  It ← trace(refract(D), w·kt)",
            "  Ir ← trace(reflect(D), w·kr)",
            simple ? "  return mix(I + kr·Ir, It, kt)" : "  return I + kr·Ir + kt·It"};
}

} // namespace barylab::whitted_lesson
