#include "widgets/document/document.h"

#include "widgets/practice/prediction.h"

namespace barylab {

/// The one undo command: the deck before and after.
class Document::Snapshot : public QUndoCommand {
public:
    Snapshot(Document& document, const QString& name, Deck before, Gesture gesture)
        : QUndoCommand(name), document_(document), before_(std::move(before)), after_(document.deck_),
          gesture_(gesture) {}

    void undo() override { document_.show(before_); }
    void redo() override {
        // The edit has already been made when it is pushed.
        if (std::exchange(pushed_, true))
            document_.show(after_);
    }
    int id() const override { return gesture_ == 0 ? -1 : gesture_; }
    bool mergeWith(const QUndoCommand* later) override {
        const Deck& next = static_cast<const Snapshot*>(later)->after_;
        if (next.open != after_.open)
            return false;
        after_ = next;
        return true;
    }

private:
    Document& document_;
    Deck before_, after_;
    Gesture gesture_;
    bool pushed_ = false;
};

Document::Gesture Document::newGesture() {
    static Gesture last = 0;
    return ++last;
}

Document::Document(Catalogue catalogue, Deck deck) : catalogue_(std::move(catalogue)) {
    undoStack_.setUndoLimit(500);
    show(std::move(deck));
}

void Document::show(Deck deck) {
    Setup& next = deck.current().setup;
    const Setup* old = solution_ ? &setup() : nullptr;
    const bool sameLesson = old && old->lesson == next.lesson;
    const bool sameProblem = sameLesson && old->values == next.values && old->mistakes == next.mistakes;
    const auto solution = sameProblem ? solution_ : next.startSolving();
    const bool sameExample = sameLesson && deck.open == deck_.open && old->preset == next.preset;
    const bool wasAsking = isAsking();
    if (frontier_ && !sameExample && !next.step)
        next.step = 0;

    if (sameLesson && deck.open == deck_.open && next.step == old->step) {
        if (anchor_)
            next.step = solution->stepAt(*anchor_);
    } else {
        // A step that only a later stage will have is kept by its number.
        anchor_ = next.step && *next.step < solution->stepCount() ? std::optional(solution->key(*next.step))
                                                                  : std::nullopt;
    }
    deck_ = std::move(deck);
    solution_ = solution;
    // A drag leaves the question as it stood, but the steps after it have new answers.
    if (frontier_ && !sameExample)
        frontier_ = Frontier{step()};
    else if (frontier_ && !sameProblem)
        frontier_ = wasAsking ? Frontier{step(), frontier_->results} : Frontier{step() + 1};
    lastPlaces_[setup().lesson->info().id] = deck_.open;
    if (!sameProblem)
        refine();
    emit changed();
}

void Document::refine() {
    refining_.cancel();
    if (!solution_->shareDone())
        return;
    refining_.start(
        [this, stage = solution_] {
            return [this, next = stage->nextStage()] {
                solution_ = next;
                if (anchor_)
                    deck_.current().setup.step = solution_->stepAt(*anchor_);
                refine();
                emit changed();
            };
        },
        [this](const QString& message) { emit refused(message); });
}

void Document::replace(Deck deck) {
    show(std::move(deck));
    lastPlaces_ = {{setup().lesson->info().id, deck_.open}};
    undoStack_.clear();
}

bool Document::editDeck(const QString& name, const std::function<void(Deck&)>& change, Gesture gesture) {
    try {
        Deck before = deck_;
        Deck after = deck_;
        change(after);
        if (after.slides == before.slides && after.drafts == before.drafts && after.open == before.open)
            return true;
        show(std::move(after));
        undoStack_.push(new Snapshot(*this, name, std::move(before), gesture));
        return true;
    } catch (const InputError& error) {
        emit refused(error.message());
        return false;
    }
}

bool Document::edit(const QString& name, const std::function<void(Setup&)>& change, Gesture gesture) {
    const auto changeCurrent = [&](Deck& deck) {
        Setup& current = deck.current().setup;
        change(current);
        clampToRanges(current.fields());
    };
    return editDeck(name, changeCurrent, gesture);
}

bool Document::openDraft(const QString& name, const Slide& draft) {
    return editDeck(name, [&](Deck& deck) { deck.openDraft(draft); });
}

bool Document::follow(const Link& link) {
    return editDeck(link.label, [&](Deck& deck) { deck.openDraft({Setup::of(link, catalogue_)}); });
}

void Document::openLesson(const Lesson& lesson) {
    const QString id = lesson.info().id;
    Deck deck = deck_;
    const auto showsLesson = [&](const Slide& slide) { return slide.setup.lesson == &lesson; };
    const int lastSlide = lastPlaces_.contains(id) ? lastPlaces_[id].slide : -1;
    // Coming back to a lesson finds it as it was left, even if that was on a slide. Choosing the
    // lesson of the open slide leaves the slide for the draft.
    if (!showsLesson(slide()) && lastSlide >= 0 && lastSlide < std::ssize(deck.slides) &&
        showsLesson(deck.slides[lastSlide])) {
        deck.open = {lastSlide};
    } else {
        deck.drafts.try_emplace(id, Slide{showsLesson(slide()) ? setup() : Setup::of(lesson)});
        deck.open = {-1, id};
    }
    show(std::move(deck));
}

void Document::openSlide(int index) {
    Deck deck = deck_;
    deck.open = {index};
    show(std::move(deck));
}

void Document::goToStep(int index) {
    const int last = solution_->stepCount() - 1;
    index = std::clamp(index, 0, last);
    // The last step stays the last, however many steps a drag adds.
    deck_.current().setup.step = index < last ? std::optional(index) : std::nullopt;
    anchor_ = index < last ? std::optional(solution_->key(index)) : std::nullopt;
    if (frontier_ && index > frontier_->step)
        frontier_ = Frontier{index};
    emit stepChanged();
}

void Document::goToKey(const StepKey& key) {
    goToStep(solution_->stepAt(key));
}

void Document::predictFrom(int index) {
    frontier_ = Frontier{0};
    goToStep(index);
}

void Document::stopPredicting() {
    frontier_.reset();
    emit stepChanged();
}

std::optional<Prediction> Document::question(const Numbers& numbers) const {
    if (!frontier_ || step() < frontier_->step)
        return {};
    return Prediction::of(*solution_, step(), numbers, step() == frontier_->step ? frontier_->results : 0);
}

bool Document::isAsking() const {
    return question(Numbers()).has_value();
}

void Document::revealResult() {
    if (!isAsking())
        return;
    frontier_ = Frontier{step(), step() == frontier_->step ? frontier_->results + 1 : 1};
    emit stepChanged();
}

void Document::goForward(int steps) {
    if (isAsking())
        revealResult();
    else
        goToStep(step() + steps);
}

void Document::markSaved() {
    // A draft that becomes a slide is not a new example to predict.
    const std::optional<Frontier> reached = std::exchange(frontier_, std::nullopt);
    show(deck_.withASlide());
    frontier_ = reached;
    if (frontier_)
        emit stepChanged();
    undoStack_.setClean();
}

} // namespace barylab
