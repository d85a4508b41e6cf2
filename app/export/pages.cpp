#include "app/export/pages.h"

#include "widgets/lesson/paint_lesson.h"

#include <QPainter>

namespace barylab {
namespace {

/// A figure says whether it can be orbited as it paints, so it is painted once, very small.
std::function<void(Values&, double)> orbitOf(const Page& page) {
    QImage speck(16, 9, QImage::Format_RGB32);
    QPainter painter(&speck);
    painter.scale(1.0 / 60, 1.0 / 60);
    for (const Region& region :
         paintLesson(painter, {0, 0, 960, 540}, {}, page.slide.setup, *page.solution, page.step()).regions)
        if (region.orbit)
            return region.orbit;
    throw InputError(Text::tr("this lesson has no 3D view to orbit"));
}

} // namespace

std::vector<field::Option> stridesOf(Setup setup) {
    const Field all = setup.fields();
    const auto& fields = std::get<field::Record>(all.kind).fields;
    const auto stride = std::ranges::find(fields, "stride", &Field::key);
    return stride == fields.end() ? std::vector<field::Option>{}
                                  : std::get<field::Choice>(stride->kind).options;
}

void checkStepExists(int step, const Solution& solution) {
    if (step >= solution.stepCount())
        throw InputError(
            Text::tr("there is no step %1; the last is %2").arg(step + 1).arg(solution.stepCount()));
}

void changeKeepingSteps(Slide& slide, const std::function<void(Setup&)>& change) {
    const auto before = slide.setup.step || slide.steps ? slide.setup.solve() : nullptr;
    change(slide.setup);
    if (!before)
        return;
    const auto after = slide.setup.solve();
    const auto moved = [&](int step) { return after->stepAt(before->key(step)); };
    if (slide.setup.step)
        slide.setup.step = moved(slide.setup.stepIn(*before));
    if (slide.steps)
        slide.steps = StepRange{moved(slide.stepsIn(*before).first), moved(slide.stepsIn(*before).last)};
}

Pages::Pages(const Deck& deck, const SequenceOptions& options) : options_(options) {
    if (options.wholeDeck && (options.isMotion() || std::holds_alternative<StepRange>(options.kind)))
        throw InputError(Text::tr("a whole deck is exported at its saved steps or at all of them"));
    for (const Slide& slide : options.wholeDeck ? deck.withASlide().slides : std::vector{deck.current()})
        addRun(slide);

    qint64 count = options.isMotion() ? options.frameCount : 0;
    for (const Run& run : runs_)
        count += options.isMotion() ? 0 : run.steps.count();
    range_ = options.frames.value_or(
        StepRange{0, static_cast<int>(std::min<qint64>(count, std::numeric_limits<int>::max())) - 1});
    if (range_.last >= count)
        throw InputError(Text::tr("there is no frame %1; the last is %2").arg(range_.last + 1).arg(count));
    const auto* chosen = std::get_if<StepRange>(&options.kind);
    const bool oneStep = std::holds_alternative<SavedStep>(options.kind) || (chosen && chosen->count() == 1);
    numbered_ = options.wholeDeck || !oneStep;

    if (std::holds_alternative<Orbit>(options.kind))
        orbit_ = orbitOf(Page::of(runs_.front().slide));
    if (options.isMotion())
        for (const int end : {options.frameCount - 1, 0})
            frame(end); // a sweep that leaves its range fails now, not after minutes of work
}

void Pages::addRun(Slide slide) {
    // A deck may mix lessons that have the stride with lessons that do not.
    const auto strides = stridesOf(slide.setup);
    const bool hasStride = std::ranges::find(strides, options_.stride, &field::Option::id) != strides.end();
    if (hasStride || (!options_.stride.isEmpty() && !options_.wholeDeck && !strides.empty()))
        changeKeepingSteps(slide, [&](Setup& setup) { setup.set("stride", options_.stride); });
    else if (!options_.stride.isEmpty() && !options_.wholeDeck && options_.stride != "line")
        throw InputError(Text::tr("this lesson steps only line by line"));

    solved_ = slide.setup.solve();
    solvedRun_ = runs_.size();
    const int saved = slide.setup.stepIn(*solved_);
    StepRange steps{saved, saved};
    if (std::holds_alternative<AllSteps>(options_.kind))
        steps = slide.stepsIn(*solved_);
    if (const auto* chosen = std::get_if<StepRange>(&options_.kind))
        steps = *chosen;
    checkStepExists(steps.last, *solved_);
    runs_.push_back({std::move(slide), steps});
}

Page Pages::frame(int index) const {
    Slide slide = runs_.front().slide;
    changeKeepingSteps(slide, [&](Setup& setup) {
        const auto* sweep = std::get_if<Sweep>(&options_.kind);
        if (!sweep)
            return orbit_(setup.values, 360.0 * index / options_.frameCount);
        within(sweep->key, [&] {
            const Field field = findField(setup.fields(), sweep->key);
            const auto* numeric = std::get_if<field::Numeric>(&field.kind);
            const double value =
                std::lerp(sweep->from, sweep->to, index / std::max(1.0, options_.frameCount - 1.0));
            assignNumbers(field, {numeric && numeric->whole ? std::round(value) : value});
        });
    });
    return Page::of(slide);
}

Page Pages::at(int index) {
    if (options_.isMotion())
        return frame(index);
    std::size_t run = 0;
    while (index >= runs_[run].steps.count())
        index -= runs_[run++].steps.count();
    if (std::exchange(solvedRun_, run) != run)
        solved_ = runs_[run].slide.setup.solve();
    Page page{runs_[run].slide, solved_};
    page.stepChosen = page.slide.setup.step || !std::holds_alternative<SavedStep>(options_.kind);
    page.slide.setup.step = runs_[run].steps.first + index;
    return page;
}

} // namespace barylab
