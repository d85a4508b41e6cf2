#pragma once

#include "widgets/document/deck.h"

namespace barylab {

/// A lecture that ships with Barylab. It is built in the current language.
struct ExampleDeck {
    struct Item {
        QString lesson, preset, title, notes;
        QStringList controls;
        std::optional<StepRange> steps; ///< negative steps count back from the end, where −1 is the last
        QStringList settings;           ///< KEY=VALUE, as for --set
    };
    QString title;
    std::vector<Item> items;

    Deck build(const Catalogue& catalogue) const;
};

std::vector<ExampleDeck> exampleDecks();

} // namespace barylab
