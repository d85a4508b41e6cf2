#pragma once

#include "widgets/figure/figure.h"

#include <QPainter>
#include <QPdfWriter>

namespace barylab {

/// A PDF for printing, filled from the top down in units of 1/96 inch.
class Paper {
public:
    Paper(QIODevice& output, const QString& title, QPageSize::PageSizeId size);

    /// Starts a new page, and has `heading` stand at the top of each page from here on.
    void startPart(const QString& heading);
    double width() const { return body_.width(); }
    /// Turns the page unless that much room is left.
    void keepTogether(double height);
    /// The place for a block, on a new page if it does not fit on this one.
    QRectF take(double height);
    /// Leaves a gap, or as much of one as the page has room for.
    void skip(double height) { top_ += height; }
    Figure& figure() { return *figure_; }

private:
    void turnPage();

    QPdfWriter pdf_;
    QPainter painter_;
    std::optional<Figure> figure_;
    QRectF body_;
    QString heading_;
    int page_ = 0; ///< of the part
    double top_ = 0;
};

} // namespace barylab
