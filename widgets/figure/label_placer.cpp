#include "widgets/figure/label_placer.h"

#include "widgets/figure/clip.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

namespace barylab {
namespace {

/// The box of that size whose edge is `gap` from the anchor, in the direction of `angle`.
QRectF boxBeside(QPointF anchor, QSizeF size, double angle, double gap) {
    const QPointF direction(std::cos(angle), std::sin(angle));
    const auto lean = [](double component) { return std::clamp(1.8 * component, -1.0, 1.0) / 2; };
    QRectF box({}, size);
    box.moveCenter(anchor + direction * gap +
                   QPointF(lean(direction.x()) * size.width(), lean(direction.y()) * size.height()));
    return box;
}

} // namespace

std::optional<QRectF> LabelPlacer::place(const Request& request) {
    std::optional<QRectF> best;
    double bestCost = std::numeric_limits<double>::infinity();
    const auto consider = [&](const QRectF& box, double cost) {
        if (cost >= bestCost || !request.bounds.contains(box) ||
            std::ranges::any_of(taken_, [&](const QRectF& taken) { return taken.intersects(box); }))
            return;
        for (const QLineF& line : lines_)
            if (clipLine(line, box))
                cost += 7;
        if (cost < bestCost) {
            best = box;
            bestCost = cost;
        }
    };

    const bool centred = request.direction.isNull();
    if (centred) {
        QRectF box({}, request.size);
        box.moveCenter(request.anchor);
        consider(box, -1);
    }
    const double preferred = std::atan2(request.direction.y(), request.direction.x());
    for (int ring = 0; ring < 5; ++ring)
        for (int turn = 0; turn < 16; ++turn) {
            const int eighths = (turn + 1) / 2;
            const double angle = preferred + (turn % 2 == 0 ? eighths : -eighths) * std::numbers::pi / 8;
            const double gap = (centred ? 0 : request.gap) + ring * 9;
            consider(boxBeside(request.anchor, request.size, angle, gap),
                     ring * 3 + (centred ? 0 : eighths * 0.6));
        }
    if (best)
        occupy(*best);
    return best;
}

} // namespace barylab
