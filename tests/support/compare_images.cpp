#include "tests/support/compare_images.h"

namespace barylab::testing {

double shareDiffering(const QImage& first, const QImage& second) {
    const auto blocks = [&](const QImage& image) {
        return image.scaled(first.size() / 12, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
            .convertToFormat(QImage::Format_RGB32);
    };
    const QImage a = blocks(first);
    const QImage b = blocks(second);
    int differing = 0;
    for (int y = 0; y < a.height(); ++y)
        for (int x = 0; x < a.width(); ++x) {
            const QRgb p = a.pixel(x, y);
            const QRgb q = b.pixel(x, y);
            differing += std::max({std::abs(qRed(p) - qRed(q)), std::abs(qGreen(p) - qGreen(q)),
                                   std::abs(qBlue(p) - qBlue(q))}) > 32;
        }
    return static_cast<double>(differing) / (a.width() * a.height());
}

} // namespace barylab::testing
