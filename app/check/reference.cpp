#include "app/check/reference.h"

#include "widgets/compare/colour_distance.h"

namespace barylab::check {
namespace {

/// A step in colour, of 255, that makes an edge.
constexpr int edgeContrast = 16;

void findEdges(Reference& reference) {
    const Image<Argb>& picture = reference.picture;
    int edges = 0;
    for (int y = 0; y < picture.height(); ++y)
        for (int x = 0; x < picture.width(); ++x) {
            bool edge = false;
            forNeighbours(picture, x, y, [&](int i, int j) {
                edge = edge || (picture(i, j) != picture(x, y) &&
                                colourDistance(picture(i, j), picture(x, y)) > edgeContrast);
            });
            if (edge) {
                reference.leeway(x, y) = Reference::Leeway::Edge;
                ++edges;
            }
        }
    // Vertices snapped to 1/16 pixel, the coarsest in common use, move about 1 % of these pixels.
    reference.edgeAllowance = 2 + edges / 50;
    reference.strayAllowance = picture.width() * picture.height() / 50'000;
}

} // namespace

Catalogue checkableLessons(Catalogue catalogue) {
    std::erase_if(catalogue,
                  [](const Lesson* lesson) { return !Setup::of(*lesson).startSolving()->blueprint(); });
    return catalogue;
}

std::shared_ptr<const Blueprint> blueprintOf(const Setup& setup, const Catalogue& catalogue) {
    if (auto blueprint = setup.startSolving()->blueprint())
        return blueprint;
    QStringList ids;
    for (const Lesson* lesson : checkableLessons(catalogue))
        ids << lesson->info().id;
    throw InputError(ids.contains(setup.lesson->info().id)
                         ? Text::tr("this state of the lesson draws no picture; choose another preset")
                         : Text::tr("“%1” has no scene to check a renderer on; choose one of %2")
                               .arg(setup.lesson->info().id, ids.join(", ")));
}

Setup asDescribed(Setup setup, const Blueprint& blueprint) {
    for (const QString& setting : blueprint.settings)
        setup.set(setting.section('=', 0, 0), setting.section('=', 1));
    return setup;
}

Image<Argb> flattened(const QImage& image, Argb background) {
    const QImage straight = image.convertToFormat(QImage::Format_ARGB32);
    const std::span pixels(reinterpret_cast<const Argb*>(straight.constBits()),
                           static_cast<std::size_t>(straight.width()) * straight.height());
    const bool unset = std::ranges::all_of(pixels, [](Argb pixel) { return qAlpha(pixel) == 0; });
    Image<Argb> result(straight.width(), straight.height());
    std::ranges::transform(pixels, result.row(0), [&](Argb pixel) {
        const int alpha = unset ? 255 : qAlpha(pixel);
        const auto mix = [&](int (*channel)(QRgb)) {
            return (alpha * channel(pixel) + (255 - alpha) * channel(background) + 127) / 255;
        };
        return alpha == 255 ? pixel | packArgb(0, 0, 0) : packArgb(mix(qRed), mix(qGreen), mix(qBlue));
    });
    return result;
}

Reference::Reference(const Setup& setup) {
    const auto solution = setup.solve();
    blueprint = solution->blueprint();
    picture = flattened(solution->buffer(solution->stepCount() - 1), blueprint->background);
    leeway = Image<Leeway>(picture.width(), picture.height());
    blank = picture == Image<Argb>(picture.width(), picture.height(), blueprint->background);
    if (!blueprint->ties) {
        findEdges(*this);
        return;
    }
    for (const Vec2i& tie : *blueprint->ties)
        leeway(tie.x(), tie.y()) = Leeway::Tie;
}

} // namespace barylab::check
