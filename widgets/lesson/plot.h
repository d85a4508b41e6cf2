#pragma once

#include "widgets/parameters/field.h"

#include <QPointF>

namespace barylab {

/// A plot as plain data, so that it can be made on any thread and drawn in any theme.
struct Plot {
    struct Curve {
        QString name; ///< for the legend; may be empty
        Tint tint;
        std::vector<QPointF> points; ///< a NaN y leaves a gap
        bool dashed = false;
    };
    struct Dot {
        QPointF at;
        Tint tint;
    };
    struct Bar {
        QString name;
        Tint tint;
        double height;
    };

    QString title;
    Range x, y;
    std::vector<Curve> curves;
    std::vector<Dot> dots;
    std::vector<Bar> bars;        ///< side by side, in place of the x axis
    std::optional<double> cursor; ///< a dashed vertical line
    bool logarithmicX = false, logarithmicY = false;

    /// Widens `y` to hold every curve, dot and bar.
    void fitY();
};

} // namespace barylab
