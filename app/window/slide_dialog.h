#pragma once

#include "widgets/document/deck.h"

class QWidget;

namespace barylab {

/// Asks for a slide's title, notes, steps and controls. False if the user cancels.
bool askSlideDetails(QWidget* parent, Slide& slide, const Solution& solution);

} // namespace barylab
