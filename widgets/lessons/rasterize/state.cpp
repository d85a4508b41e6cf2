#include "widgets/lessons/rasterize/state.h"

namespace barylab::rasterize {

Rgb State::colourOf(int triangle) const {
    if (triangle < std::ssize(colours))
        return colours[triangle];
    // Pale, so that edges and numbers show on them, and never red, which marks a fault.
    static const std::array palette{Rgb(0.95, 0.75, 0.4), Rgb(0.55, 0.8, 0.95), Rgb(0.8, 0.65, 0.9),
                                    Rgb(0.6, 0.85, 0.65), Rgb(0.9, 0.9, 0.5),   Rgb(0.45, 0.75, 0.75),
                                    Rgb(0.55, 0.6, 0.9),  Rgb(0.8, 0.7, 0.6)};
    const int round = triangle / static_cast<int>(palette.size());
    return palette[triangle % palette.size()] * (1 - 0.03 * round);
}

void State::listColours(int length) {
    while (std::ssize(colours) < length)
        colours.push_back(colourOf(static_cast<int>(colours.size())));
}

} // namespace barylab::rasterize
