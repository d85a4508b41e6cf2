#include "widgets/explain/texture_steps.h"
#include "widgets/lessons/texture/record.h"

namespace barylab::texture {
namespace {

Formula decimalColumn(const Vec3& values, const Numbers& n) {
    return column({n.decimal(values.x()), n.decimal(values.y()), n.decimal(values.z())});
}

Step patternStep(const Record& record, const Numbers& n) {
    const PatternSample& sample = *record.pattern;
    const Vec2i& texel = record.dressed->lookup.fine.texels[0];
    const Formula u = n.decimal(record.patternUv.x());
    const Formula v = n.decimal(record.patternUv.y());
    const Formula noise = n.decimal(sample.noise);
    const Formula half = Numbers::fraction(1, 2);
    Equation phase(math("φ"));
    Equation mix(math("m"));
    QString why;
    if (record.state.source == Source::Chequer) {
        why = Text::tr(
            "A procedural texture is a function of (u, v). This one counts squares across and up, and "
            "is dark where their sum is odd.");
        phase.is(math("⌊8u⌋ + ⌊8v⌋") / n(2)).is(math("⌊8 · %1⌋ + ⌊8 · %2⌋", {u, v}) / n(2));
        mix.is(math("2·'frac'(φ)"));
    } else if (record.state.source == Source::Wood) {
        why =
            Text::tr("Wood is rings round the middle. Noise, a smooth random function of (u, v), makes them "
                     "uneven.");
        phase.is(math("9r + 'noise'/2")).is(n(9) * length(tuple({u - half, v - half})) + noise / n(2));
        mix.is(math("'frac'(φ)^2"));
    } else {
        why =
            Text::tr("Marble is straight stripes. Noise, a smooth random function of (u, v), bends them into "
                     "veins.");
        phase.is(math("2u + v + 2·'noise'")).is(n(2) * u + v + n(2) * noise);
        mix.is(math("'sin'^6(πφ)"));
    }
    return {Text::tr("The pattern at texel (%1, %2)").arg(texel.x()).arg(texel.y()),
            why,
            {phase.gives(n.decimal(sample.phase)), mix.gives(n.decimal(sample.mix))}};
}

Step storedStep(const Record& record, const Numbers& n) {
    const PatternSample& sample = *record.pattern;
    const Formula mix = n.decimal(sample.mix);
    return {Text::tr("What the texel stores"),
            Text::tr("m mixes a light and a dark colour, and each channel is rounded to one of %1 levels.")
                .arg(1 << record.state.bits),
            {Equation(math("c"))
                 .is((n(1) - mix) * decimalColumn(sample.light, n) + mix * decimalColumn(sample.dark, n))
                 .is(decimalColumn(sample.colour, n))
                 .then("→", decimalColumn(record.dressed->lookup.fine.colours[0], n).bold())}};
}

Step slopesStep(const Record& record, const Numbers& n) {
    const auto& bump = *record.dressed->bump;
    const auto slope = [&](int axis) {
        const HeightSlopes& h = bump.heights;
        return n(record.finish().bumpDepth) *
               ((n.decimal(h.after[axis]) - n.decimal(h.before[axis])) / n.decimal(2 * h.step[axis]));
    };
    return {Text::tr("The slopes of the bumps"),
            Text::tr(
                "The texture's brightness, times the depth, is a height h. Look-ups one texel to either side "
                "give its slopes."),
            {Equation(math("(h_u, h_v)"))
                 .is(tuple({slope(0), slope(1)}))
                 .gives(tuple({n.decimal(bump.slopes.x()), n.decimal(bump.slopes.y())}))}};
}

Step tiltStep(const Record& record, const Numbers& n) {
    const auto& bump = *record.dressed->bump;
    return {
        Text::tr("Tilt the normal"),
        Text::tr("The normal leans away from where the height grows. Only the light changes: the surface and "
                 "its outline stay smooth."),
        {Equation(math("@n{N′}"))
             .is(decimalColumn(bump.smooth, n) -
                 n.decimal(bump.slopes.x()) * decimalColumn(bump.bumped.gradientOfU, n) -
                 n.decimal(bump.slopes.y()) * decimalColumn(bump.bumped.gradientOfV, n))
             .gives(decimalColumn(bump.bumped.tilted, n).tinted(Ink::Normal))}};
}

Step materialStep(const Record& record, const Numbers& n) {
    Equation line = Equation(math("k_d")).is(math("k_a"));
    const Formula kd = decimalColumn(record.dressed->material.kd, n);
    if (!record.finish().coloured)
        return {Text::tr("A plain material"),
                Text::tr("The texture is not used as a colour, so kd is the same everywhere."),
                {line.gives(kd)}};
    return {
        Text::tr("The texel becomes kd"),
        Text::tr("The texture says how much of each colour the surface reflects. It still has to be lit."),
        {line.is(math("T")).gives(kd)}};
}

} // namespace

Step explainShadingStep(const Record& record, const Moment& moment, const Numbers& numbers) {
    switch (moment.stage) {
    case Stage::Pattern: return patternStep(record, numbers);
    case Stage::Stored: return storedStep(record, numbers);
    case Stage::Slopes: return slopesStep(record, numbers);
    case Stage::Tilt: return tiltStep(record, numbers);
    case Stage::Material: return materialStep(record, numbers);
    case Stage::Phong: return explainPhong(*record.phong, moment.index, numbers);
    default: return explainLookup(record.dressed->lookup, static_cast<LookupStage>(moment.index), numbers);
    }
}

} // namespace barylab::texture
