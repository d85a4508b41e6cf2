#include "widgets/document/deck.h"

namespace barylab {

StepRange Slide::stepsIn(const Solution& solution) const {
    const int last = solution.stepCount() - 1;
    return steps ? StepRange{std::min(steps->first, last), std::min(steps->last, last)} : StepRange{0, last};
}

void Deck::openDraft(const Slide& draft) {
    open = {-1, draft.setup.lesson->info().id};
    drafts[open.draft] = draft;
}

Deck Deck::ofDraft(const Setup& setup) {
    Deck deck;
    deck.openDraft({setup});
    return deck;
}

Deck Deck::withASlide() const {
    Deck deck = *this;
    if (slides.empty()) {
        deck.slides.push_back(current());
        deck.drafts.erase(open.draft);
        deck.open = {0};
    }
    return deck;
}

} // namespace barylab
