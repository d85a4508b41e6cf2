#pragma once

#include "core/math/image.h"
#include "widgets/figure/interaction.h"
#include "widgets/figure/label_placer.h"
#include "widgets/formula/numbers.h"
#include "widgets/formula/typeset.h"

#include <QImage>
#include <QPolygonF>

namespace barylab {

struct Camera;
struct Mask;
struct Scene;

struct Stroke {
    enum Dash { Solid, Dashed, Dotted };
    Tint tint;
    double width = 1; ///< lines of 1.5 or more keep labels away; wider than 1 is slower to draw
    Dash dash = Solid;
};

enum class Marker { Disc, Ring, Diamond, Square, Cross };

struct TextStyle {
    Type type;
    Tint tint;
    Qt::Alignment align = Qt::AlignCenter; ///< which part of the text goes at the given point
};

struct LabelStyle {
    QPointF direction{1, -1}; ///< the side to prefer; null to sit on the anchor
    int size = 18;
    Tint tint;
    double gap = 10;
    bool plate = false; ///< on a patch of paper, for busy backgrounds
    int priority = 0;   ///< higher is placed first
};

/// Draws a scene's shaded picture at a size in device pixels, or gives a null image if it cannot.
using ScenePainter = std::function<QImage(const Scene&, const Camera&, QSize)>;

/// A picture that takes too long to draw in full during a drag, such as a ray-traced one.
struct SlowPicture {
    Values subject; ///< all that the picture depends on, as any struct with ==
    /// Draws it at exactly that size. It may run on another thread after the paint, so it owns what it
    /// reads; it reports to the ProgressScope now and then, which may throw.
    std::function<QImage(QSize)> render;
};

struct FigureStyle {
    const Theme* theme = &themes().front();
    Numbers numbers;
    int smallestText = 9; ///< smaller type is raised to this; what then has no room should be left out
    bool grid = true;     ///< off for a tight crop, since a coordinate grid fills the whole area
    /// Gives the best version so far, in the window. Without it a slow picture is drawn in full.
    std::function<QImage(const SlowPicture&, QSize)> refiner;
    ScenePainter scenePainter;  ///< tried before core's rasterizer
    const Mask* mask = nullptr; ///< applied to all text but the rulers', while a result is to be predicted
};

/// What a lesson paints on, for the window, the clipboard, PNG, SVG and PDF alike. Its units are
/// those of the painter: logical pixels, y down. Geometry is clipped to `area()`.
class Figure {
public:
    Figure(QPainter& painter, const QRectF& area, FigureStyle style);

    const QRectF& area() const { return area_; }
    /// Confines what is drawn from now on, labels included, to one part of the figure.
    void setArea(const QRectF& area) { area_ = area; }

    QPainter& painter() { return painter_; }
    const FigureStyle& style() const { return style_; }
    const Theme& theme() const { return *style_.theme; }
    const Numbers& numbers() const { return style_.numbers; }
    /// The type that `text` will really use.
    Type legible(Type type) const;
    /// True for SVG and PDF, where a grid of cells should be rectangles and not an image.
    bool isVector() const;
    /// How many pixels a shaded image needs to fill `target` sharply.
    QSize pixelsFor(const QRectF& target) const;

    void line(QPointF from, QPointF to, const Stroke& stroke);
    void polyline(const QPolygonF& points, const Stroke& stroke);
    void outline(QPolygonF polygon, const Stroke& stroke);
    void fill(const QPolygonF& polygon, const Tint& tint);
    /// Not antialiased, so that neighbouring cells leave no seam.
    void fillCell(const QRectF& cell, const Tint& tint);
    void circle(QPointF centre, double radius, const Stroke& stroke);
    void arrow(QPointF from, QPointF to, const Stroke& stroke);
    void marker(QPointF at, const Tint& tint, Marker shape = Marker::Disc, double radius = 4.5);
    void rounded(const QRectF& box, double radius, const Tint& fill, std::optional<Tint> border = {});
    /// A bordered patch of paper that labels keep off.
    void card(const QRectF& box);
    /// `target` must lie inside the area. Pixels are enlarged as squares unless `smooth`.
    void image(const QRectF& target, const QImage& picture, bool smooth = true);
    void image(const QRectF& target, const SlowPicture& picture);

    /// Text at a fixed place. Each returns the box that it covers.
    QRectF text(QPointF at, const QString& text, const TextStyle& style = {});
    /// The title of a pane, cut short if it is wider than `width`.
    QRectF heading(QPointF at, const QString& title, double width, const Tint& tint = {},
                   Qt::Alignment align = Qt::AlignLeft | Qt::AlignVCenter);
    /// A number along an axis. It is never masked, since the gap would point at the answer.
    QRectF rulerText(QPointF at, const QString& text, const TextStyle& style);
    QRectF formula(QPointF at, const Formula& formula, int size, Qt::Alignment align = Qt::AlignCenter);
    void equations(QPointF topLeft, const FittedEquations& fitted) {
        fitted.paint(painter_, theme(), topLeft);
    }
    /// Plain text wrapped to the box's width, from its top.
    QRectF paragraph(const QRectF& box, const QString& text, const TextStyle& style);
    void keepLabelsOff(const QRectF& box) { placer_.occupy(box); }
    /// Text near an anchor, placed at the end so that no labels overlap. With no room it is left out.
    void label(QPointF anchor, const Formula& formula, const LabelStyle& style = {});

    void handle(Handle handle);
    void region(Region region) { interactions_.regions.push_back(std::move(region)); }

    /// Draws the handles and labels, over all else.
    Interactions finish();

private:
    struct PendingLabel {
        QPointF anchor;
        Typeset box;
        LabelStyle style;
        QRectF bounds;
    };
    QPen penFor(const Stroke& stroke) const;
    void drawLabel(const PendingLabel& label);

    QPainter& painter_;
    QRectF area_;
    FigureStyle style_;
    LabelPlacer placer_;
    std::vector<PendingLabel> labels_;
    Interactions interactions_;
};

/// A copy of core's image, whose alpha is either opaque or premultiplied.
QImage toQImage(const Image<Argb>& image);

/// What a screen shows for an unclamped colour.
template <class Rgb>
QColor toQColor(const Rgb& colour) {
    return {toByte(colour[0]), toByte(colour[1]), toByte(colour[2])};
}

} // namespace barylab
