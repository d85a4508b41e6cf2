#include "widgets/figure/plane_view.h"
#include "widgets/lessons/perspective/solution.h"

namespace barylab::perspective {
namespace {

constexpr int equalSteps = 8;

/// The scanline's rays and what they hit, seen edge-on: w runs to the right, and y (for a column) or
/// x (for a row) upwards.
class SideView {
public:
    SideView(Figure& figure, const QRectF& area, const Record& record)
        : figure_(figure), record_(record), quad_(record.state.quad), axis_(record.state.axis()),
          view_(area, window()) {}

    void paint(Stage stage) {
        paintAxis();
        const Vec2 end = axis_ == 0 ? Vec2(1, 0.5) : Vec2(0.5, 1);
        const QPointF farEnd = at(quad_.at(end));
        figure_.line(at(quad_.at(Vec2::Ones() - end)), farEnd, {Ink::Faint, 1, Stroke::Dashed});
        paintEqualSteps();
        paintSection();
        paintPixel(stage);

        const QPointF eye = at(Vec3::Zero());
        figure_.marker(eye, Ink::Text);
        figure_.label(eye, words(Text::tr("eye")), {.direction = {0, -1}, .size = 14, .gap = 8});
        figure_.handle({.name = Text::tr("Tilt"), .at = farEnd, .tint = Ink::Light, .drag = tiltDrag()});
        const double angle = axis_ == 0 ? quad_.turn : quad_.tilt;
        figure_.label(farEnd, math("%1°", {Numbers(1).decimal(angle)}),
                      {.direction = {0, -1}, .size = 15, .tint = Ink::Light});
    }

private:
    /// Wide enough for any angle of the handle, so that the view holds still while it is dragged.
    PlaneWindow window() const {
        const double across = std::sin(radians(axis_ == 0 ? quad_.tilt : quad_.turn)) * quad_.size[1 - axis_];
        const double reach = quad_.distance + quad_.size[axis_] + across;
        return {false, {reach * 0.49, 0}, {reach * 1.14, (quad_.size[axis_] + across) * 1.2}};
    }

    QPointF at(const Vec3& point) const { return view_({-point.z(), point[axis_]}); }
    /// Any plane that faces the eye serves as the screen; this one is clear of the quad.
    double screenDistance() const { return quad_.distance * 0.7; }
    QPointF onScreen(const Vec2i& pixel) const {
        return at(record_.view.rayThrough(pixel).at(screenDistance()));
    }

    /// The nearest edge stays at its distance, so the far end runs round an ellipse.
    DragEdit tiltDrag() const {
        return editing<State>([view = view_, axis = axis_](State& s, const Drag& drag) {
            const auto angleAt = [&](QPointF point) {
                const Vec2 p = view.toWorld(point);
                return degrees(std::atan2((p.x() - s.quad.distance) / 2, p.y()));
            };
            double& angle = axis == 0 ? s.quad.turn : s.quad.tilt;
            angle = roundToHand(angle + angleAt(drag.to) - angleAt(drag.from), drag.free ? 0.1 : 1);
        });
    }

    void paintAxis() {
        const QRectF area = figure_.area();
        const Type type = figure_.legible({Face::Sans, 11});
        const double y = std::min(area.bottom() - 18, view_({0, -window().size.y() / 2}).y());
        const double spacing = tickSpacing(40 / view_.scale());
        figure_.line({view_({0, 0}).x(), y}, {area.right(), y}, {Ink::Faint});
        for (int i = 0; view_({i * spacing, 0}).x() < area.right() - 30; ++i) {
            const double x = view_({i * spacing, 0}).x();
            figure_.line({x, y - 3}, {x, y + 2}, {Ink::Faint});
            figure_.keepLabelsOff(figure_.rulerText({x, y + 3}, Numbers().text(i * spacing),
                                                    {type, Ink::Muted, Qt::AlignHCenter | Qt::AlignTop}));
        }
        figure_.formula({area.right() - 2, y + 4}, math("w"), 15, Qt::AlignRight | Qt::AlignTop);
    }

    void paintEqualSteps() {
        Vec2i first = record_.pixel, last = record_.pixel;
        first[axis_] = 0;
        last[axis_] = record_.state.resolution[axis_] - 1;
        figure_.line(onScreen(first), onScreen(last), {Ink::Muted, 2});
        const QPointF top = axis_ == 0 ? onScreen(last) : onScreen(first);
        figure_.label({top.x(), std::max(top.y(), figure_.area().top() + 20)}, words(Text::tr("screen")),
                      {.direction = {-1, -1}, .size = 14, .tint = Ink::Muted, .gap = 4});

        const auto count = static_cast<int>(record_.scanline.size());
        const int stride = std::max(1, (count - 1) / equalSteps);
        for (int i = std::max(0, count - 1) % stride / 2; i < count; i += stride) {
            const Probes& probes = record_.scanline[i];
            figure_.line(at(Vec3::Zero()), at(probes.correct.point), {Ink::Faint});
            const QPointF tick = onScreen(probes.pixel);
            figure_.line(tick - QPointF(4, 0), tick + QPointF(4, 0), {Ink::Text, 1.4});
            hits_ << at(probes.correct.point);
        }
    }

    /// The quad along the scanline, in the colours of its chequers.
    void paintSection() {
        const auto& line = record_.scanline;
        if (line.empty())
            return;
        figure_.line(at(line.front().correct.point), at(line.back().correct.point), {Ink::Muted, 7});
        for (std::size_t start = 0, end = 0; start + 1 < line.size(); start = end) {
            const bool dark = line[start].correct.fragment.dark;
            while (end + 1 < line.size() && line[end].correct.fragment.dark == dark)
                ++end;
            figure_.line(at(line[start].correct.point), at(line[end].correct.point),
                         {QColor(raster::perspective::chequerColour(dark)), 5});
        }
        // Like the marks of a ruler, behind the surface.
        const QLineF section(at(line.front().correct.point), at(line.back().correct.point));
        if (section.length() < 1)
            return;
        const QPointF behind =
            QPointF(section.dy(), -section.dx()) / section.length() * (axis_ == 0 ? -1 : 1);
        for (const QPointF hit : hits_)
            figure_.line(hit + 4 * behind, hit + 12 * behind, {Ink::Text, 1.5});
    }

    void paintPixel(Stage stage) {
        if (!record_.at) {
            figure_.line(at(Vec3::Zero()), at(record_.ray.at(window().size.x())),
                         {Ink::Ray, 1.5, Stroke::Dashed});
            return;
        }
        const Probe& correct = record_.at->correct;
        const Numbers& n = figure_.numbers();
        figure_.line(at(Vec3::Zero()), at(correct.point), {Ink::Ray, stage >= Stage::Ray ? 2.5 : 1.5});
        figure_.marker(onScreen(record_.pixel), Ink::Ray, Marker::Square, 3);
        if (const QPointF wrong = at(record_.rival(*record_.at).point);
            stage >= Stage::Linear && QLineF(wrong, at(correct.point)).length() > 0.5) {
            figure_.marker(wrong, rivalInk, Marker::Diamond);
            figure_.label(wrong, words(rivalName(record_)),
                          {.direction = {0.6, 1}, .size = 14, .tint = rivalInk, .plate = true});
        }
        figure_.marker(at(correct.point), correctInk, Marker::Disc, 6);
        if (stage >= Stage::InverseW) {
            const bool traced = stage == Stage::Compare && record_.hit.hit();
            figure_.label(
                at(correct.point), math(traced ? "@rt = w %1" : "w %1", {n.equalTo(correct.fragment.w)}),
                {.direction = {0.4, 1}, .size = 15, .tint = correctInk, .plate = true, .priority = 1});
        }
    }

    Figure& figure_;
    const Record& record_;
    const Quad& quad_;
    int axis_;
    PlaneView view_;
    QPolygonF hits_;
};

} // namespace

void paintSideView(Figure& figure, const QRectF& area, const Record& record, Stage stage) {
    const bool row = record.state.scan == Scan::Row;
    figure.text(area.topLeft(),
                row ? Text::tr("Row %1, seen edge-on").arg(record.pixel.y())
                    : Text::tr("Column %1, from the side").arg(record.pixel.x()),
                {{Face::SansBold, 13}, Ink::Text, Qt::AlignLeft | Qt::AlignTop});
    const QRectF note = figure.paragraph(area.adjusted(0, 19, 0, 0),
                                         Text::tr("Equal steps on the screen, and where they land."),
                                         {{Face::Sans, 12}, Ink::Muted, Qt::AlignLeft});
    const QRectF drawing(QPointF(area.left(), note.bottom() + 2), area.bottomRight());
    figure.setArea(drawing);
    SideView(figure, drawing, record).paint(stage);
}

} // namespace barylab::perspective
