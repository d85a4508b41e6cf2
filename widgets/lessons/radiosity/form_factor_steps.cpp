#include "widgets/lessons/radiosity/record.h"

namespace barylab::radiosity_lesson {
namespace {

class FormFactorSteps {
public:
    FormFactorSteps(const Record& record, const Moment& moment, const Numbers& numbers)
        : record_(record), f_(record.f), hemicube_(f_.hemicube()), i(moment.patch), j(record.otherAt(moment)),
          patch_(record.room.patches()[i]), n(numbers) {}

    Step operator()(Stage stage) const {
        switch (stage) {
        case Stage::Cut: return cut();
        case Stage::Weight: return weight();
        case Stage::Draw: return draw();
        case Stage::Sum: return sum();
        case Stage::Estimate: return estimate();
        case Stage::RowSum: return rowSum();
        case Stage::Reciprocity: return reciprocity();
        default: return objects();
        }
    }

private:
    static Formula fij() { return math("F_{@pi@rj}"); }
    bool ignoresOcclusion() const { return hemicube_.options().occlusion == radiosity::Occlusion::Ignored; }
    radiosity::PixelWeights weights() const { return hemicube_.options().weights; }

    Step cut() const {
        return {Text::tr("Cut the room into %1 patches").arg(record_.room.patchCount()),
                Text::tr(
                    "Each patch gets one radiosity B: the light that leaves a unit of its area, alike in all "
                    "directions. We follow patch i = %1 (%2).")
                    .arg(i + 1)
                    .arg(record_.ownerOf(i)),
                {Equation(math("A_@pi"))
                     .is(n.decimal(patch_.size.x()) * n.decimal(patch_.size.y()))
                     .gives(n.decimal(patch_.area()).tinted(inkOfI))},
                0};
    }

    Step weight() const {
        const radiosity::PixelWeight pixel = hemicube_.weigh(record_.examplePixel());
        Step step{Text::tr("The weight of one pixel"), {}, {}, 4};
        if (weights() == radiosity::PixelWeights::Equal) {
            step.text = Text::tr("Every pixel gets the same weight, wherever it lies on the hemicube.");
            step.lines = {
                Equation(math("ΔF")).is(n(1) / n(hemicube_.pixelCount())).gives(n.decimal(pixel.weight))};
            return step;
        }
        const bool normalised = weights() == radiosity::PixelWeights::Normalised;
        step.text = normalised
                        ? Text::tr("A pixel counts for less when it is low or far. Dividing by the total of "
                                   "all pixels, which tends to π, makes the weights add up to 1.")
                        : Text::tr("The division by π is left out, so the weights add up to π instead of 1.");
        const Formula rToTheFourth = power(n.decimal(pixel.point.squaredNorm()), n(2));
        step.lines = {Equation(math("(x, y, z)")).is(n.tuple(pixel.point)),
                      Equation(math("ΔF"))
                          .is(math("z ΔA") / math(normalised ? "π r^4" : "r^4"))
                          .is(n.decimal(pixel.point.z()) * n.decimal(pixel.area) /
                              (normalised ? n.decimal(pixel.divisor) * rToTheFourth : rToTheFourth))
                          .gives(n.decimal(pixel.weight))};
        return step;
    }

    Step draw() const {
        QString text =
            Text::tr("A Z-buffer on each of its five sides keeps the nearest patch at every pixel, so "
                     "hidden patches get none.");
        if (ignoresOcclusion())
            text = Text::tr("There is no depth test: a pixel counts for every patch that lies along it.");
        if (patch_.buried)
            text = Text::tr("Another object covers all of this patch, so it takes no part.");
        const Formula side = n(hemicube_.resolution());
        return {Text::tr("Draw the room on patch %1's hemicube").arg(i + 1),
                text,
                {Equation(words(Text::tr("pixels")))
                     .is(power(side, n(2)) + n(4) * side * n(hemicube_.resolution() / 2.0))
                     .gives(n(hemicube_.pixelCount())),
                 words(Text::tr("%1 of them see a patch, and %2 patches are seen")
                           .arg(record_.sight.pixelsWithPatches)
                           .arg(record_.sight.patchesSeen))},
                2};
    }

    Step sum() const {
        constexpr int mostTerms = 3;
        const std::vector<Vec2i>& pixels = record_.sight.pixels;
        const int count = static_cast<int>(pixels.size());
        Step step{Text::tr("The form factor from patch %1 to patch %2").arg(i + 1).arg(j + 1), {}, {}, 4};
        Equation line = Equation(fij()).is(math("Σ ΔF"));
        if (count == 0) {
            step.text = radiosity::estimateFormFactor(record_.room, i, j).formFactor > 0
                            ? Text::tr("No pixel sees j: it is hidden, or slips between the pixels.")
                            : Text::tr("No pixel sees j, since the two patches do not face each other.");
            step.lines = {line.gives(n(f_(i, j)))};
            return step;
        }
        step.text = Text::tr("The weights of the %1 pixels that see j add up to the share of i's light that "
                             "lands on j.")
                        .arg(count);
        const auto term = [&](int k) { return n.decimal(hemicube_.weights()(pixels[k].x(), pixels[k].y())); };
        Formula terms = term(0);
        for (int k = 1; k < (count > mostTerms ? mostTerms - 1 : count); ++k)
            terms = terms + term(k);
        if (count > mostTerms)
            terms = terms + math("…") + term(count - 1);
        step.lines = {line.is(terms).gives(n.decimal(f_(i, j)).tinted(inkOfJ))};
        return step;
    }

    Step estimate() const {
        const radiosity::PointEstimate point = radiosity::estimateFormFactor(record_.room, i, j);
        Step step{
            Text::tr("Check it against the definition"),
            Text::tr(
                "The hemicube found %1. This formula takes j for a point in full view, so it agrees when "
                "j is small, far and not hidden.")
                .arg(n.text(f_(i, j))),
            {},
            4};
        if (point.distance == 0) {
            step.text = Text::tr("A flat patch cannot see itself.");
            step.lines = {Equation(fij()).gives(n(f_(i, j)))};
            return step;
        }
        step.lines = {
            Equation(math("'cos' θ_@pi · 'cos' θ_@rj · A_@rj") / math("π r^2"))
                .is(n.decimal(point.cosineHere).tinted(inkOfI) * n.decimal(point.cosineThere).tinted(inkOfJ) *
                    n.decimal(record_.room.patches()[j].area()) /
                    (n.decimal(std::numbers::pi) * power(n.decimal(point.distance), n(2))))
                .gives(n.decimal(point.formFactor))};
        return step;
    }

    struct Share {
        QString name;
        double share;
    };

    /// Patch i's form factors to whole objects, largest first, with the smallest taken together.
    std::vector<Share> objectsSeen() const {
        constexpr std::size_t mostTerms = 5;
        const Eigen::VectorXd sums = f_.rowByObject(i);
        std::vector<Share> seen;
        for (int object = 0; object < sums.size(); ++object)
            if (sums[object] > 0)
                seen.push_back({record_.objectName(object), sums[object]});
        std::ranges::stable_sort(seen, std::greater{}, &Share::share);
        for (; seen.size() > mostTerms; seen.pop_back())
            seen[mostTerms - 1] = {Text::tr("Others"), seen[mostTerms - 1].share + seen.back().share};
        return seen;
    }

    Step rowSum() const {
        const double total = f_.rowSum(i);
        const bool tooMuch = total > 1 + 1e-6;
        QString text =
            Text::tr("Object by object, the row says where i's light goes. All of it lands somewhere, "
                     "as it must in a closed room.");
        if (total < 1 - 1e-6)
            text = Text::tr(
                       "Object by object, the row says where i's light goes. The other %1 leaves the room or "
                       "meets the back of a plane.")
                       .arg(percent(1 - total));
        if (tooMuch)
            text = Text::tr("More light lands than left the patch, so the room makes energy out of nothing.");
        Equation line(math("Σ_j F_{@pij}"));
        if (const auto seen = objectsSeen(); !seen.empty()) {
            Formula names = words(seen[0].name);
            Formula terms = n.decimal(seen[0].share);
            for (std::size_t k = 1; k < seen.size(); ++k) {
                names = names + words(seen[k].name);
                terms = terms + n.decimal(seen[k].share);
            }
            line.is(names);
            if (seen.size() > 1)
                line.is(terms);
        }
        line.gives(n.decimal(total).tinted(inkOfI));
        if (tooMuch)
            line.verdict(false, Text::tr("above 1"));
        return {Text::tr("The sum of row %1").arg(i + 1), text, {line}, 3};
    }

    Step reciprocity() const {
        const auto exchange = [&](const char* symbols, int from, int to, Ink ink) {
            return Equation(math(symbols))
                .is(n.decimal(record_.room.patches()[from].area()) * n.decimal(f_(from, to)))
                .gives(n.decimal(f_.exchange(from, to)).tinted(ink));
        };
        if (record_.isTyped())
            return {Text::tr("Reciprocity of patches %1 and %2").arg(i + 1).arg(j + 1),
                    Text::tr("True form factors make these two equal, and in a closed room each row adds up "
                             "to 1. So a few of them give the rest."),
                    {exchange("A_@pi F_{@pi@rj}", i, j, inkOfI), exchange("A_@rj F_{@rj@pi}", j, i, inkOfJ)},
                    1};
        return {Text::tr("Reciprocity"),
                Text::tr("Exact form factors make these two equal. Each comes from its own hemicube, so they "
                         "differ by less as pixels and patches shrink."),
                {exchange("A_@pi F_{@pi@rj}", i, j, inkOfI), exchange("A_@rj F_{@rj@pi}", j, i, inkOfJ)},
                1};
    }

    Step objects() const {
        const radiosity::ObjectFormFactor whole =
            f_.betweenObjects(record_.room.faceOf(i).object, record_.room.faceOf(j).object);
        const Numbers fine(std::max(n.decimals(), 4)); // as tables of form factors give them
        Equation line = Equation(math("F_{@pI@rJ}")).is(math("Σ_i Σ_j A_i F_{ij}") / math("Σ_i A_i"));
        if (whole.area > 0)
            line.is(fine.decimal(whole.exchange) / fine.decimal(whole.area));
        return {
            Text::tr("Whole objects: %1 → %2").arg(record_.ownerOf(i), record_.ownerOf(j)),
            Text::tr("Form factors add up over the patches j that receive, and are averaged by area over the "
                     "patches i that send."),
            {line.gives(fine.decimal(whole.formFactor))},
            1};
    }

    const Record& record_;
    const radiosity::FormFactors& f_;
    const radiosity::Hemicube& hemicube_;
    const int i, j;
    const radiosity::Patch& patch_;
    const Numbers& n;
};

} // namespace

Step explainFormFactors(const Record& record, const Moment& moment, const Numbers& n) {
    return FormFactorSteps(record, moment, n)(moment.stage);
}

} // namespace barylab::radiosity_lesson
