#include "widgets/lessons/rasterize/state.h"

#include <QColor>

namespace barylab::rasterize {

Rgb State::colourOf(int triangle) const {
    if (triangle < std::ssize(colours))
        return colours[triangle];
    // Pale, so that edges and numbers show on them, and never red, which marks a fault.
    constexpr std::array<QRgb, 8> palette{0xF0C060, 0x93CFF0, 0xC9A8E8, 0x9FD8A8,
                                          0xE8B4CC, 0xC4C878, 0x8FA8E0, 0xC8B098};
    const QColor colour = QColor(palette[triangle % 8]).darker(100 + 9 * (triangle / 8));
    return Rgb(colour.red(), colour.green(), colour.blue()) / 255;
}

void State::listColours(int length) {
    while (std::ssize(colours) < length)
        colours.push_back(colourOf(static_cast<int>(colours.size())));
}

} // namespace barylab::rasterize
