#pragma once

#include "app/commands/arguments.h"
#include "app/export/pictures.h"

namespace barylab {

/// Runs any command but the window, and returns what it prints. Throws Error.
QString runCommand(const Arguments& arguments, const Catalogue& catalogue, const Progress& progress);

/// SOURCE and its options, with --step as the slide's own step or steps.
Deck deckAtStep(const Arguments& arguments, const Catalogue& catalogue);

} // namespace barylab
