#include "app/window/example_decks.h"

namespace barylab {

Deck ExampleDeck::build(const Catalogue& catalogue) const {
    Deck deck{.open = {0}};
    for (const Item& item : items) {
        Slide slide{Setup::of(findLesson(catalogue, item.lesson)), item.title, item.notes, item.steps,
                    item.controls};
        slide.setup.loadPreset(item.preset);
        for (const QString& setting : item.settings)
            slide.setup.set(setting.section('=', 0, 0), setting.section('=', 1));
        if (slide.steps) {
            const int count = slide.setup.solve()->stepCount();
            slide.steps = {(item.steps->first + count) % count, (item.steps->last + count) % count};
            if (slide.steps->last < count - 1)
                slide.setup.step = slide.steps->last;
        }
        deck.slides.push_back(std::move(slide));
    }
    return deck;
}

} // namespace barylab
