#include "widgets/panels/figure_widget.h"

#include "widgets/panels/plot/plot_painter.h"

namespace barylab {

FigureWidget::FigureWidget(const Look& look, QMarginsF margins, std::function<void(Figure&)> paint,
                           Ink background)
    : look_(look), margins_(margins), paint_(std::move(paint)), background_(background) {
    setAttribute(Qt::WA_OpaquePaintEvent);
}

void FigureWidget::paintEvent(QPaintEvent* /*event*/) {
    paintOn(*this, [this](QPainter& painter) {
        painter.fillRect(rect(), (*look_.theme)(background_));
        painter.scale(look_.scale, look_.scale);
        Figure figure(painter, QRectF(QPointF(), QSizeF(size()) / look_.scale) - margins_,
                      look_.figureStyle());
        paint_(figure);
    });
}

} // namespace barylab
