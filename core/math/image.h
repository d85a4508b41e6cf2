#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace barylab {

/// A grid of pixels, stored row by row from the top left.
template <class Pixel>
class Image {
public:
    Image() = default;
    Image(int width, int height, const Pixel& value = {})
        : width_(width), height_(height), pixels_(static_cast<std::size_t>(width) * height, value) {}

    int width() const { return width_; }
    int height() const { return height_; }
    bool contains(int x, int y) const { return x >= 0 && y >= 0 && x < width_ && y < height_; }

    Pixel* row(int y) { return pixels_.data() + static_cast<std::size_t>(y) * width_; }
    const Pixel* row(int y) const { return pixels_.data() + static_cast<std::size_t>(y) * width_; }
    Pixel& operator()(int x, int y) { return row(y)[x]; }
    const Pixel& operator()(int x, int y) const { return row(y)[x]; }

    void fill(const Pixel& value) { std::ranges::fill(pixels_, value); }
    bool operator==(const Image&) const = default;

private:
    int width_ = 0;
    int height_ = 0;
    std::vector<Pixel> pixels_;
};

/// 0xAARRGGBB, eight bits a channel.
using Argb = std::uint32_t;

/// round(255 · clamp(intensity)): what a screen shows for one channel.
inline int toByte(double intensity) {
    return static_cast<int>(std::clamp(intensity, 0.0, 1.0) * 255 + 0.5); // NOLINT(*-incorrect-roundings)
}

constexpr Argb packArgb(int red, int green, int blue, int alpha = 255) {
    return static_cast<Argb>(alpha) << 24 | static_cast<Argb>(red << 16 | green << 8 | blue);
}

} // namespace barylab
