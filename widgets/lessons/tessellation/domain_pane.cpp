#include "core/geometry/barycentric.h"
#include "widgets/figure/plane_view.h"
#include "widgets/lessons/tessellation/record.h"
#include "widgets/lessons/tessellation/wires.h"

namespace barylab::tessellation {
namespace {

/// The domain as an equilateral triangle, in the figure's units.
class DomainView {
public:
    explicit DomainView(const QRectF& room) {
        const double tall = std::sqrt(0.75);
        side_ = std::max(10.0, std::min(room.width() - 84, (room.height() - 76) / tall));
        const Vec2 middle(room.center().x(), room.center().y());
        corners_ = {middle + side_ * Vec2(0, -tall / 2), middle + side_ * Vec2(-0.5, tall / 2),
                    middle + side_ * Vec2(0.5, tall / 2)};
    }

    double side() const { return side_; }
    QRectF bounds() const { return {QPointF(corners_[1].x(), corners_[0].y()), toPoint(corners_[2])}; }
    QPointF corner(int index) const { return toPoint(corners_[index]); }
    QPointF operator()(const Vec3& weights) const { return toPoint(interpolate(weights, corners_)); }
    Vec3 weightsAt(QPointF point) const { return bary::Precomputed(corners_)({point.x(), point.y()}); }
    QPointF outwards(QPointF point) const { return point - (*this)(Vec3::Constant(1.0 / 3)); }

private:
    Triangle2 corners_;
    double side_;
};

struct HeightsSubject {
    tess::HeightMap heights;
    std::array<Vec2, 3> sts;
    QColor ink;

    bool operator==(const HeightsSubject&) const = default;
};

/// The part of the height map that the patch covers: the higher, the stronger the ink.
void paintHeights(Figure& figure, const DomainView& view, const Record& record) {
    const HeightsSubject subject{record.state.heights, record.abc().patch.sts, figure.theme()(Ink::Light)};
    const auto render = [subject](QSize size) {
        const double width = size.width();
        const double height = size.height();
        const bary::Precomputed<double> weightsAt({Vec2(width / 2, 0), Vec2(0, height), Vec2(width, height)});
        Image<Argb> picture(size.width(), size.height());
        for (int y = 0; y < size.height(); ++y)
            for (int x = 0; x < size.width(); ++x)
                if (const Vec3 weights = weightsAt({x + 0.5, y + 0.5}); weights.minCoeff() >= 0) {
                    const double h = tess::heightAt(subject.heights, interpolate(weights, subject.sts));
                    picture(x, y) =
                        qPremultiply((subject.ink.rgb() & RGB_MASK) | packArgb(0, 0, 0, toByte(0.7 * h)));
                }
        return toQImage(picture);
    };
    figure.image(view.bounds(), SlowPicture{Values::of(subject), render});
}

void paintRings(Figure& figure, const Record& record, const Moment& moment,
                const std::vector<QPointF>& points, double spacing) {
    const tess::Domain& domain = record.domain();
    for (int index = record.ringsAt(moment) - 1; index >= 0; --index) {
        const tess::Ring& ring = domain.rings[index];
        const bool current = !moment.reached(Kind::Count) && index == moment.ring;
        for (int side = 0; side < 3; ++side) {
            const Ink ink = index == 0 ? vertexInk(side) : current ? Ink::Accent : Ink::Text;
            const bool bold = index == 0 || current;
            if (!bold && spacing <= 12)
                continue;
            figure.line(points[ring.vertexAt(side, 0)], points[ring.vertexAt(side, ring.segments[side])],
                        {ink, bold ? 2.4 : 1});
            // Not markers, which would leave no room for P's label.
            const double radius = bold && ring.segments[side] <= 24 ? 3.6 : 2.2;
            for (int place = 0; place < std::max(1, ring.segments[side]); ++place)
                figure.rounded({points[ring.vertexAt(side, place)] - QPointF(radius, radius),
                                QSizeF(2 * radius, 2 * radius)},
                               radius, ink);
        }
    }
}

void labelCornersAndEdges(Figure& figure, const DomainView& view, const Record& record) {
    const Numbers& n = figure.numbers();
    for (int i = 0; i < 3; ++i) {
        const QPointF middle = (view.corner(edgeStart(i)) + view.corner(edgeEnd(i))) / 2;
        figure.label(view.corner(i), math(vertexName(i) + ", " + QChar('u' + i) + " = 1"),
                     {.direction = {0, i == 0 ? -1.0 : 1.0},
                      .size = 16,
                      .tint = vertexInk(i),
                      .gap = 8,
                      .priority = 2});
        figure.label(
            middle, math("e_{" + edgeName(i) + "} = %1", {n(record.state.levels.edges[i])}),
            {.direction = view.outwards(middle), .size = 17, .tint = vertexInk(i), .gap = 9, .priority = 1});
    }
}

void offerVertex(Figure& figure, const DomainView& view, const Record& record, const Moment& moment) {
    const auto choose = [view, surface = record.surface](State& state, QPointF at) {
        const tess::Domain& domain = surface->front().domain;
        state.vertex = domain.vertices[domain.nearestTo(view.weightsAt(at))].weights.head<2>();
    };
    figure.region({.area = figure.area(), .click = clicking<State>(choose)});
    if (!moment.reached(Kind::Weights))
        return;
    const Vec3& weights = record.point.weights;
    const QPointF at = view(weights);
    // Each weight is the distance from its edge, as a share of the triangle's height.
    for (int i = 0; i < 3 && moment.kind == Kind::Weights; ++i) {
        const QPointF foot = view(weights + weights[i] * (Vec3::Constant(0.5) - 1.5 * Vec3::Unit(i)));
        figure.line(at, foot, {vertexInk(i), 3});
        figure.label((at + foot) / 2, math(QString(QChar('u' + i))),
                     {.tint = vertexInk(i), .gap = 4, .plate = true, .priority = 3});
    }
    figure.handle(
        {.name = "P",
         .at = at,
         .tint = Ink::Text,
         .keyStep = view.side() / record.domain().inner,
         .drag = editing<State>([choose](State& state, const Drag& drag) { choose(state, drag.to); })});
    figure.label(at, math("P"), {.plate = true, .priority = 4});
}

} // namespace

void paintDomain(Figure& figure, const Record& record, const Moment& moment) {
    const DomainView view(figure.area());
    const tess::Domain& domain = record.domain();
    std::vector<QPointF> points;
    points.reserve(domain.vertices.size());
    for (const tess::DomainVertex& vertex : domain.vertices)
        points.push_back(view(vertex.weights));

    if (moment.reached(Kind::Height) && record.state.scale != 0)
        paintHeights(figure, view, record);
    const int made = record.trianglesAt(moment);
    if (moment.kind == Kind::Stitch)
        for (int i = record.trianglesAt({Kind::Ring, moment.ring}); i < made; ++i) {
            const auto& [a, b, c] = domain.triangles[i];
            figure.fill({points[a], points[b], points[c]}, Tint(Ink::Accent).faded(0.22));
        }
    const double spacing = view.side() / domain.inner;
    std::vector<QLineF> lines;
    for (const auto& [from, to] : wiresOf(domain, made))
        lines.emplace_back(points[from], points[to]);
    drawHairlines(figure, lines, Tint(Ink::Muted).faded(spacing > 12 ? 0.9 : 0.45));
    paintRings(figure, record, moment, points, spacing);
    labelCornersAndEdges(figure, view, record);
    offerVertex(figure, view, record, moment);
}

} // namespace barylab::tessellation
