#pragma once

#include <QPaintDevice>
#include <QSize>

#include <memory>

class QPainter;

namespace barylab {

/// Passes whatever is painted on it to another painter, with text turned into paths.
class OutlineDevice : public QPaintDevice {
public:
    OutlineDevice(QPainter& target, QSize size);
    ~OutlineDevice() override;
    QPaintEngine* paintEngine() const override { return engine_.get(); }

protected:
    int metric(PaintDeviceMetric metric) const override;

private:
    std::unique_ptr<QPaintEngine> engine_;
    QSize size_;
};

} // namespace barylab
