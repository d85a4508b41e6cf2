#include "widgets/panels/plot/plot_painter.h"

#include "widgets/figure/clip.h"
#include "widgets/figure/plane_view.h"
#include "widgets/style/text.h"

#include <qcustomplot.h>

namespace barylab {
namespace {

/// Ticks that are written like every other number in Barylab.
template <class Base>
class Ticker : public Base {
protected:
    QString getTickLabel(double tick, const QLocale& /*locale*/, QChar /*format*/,
                         int /*precision*/) override {
        const bool noise = std::is_same_v<Base, QCPAxisTicker> && std::abs(tick) < 1e-9 * span;
        return Numbers(4).text(noise ? 0 : tick);
    }

    /// Never 2.5, which would put ticks between the whole numbers of a count.
    double getTickStep(const QCPRange& range) override {
        return tickSpacing(0.7 * range.size() / this->tickCount());
    }

public:
    double span = 1;
};

/// One hidden QCustomPlot serves every plot, since building one costs more than drawing it.
QCustomPlot& sharedPlot() {
    static QCustomPlot* plot = [] {
        qAddPostRoutine([] { delete &sharedPlot(); });
        return new QCustomPlot;
    }();
    return *plot;
}

void setUpAxis(QCPAxis& axis, Range range, bool logarithmic, int ticks, const Figure& figure) {
    const Theme& theme = figure.theme();
    if (!(range.max - range.min > 1e-12 * std::abs(range.max))) {
        const double margin = range.max == 0 ? 1 : std::abs(range.max) / 2;
        range = {range.min - margin, range.max + margin};
    }
    if (logarithmic) {
        axis.setTicker(QSharedPointer<Ticker<QCPAxisTickerLog>>::create());
    } else {
        const auto ticker = QSharedPointer<Ticker<QCPAxisTicker>>::create();
        ticker->span = range.max - range.min;
        axis.setTicker(ticker);
    }
    axis.ticker()->setTickCount(ticks);
    axis.setScaleType(logarithmic ? QCPAxis::stLogarithmic : QCPAxis::stLinear);
    axis.setRange(range.min, range.max);
    axis.setNumberFormat("g");
    axis.setBasePen(Qt::NoPen);
    axis.setTickPen(Qt::NoPen);
    axis.setSubTicks(false);
    axis.setTickLabelFont(fontFor(figure.legible({Face::Sans, 11})));
    axis.setTickLabelColor(theme(Ink::Muted));
    axis.grid()->setPen(QPen(theme(Ink::Grid), 1));
    axis.grid()->setZeroLinePen(QPen(theme(Ink::Faint), 1));
}

void addCurve(QCustomPlot& widget, const QPolygonF& points, const QPen& pen) {
    const QCPRange x = widget.xAxis->range();
    const QCPRange y = widget.yAxis->range();
    // A thick line costs by its points, and most of a long curve's lie well within a pixel of the others.
    const bool linear =
        widget.xAxis->scaleType() == QCPAxis::stLinear && widget.yAxis->scaleType() == QCPAxis::stLinear;
    const QSizeF tolerance(x.size() / 3000, y.size() / 1500);
    for (const QPolygonF& run : clipPolyline(points, {x.lower, y.lower, x.size(), y.size()})) {
        auto* curve = new QCPCurve(widget.xAxis, widget.yAxis);
        curve->setPen(pen);
        for (const QPointF point : linear ? thinPolyline(run, tolerance) : run)
            curve->addData(point.x(), point.y());
    }
}

void addBars(QCustomPlot& widget, const Plot& plot, const Theme& theme) {
    const auto names = QSharedPointer<QCPAxisTickerText>::create();
    double position = 0.5;
    for (const Plot::Bar& bar : plot.bars) {
        auto* drawn = new QCPBars(widget.xAxis, widget.yAxis);
        drawn->setPen(Qt::NoPen);
        drawn->setBrush(theme(bar.tint));
        drawn->setWidth(0.6);
        drawn->setBaseValue(std::clamp(0.0, plot.y.min, plot.y.max));
        drawn->addData(position, std::clamp(bar.height, plot.y.min, plot.y.max));
        names->addTick(position++, bar.name);
    }
    widget.xAxis->setTicker(names);
    widget.xAxis->setRange(0, position - 0.5);
}

void fill(QCustomPlot& widget, const Plot& plot, const Figure& figure) {
    const Theme& theme = figure.theme();
    widget.clearPlottables();
    widget.setBackground(Qt::NoBrush);
    Range y = plot.y;
    if (!plot.logarithmicY)
        y = {y.min - 0.04 * (y.max - y.min), y.max + 0.04 * (y.max - y.min)};
    setUpAxis(*widget.xAxis, plot.x, plot.logarithmicX, std::clamp(qRound(figure.area().width() / 80), 2, 8),
              figure);
    setUpAxis(*widget.yAxis, y, plot.logarithmicY, std::clamp(qRound(figure.area().height() / 45), 2, 8),
              figure);
    widget.xAxis->grid()->setVisible(false);
    widget.axisRect()->setMinimumMargins({4, 6, 14, 4});
    if (!plot.bars.empty())
        addBars(widget, plot, theme);
    if (plot.cursor)
        addCurve(widget, {{*plot.cursor, y.min}, {*plot.cursor, y.max}},
                 QPen(theme(Ink::Muted), 1, Qt::DashLine));
    for (const Plot::Curve& curve : plot.curves)
        addCurve(
            widget, QPolygonF(QList(curve.points.begin(), curve.points.end())),
            QPen(theme(curve.tint), curve.dashed ? 1.4 : 2, curve.dashed ? Qt::DashLine : Qt::SolidLine));
    for (const Plot::Dot& dot : plot.dots) {
        if (!widget.xAxis->range().contains(dot.at.x()) || !widget.yAxis->range().contains(dot.at.y()))
            continue;
        QCPGraph* graph = widget.addGraph();
        graph->setScatterStyle(
            QCPScatterStyle(QCPScatterStyle::ssCircle, theme(Ink::Paper), theme(dot.tint), 8));
        graph->addData(dot.at.x(), dot.at.y());
    }
}

/// Returns the height used.
double paintTitleAndLegend(Figure& figure, const Plot& plot) {
    const QRectF area = figure.area();
    const Type type = figure.legible({Face::Sans, 12});
    const Qt::Alignment align = Qt::AlignLeft | Qt::AlignTop;
    const QRectF title = figure.paragraph(area, plot.title, {type, Ink::Muted, align});
    QPointF at(title.right() + 10, title.bottom() - type.size * 1.2);
    const auto widthOf = [&](const Plot::Curve& curve) {
        return curve.name.isEmpty() ? 0 : 21 + textWidth(type, curve.name);
    };
    // The legend stands beside the title only if all of it fits there.
    double needed = 0;
    for (const Plot::Curve& curve : plot.curves)
        needed += widthOf(curve);
    for (const Plot::Curve& curve : plot.curves) {
        if (curve.name.isEmpty())
            continue;
        if (at.x() + std::max(widthOf(curve), std::exchange(needed, 0)) - 7 > area.right())
            at = {area.left(), at.y() + lineSpacing(type)};
        const QPointF swatch = at + QPointF(0, type.size * 0.62);
        figure.line(swatch, swatch + QPointF(11, 0),
                    {curve.tint, 2, curve.dashed ? Stroke::Dotted : Stroke::Solid});
        figure.text(at + QPointF(14, 0), curve.name, {type, Ink::Text, align});
        at.rx() += widthOf(curve);
    }
    return at.y() + lineSpacing(type) - area.top();
}

} // namespace

void paintOn(QPaintDevice& device, const std::function<void(QPainter&)>& paint) {
    QCPPainter painter;
    if (!painter.begin(&device))
        throw Error(Text::tr("there is not enough memory for a picture of this size"));
    painter.setModes(QCPPainter::pmVectorized | QCPPainter::pmNonCosmetic);
    paint(painter);
}

void paintPlot(Figure& figure, const Plot& plot) {
    const QRectF area = figure.area().adjusted(0, paintTitleAndLegend(figure, plot), 0, 0);
    if (area.width() < 60 || area.height() < 40)
        return;
    auto& painter = static_cast<QCPPainter&>(figure.painter());
    const auto draw = [&] {
        fill(sharedPlot(), plot, figure);
        painter.save();
        painter.translate(area.topLeft());
        sharedPlot().toPainter(&painter, qFloor(area.width()), qFloor(area.height()));
        painter.restore();
    };
    const bool onUiThread = QThread::currentThread() == qApp->thread();
    QMetaObject::invokeMethod(qApp, draw, onUiThread ? Qt::DirectConnection : Qt::BlockingQueuedConnection);
}

} // namespace barylab
