#include "tests/support/text_recorder.h"

#include <QPaintEngine>
#include <QPainter>

namespace barylab::testing {
namespace {

class RecordingEngine : public QPaintEngine {
public:
    explicit RecordingEngine(std::vector<TextRecorder::Item>& items)
        : QPaintEngine(AllFeatures), items_(items) {}

    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    Type type() const override { return User; }
    void updateState(const QPaintEngineState& /*state*/) override {}
    void drawPath(const QPainterPath& /*path*/) override {}
    void drawPolygon(const QPointF* /*points*/, int /*count*/, PolygonDrawMode /*mode*/) override {}
    void drawPixmap(const QRectF& /*to*/, const QPixmap& /*pixmap*/, const QRectF& /*from*/) override {}
    void drawImage(const QRectF& /*to*/, const QImage& /*image*/, const QRectF& /*from*/,
                   Qt::ImageConversionFlags /*flags*/) override {}
    using QPaintEngine::drawPolygon;

    void drawTextItem(const QPointF& origin, const QTextItem& item) override {
        const double size = painter()->font().pixelSize();
        const QRectF body(origin.x(), origin.y() - 0.62 * size, item.width(), 0.62 * size);
        const QTransform transform = state->transform();
        if (!item.text().trimmed().isEmpty())
            items_.push_back({item.text(), transform.mapRect(body), size * transform.m22()});
    }

private:
    std::vector<TextRecorder::Item>& items_;
};

} // namespace

TextRecorder::TextRecorder(QSize size) : engine_(std::make_unique<RecordingEngine>(items)), size_(size) {}

TextRecorder::~TextRecorder() = default;

int TextRecorder::metric(PaintDeviceMetric metric) const {
    if (metric == PdmDevicePixelRatio || metric == PdmDevicePixelRatioScaled)
        return metric == PdmDevicePixelRatio ? 1 : static_cast<int>(devicePixelRatioFScale());
    return metric == PdmWidth ? size_.width() : metric == PdmHeight ? size_.height() : 96;
}

} // namespace barylab::testing
