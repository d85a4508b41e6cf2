#include "widgets/explain/vertex_symbols.h"
#include "widgets/lessons/antialiasing/solution.h"

namespace barylab::antialiasing {
namespace {

Formula sumOf(const std::vector<Formula>& terms) {
    Formula sum = terms.front();
    for (std::size_t i = 1; i < terms.size(); ++i)
        sum = sum + terms[i];
    return sum;
}

class PixelSteps {
public:
    PixelSteps(const Record& record, const Numbers& numbers)
        : record_(record), options_(record.options), n(numbers) {}

    Step operator()(const aa::SamplesPlaced& placed) const {
        std::vector<Formula> offsets;
        offsets.reserve(2 * placed.offsets.size());
        for (int axis = 0; axis < 2; ++axis)
            for (const Vec2i& offset : placed.offsets)
                offsets.push_back(n(offset[axis]));
        QString text = Text::tr("No two samples share a row or a column. Each keeps a colour and a depth of "
                                "its own, cleared to the background and 1.");
        if (options_.samples == 1)
            text = Text::tr("The centre decides for the whole pixel. It keeps one colour and one depth.");
        else if (options_.pattern == aa::SamplePattern::OneRow)
            text = Text::tr("Mistake: the samples lie in one row, so a level edge crosses them all at once.");
        const Vec2i size = record_.drawing.size();
        return {Text::tr("The samples of pixel (%1, %2)").arg(record_.pixel.x()).arg(record_.pixel.y()),
                text,
                {Equation(words(Text::tr("offsets")))
                     .is(math("%1%2", {Numbers::fraction(1, 16), matrix(options_.samples, offsets)})),
                 Equation(words(Text::tr("bytes")))
                     .is(n(size.x()) * n(size.y()) * n(options_.samples) *
                         (n(aa::bytesPerColour) + n(aa::bytesPerDepth)))
                     .gives(n(record_.picture(record_.state.method).bytes))},
                0};
    }

    Step operator()(const aa::CoverageTested& test) const {
        const bool onEdge = test.edgeValues.minCoeff() == 0;
        const auto& placed = std::get<aa::SamplesPlaced>(record_.sampleEvents.front());
        return {Text::tr("Triangle %1, sample %2: coverage").arg(test.triangle + 1).arg(test.sample + 1),
                onEdge ? Text::tr("The sample is exactly on an edge, and counts only if that is a top or a "
                                  "left edge.")
                       : Text::tr("The three edge functions are signed to be positive inside, so one "
                                  "negative value puts the sample outside."),
                {Equation(indexed("P", test.sample)).is(n.tuple(placed.points[test.sample])),
                 leastEdge(test, placed.points[test.sample]),
                 Equation(math("(@a{E_{%1}}, @b{E_{%2}}, @c{E_{%3}})",
                               {edgeName(test, 0), edgeName(test, 1), edgeName(test, 2)}))
                     .gives(tuple({edgeValue(test, 0), edgeValue(test, 1), edgeValue(test, 2)}))
                     .verdict(test.covered, test.covered ? Text::tr("covered") : Text::tr("outside"))},
                3};
    }

    Step operator()(const aa::DepthTested& test) const {
        const auto& depths = record_.drawing.facet(test.triangle).depths;
        std::vector<Formula> terms;
        terms.reserve(3);
        for (int i = 0; i < 3; ++i)
            terms.push_back(n.decimal(test.weights[i]).tinted(vertexInk(i)) * n.decimal(depths[i]));
        const bool atCentre = options_.depth == aa::DepthRate::PerPixel && options_.samples > 1;
        // A centre outside the triangle can have a depth past the buffer's range.
        const bool clamped = atCentre && (test.incoming == 0 || test.incoming == 1);
        return {Text::tr("Triangle %1, sample %2: depth").arg(test.triangle + 1).arg(test.sample + 1),
                atCentre ? Text::tr("Mistake: the weights are those of the pixel's centre, so every sample "
                                    "gets the same depth.")
                         : Text::tr("Depth is found at the sample itself, so each sample keeps whichever "
                                    "triangle is nearest there."),
                {Equation(math("z"))
                     .is(clamped ? math("'clamp'(%1)", {sumOf(terms)}) : sumOf(terms))
                     .gives(n.decimal(test.incoming)),
                 Equation(n.decimal(test.incoming))
                     .then(test.passed ? "<" : "≥", n.decimal(test.stored))
                     .verdict(test.passed, test.passed ? Text::tr("nearer") : Text::tr("hidden"))},
                4};
    }

    Step operator()(const aa::Shaded& shaded) const {
        Step step{Text::tr("Triangle %1: shade the centre").arg(shaded.triangle + 1),
                  Text::tr("MSAA shades once for the pixel, and copies that colour to every sample that the "
                           "triangle won."),
                  {},
                  5};
        if (shaded.sample >= 0) {
            step.title =
                Text::tr("Triangle %1, sample %2: shade").arg(shaded.triangle + 1).arg(shaded.sample + 1);
            step.text = Text::tr("Supersampling shades every sample where it lies, so it also sees detail "
                                 "inside the triangle.");
        } else if (options_.samples == 1) {
            step.text = Text::tr("The colour at the centre will fill the whole pixel.");
        }
        if (const int bands = record_.drawing.facet(shaded.triangle).bands; bands > 0 && shaded.band != 0) {
            const Formula beta = n.decimal(shaded.weights[1]).tinted(Ink::B);
            const Formula gamma = n.decimal(shaded.weights[2]).tinted(Ink::C);
            step.lines.push_back(
                Equation(words(Text::tr("stripe")))
                    .is(n(bands) * (math("@cγ") / math("@bβ + @cγ")))
                    .is(n(bands) * (gamma / (beta + gamma)))
                    .gives(n.decimal(shaded.band))
                    .then("⇒", words(aa::Facet::isOdd(shaded.band) ? Text::tr("odd: white")
                                                                   : Text::tr("even: coloured"))));
        }
        std::optional<Formula> targets;
        for (int i = 0; i < options_.samples; ++i)
            if (shaded.written[i])
                targets = targets ? math("%1, %2", {*targets, indexed("c", i)}) : indexed("c", i);
        step.lines.push_back(Equation(*targets).then("←", n.tuple(shaded.colour).bold()));
        return step;
    }

    Step operator()(const aa::Blended& blend) const {
        const Formula share = n(blend.coverage);
        return {Text::tr("Triangle %1: blend").arg(blend.triangle + 1),
                Text::tr("Mistake: a fraction forgets which samples were covered, so two halves no longer "
                         "make a whole."),
                {Equation(math("C"))
                     .then("←", share * n.column(blend.colour) + (n(1) - share) * n.column(blend.before))
                     .gives(n.column(blend.after))},
                6};
    }

    Step operator()(const aa::Averaged& average) const {
        return {
            Text::tr("Resolve: average the samples"),
            options_.resolve == aa::Resolve::Encoded
                ? Text::tr("Mistake: these are sRGB values, not amounts of light, so their mean is too dark.")
                : Text::tr("Each sample stands for an equal part of the pixel, so a colour counts as "
                           "often as it is held."),
            {Equation(math("C"))
                 .is(n(1) / n(options_.samples) * weighted(average.shares))
                 .gives(n.column(average.mean))},
            6};
    }

    Step operator()(const aa::PixelResolved& pixel) const {
        const bool alreadyEncoded = options_.resolve == aa::Resolve::Encoded;
        const auto* average =
            record_.eventAt<aa::Averaged>(static_cast<int>(record_.sampleEvents.size()) - 2);
        Equation colour(math("C"));
        if (average && average->shares.size() > 1 && average->shares.size() < 4)
            colour.is(n(1) / n(options_.samples) * weighted(average->shares, false));
        return {Text::tr("The pixel, beside the exact answer"),
                alreadyEncoded ? Text::tr("Mistake: encoding came before the mean, and should come after it.")
                               : Text::tr("Only now is the mean light encoded for the screen. Exact areas "
                                          "show how good the estimate is."),
                {colour.gives(n.tuple(pixel.mean)),
                 levels(alreadyEncoded ? "255 C" : "255 · 'sRGB'(C)", pixel.shown),
                 Equation(words(Text::tr("by exact area"))).is(n.tuple(levelsOf(record_.truth().shown)))},
                7};
    }

    Step operator()(const aa::ClippedToPixel& clipped) const {
        std::vector<Formula> corners, crosses;
        for (int axis = 0; axis < 2; ++axis)
            for (const Vec2& corner : clipped.polygon)
                corners.push_back(tidy(corner[axis]));
        crosses.reserve(clipped.crosses.size());
        for (const double cross : clipped.crosses)
            crosses.push_back(tidy(cross));
        return {Text::tr("Triangle %1: clip to the pixel").arg(clipped.triangle + 1),
                Text::tr("Each edge cuts the pixel's square. The corners that remain, measured from its top "
                         "left, give the area."),
                {Equation(math("Q")).is(matrix(static_cast<int>(clipped.polygon.size()), corners)),
                 Equation(math("S"))
                     .is(math("%1Σ Q_i × Q_{i+1}", {half_}))
                     .is(half_ * sumOf(crosses))
                     .gives(n, clipped.area)},
                1};
    }

    Step operator()(const aa::HiddenRemoved& removed) const {
        return {Text::tr("Triangle %1: what stays in view").arg(removed.triangle + 1),
                Text::tr("Depth is linear, so another triangle is nearer on one side of a straight line. "
                         "What it covers there is cut away."),
                {Equation(math("V"))
                     .is(math("S − %1", {words(Text::tr("hidden"))}))
                     .is(tidy(removed.clipped) - tidy(removed.hidden))
                     .gives(tidy(removed.visible))},
                2};
    }

    Step operator()(const aa::PatchesColoured& patches) const {
        const aa::Facet& facet = record_.drawing.facet(patches.triangle);
        const QString title = Text::tr("Triangle %1: its colours").arg(patches.triangle + 1);
        if (facet.bands == 0)
            return {title,
                    Text::tr("The triangle is plain, so all that shows of it has one colour."),
                    {Equation(math("V")).is(tidy(patches.visible)),
                     Equation(math("c")).is(n.tuple(facet.colour))},
                    3};
        return {title,
                Text::tr("The stripes have straight borders too, so the same clipping parts them."),
                {Equation(math("V"))
                     .is(words(Text::tr("coloured")) + words(Text::tr("white")))
                     .is(tidy(patches.coloured) + tidy(patches.white))
                     .gives(tidy(patches.visible))},
                3};
    }

    Step operator()(const aa::AreasSummed& sum) const {
        return {Text::tr("Weigh each colour by its area"),
                Text::tr("The pixel's area is 1, and the background has whatever no triangle took."),
                {Equation(math("C")).is(weighted(sum.shares)).gives(n.column(sum.mean))},
                4};
    }

    Step operator()(const aa::AreaResolved& pixel) const {
        return {Text::tr("The exact pixel"),
                Text::tr("This is what more and more samples come close to."),
                {Equation(math("C")).is(n.tuple(pixel.mean)), levels("255 · 'sRGB'(C)", pixel.shown)},
                5};
    }

private:
    Formula indexed(const char* symbol, int sample) const {
        return math(QString("%1_%2").arg(symbol).arg(sample + 1));
    }

    /// A counter-clockwise triangle's edges are taken backwards, to be positive inside.
    std::array<int, 2> edgeEnds(const aa::CoverageTested& test, int edge) const {
        return record_.drawing.facet(test.triangle).setup.clockwise
                   ? std::array{edgeStart(edge), edgeEnd(edge)}
                   : std::array{edgeEnd(edge), edgeStart(edge)};
    }

    Formula edgeName(const aa::CoverageTested& test, int edge) const {
        const auto [from, to] = edgeEnds(test, edge);
        return math(vertexName(from) + vertexName(to));
    }

    Formula edgeValue(const aa::CoverageTested& test, int edge) const {
        return n.decimal(test.edgeValues[edge]).tinted(vertexInk(edge));
    }

    /// The edge function that decides, worked in full.
    Equation leastEdge(const aa::CoverageTested& test, const Vec2& sample) const {
        int edge = 0;
        test.edgeValues.minCoeff(&edge);
        const auto [from, to] = edgeEnds(test, edge);
        const Triangle2& corners = record_.drawing.facet(test.triangle).corners;
        const auto towards = [&, start = corners[from]](const Vec2& point, int axis) {
            return n.decimal(point[axis]) - n.decimal(start[axis]);
        };
        return Equation(math("E_{%1}", {edgeName(test, edge)}).tinted(vertexInk(edge)))
            .is(towards(corners[to], 0) * towards(sample, 1) - towards(corners[to], 1) * towards(sample, 0))
            .is(edgeValue(test, edge));
    }

    /// A length or an area within the pixel, without the residue that clipping leaves in place of 0.
    Formula tidy(double value) const { return n.decimal(std::abs(value) < 1e-11 ? 0 : value); }

    Formula weighted(const std::vector<aa::Share>& shares, bool inColumns = true) const {
        std::vector<Formula> terms;
        terms.reserve(shares.size());
        for (const aa::Share& share : shares)
            terms.push_back(n.decimal(share.amount) *
                            (inColumns ? n.column(share.colour) : n.tuple(share.colour)));
        return sumOf(terms);
    }

    Equation levels(const char* formula, const Rgb& shown) const {
        return Equation(math(QString("'round'(%1)").arg(formula)))
            .is(rounded(n(255) * n.tuple(shown)))
            .gives(n.tuple(levelsOf(shown)));
    }

    const Record& record_;
    const aa::Options& options_;
    const Numbers& n;
    const Formula half_ = Numbers::fraction(1, 2);
};

} // namespace

Step explainStep(const Record& record, int step, const Numbers& numbers) {
    const PixelSteps steps(record, numbers);
    return record.byArea() ? std::visit(steps, record.areaEvents[step])
                           : std::visit(steps, record.sampleEvents[step]);
}

QStringList pseudocodeFor(const Record& record) {
    if (record.byArea())
        return {Text::tr("for each triangle"),
                "  " + Text::tr("clip to the pixel"),
                "  " + Text::tr("cut off what is hidden"),
                "  " + Text::tr("split by colour"),
                Text::tr("C ← Σ area · colour"),
                "pixel ← sRGB(C)"};
    const bool everySample = record.options.shading == aa::ShadingRate::PerSample;
    return {Text::tr("clear every c[i], z[i]"),
            Text::tr("for each triangle"),
            "  " + Text::tr("for each sample i"),
            "    " + Text::tr("if outside: skip"),
            "    " + Text::tr("if z < z[i]: win"),
            everySample ? "    c[i] ← shade(P[i])" : "  c[won] ← shade(centre)",
            Text::tr("C ← mean of c[i]"),
            "pixel ← sRGB(C)"};
}

} // namespace barylab::antialiasing
