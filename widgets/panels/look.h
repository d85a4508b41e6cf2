#pragma once

#include "widgets/figure/figure.h"

#include <QIcon>

class QLabel;
class QPushButton;

namespace barylab {

/// The user's choices of how things look. Panels are built for one Look, and rebuilt for another.
struct Look {
    const Theme* theme = &themes().front();
    double scale = 1; ///< of all text, and of the figure with it
    int decimals = Numbers::defaultDecimals;
    int smallestText = FigureStyle{}.smallestText;

    FigureStyle figureStyle() const { return {theme, Numbers(decimals), smallestText}; }
    int px(double length) const { return qRound(length * scale); }
};

/// Qt's style sheet for our widgets. A widget's `role` property picks its variant.
QString styleSheetFor(const Look& look);
void setRole(QWidget* widget, const char* role);

/// Styles the whole application, Qt's own dialogs included.
void applyLook(const Look& look);

/// A label that shows its text as typed, and wraps.
QLabel* plainLabel(const char* role = "");
/// A dialog's button that Enter does not press.
QPushButton* dialogButton(const char* name, const QString& text, const std::function<void()>& pressed = {});

/// A tool tip that shows its text as typed, and wraps.
QString plainToolTip(const QString& text);

enum class Glyph { First, Back, Play, Pause, Forward, Last, Folded, Unfolded };
QIcon glyphIcon(Glyph glyph, const QColor& colour);

} // namespace barylab
