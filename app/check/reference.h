#pragma once

#include "core/math/image.h"
#include "widgets/explain/blueprint.h"
#include "widgets/lesson/setup.h"

#include <QImage>

namespace barylab::check {

Catalogue checkableLessons(Catalogue catalogue);

/// Throws InputError, which lists the lessons that have one.
std::shared_ptr<const Blueprint> blueprintOf(const Setup& setup, const Catalogue& catalogue);

/// The same scene, showing the picture that its sheet describes.
Setup asDescribed(Setup setup, const Blueprint& blueprint);

/// An image laid over a background. One whose alpha was never set is taken as opaque.
Image<Argb> flattened(const QImage& image, Argb background);

/// A lesson's finished picture, with the pixels that another program's rounding could change.
struct Reference {
    enum class Leeway : std::uint8_t {
        None,
        Edge, ///< may take any colour, within `edgeAllowance`
        Tie,  ///< may take any colour
    };

    /// The setup must have a blueprint.
    explicit Reference(const Setup& setup);

    std::shared_ptr<const Blueprint> blueprint;
    Image<Argb> picture;
    Image<Leeway> leeway;
    int edgeAllowance = 0;
    int strayAllowance = 0;
    bool blank = true; ///< nothing but background
};

/// Calls `visit` with the coordinates of the pixels at most one step from (x, y), itself included.
template <class Pixel, class Visit>
void forNeighbours(const Image<Pixel>& image, int x, int y, const Visit& visit) {
    for (int j = std::max(y - 1, 0); j <= std::min(y + 1, image.height() - 1); ++j)
        for (int i = std::max(x - 1, 0); i <= std::min(x + 1, image.width() - 1); ++i)
            visit(i, j);
}

} // namespace barylab::check
