#pragma once

#include "widgets/panels/look.h"

#include <QWidget>

namespace barylab {

/// A widget that shows whatever a function paints, inside margins, at the look's scale.
class FigureWidget : public QWidget {
public:
    FigureWidget(const Look& look, QMarginsF margins, std::function<void(Figure&)> paint,
                 Ink background = Ink::Paper);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Look look_;
    QMarginsF margins_;
    std::function<void(Figure&)> paint_;
    Ink background_;
};

} // namespace barylab
