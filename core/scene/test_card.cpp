#include "core/scene/test_card.h"

#include <string_view>

namespace barylab {
namespace {

constexpr std::array<Argb, 16> cardColours{
    0xFFFF6666, 0xFFFFFFCC, 0xFF66CCFF, 0xFFFFCC33, 0xFFCCFFFF, 0xFFFF9933, 0xFF3399FF, 0xFFFFCCFF,
    0xFF33CC99, 0xFFFFFFFF, 0xFFCC66CC, 0xFF99CC33, 0xFFFFFF66, 0xFF9999FF, 0xFFCCFFCC, 0xFFFF9999};
constexpr Argb letterColour = 0xFF333366;

constexpr std::array<std::string_view, 5> cardLetters{
    ".###. ####. .#### ####. ##### ##### .#### #...# ##### ..### #...# #.... #...# #...# .###. ####.",
    "#...# #...# #.... #...# #.... #.... #.... #...# ..#.. ...#. #..#. #.... ##.## ##..# #...# #...#",
    "##### ####. #.... #...# ####. ####. #..## ##### ..#.. ...#. ###.. #.... #.#.# #.#.# #...# ####.",
    "#...# #...# #.... #...# #.... #.... #...# #...# ..#.. #..#. #..#. #.... #...# #..## #...# #....",
    "#...# ####. .#### ####. ##### #.... .###. #...# ##### .##.. #...# ##### #...# #...# .###. #...."};

} // namespace

Texture testCard(int side) {
    constexpr int dots = 32; // eight to a square
    Image<Argb> image(side, side);
    // With texels to spare, a letter moves by half a dot into the middle of its square.
    const double margin = side >= 2 * dots ? 1.5 : 1;
    for (int y = 0; y < side; ++y)
        for (int x = 0; x < side; ++x) {
            const Vec2 place = Vec2(x + 0.5, y + 0.5) * dots / side;
            const Vec2i square = (place / 8).cast<int>();
            const Vec2i dot = ((place - 8 * square.cast<double>()).array() - margin).floor().cast<int>();
            const int index = 4 * square.y() + square.x();
            const bool inked = side >= dots && dot.minCoeff() >= 0 && dot.maxCoeff() < 5 &&
                               cardLetters[dot.y()][6 * index + dot.x()] == '#';
            image(x, y) = inked ? letterColour : cardColours[index];
        }
    return Texture(image);
}

} // namespace barylab
