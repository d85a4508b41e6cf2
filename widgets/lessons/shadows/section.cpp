// The cross-section through P and the light.
#include "widgets/figure/plane_view.h"
#include "widgets/lessons/shadows/record.h"
#include "widgets/style/progress.h"

namespace barylab::shadows {
namespace {

const Rgb darkAir(0.52, 0.57, 0.68);
const Rgb brightAir(1, 0.95, 0.8);
constexpr int probesAcross = 240;

struct SectionSubject {
    Scene scene;
    shadow::Options options;
    int light;
    shadow::Sheet sheet;

    bool operator==(const SectionSubject&) const = default;
};

/// The air has the same colours in every theme, so what is drawn on it keeps the light theme's inks.
Tint onAir(const Tint& tint) {
    return themes().front()(tint);
}

/// Through P, with its x running the same way as the camera's.
shadow::Plane planeOf(const Record& record) {
    const Camera& camera = record.state.camera;
    const Vec3 up = camera.up.normalized();
    const Vec3 right = cameraAxes(camera).col(0);
    const Vec3 level = record.point->l - record.point->l.dot(up) * up;
    const Vec3 across = level.norm() > 1e-9 ? level.normalized() : right;
    return {record.point->hit.point, across.dot(right) < 0 ? Vec3(-across) : across, up};
}

class CrossSection {
public:
    CrossSection(Figure& figure, const QRectF& area, const Record& record, const Moment& moment)
        : figure_(figure), area_(area), record_(record), moment_(moment), plane_(planeOf(record)),
          light_(plane_.flattened(
              record.isLamp()
                  ? record.world->light.position
                  : Vec3(plane_.origin + 0.6 * viewHeight(record.state.camera) * record.point->l))),
          view_(area, window()) {}

    void paint() {
        paintAir();
        for (const shadow::CutEdge& edge : shadow::cut(record_.state.scene(), plane_)) {
            const Rgb& kd = record_.state.scene().objects[edge.object].material.kd;
            figure_.line(view_(edge.from), view_(edge.to),
                         {toQColor(Rgb(0.85 * kd / std::max(kd.maxCoeff(), 1e-9))), 2.5});
        }
        const bool mapStep = moment_.stage >= Stage::DrawMap && moment_.stage <= Stage::Compare;
        if (record_.lookUp &&
            (mapStep || (moment_.stage == Stage::Colour && record_.options.method == shadow::Method::Map)))
            paintStoredDepths();
        else
            paintRays(
                record_, moment_,
                [this](const Vec3& from, const Vec3& to, const Stroke& stroke) {
                    figure_.line(at(from), at(to), {onAir(stroke.tint), stroke.width, stroke.dash});
                },
                [this](const Vec3& point, const Tint& tint) {
                    figure_.marker(at(point), onAir(tint), Marker::Cross, 4);
                });
        if (record_.isArea())
            nameZones();
        if (record_.isLamp())
            paintLamp();
        figure_.marker(at(plane_.origin), onAir(Ink::Accent));
        name(at(plane_.origin), math("P"), Ink::Accent, {0.4, 1}, 2);
        figure_.outline(area_, {Ink::Rule});
        figure_.region({.area = area_,
                        .zoom = editing<State>([](State& s, QPointF, double factor) {
                            s.sectionZoom = std::clamp(s.sectionZoom * factor, 1.0, closestSection);
                        }),
                        .resetView = editing<State>([](State& s) { s.sectionZoom = 1; })});
    }

private:
    /// Holds P and the light, and closes in on P.
    PlaneWindow window() const {
        const double reach = std::max(light_.norm(), 1e-3 * viewHeight(record_.state.camera));
        const double zoom = record_.state.sectionZoom;
        const double middle = record_.isArea() && std::abs(light_.x()) < light_.y() / 2 ? 1 : 0.5;
        return {true, Vec2(middle * light_.x(), 0.47 * light_.y()) / zoom,
                (light_.cwiseAbs() + reach * Vec2(record_.isArea() ? 1 : 0.4, 0.28)) / zoom};
    }

    QPointF at(const Vec3& point) const { return view_(plane_.flattened(point)); }
    /// Level with P, from the left of the pane to its right.
    Vec2 probe(int index) const {
        return {view_.toWorld(area_.topLeft() + QPointF(area_.width() * (index + 0.5) / probesAcross, 0)).x(),
                0};
    }

    void name(QPointF anchor, const Formula& text, const Tint& tint, QPointF side, int priority = 0) {
        if (area_.contains(anchor))
            figure_.label(
                anchor, text,
                {.direction = side, .size = 14, .tint = tint, .gap = 7, .plate = true, .priority = priority});
    }

    void paintAir() {
        const Vec3 corner = plane_.at(view_.toWorld(area_.topLeft()));
        const SectionSubject subject{record_.state.scene(),
                                     record_.options,
                                     record_.state.light(),
                                     {corner, plane_.at(view_.toWorld(area_.topRight())) - corner,
                                      plane_.at(view_.toWorld(area_.bottomLeft())) - corner}};
        const auto render = [subject, world = record_.world, kept = record_.keptSection](QSize size) {
            // A soft shadow takes many rays a pixel, and needs few pixels.
            const int longest = subject.options.method == shadow::Method::Area ? 240 : 900;
            const QSize grid =
                size.boundedTo(size.scaled(longest, longest, Qt::KeepAspectRatio)).expandedTo({1, 1});
            const auto draw = [&] {
                const Image<double> seen =
                    shadow::visibilityOver(*world, subject.sheet, {grid.width(), grid.height()},
                                           subject.options, ProgressScope::report);
                QImage air(grid, QImage::Format_RGB32);
                std::transform(seen.row(0), seen.row(seen.height()), reinterpret_cast<Argb*>(air.bits()),
                               [](double share) {
                                   const Rgb colour = darkAir + share * (brightAir - darkAir);
                                   return packArgb(toByte(colour[0]), toByte(colour[1]), toByte(colour[2]));
                               });
                return air;
            };
            return kept->get(grid, draw).scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        };
        figure_.image(area_, SlowPicture{Values::of(subject), render});
    }

    /// What the map takes the scene to be: one flat tread for each texel.
    void paintStoredDepths() {
        const shadow::LookUp& own = *record_.lookUp;
        QPolygonF stairs;
        const auto flush = [&] {
            if (stairs.size() > 1)
                figure_.polyline(stairs, {onAir(Ink::C), 2});
            stairs.clear();
        };
        for (int i = 0; i < probesAcross; ++i) {
            const shadow::LookUp found = record_.world->map.lookUp(plane_.at(probe(i)), plane_.up, 0);
            const QPointF point = at(found.storedPoint);
            if (!found.stored || (!stairs.isEmpty() && QLineF(stairs.back(), point).length() > 30))
                flush();
            if (found.stored)
                stairs << point;
        }
        flush();
        if (moment_.stage == Stage::DrawMap)
            return;
        figure_.line(view_(light_), at(own.storedPoint), {onAir(Ink::C), 1.5});
        figure_.line(at(own.storedPoint), at(plane_.origin),
                     {onAir(own.lit ? Ink::Good : Ink::Bad), 1.5, Stroke::Dashed});
        if (own.stored) {
            figure_.marker(at(own.storedPoint), onAir(Ink::C), Marker::Diamond);
            name(at(own.storedPoint), math("d_{'map'}"), Ink::C, {1, -1}, 1);
        }
    }

    /// In the middle of the longest stretch of each, level with P.
    void nameZones() {
        struct Stretch {
            int length = 0, end = 0;
        };
        std::array<Stretch, 3> longest;
        int zone = 0;
        int length = 0;
        const Vec3 pitch = (probe(1).x() - probe(0).x()) * plane_.across;
        const Vec3 first = record_.point->hit.before + probe(0).x() * plane_.across;
        const Image<double> seen =
            shadow::visibilityOver(*record_.world, {first - pitch / 2, Vec3::Zero(), probesAcross * pitch},
                                   {1, probesAcross}, record_.options);
        for (int i = 0; i < probesAcross; ++i) {
            const double v = seen(0, i);
            const int here = v == 0 ? 0 : v < 1 ? 1 : 2;
            length = std::exchange(zone, here) == here ? length + 1 : 1;
            if (length > longest[zone].length)
                longest[zone] = {length, i};
        }
        const std::array names{Text::tr("umbra"), Text::tr("penumbra")};
        for (int i = 0; i < 2; ++i)
            if (const auto [count, end] = longest[i]; count > 4) {
                const QPointF below(0, 5);
                figure_.line(view_(probe(end - count + 1)) + below, view_(probe(end)) + below,
                             {onAir(i == 0 ? Ink::Text : Ink::Light), 3});
                name(view_(probe(end - count / 2)) + below, words(names[i]), Ink::Text, {0, 1}, 1);
            }
    }

    void paintLamp() {
        const QPointF centre = view_(light_);
        if (!record_.isArea()) {
            figure_.marker(centre, onAir(Ink::Light), Marker::Disc, 7);
            return name(centre, math("S"), Ink::Light, {-1, 0});
        }
        const QPointF half(view_.scale() * record_.options.lightSize / 2, 0);
        figure_.line(centre - half, centre + half, {onAir(Ink::Light), 5});
        figure_.handle({.name = Text::tr("Light size"),
                        .at = centre + half,
                        .tint = onAir(Ink::Light),
                        .drag = editing<State>([centre, scale = view_.scale()](State& s, const Drag& drag) {
                            s.options.lightSize =
                                roundToHand(2 * std::abs(drag.to.x() - centre.x()) / scale, 5 / scale);
                        })});
    }

    Figure& figure_;
    QRectF area_;
    const Record& record_;
    const Moment& moment_;
    shadow::Plane plane_;
    Vec2 light_;
    PlaneView view_;
};

} // namespace

void paintSection(Figure& figure, const QRectF& area, const Record& record, const Moment& moment) {
    if (record.point)
        return CrossSection(figure, area, record, moment).paint();
    figure.outline(area, {Ink::Rule});
    figure.text(area.center(), Text::tr("Click a surface"), {{Face::Sans, 13}, Ink::Muted});
}

} // namespace barylab::shadows
