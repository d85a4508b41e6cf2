#pragma once

#include "widgets/lessons/rasterize/run.h"

namespace barylab::rasterize {

/// Puts each kind of event into words and formulas.
class Explainer {
public:
    Explainer(const Moment& moment, const Numbers& numbers)
        : moment_(moment), problem_(moment.run.problem()), n(numbers) {}

    // Before a triangle's rows: setup_steps.cpp
    Step operator()(const grid::Cleared& cleared) const;
    Step operator()(const grid::Snapped& snapped) const;
    Step operator()(const grid::AreaMeasured& area) const;
    Step operator()(const grid::BoxFound& found) const;
    Step operator()(const grid::EdgePrepared& prepared) const;

    // scanline_steps.cpp
    Step operator()(const grid::EdgeCrossed& crossed) const;
    Step operator()(const grid::SpanFound& found) const;
    Step operator()(const grid::SpanInterpolated& interpolated) const;

    // pixel_steps.cpp
    Step operator()(const grid::EdgesStepped& stepped) const;
    Step operator()(const grid::InsideTested& tested) const;
    Step operator()(const grid::Weighed& weighed) const;
    Step operator()(const grid::DepthInterpolated& interpolated) const;
    Step operator()(const grid::DepthCompared& compared) const;
    Step operator()(const grid::PixelDone& done) const;

    // summary_steps.cpp
    Step operator()(const grid::RowDone& row) const;
    Step operator()(const grid::TriangleDone& triangle) const;
    Step operator()(const grid::Finished& finished) const;

    /// Both methods' pseudocode has the same shape, but for the weights, which a scanline does without.
    enum Code { Clear, EachTriangle, Box, Prepare, Loop, Advance, Test, Weigh, Depth, Compare, Write };

private:
    int line(Code code) const { return byScanlines() && code > Weigh ? code - 1 : code; }
    bool byScanlines() const { return problem_.method == grid::Method::Scanlines; }
    const grid::Shape& shape() const { return moment_.shape(); }
    int triangleNumber() const { return moment_.triangle + 1; }
    QString pixelName() const { return QString("(%1, %2)").arg(moment_.pixel.x()).arg(moment_.pixel.y()); }

    Formula edgeSymbol(int edge) const {
        return math("E_{" + edgeName(shape(), edge) + "}").tinted(vertexInk(edge));
    }
    Formula edgeValue(int edge, std::int64_t value) const {
        return n.decimal(raster::toSquarePixels(value)).tinted(vertexInk(edge));
    }
    /// depth[x, y] and the like.
    Formula entry(const QString& buffer) const {
        return math(QString("'%1'[%2, %3]").arg(buffer).arg(moment_.pixel.x()).arg(moment_.pixel.y()));
    }

    /// Whether an edge takes the samples on it, and why.
    QString ownership(int edge) const;
    Equation edgeTest(int edge, std::int64_t value) const;
    Equation depthTest(double depth, double stored, bool passed) const;
    std::vector<Equation> tallyLines(const grid::Tally& tally) const;

    const Moment& moment_;
    const grid::Problem& problem_;
    const Numbers& n;
};

} // namespace barylab::rasterize
