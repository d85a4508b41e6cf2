// Lays the figure out, and draws the buffers' small pictures, legends and magnifier.
#include "core/raster/views.h"
#include "widgets/lessons/zbuffer/panes.h"
#include "widgets/style/recent.h"

namespace barylab::zbuffer {
namespace {

using raster::View;

constexpr double captionHeight = 24;
constexpr Qt::Alignment leftMiddle = Qt::AlignLeft | Qt::AlignVCenter;
constexpr Type noteType{Face::Sans, 12};

class Panes {
public:
    Panes(Figure& figure, const Record& record, const Moment& moment)
        : figure_(figure), record_(record), state_(record.state), moment_(moment),
          drawn_(record.drawnBy(moment)) {}

    void paint() {
        const QRectF whole = figure_.area();
        const QRectF area = whole.adjusted(12, 4, -12, -4);
        const double sideWidth =
            std::round(std::min(std::clamp(0.24 * area.width(), 222.0, 330.0), area.width() / 2));
        QRectF main = area.adjusted(0, 0, -sideWidth - 14, 0);
        QRectF side = area.adjusted(area.width() - sideWidth, 0, 0, 0);

        if (state_.outside)
            paintOutside(figure_, QRectF(whole.topLeft(), QPointF(main.right(), whole.bottom())).toRect(),
                         record_, moment_);
        figure_.setArea(whole);

        thread_local raster::Renderer small;
        const QRectF strip = state_.showBuffers && !state_.outside ? takeStrip(main) : QRectF();
        if (state_.buffer == View::Depth || !strip.isEmpty())
            depthRange_ = record_.depthRange(small);
        if (!strip.isEmpty())
            paintStrip(strip, small);
        const raster::Frame& frame = wholeFrame();

        const double insetHeight = state_.outside
                                       ? std::min(sideWidth / state_.aspect(), 0.42 * side.height())
                                       : 0.27 * side.height();
        const QRectF inset(side.left(), side.top() + captionHeight, sideWidth, std::round(insetHeight));
        if (state_.outside) {
            caption(inset, bufferTitle());
            paintPicture(figure_, {inset, state_.resolution, state_.window}, frame, record_, moment_, true);
        } else {
            const ImagePane pane(main.adjusted(0, captionHeight, 0, -captionHeight), state_.resolution,
                                 state_.window);
            const QRectF row(main.left(), pane.rect().top(), main.width(), pane.rect().height());
            const QRectF framed = pane.rect().width() >= 340 ? pane.rect() : row;
            paintLegend(framed, caption(framed, bufferTitle()).right() + 12);
            paintMemory(framed);
            paintPicture(figure_, pane, frame, record_, moment_, false);
            paintMagnifier(inset, frame);
        }
        figure_.setArea(whole);
        side.setTop(inset.bottom() + 6);
        paintHistory(figure_, side, record_, moment_);
    }

private:
    /// Moving the pixel, and most steps, leave it as it is.
    const raster::Frame& wholeFrame() const {
        auto subject = std::tuple(record_.scene(), state_.camera, record_.options, state_.buffer, drawn_,
                                  state_.resolution, depthRange_);
        thread_local raster::Renderer renderer;
        thread_local Recent<decltype(subject), const raster::Frame*> kept;
        return *kept.get(subject, [this] {
            return &record_.draw(renderer, state_.buffer, drawn_, state_.resolution, depthRange_);
        });
    }

    QString bufferTitle() const { return bufferOptions()[static_cast<int>(state_.buffer)].label; }

    QRectF caption(const QRectF& above, const QString& text) {
        return figure_.heading({above.left(), above.top() - captionHeight / 2}, text, above.width());
    }

    /// Below the picture if there is height to spare, else beside it if there is width.
    QRectF takeStrip(QRectF& main) const {
        const QRectF all = main;
        const double below = all.width() / 6 / 1.5 + 20;
        const double spare = all.height() - 2 * captionHeight - all.width() / state_.aspect();
        if (spare >= 0.8 * below && all.width() >= 400) {
            main.setBottom(all.bottom() - below - 4);
            return {all.left(), all.bottom() - below, all.width(), below};
        }
        if (all.width() < 520 || all.height() < 360)
            return {};
        const double beside = std::clamp(all.height() / 6, 68.0, 130.0);
        main.setLeft(all.left() + beside + 10);
        return {all.topLeft(), QSizeF(beside, all.height())};
    }

    void paintStrip(const QRectF& strip, raster::Renderer& renderer) {
        const auto options = bufferOptions();
        const int count = static_cast<int>(options.size());
        const QPointF pitch = strip.width() > strip.height() ? QPointF(strip.width() / count, 0)
                                                             : QPointF(0, strip.height() / count);
        const QSizeF slot(pitch.x() > 0 ? pitch.x() : strip.width(),
                          pitch.y() > 0 ? pitch.y() : strip.height());
        for (int i = 0; i < count; ++i) {
            const auto view = static_cast<View>(i);
            const QRectF place(strip.topLeft() + i * pitch, slot);
            const QRectF room = place.adjusted(2, 4, -2, -18);
            // Just enough pixels for the part that is shown.
            const double share = figure_.pixelsFor(room).width() * state_.window.zoom / state_.resolution.x();
            const double sharpness = figure_.style().scenePainter ? 1 : 2;
            const double factor = std::min({sharpness * share, 1.0, 600.0 / state_.resolution.maxCoeff()});
            const Vec2i size = (factor * state_.resolution.cast<double>()).array().round().max(1).cast<int>();
            const ImagePane pane(room, size, state_.window);
            pane.paint(figure_, record_.draw(renderer, view, drawn_, size, depthRange_).colour);
            const bool chosen = view == state_.buffer;
            if (chosen)
                figure_.outline(pane.rect().adjusted(-1, -1, 1, 1), {Ink::Accent, 2});
            const Type type = figure_.legible({chosen ? Face::SansBold : Face::Sans, 11});
            figure_.text({place.center().x(), pane.rect().bottom() + 10},
                         elideText(type, options[i].label, place.width()),
                         {type, chosen ? Ink::Accent : Ink::Muted});
            figure_.region(
                {.area = place, .click = clicking<State>([view](State& s, QPointF) { s.buffer = view; })});
        }
    }

    /// At the right end of the picture's caption, as far as there is room.
    void paintLegend(const QRectF& picture, double leftmost) {
        QPointF at(picture.right(), picture.top() - captionHeight / 2);
        const auto write = [&](const QString& text) {
            if (at.x() - textWidth(figure_.legible(noteType), text) >= leftmost)
                at.setX(
                    figure_.text(at, text, {noteType, Ink::Muted, Qt::AlignRight | Qt::AlignVCenter}).left() -
                    5);
        };
        const auto ramp = [&](int count, double width, const auto& colourOf) {
            for (int i = count - 1; i >= 0; --i, at.rx() -= width)
                figure_.fillCell({at.x() - width, at.y() - 5, width, 10}, colourOf(i));
            figure_.outline(QRectF(at.x(), at.y() - 5, count * width, 10), {Ink::Rule});
            at.rx() -= 5;
        };
        switch (state_.buffer) {
        case View::Depth: {
            const Numbers numbers(std::clamp(qCeil(1.5 - std::log10(depthRange_->y() - depthRange_->x())), 2,
                                             Numbers::maxDecimals));
            write(numbers.text(depthRange_->y()));
            ramp(24, 3, [](int i) { return toQColor(Rgb::Constant(i / 23.0)); });
            return write(numbers.text(depthRange_->x()));
        }
        case View::Overdraw:
            write(Text::tr("8 or more fragments"));
            ramp(8, 11, [](int i) { return QColor(raster::overdrawColour(i + 1)); });
            return write("1");
        case View::Ids: return write(Text::tr("a colour for each triangle"));
        case View::Normals: return write("RGB = (N + 1) / 2");
        case View::Weights: return write("RGB = (α, β, γ)");
        case View::Colour:
            return write(Text::tr("%1 of %2 primitives drawn").arg(drawn_).arg(record_.primitiveCount()));
        }
    }

    void paintMemory(const QRectF& picture) {
        const auto memory = raster::bufferMemory(state_.resolution, state_.depthFormat);
        const bool large = memory.colour >= 1'000'000;
        const auto amount = [large](std::int64_t bytes) {
            return QString::number(static_cast<double>(bytes) / (large ? 1e6 : 1e3), 'g', 4);
        };
        const QString text = Text::tr("%1×%2 pixels: colour %3 + depth %4 = %5 %6")
                                 .arg(state_.resolution.x())
                                 .arg(state_.resolution.y())
                                 .arg(amount(memory.colour), amount(memory.depth),
                                      amount(memory.colour + memory.depth), large ? "MB" : "kB");
        figure_.text({picture.left(), picture.bottom() + captionHeight / 2},
                     elideText(figure_.legible(noteType), text, picture.width()),
                     {noteType, Ink::Muted, leftMiddle});
    }

    /// What a cell of the magnifier says, in the views that hold one number a pixel.
    QString numberAt(const raster::Frame& frame, int x, int y) const {
        if (state_.buffer == View::Depth)
            return QString::number(frame.depth(x, y), 'f', 4);
        if (state_.buffer == View::Overdraw)
            return QString::number(frame.overdraw(x, y));
        const auto id = state_.buffer == View::Ids ? frame.idAt(x, y) : std::nullopt;
        return id && id->triangle ? QString::number(*id->triangle) : QString();
    }

    void paintMagnifier(const QRectF& room, const raster::Frame& frame) {
        const double cell = state_.buffer == View::Depth      ? 50
                            : state_.buffer == View::Ids      ? 36
                            : state_.buffer == View::Overdraw ? 22
                                                              : 15;
        const ImagePane pane = ImagePane::magnifier(room, state_.resolution, state_.pixel, cell);
        caption(room, Text::tr("Pixel (%1, %2)").arg(state_.pixel.x()).arg(state_.pixel.y()));
        pane.paint(figure_, frame.colour);
        const Type type = figure_.legible({Face::Sans, 10});
        const bool tight = textWidth(type, "0.0000") >= pane.scale() - 4;
        for (int y = pane.shown().top; y < pane.shown().bottom; ++y)
            for (int x = pane.shown().left; x < pane.shown().right; ++x)
                if (const QString text = numberAt(frame, x, y).replace("0.", tight ? "." : "0.");
                    !text.isEmpty() && textWidth(type, text) < pane.scale() - 2)
                    figure_.text(pane.cell({x, y}).center(), text, {type, legibleOn(frame.colour(x, y))});
        const QRectF whole = figure_.area();
        figure_.setArea(pane.rect());
        outlinePrimitive(figure_, pane, record_, moment_, false);
        figure_.setArea(whole);
        pane.markPixel(figure_, state_.pixel);
        figure_.region({.area = pane.rect(), .click = clicking<State>([pane](State& s, QPointF at) {
                                                 choosePixel(s, pane.pixelAt(at));
                                             })});
    }

    Figure& figure_;
    const Record& record_;
    const State& state_;
    const Moment& moment_;
    int drawn_;
    std::optional<Vec2> depthRange_;
};

} // namespace

void paintFigure(Figure& figure, const Record& record, const Moment& moment) {
    Panes(figure, record, moment).paint();
}

Tint objectTint(const Scene& scene, int object) {
    const Rgb& kd = scene.objects[object].material.kd;
    if (kd.maxCoeff() > kd.minCoeff())
        return toQColor(Rgb(0.88 * kd / kd.maxCoeff()));
    const auto isGrey = [](const Object& other) {
        return other.material.kd.maxCoeff() == other.material.kd.minCoeff();
    };
    constexpr std::array inks{Ink::C, Ink::A, Ink::B, Ink::Ray, Ink::Light, Ink::Normal};
    return std::ranges::count_if(scene.objects, isGrey) == 1 ? Ink::Muted : inks[object % inks.size()];
}

} // namespace barylab::zbuffer
