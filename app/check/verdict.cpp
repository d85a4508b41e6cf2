#include "app/check/verdict.h"

#include "app/check/fit.h"
#include "widgets/style/progress.h"

namespace barylab::check {
namespace {

/// Truncating in place of rounding costs one level, and floats may cost another.
constexpr int roundingLevels = 2;

struct Explanation {
    std::vector<Mistake> mistakes;
    Slips slips;
    Fit fit;

    int size() const { return static_cast<int>(mistakes.size()) + slips.count(); }
    /// A full one comes first, then the simplest, the closest, and the lesson's own before a slip.
    auto rank() const { return std::tuple(!fit.rounding, size(), fit.differing, slips.count()); }
};

Setup withMistakes(Setup setup, const std::vector<Mistake>& mistakes) {
    for (const Mistake& mistake : mistakes)
        setup.setMistake(mistake.id, true);
    return setup;
}

std::vector<Cause> causesOf(const Explanation& explanation) {
    std::vector<Cause> causes;
    causes.reserve(explanation.size());
    for (const Mistake& mistake : explanation.mistakes)
        causes.push_back({mistake.id, mistake.title, (mistake.cause + " " + mistake.cure).trimmed()});
    const Slips& slips = explanation.slips;
    if (slips.flip == Flip::UpsideDown)
        causes.push_back({"upside-down", Text::tr("The image is upside down"),
                          Text::tr("Row 0 is at the top. OpenGL and BMP files count rows from the bottom.")});
    if (slips.flip == Flip::Mirrored)
        causes.push_back({"mirrored", Text::tr("The image is mirrored"),
                          Text::tr("The camera's right is forward × up, and not up × forward.")});
    if (slips.swapped)
        causes.push_back({"swapped-channels", Text::tr("Red and blue are swapped"),
                          Text::tr("PNG and PPM hold red first. BMP and OpenCV hold blue first.")});
    if (slips.gamma != Gamma::None)
        causes.push_back({"gamma", Text::tr("The gamma differs"),
                          slips.gamma == Gamma::Missing
                              ? Text::tr("Your colours are darker, as if they lacked the sRGB curve.")
                              : Text::tr("Your colours went through a gamma curve that this scene does not "
                                         "use. Leave it out.")});
    if (slips.background)
        causes.push_back({"background", Text::tr("The background differs"),
                          Text::tr("Clear the picture to the background in the scene's numbers.")});
    return causes;
}

/// Tries the lesson's mistakes and the slips on one image.
class Diagnosis {
public:
    Diagnosis(const Setup& setup, const StudentImage& image)
        : setup_(setup), right_(setup),
          theirs_{flattened(image.pixels, right_.blueprint->background), roundingLevels + image.coarseness},
          plain_(fitOf(theirs_, right_)) {
        std::vector<Mistake> visible;
        const std::vector<Mistake> all = setup.lesson->mistakes();
        for (int i = 0; i < std::ssize(all); ++i) {
            ProgressScope::report(i, static_cast<int>(all.size()));
            if (setup.mistakes.contains(all[i].id))
                continue;
            const Reference wrong(withMistakes(setup, {all[i]}));
            const bool shows = differs(wrong, right_);
            (shows ? visible : hidden_).push_back(all[i]);
            if (shows)
                consider({all[i]}, wrong);
        }
        consider({}, right_);
        if (!plain_.rounding && std::ranges::none_of(found_, [](const auto& e) { return e.fit.rounding; }))
            considerPairs(visible);
        std::ranges::stable_sort(found_, {}, &Explanation::rank);
    }

    Verdict verdict() const {
        Verdict verdict{setup_, theirs_.picture, right_.picture, differingPixels(theirs_, right_),
                        plain_.rounding && found_.empty()};
        if (verdict.matches)
            for (const Mistake& mistake : hidden_)
                verdict.unseen.push_back({mistake, presetShowing(mistake)});
        if (found_.empty())
            return verdict;
        const Explanation& best = found_.front();
        verdict.causes = causesOf(best);
        verdict.partly = !best.fit.rounding;
        for (const Mistake& mistake : best.mistakes)
            verdict.mistakes << mistake.id;
        for (const Explanation& other : found_)
            if (other.size() == 1 && other.fit.rounding && other.fit.differing <= best.fit.differing &&
                causesOf(other).front().id != verdict.causes.front().id)
                verdict.lookalikes.push_back(causesOf(other).front());
        return verdict;
    }

private:
    static bool differs(const Reference& wrong, const Reference& right) {
        return fitOf({wrong.picture, roundingLevels}, right, {}, 0).differing > 0;
    }

    void consider(const std::vector<Mistake>& mistakes, const Reference& picture) {
        if (plain_.differing == 0)
            return;
        // To count, an explanation must do away with most of the difference.
        const int limit =
            std::min((plain_.differing - 1) / 2,
                     std::max(picture.edgeAllowance + picture.strayAllowance, plain_.differing / 10));
        // Any plain image would fit a blank picture in some way.
        const bool asItIs = picture.blank || plain_.rounding || mistakes.size() > 1;
        for (const Slips& slips : asItIs ? std::vector{Slips()} : everySlip()) {
            ProgressScope::report(0, 0);
            Explanation explanation{mistakes, slips};
            if (explanation.size() == 0)
                continue;
            const bool mayBePartial = explanation.size() == 1 && !picture.blank && !slips.background &&
                                      slips.gamma == Gamma::None && !plain_.rounding;
            explanation.fit =
                fitOf(theirs_, picture, slips,
                      mayBePartial ? limit : std::min(limit, picture.edgeAllowance + picture.strayAllowance));
            if (explanation.fit.rounding ||
                (mayBePartial && explanation.fit.differing <= plain_.differing / 10))
                found_.push_back(explanation);
        }
        if (mistakes.size() == 1 && picture.blueprint->speckled && !plain_.rounding &&
            sharesSpeckles(theirs_, right_, picture))
            found_.push_back({mistakes, {}, {plain_.differing, true}});
    }

    void considerPairs(const std::vector<Mistake>& mistakes) {
        for (auto first = mistakes.begin(); first != mistakes.end(); ++first)
            for (auto second = first + 1; second != mistakes.end(); ++second)
                if (first->rivalGroup.isEmpty() || first->rivalGroup != second->rivalGroup)
                    consider({*first, *second}, Reference(withMistakes(setup_, {*first, *second})));
    }

    std::optional<Preset> presetShowing(const Mistake& mistake) const {
        std::vector<Preset> presets = setup_.lesson->presets();
        std::ranges::stable_partition(presets, [&](const Preset& p) { return p.id == mistake.shownBy; });
        for (const Preset& preset : presets) {
            ProgressScope::report(0, 0);
            Setup other = Setup::of(*setup_.lesson);
            other.loadPreset(preset.id);
            if (other.startSolving()->blueprint() &&
                differs(Reference(withMistakes(other, {mistake})), Reference(other)))
                return preset;
        }
        return {};
    }

    Setup setup_;
    Reference right_;
    Attempt theirs_;
    Fit plain_;
    std::vector<Explanation> found_;
    std::vector<Mistake> hidden_;
};

} // namespace

Verdict checkImage(const Setup& setup, const QString& path, const Catalogue& catalogue) {
    const auto blueprint = blueprintOf(setup, catalogue);
    const StudentImage image = readStudentImage(path, blueprint->resolution);
    const Setup described = asDescribed(setup, *blueprint);
    Verdict verdict = Diagnosis(described, image).verdict();
    const auto settled = [](const Verdict& v) { return v.matches || (!v.causes.empty() && !v.partly); };
    // The lesson may be showing another picture, such as the depth buffer, and the image may be of that.
    if (!settled(verdict) && described.values != setup.values)
        if (Verdict shown = Diagnosis(setup, image).verdict(); settled(shown))
            return shown;
    return verdict;
}

} // namespace barylab::check
