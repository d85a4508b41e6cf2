#pragma once

#include <QLineF>
#include <QRectF>

#include <optional>
#include <vector>

namespace barylab {

/// Finds room for labels: never over each other or out of bounds, and off the lines where it can.
class LabelPlacer {
public:
    struct Request {
        QPointF anchor;
        QSizeF size;
        QPointF direction; ///< the side to prefer; null to sit on the anchor itself
        double gap = 0;
        QRectF bounds;
    };

    void occupy(const QRectF& box) { taken_.push_back(box); }
    void avoid(const QLineF& line) { lines_.push_back(line); }

    /// Takes the best free place near the anchor, if there is one.
    std::optional<QRectF> place(const Request& request);

private:
    std::vector<QRectF> taken_;
    std::vector<QLineF> lines_;
};

} // namespace barylab
