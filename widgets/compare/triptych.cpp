#include "widgets/compare/triptych.h"

#include "widgets/compare/colour_distance.h"
#include "widgets/style/progress.h"

#include <QPainter>
#include <QScopeGuard>

#include <cmath>

namespace barylab {
namespace {

QRgb mixedRgb(QRgb from, QRgb to, double share) {
    const auto mix = [&](int (*channel)(QRgb)) {
        return qRound(std::lerp(channel(from), channel(to), share));
    };
    return qRgb(mix(qRed), mix(qGreen), mix(qBlue));
}

QImage lastFigureOf(const Solution& run, const Triptych::Options& options) {
    ProgressScope::report(0, 1);
    QImage image((options.box * options.pixelRatio).toSize().expandedTo({1, 1}), QImage::Format_RGB32);
    image.fill((*options.style.theme)(Ink::Paper));
    QPainter painter(&image);
    painter.scale(options.pixelRatio, options.pixelRatio);
    paintLastFigure(painter, {{}, options.box}, options.style, run);
    painter.end();
    return image;
}

/// A ghost of the right picture, with what differs in ink. The largest difference gets the full ink,
/// so that a faint one can be seen too.
void drawDifference(Triptych& triptych, const Theme& theme) {
    const QSize size = triptych.right.size();
    const auto forEachPixel = [&](const auto& visit) {
        for (int y = 0; y < size.height(); ++y) {
            const auto* right = reinterpret_cast<const QRgb*>(triptych.right.constScanLine(y));
            const auto* wrong = reinterpret_cast<const QRgb*>(triptych.wrong.constScanLine(y));
            auto* difference = reinterpret_cast<QRgb*>(triptych.difference.scanLine(y));
            for (int x = 0; x < size.width(); ++x)
                visit(right[x], wrong[x], difference[x]);
        }
    };
    triptych.difference = QImage(size, QImage::Format_RGB32);
    forEachPixel([&](QRgb right, QRgb wrong, QRgb& /*difference*/) {
        const int gap = colourDistance(right, wrong);
        triptych.differingPixels += gap > 0 ? 1 : 0;
        triptych.largestDifference = std::max(triptych.largestDifference, gap);
    });

    const QRgb paper = theme(Ink::Paper).rgb();
    const QRgb lost = theme(Ink::C).rgb();
    const QRgb gained = theme(Ink::Bad).rgb();
    const bool drawn = triptych.source == Triptych::Source::Figures;
    forEachPixel([&](QRgb right, QRgb wrong, QRgb& difference) {
        const int grey = qGray(right);
        difference = mixedRgb(paper, qRgb(grey, grey, grey), 0.22);
        if (const int gap = colourDistance(right, wrong); gap > 0) {
            const bool onlyInRight = drawn && colourDistance(right, paper) > colourDistance(wrong, paper);
            difference = mixedRgb(difference, onlyInRight ? lost : gained,
                                  std::sqrt(1.0 * gap / triptych.largestDifference));
        }
    });
}

} // namespace

Triptych Triptych::of(const Solution& right, const Solution& wrong, const Options& options) {
    Triptych triptych;
    triptych.right = right.buffer(right.stepCount() - 1).convertToFormat(QImage::Format_RGB32);
    triptych.wrong = wrong.buffer(wrong.stepCount() - 1).convertToFormat(QImage::Format_RGB32);
    triptych.buffersDiffer =
        triptych.right.size() == triptych.wrong.size() && triptych.right != triptych.wrong;
    triptych.source = triptych.buffersDiffer ? options.preferred : Source::Figures;
    if (triptych.source == Source::Figures) {
        triptych.right = lastFigureOf(right, options);
        triptych.wrong = lastFigureOf(wrong, options);
    }
    drawDifference(triptych, *options.style.theme);
    return triptych;
}

void paintLastFigure(QPainter& painter, const QRectF& box, FigureStyle style, const Solution& run) {
    constexpr QSizeF leastRoom(580, 360);
    const double scale = std::min({1.0, box.width() / leastRoom.width(), box.height() / leastRoom.height()});
    style.smallestText = std::max(style.smallestText, std::min(13, qRound(style.smallestText / scale)));
    painter.save();
    const auto restore = qScopeGuard([&painter] { painter.restore(); }); // a slow picture may be cancelled
    painter.translate(box.topLeft());
    painter.scale(scale, scale);
    Figure figure(painter, {{}, box.size() / scale}, style);
    run.paint(figure, run.stepCount() - 1);
    figure.finish();
}

QRectF fittedInto(const QRectF& box, const QImage& image) {
    QRectF fitted({}, QSizeF(image.size()).scaled(box.size(), Qt::KeepAspectRatio));
    fitted.moveCenter(box.center());
    return fitted;
}

} // namespace barylab
