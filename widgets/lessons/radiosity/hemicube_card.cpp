#include "core/radiosity/picture.h"
#include "widgets/lessons/radiosity/snapshot.h"

namespace barylab::radiosity_lesson {
namespace {

/// Patch i's hemicube, unfolded into a cross, and under it the numbers that it gives.
class HemicubeCard {
public:
    HemicubeCard(Figure& figure, const Snapshot& shown)
        : figure_(figure), shown_(shown), record_(shown.record), hemicube_(record_.f.hemicube()),
          across_(2 * hemicube_.resolution()), stage_(shown.moment.stage),
          replayed_(
              shown.i == record_.i && shown.j.value_or(record_.j) == record_.j
                  ? std::nullopt
                  : std::optional(hemicube_.replay(record_.room, shown.i, shown.j.value_or(record_.j)))),
          sight_(replayed_ ? *replayed_ : record_.sight) {}

    void paint(const QRectF& box) {
        constexpr double rowHeight = 28;
        const QString title = stage_ == Stage::Weight
                                  ? Text::tr("The weights ΔF, unfolded")
                                  : Text::tr("What patch %1 sees: its hemicube").arg(shown_.i + 1);
        const QRectF free = paintHeading(figure_, box, title);
        const double side =
            4 * std::max(1.0, std::floor(std::min(free.width(), free.height() - rowHeight - 8) / 4));
        cross_ = {std::round(free.center().x() - side / 2), free.top() + 7, side, side};
        figure_.setArea(box);
        paintPixels();
        paintFolds();
        if (shown_.j && !sight_.pixels.empty())
            pointAtJ();
        paintNumbers({box.left(), cross_.bottom() + 2, box.width(), rowHeight});
        offerClick();
    }

private:
    radiosity::Colours patchColours() const {
        if (shown_.isAboutFormFactors())
            return surfaceColours(record_);
        if (stage_ == Stage::Iterate && !record_.shoots()) // a sweep gathers the light from before it
            return shown_.before.radiosity / record_.state.world.scene.white;
        return shown_.colours;
    }

    /// A colour for each of the hemicube's own pixels.
    Image<Argb> pixelColours() const {
        const radiosity::Colours colours = patchColours();
        std::vector<Argb> palette{radiosity::screenColour(Rgb::Zero()), figure_.theme()(Ink::Grid).rgb()};
        for (int patch = 0; patch < colours.rows(); ++patch)
            palette.push_back(radiosity::screenColour(colours.row(patch)));
        const Image<double>& weights = hemicube_.weights();
        const double peak = weights(across_ / 2, across_ / 2);
        Image<Argb> pixels(across_, across_);
        for (int y = 0; y < across_; ++y)
            for (int x = 0; x < across_; ++x)
                if (weights(x, y) > 0)
                    pixels(x, y) = stage_ == Stage::Weight
                                       ? radiosity::screenColour(heatColour(weights(x, y) / peak))
                                       : palette[sight_.items(x, y) - radiosity::backSeen];
        if (shown_.j && stage_ != Stage::Weight)
            for (const Vec2i& pixel : sight_.pixels)
                pixels(pixel.x(), pixel.y()) = figure_.theme()(inkOfJ).rgb();
        return pixels;
    }

    /// Enlarged here, so that the lines between patches, or between large pixels, stay thin.
    void paintPixels() {
        const Image<Argb> pixels = pixelColours();
        const int side = std::min(figure_.pixelsFor(cross_).width(), 1400);
        const bool pixelGrid = cross_.width() >= 6 * across_;
        const bool patchLines =
            stage_ != Stage::Weight && (shown_.isAboutFormFactors() || record_.state.showPatches);
        std::vector<int> source(side + 1);
        for (int k = 0; k <= side; ++k)
            source[k] = std::min((2 * k + 1) * across_ / (2 * side), across_ - 1);
        const Argb colourOfJ = figure_.theme()(inkOfJ).rgb();
        const int rim = 1 + side / 400;
        Image<Argb> picture(side, side);
        for (int y = 0; y < side; ++y)
            for (int x = 0; x < side; ++x) {
                const int column = source[x];
                const int row = source[y];
                const int item = sight_.items(column, row);
                const bool onLine = pixelGrid ? source[x + 1] != column || source[y + 1] != row
                                              : patchLines && item >= 0 &&
                                                    (sight_.items(source[x + 1], row) != item ||
                                                     sight_.items(column, source[y + 1]) != item);
                const Argb colour = pixels(column, row);
                picture(x, y) = onLine ? colour - (colour >> 2 & 0x3F3F3F) : colour;
                if (colour != colourOfJ)
                    continue;
                for (const int reach : {-rim, rim})
                    if (pixels(source[std::clamp(x + reach, 0, side)], row) != colour ||
                        pixels(column, source[std::clamp(y + reach, 0, side)]) != colour)
                        picture(x, y) = packArgb(255, 255, 255);
            }
        figure_.image(cross_, toQImage(picture));
    }

    void paintFolds() {
        const double quarter = cross_.width() / 4;
        for (const QRectF& bar :
             {cross_.adjusted(quarter, 0, -quarter, 0), cross_.adjusted(0, quarter, 0, -quarter)})
            figure_.outline(bar, {inkOfI});
        const QPointF centre = cross_.center();
        for (const QPointF out : {QPointF(1, 0), QPointF(-1, 0), QPointF(0, 1), QPointF(0, -1)}) {
            const QPointF along = quarter * QPointF(out.y(), out.x());
            figure_.line(centre + 2 * quarter * out - along, centre + 2 * quarter * out + along,
                         {inkOfI, 2.5});
        }
        const auto note = [&](double x, const QString& text, Qt::Alignment align) {
            const Type type = figure_.legible({Face::Sans, 12});
            if (textWidth(type, text) < quarter - 6)
                figure_.keepLabelsOff(
                    figure_.text({x, cross_.top()}, text, {type, Ink::Muted, align | Qt::AlignVCenter}));
        };
        note(centre.x() - quarter - 5, Text::tr("horizon") + " →", Qt::AlignRight);
        note(cross_.right(), QString("%1 × %1").arg(hemicube_.resolution()), Qt::AlignRight);
    }

    void pointAtJ() {
        const Vec2i pixel = replayed_ ? sight_.pixels[sight_.pixels.size() / 2] : record_.examplePixel();
        const QPointF at =
            cross_.topLeft() + QPointF(pixel.x() + 0.5, pixel.y() + 0.5) * cross_.width() / across_;
        const bool tiny = static_cast<double>(sight_.pixels.size()) < 0.002 * hemicube_.pixelCount();
        if (stage_ == Stage::Weight || tiny) {
            figure_.circle(at, 10, {Tint(Ink::Paper).faded(0.85), 3.6});
            figure_.circle(at, 10, {inkOfJ, 1.6});
        }
        figure_.label(at, math(stage_ == Stage::Weight ? "(x, y, z)" : "j"),
                      {.size = 16, .tint = inkOfJ, .gap = 13, .plate = true});
    }

    void paintNumbers(const QRectF& row) {
        const auto write = [&](const Numbers& n) {
            Formula rowSum = math("Σ_j F_{@pij} %1", {n.equalTo(record_.f.rowSum(shown_.i))});
            if (shown_.j)
                return math("F_{@pi@rj} %1,%2%3",
                            {n.equalTo(record_.f(shown_.i, *shown_.j)), words("   "), rowSum});
            if (stage_ < Stage::Start)
                return rowSum;
            return named(math("B_@pi"), n.tuple(Rgb(shown_.light.radiosity.row(shown_.i))));
        };
        constexpr int size = 17;
        for (int decimals = figure_.numbers().decimals(); decimals > 0; --decimals)
            if (const Formula line = write(Numbers(decimals));
                typeset(line, size, {}, figure_.style().smallestText).width <= row.width()) {
                figure_.formula(row.center(), line, size);
                return;
            }
    }

    /// A click on a pixel makes the patch that it sees j, and shows their form factor.
    void offerClick() {
        const auto click = [cross = cross_, solved = record_.solved, i = shown_.i,
                            jump = !shown_.isAboutFormFactors()](State& s,
                                                                 QPointF at) -> std::optional<StepKey> {
            const radiosity::FormFactors& f = solved->run.formFactors();
            const Image<int> items = f.hemicube().replay(f.room(), i, i).items;
            const QPointF pixel = (at - cross.topLeft()) * items.width() / cross.width();
            const int x = static_cast<int>(pixel.x());
            const int y = static_cast<int>(pixel.y());
            if (!items.contains(x, y) || items(x, y) < 0)
                return {};
            s.other = placeOf(f.room(), items(x, y));
            return jump ? std::optional(StepKey{static_cast<int>(Stage::Sum)}) : std::nullopt;
        };
        figure_.region({.area = cross_, .click = editing<State>(click)});
    }

    Figure& figure_;
    const Snapshot& shown_;
    const Record& record_;
    const radiosity::Hemicube& hemicube_;
    const int across_;
    const Stage stage_;
    const std::optional<radiosity::Sight> replayed_; ///< where the step is not about the two chosen patches
    const radiosity::Sight& sight_;
    QRectF cross_;
};

} // namespace

void paintHemicubeCard(Figure& figure, const QRectF& box, const Snapshot& snapshot) {
    HemicubeCard(figure, snapshot).paint(box);
}

} // namespace barylab::radiosity_lesson
