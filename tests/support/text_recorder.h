#pragma once

#include <QPaintDevice>
#include <QRectF>

#include <memory>
#include <vector>

namespace barylab::testing {

/// A paint device that notes where each piece of text lands, and how large.
class TextRecorder : public QPaintDevice {
public:
    struct Item {
        QString text;
        QRectF ink;
        double pixelSize;
    };

    explicit TextRecorder(QSize size);
    ~TextRecorder() override;
    QPaintEngine* paintEngine() const override { return engine_.get(); }

    std::vector<Item> items;

protected:
    int metric(PaintDeviceMetric metric) const override;

private:
    std::unique_ptr<QPaintEngine> engine_;
    QSize size_;
};

} // namespace barylab::testing
