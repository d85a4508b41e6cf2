#include "core/raster/renderer.h"
#include "widgets/explain/vertex_symbols.h"
#include "widgets/lessons/phong/views.h"

namespace barylab::phong_lesson {
namespace {

/// The frame's pixels round the triangle, with room for the labels.
ImagePane paneAround(const QRectF& room, const Vec2i& resolution, const Walk& walk) {
    Eigen::AlignedBox2d box;
    for (const scanline::Sample& corner : walk.corners)
        box.extend(corner.screen.cwiseMax(0).cwiseMin(resolution.cast<double>()));
    const Vec2 size = box.sizes().cwiseMax(4);
    const double cell = std::min(0.55 * room.width() / size.x(), 0.72 * room.height() / size.y());
    return ImagePane::magnifier(room, resolution, box.center().cast<int>(), cell);
}

/// The winner's pixels as they are, and the others nearly transparent.
Image<Argb> winnersPixels(const Record& record, const raster::PixelBox& shown) {
    Drawing drawing = record.drawing();
    drawing.options.keepIds = true;
    drawing.options.transparentBackground = true;
    drawing.options.region = shown;
    const State& state = record.state;
    thread_local raster::Renderer renderer;
    const raster::Frame& frame =
        renderer.render(drawing.scene, state.camera, state.resolution, drawing.options);
    const int winner = record.pixel->ofWinner<raster::history::DepthTested>()->primitive;
    Image<Argb> picture(state.resolution.x(), state.resolution.y());
    for (int y = 0; y < shown.height(); ++y)
        for (int x = 0; x < shown.width(); ++x) {
            const Argb colour = frame.colour(x, y);
            picture(shown.left + x, shown.top + y) =
                frame.primitives(x, y) == winner ? colour : colour >> 3 & 0x1F1F1F1F;
        }
    return picture;
}

class WalkFigure {
public:
    WalkFigure(Figure& figure, const Record& record, const Stage& stage)
        : figure_(figure), record_(record), stage_(stage), walk_(*record.walk),
          pane_(paneAround(figure.area(), record.state.resolution, walk_)) {}

    void paint() {
        pane_.paint(figure_, winnersPixels(record_, pane_.shown()));
        const QPolygonF triangle{corner(0), corner(1), corner(2)};
        figure_.outline(triangle, {Ink::Text, 1.5});
        const double row = end(Walk::across).y();
        figure_.line({pane_.rect().left(), row}, {pane_.rect().right(), row},
                     {Ink::Accent, 1, Stroke::Dashed});
        for (int blend = 0; blend < 3 && blend <= blendsBegun(); ++blend)
            paintBlend(blend);
        const QPointF middle = (corner(0) + corner(1) + corner(2)) / 3;
        for (int i = 0; i < 3; ++i) {
            const bool known = !record_.litAtVertices() || stage_.key >= litKey(i);
            paintSample(walk_.corners[i], known ? atVertex(carriedSymbol(record_), i) : math(vertexName(i)),
                        vertexInk(i), {0, corner(i).y() < middle.y() ? -1.0 : 1.0}, known);
        }
        offerPoint(figure_, pane_, record_.state, Text::tr("P, enlarged"));
    }

private:
    QPointF corner(int i) const { return pane_(walk_.corners[i].screen); }
    QPointF end(int blend) const { return pane_(walk_.blend(blend).result.screen); }

    /// The key of the step at which a vertex's intensity is known.
    StepKey litKey(int vertex) const {
        const PhongRecord& lit = record_.lit[vertex];
        return lightingKey(lit, vertex, lit.stepCount() - 2);
    }

    /// The last blend that the steps have reached, or −1.
    int blendsBegun() const {
        if (stage_.onWalk())
            return stage_.subject;
        const bool before = record_.litAtVertices()
                                ? stage_.lightsAPoint() || stage_.event < 0
                                : stage_.kind == Stage::Surface || stage_.kind == Stage::NormalTransform;
        return before ? -1 : Walk::across;
    }

    void paintBlend(int index) {
        const scanline::Blend& blend = walk_.blend(index);
        const bool current = stage_.onWalk() && stage_.subject == index;
        const double width = current ? 3.6 : 2;
        figure_.line(pane_(blend.from.screen), pane_(blend.to.screen), {Ink::Paper, width + 2});
        figure_.line(pane_(blend.from.screen), pane_(blend.to.screen), {Tint(Ink::Accent).faded(0.4), width});
        figure_.arrow(pane_(blend.from.screen), end(index), {Ink::Accent, width});
        if (current)
            figure_.label((pane_(blend.from.screen) + end(index)) / 2,
                          math("s %1", {figure_.numbers().equalTo(blend.screenShare)}),
                          {.direction = index == Walk::across ? QPointF(0, -1) : QPointF(2 * index - 1, -0.5),
                           .size = 15,
                           .tint = Ink::Accent,
                           .plate = true});

        paintSample(blend.result, atBlend(carriedSymbol(record_), index), Ink::Accent,
                    index == Walk::across ? QPointF(0, 1) : QPointF(2 * index - 1, -0.6),
                    !current || stage_.kind == Stage::Blend, index != Walk::across);
    }

    /// An intensity is shown as its colour, and a normal as an arrow.
    void paintSample(const scanline::Sample& sample, const Formula& name, Ink ink, QPointF side, bool known,
                     bool marked = true) {
        const QPointF at = pane_(sample.screen);
        if (known && !record_.litAtVertices()) {
            const Vec3 seen = cameraAxes(record_.state.camera).transpose() * sample.value;
            const QPointF tip = at + 0.16 * pane_.rect().height() * QPointF(seen.x(), -seen.y());
            figure_.arrow(at, tip, {Tint(Ink::Paper).faded(0.8), 4.4});
            figure_.arrow(at, tip, {ink, 2});
        }
        if (marked && known && record_.litAtVertices()) {
            const Scene& scene = record_.state.scene.scene;
            figure_.marker(at, ink, Marker::Ring, 9);
            figure_.marker(
                at,
                toQColor(phong::encode(sample.value, scene.white, record_.options.lighting.encoding).shown),
                Marker::Disc, 7.5);
        } else if (marked) {
            figure_.marker(at, ink);
        }
        const Numbers brief(std::min(2, figure_.numbers().decimals()));
        figure_.label(at, known ? named(name, brief.tuple(sample.value)) : name,
                      {.direction = side, .size = 14, .tint = ink, .gap = 13, .plate = true, .priority = 1});
    }

    Figure& figure_;
    const Record& record_;
    const Stage& stage_;
    const Walk& walk_;
    ImagePane pane_;
};

} // namespace

void paintWalk(Figure& figure, const Record& record, const Stage& stage) {
    WalkFigure(figure, record, stage).paint();
}

} // namespace barylab::phong_lesson
