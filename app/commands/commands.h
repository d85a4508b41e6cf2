#pragma once

#include "app/commands/arguments.h"
#include "app/export/pictures.h"

namespace barylab {

struct Printout {
    QString output;
    QStringList warnings; ///< about the user's input
};

/// Runs any command but the window. Throws Error.
Printout runCommand(const Arguments& arguments, const Catalogue& catalogue, const Progress& progress);

/// The deck with --step as its open slide's own step or steps.
Deck deckAtStep(Deck deck, const Arguments& arguments);

} // namespace barylab
