#include "app/export/outline_device.h"

#include <QPaintEngine>
#include <QPainter>
#include <QPainterPath>

namespace barylab {
namespace {

/// QPaintEngine's own drawTextItem draws glyphs as paths, so all this needs to do is forward.
class ForwardingEngine : public QPaintEngine {
public:
    explicit ForwardingEngine(QPainter& target) : QPaintEngine(AllFeatures), target_(target) {}

    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    Type type() const override { return User; }

    void updateState(const QPaintEngineState& next) override {
        target_.setTransform(next.transform());
        target_.setPen(next.pen());
        target_.setBrush(next.brush());
        target_.setRenderHint(QPainter::Antialiasing, next.renderHints().testFlag(QPainter::Antialiasing));
    }
    void drawPath(const QPainterPath& path) override { target_.drawPath(path); }
    void drawRects(const QRectF* rects, int count) override { target_.drawRects(rects, count); }
    void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override {
        if (mode == PolylineMode)
            target_.drawPolyline(points, count);
        else
            target_.drawPolygon(points, count, mode == WindingMode ? Qt::WindingFill : Qt::OddEvenFill);
    }
    void drawPixmap(const QRectF& to, const QPixmap& pixmap, const QRectF& from) override {
        target_.drawPixmap(to, pixmap, from);
    }
    void drawImage(const QRectF& to, const QImage& image, const QRectF& from,
                   Qt::ImageConversionFlags flags) override {
        target_.drawImage(to, image, from, flags);
    }
    using QPaintEngine::drawPolygon;
    using QPaintEngine::drawRects;

private:
    QPainter& target_;
};

} // namespace

OutlineDevice::OutlineDevice(QPainter& target, QSize size)
    : engine_(std::make_unique<ForwardingEngine>(target)), size_(size) {}

OutlineDevice::~OutlineDevice() = default;

int OutlineDevice::metric(PaintDeviceMetric metric) const {
    switch (metric) {
    case PdmWidth: return size_.width();
    case PdmHeight: return size_.height();
    case PdmDepth: return 32;
    case PdmDevicePixelRatio: return 1;
    case PdmDevicePixelRatioScaled: return static_cast<int>(devicePixelRatioFScale());
    default: return 96;
    }
}

} // namespace barylab
