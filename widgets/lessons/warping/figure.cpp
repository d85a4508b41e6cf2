// Lays the figure out, and draws the sources, the warp, the truth and their difference.
#include "widgets/explain/backdrop.h"
#include "widgets/explain/image_pane.h"
#include "widgets/lessons/warping/record.h"

namespace barylab::warping {
namespace {

constexpr double captionHeight = 22;
constexpr double gutter = 10;
constexpr Qt::Alignment leftMiddle = Qt::AlignLeft | Qt::AlignVCenter;

Image<Argb> depthPicture(const Image<float>& depths) {
    float least = 1;
    float most = 0;
    for (const float depth : std::span(depths.row(0), depths.row(depths.height())))
        if (depth < 1) {
            least = std::min(least, depth);
            most = std::max(most, depth);
        }
    // Near is dark, and only the background is white.
    const double gain = most > least ? 0.75 / (most - least) : 0;
    Image<Argb> picture(depths.width(), depths.height());
    std::transform(depths.row(0), depths.row(depths.height()), picture.row(0), [=](float depth) {
        const int grey = depth < 1 ? toByte(0.12 + gain * (depth - least)) : 255;
        return packArgb(grey, grey, grey);
    });
    return picture;
}

Image<Argb> differencePicture(const warp::Comparison& comparison, const Theme& theme) {
    constexpr double fullError = 64;
    std::array<Argb, 256> ofError{};
    for (int error = 0; error < std::ssize(ofError); ++error)
        ofError[error] = theme.wash(Ink::Bad, std::min(1.0, error / fullError)).rgb();
    std::array<Argb, 4> ofGap{};
    for (int gap = 1; gap < std::ssize(ofGap); ++gap)
        ofGap[gap] = theme(gapInk(static_cast<warp::Gap>(gap))).rgb();
    const Image<warp::Gap>& gaps = comparison.gaps;
    Image<Argb> picture(gaps.width(), gaps.height());
    std::transform(gaps.row(0), gaps.row(gaps.height()), comparison.error.row(0), picture.row(0),
                   [&](warp::Gap gap, std::uint8_t error) {
                       return gap == warp::Gap::None ? ofError[error] : ofGap[static_cast<int>(gap)];
                   });
    return picture;
}

void tintSecondSource(Image<Argb>& picture, const warp::Warped& warped, Argb tint) {
    const int firstTurn = picture.width() * picture.height();
    const auto half = [](Argb colour) { return colour >> 1 & 0x7F7F7F; };
    std::transform(picture.row(0), picture.row(picture.height()), warped.turn.row(0), picture.row(0),
                   [&](Argb colour, int turn) {
                       return turn < firstTurn ? colour : 0xFF000000 | (half(colour) + half(tint));
                   });
}

class Panes {
public:
    Panes(Figure& figure, const Record& record, const Moment& moment)
        : figure_(figure), record_(record), state_(record.state), moment_(moment), whole_(figure.area()) {}

    void paint() {
        const QRectF area = whole_.adjusted(gutter, 0, -gutter, -2);
        if (state_.layout == Layout::Large)
            paintLarge(area);
        else
            paintAll(area);
        figure_.setArea(whole_);
    }

private:
    /// Three columns and two rows of rooms in the middle of the area, each under its caption.
    QRectF room(const QRectF& area, int column, int row, double footer) const {
        const double shape = std::clamp(state_.aspect(), 1.0, 2.0);
        const double height = std::floor(std::max(1.0, std::min((area.height() - footer) / 2 - captionHeight,
                                                                (area.width() - 2 * gutter) / 3 / shape)));
        const double width = std::floor(height * shape);
        const QPointF corner = area.center() - QPointF(1.5 * width + gutter, height + footer / 2);
        return {std::round(corner.x() + column * (width + gutter)),
                std::round(corner.y() + row * (height + captionHeight)), width, height};
    }

    void paintAll(const QRectF& area) {
        const auto at = [&](int column, int row) { return room(area, column, row, captionHeight); };
        // Until there is a difference to show, the cameras have its place too.
        const bool compared = moment_.stage == Stage::Compare;
        paintOutside(compared ? at(2, 0) : at(2, 0).united(at(2, 1)));
        // With two sources, the depth buffer borrows the other one's place while it is being read.
        const int followed = state_.followed();
        paintSource(at(followed, 0), followed);
        if (state_.useSecond && moment_.stage > Stage::Distance)
            paintSource(at(1 - followed, 0), 1 - followed);
        else
            paintDepth(at(1 - followed, 0));
        paintWarp(at(0, 1));
        paintTruth(at(1, 1));
        if (compared)
            paintDifference(at(2, 1));
    }

    void paintLarge(const QRectF& area) {
        const auto at = [&](int column, int row) { return room(area, column, row, 4); };
        paintOutside(at(2, 1));
        paintSource(at(2, 0), state_.followed());
        paintWarp(at(0, 0).united(at(1, 1)));
    }

    /// Writes the caption, and confines what follows to the room.
    void begin(const QRectF& room, const QString& title, Ink ink, const QString& note = {}) {
        figure_.setArea(whole_);
        const double y = room.top() - captionHeight / 2 + 1;
        const QRectF written = figure_.heading({room.left(), y}, title, room.width(), ink);
        const Type small = figure_.legible({Face::Sans, 12});
        if (!note.isEmpty() && written.right() + 8 + textWidth(small, note) <= room.right())
            figure_.text({room.right(), y}, note, {small, Ink::Muted, Qt::AlignRight | Qt::AlignVCenter});
        figure_.setArea(room);
    }

    void paintOutside(const QRectF& room) {
        begin(room, Text::tr("Cameras"), Ink::Text);
        paintCameras(figure_, room, record_, moment_);
    }

    void offerChoice(const ImagePane& pane, int source) {
        figure_.region({.area = pane.rect(), .click = clicking<State>([pane, source](State& s, QPointF at) {
                                                 s.source = static_cast<Which>(source);
                                                 s.pixel = pane.pixelAt(at);
                                             })});
    }

    void paintSource(const QRectF& room, int source) {
        const ImagePane pane(room, state_.resolution);
        begin(room, state_.useSecond ? Text::tr("Source %1").arg(source + 1) : Text::tr("Source"),
              sourceInk(source));
        pane.paint(figure_, record_.sources[source].colour);
        offerChoice(pane, source);
        if (moment_.stage == Stage::Arrival)
            if (const warp::Origin& rival = record_.arrivals[moment_.index].origin;
                rival.source == source && !record_.isChosen(rival)) {
                const QPointF at = pane.cell(rival.pixel).center();
                figure_.circle(at, 6, {Ink::Paper, 4.6});
                figure_.circle(at, 6, {Ink::Text, 2});
            }
        if (source == state_.followed())
            pane.offerCursor(figure_, Text::tr("Pixel"), state_.pixel,
                             editing<State>([](State& s, const Vec2i& pixel) { s.pixel = pixel; }));
    }

    void paintDepth(const QRectF& room) {
        const ImagePane pane(room, state_.resolution);
        begin(room, Text::tr("Its depth buffer"), sourceInk(state_.followed()), Text::tr("near is dark"));
        pane.paint(figure_, depthPicture(record_.source().depth));
        pane.markPixel(figure_, state_.pixel);
        offerChoice(pane, state_.followed());
    }

    /// A drag on a picture of the new camera moves that camera, and a click follows what landed there.
    void offerNewCamera(const ImagePane& pane) {
        const SpaceView view = pane.space(state_.newCamera);
        Region region = view.navigation<State>([](State& s, const Camera& moved) { s.newCamera = moved; },
                                               [](State& s) { s.setBaseline(0); });
        if (state_.motion == Motion::Sideways) {
            region.zoom = {};
            region.drag =
                editing<State>([unit = view.unitAt(state_.newCamera.target)](State& s, const Drag& drag) {
                    s.setBaseline(roundToHand(s.baseline() - unit * drag.shift().x(), 2 * unit));
                });
        }
        region.click = clicking<State>([pane, warped = record_.warped](State& s, QPointF at) {
            if (const auto origin = warped->originAt(pane.pixelAt(at))) {
                s.source = static_cast<Which>(origin->source);
                s.pixel = origin->pixel;
            }
        });
        figure_.region(region);
    }

    void markTarget(const ImagePane& pane) {
        figure_.setArea(pane.rect());
        if (moment_.stage == Stage::Shift)
            paintShift(pane);
        if (record_.target && moment_.stage >= Stage::Land)
            pane.markPixel(figure_, *record_.target);
    }

    /// The chosen pixel's ray as the new camera sees it, and the pixel's move along the screen.
    void paintShift(const ImagePane& pane) {
        const warp::Path& path = record_.path;
        const Camera& from = record_.source().camera;
        const Ray ray = rayThrough(from, path.ndc, state_.aspect());
        edgedLine(figure_, pane.space(state_.newCamera), ray.at(from.nearPlane), ray.at(100 * from.farPlane),
                  {sourceInk(state_.followed()), 1.5, Stroke::Dashed});
        figure_.marker(pane(path.centre), sourceInk(state_.followed()), Marker::Ring);
        if (record_.target && path.shift().norm() * pane.scale() > 8)
            figure_.arrow(pane(path.centre), pane(*path.landing), {newInk, 2});
    }

    void paintWarp(const QRectF& room) {
        const ImagePane pane(room, state_.resolution);
        if (moment_.stage < Stage::Arrival) {
            begin(room, Text::tr("Warped"), newInk);
            figure_.fillCell(pane.rect(), Ink::Panel);
            figure_.outline(pane.rect(), {Ink::Rule, 1, Stroke::Dashed});
        } else {
            const auto warped = record_.warpedBy(moment_);
            const double share = 100 * warped->shareOfHolesAfter(state_.sourceCount() - 1);
            begin(room, Text::tr("Warped"), newInk,
                  moment_.stage >= Stage::Whole ? Text::tr("%1 % holes").arg(share, 0, 'f', 1) : QString());
            Image<Argb> picture = record_.pictureOf(*warped);
            if (state_.useSecond && state_.tintSecond)
                tintSecondSource(picture, *warped, figure_.theme()(sourceInk(1)).rgb());
            pane.paint(figure_, picture);
        }
        markTarget(pane);
        offerNewCamera(pane);
    }

    void paintTruth(const QRectF& room) {
        const ImagePane pane(room, state_.resolution);
        begin(room, Text::tr("True picture"), newInk);
        pane.paint(figure_, record_.truth.colour);
        markTarget(pane);
        offerNewCamera(pane);
    }

    void paintDifference(const QRectF& room) {
        const ImagePane pane(room, state_.resolution);
        begin(room, Text::tr("Difference"), Ink::Text);
        offerNewCamera(pane);
        pane.paint(figure_, differencePicture(record_.comparison, figure_.theme()));
        paintLegend({room.right(), room.bottom() + captionHeight / 2 + 1});
    }

    /// From right to left.
    void paintLegend(QPointF at) {
        using warp::Gap;
        figure_.setArea(whole_);
        const Type type = figure_.legible({Face::Sans, 12});
        for (const auto& [ink, text] : {std::pair{Ink::Bad, Text::tr("wrong colour")},
                                        {gapInk(Gap::Crack), Text::tr("cracks")},
                                        {gapInk(Gap::Outside), Text::tr("out of frame")},
                                        {gapInk(Gap::Hidden), Text::tr("hidden")}}) {
            if (at.x() - textWidth(type, text) - 14 < whole_.left())
                return;
            const double left =
                figure_.text(at, text, {type, Ink::Muted, Qt::AlignRight | Qt::AlignVCenter}).left();
            figure_.fillCell({left - 14, at.y() - 5, 10, 10}, ink);
            at.setX(left - 26);
        }
    }

    Figure& figure_;
    const Record& record_;
    const State& state_;
    const Moment& moment_;
    QRectF whole_;
};

} // namespace

void paintFigure(Figure& figure, const Record& record, const Moment& moment) {
    Panes(figure, record, moment).paint();
}

} // namespace barylab::warping
