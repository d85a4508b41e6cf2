#include "widgets/explain/texture_steps.h"

#include "widgets/explain/vertex_symbols.h"
#include "widgets/style/text.h"

namespace barylab {
namespace {

Step wrapStep(const TextureLookup& lookup, const Numbers& n) {
    const QString why[] = {Text::tr("The image repeats, so only the fraction of each coordinate counts."),
                           Text::tr("The image's edge goes on for ever, so each coordinate stops at 0 or 1."),
                           Text::tr("Every second copy of the image is mirrored, so each coordinate folds "
                                    "back into 0…1.")};
    return {Text::tr("Back into the image"),
            why[static_cast<int>(lookup.sampler.wrap)],
            {Equation(math("(u, v)")).is(n.tuple(lookup.uv)),
             Equation(math("(u, v)_{'wrapped'}")).gives(n.tuple(lookup.wrapped))}};
}

Step levelStep(const LevelChoice& choice, const Numbers& n) {
    return {Text::tr("The level of detail λ"),
            Text::tr("One pixel spans ρ texels. Each level halves that, so at level log₂ ρ it spans one; "
                     "λ stays among the levels that there are."),
            {Equation(math("ρ"))
                 .is(maximum(length(n.tuple(choice.right)), length(n.tuple(choice.down))))
                 .gives(n, choice.texelsPerPixel),
             Equation(math("λ")).is(math("'clamp'('log'_2 ρ)")).gives(n, choice.level)}};
}

Step placeStep(const TextureLookup& lookup, const LevelLookup& level, const Numbers& n) {
    const bool flipped = lookup.sampler.rows == RowOrder::Flipped;
    const bool halves = lookup.sampler.centres == TexelCentres::AtHalves;
    const auto centred = [&](const Formula& scaled) {
        return halves ? scaled - Numbers::fraction(1, 2) : scaled;
    };
    const auto row = [&](const Formula& v) { return flipped ? n(1) - v : v; };
    QString why = Text::tr("Rows count down while v runs up, and taking ½ off puts the texels' centres on "
                           "whole numbers.");
    if (!flipped)
        why = Text::tr("v is taken for the row as it stands, although rows count down and v runs up.");
    else if (!halves)
        why = Text::tr("The ½ is left out, so each texel's colour lands on its corner, not on its centre.");
    return {lookup.choice ? Text::tr("The place in level %1").arg(level.level)
                          : Text::tr("The place among the texels"),
            why,
            {Equation(math("x"))
                 .is(centred(math("u·W")))
                 .is(centred(n(lookup.wrapped.x()) * n(level.size.x())))
                 .gives(n, level.place.x()),
             Equation(math("y"))
                 .is(centred(math(flipped ? "(1 − v)·H" : "v·H")))
                 .is(centred(row(n(lookup.wrapped.y())) * n(level.size.y())))
                 .gives(n, level.place.y())}};
}

Step sharesStep(const LevelLookup& level, const Numbers& n) {
    const Formula a = n.decimal(level.past.x());
    const Formula b = n.decimal(level.past.y());
    const Formula one = n(1);
    std::vector<Formula> shares;
    for (const double share : level.shares)
        shares.push_back(n.decimal(share));
    return {Text::tr("The four texels' shares"),
            Text::tr("The place is %1 to the right of texel (%2, %3) and %4 below it. Each texel's share is "
                     "the area of the rectangle opposite.")
                .arg(n.text(level.past.x()), QString::number(level.texels[0].x()),
                     QString::number(level.texels[0].y()), n.text(level.past.y())),
            {Equation(math("w"))
                 .is(matrix(2, {(one - a) * (one - b), a * (one - b), (one - a) * b, a * b}))
                 .gives(matrix(2, shares))}};
}

Step levelColourStep(const TextureLookup& lookup, const LevelLookup& level, const Numbers& n) {
    const Formula symbol = lookup.coarse ? math("T_{%1}", {n(level.level)}) : math("T");
    const auto colour = [&](const Rgb& rgb) {
        return column({n.decimal(rgb.x()), n.decimal(rgb.y()), n.decimal(rgb.z())});
    };
    const QString title = lookup.coarse ? Text::tr("The colour in level %1").arg(level.level)
                                        : Text::tr("The texture's colour T");
    if (level.count == 1)
        return {title,
                Text::tr("Rounding the place picks texel (%1, %2), whose colour is taken as it is.")
                    .arg(level.texels[0].x())
                    .arg(level.texels[0].y()),
                {Equation(symbol).gives(colour(level.colour))}};
    const auto part = [&](int i) { return n.decimal(level.shares[i]) * colour(level.colours[i]); };
    return {title,
            Text::tr("The four texels round the place are mixed by their shares."),
            {Equation(symbol).is(part(0) + part(1) + part(2) + part(3)).gives(colour(level.colour))}};
}

Step blendStep(const TextureLookup& lookup, const Numbers& n) {
    const Formula blend = n.decimal(lookup.choice->blend);
    return {Text::tr("The texture's colour T"),
            Text::tr("The fraction of λ blends the two levels, so that no line shows where one gives way to "
                     "the next."),
            {Equation(math("T"))
                 .is((n(1) - blend) * n.column(lookup.fine.colour) + blend * n.column(lookup.coarse->colour))
                 .gives(n.column(lookup.colour))}};
}

QString mappingSentence(UvMapping mapping) {
    switch (mapping) {
    case UvMapping::Planar:
        return Text::tr("The image is thrown on from the front, so x gives u and y gives v.");
    case UvMapping::Cylindrical:
        return Text::tr("The image is rolled round the y axis: the angle atan2(x, z) in degrees gives u, and "
                        "the height gives v.");
    case UvMapping::Spherical:
        return Text::tr("The image is a map of the globe: the longitude in degrees gives u, and the latitude "
                        "gives v.");
    case UvMapping::FromAbove:
        return Text::tr("The image is thrown on from above, so x gives u and −z gives v.");
    case UvMapping::Box: break;
    }
    return Text::tr(
        "Each side of the box has a copy of the image, so the place across and up that side gives "
        "u and v.");
}

Formula mappedCoordinates(const MappedPoint& mapped, const Numbers& n) {
    const auto coordinate = [&](int i) {
        return Numbers::fraction(1, 2) + n.decimal(mapped.measured[i]) / n(mapped.spans[i]);
    };
    return tuple({coordinate(0), coordinate(1)});
}

Step coordinatesStep(const MappedPoint& mapped, const Formula& worked, const Vec2& uv, const Numbers& n) {
    return {Text::tr("The texture coordinates"),
            mappingSentence(mapped.mapping),
            {Equation(math("(x, y, z)_{'local'}")).is(n.tuple(mapped.point)),
             Equation(math("(u, v)")).is(worked).gives(n.tuple(uv))}};
}

} // namespace

Step explainLookup(const TextureLookup& lookup, LookupStage stage, const Numbers& numbers) {
    switch (stage) {
    case LookupStage::Wrap: return wrapStep(lookup, numbers);
    case LookupStage::Level: return levelStep(*lookup.choice, numbers);
    case LookupStage::Place: return placeStep(lookup, lookup.fine, numbers);
    case LookupStage::Shares: return sharesStep(lookup.fine, numbers);
    case LookupStage::Colour: return levelColourStep(lookup, lookup.fine, numbers);
    case LookupStage::CoarsePlace: return placeStep(lookup, *lookup.coarse, numbers);
    case LookupStage::CoarseShares: return sharesStep(*lookup.coarse, numbers);
    case LookupStage::CoarseColour: return levelColourStep(lookup, *lookup.coarse, numbers);
    case LookupStage::Blend: break;
    }
    return blendStep(lookup, numbers);
}

Step explainMapping(const MappedPoint& mapped, const Numbers& numbers) {
    return coordinatesStep(mapped, mappedCoordinates(mapped, numbers), mapped.uv, numbers);
}

Step explainTexel(const Texel& texel, TexelStage stage, const Numbers& numbers) {
    if (stage)
        return explainLookup(texel.lookup, *stage, numbers);
    const Numbers& n = numbers;
    const auto tiled = [&](const Formula& once) { return texel.tiles == 1 ? once : n(texel.tiles) * once; };
    if (texel.mapped)
        return coordinatesStep(*texel.mapped, tiled(mappedCoordinates(*texel.mapped, n)), texel.lookup.uv, n);
    return {Text::tr("The texture coordinates"),
            Text::tr("Each vertex has a place in the image, and the point's weights blend the three."),
            {Equation(math("(u, v)"))
                 .is(tiled(weighted(n, texel.weights, columnsOf(n, texel.vertexUvs))))
                 .gives(n.column(texel.lookup.uv))}};
}

Step explainTint(const Texel& texel, TexelStage stage, const Numbers& numbers) {
    Step step = explainTexel(texel, stage, numbers);
    if (stage == stagesOf(texel).back())
        step.text = Text::tr("%1 From here on, ka and kd are multiplied by T.").arg(step.text);
    return step;
}

Step explainTexelProduct(const Texel& texel, const Rgb& untextured, const Rgb& product,
                         const Numbers& numbers) {
    return {Text::tr("The light times the texture"),
            Text::tr("The light was found before the texture was looked up, so T multiplies all of it, the "
                     "highlight too."),
            {Equation(math("T ∘ I"))
                 .is(channelwise(numbers.column(texel.lookup.colour), numbers.column(untextured)))
                 .gives(numbers.column(product))}};
}

} // namespace barylab
