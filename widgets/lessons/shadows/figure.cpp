// Lays the figure out, and draws the camera's view and the light's.
#include "widgets/explain/backdrop.h"
#include "widgets/explain/frustum.h"
#include "widgets/explain/image_pane.h"
#include "widgets/explain/scene_handles.h"
#include "widgets/lessons/shadows/record.h"

namespace barylab::shadows {
namespace {

constexpr double captionHeight = 24;
constexpr double gutter = 12;

class Panes {
public:
    Panes(Figure& figure, const Record& record, const Moment& moment)
        : figure_(figure), record_(record), state_(record.state), moment_(moment), whole_(figure.area()) {}

    void paint() {
        QRectF area = whole_.adjusted(gutter, 2, -gutter, -6);
        const double sideWidth = std::round(0.39 * area.width());
        const double mainWidth = area.width() - sideWidth - gutter;
        const double spare = std::max(0.0, area.height() - 0.95 * mainWidth - captionHeight);
        area.adjust(0, spare / 2, 0, -spare / 2);
        const double square = std::floor(std::min((sideWidth - gutter) / 2, 0.42 * area.height()));
        const QRectF main(area.left(), area.top() + captionHeight, mainWidth,
                          area.height() - 2 * captionHeight);
        const QRectF map(main.right() + gutter, main.top(), square, square);
        const QRectF detail = map.translated(sideWidth - square, 0);
        const QRectF lower(QPointF(map.left(), map.bottom() + captionHeight), area.bottomRight());

        const bool cameraLarge = state_.large == Large::Camera;
        const ImagePane pane(cameraLarge ? main : lower, state_.resolution);
        const QRectF section = (cameraLarge ? lower : main).toRect();
        caption(pane.rect(), Text::tr("From the camera"));
        caption(section, Text::tr("Cross-section through P and the light"));
        paintVerdicts(cameraLarge ? pane.rect() : main);
        paintMap(map);
        if (record_.isArea() && (moment_.stage >= Stage::Sample || !record_.lookUp))
            paintSamples(detail);
        else
            paintTexels(detail);
        figure_.setArea(section);
        paintSection(figure_, section, record_, moment_);
        paintCamera(pane);
        figure_.setArea(whole_);
    }

private:
    void caption(const QRectF& above, const QString& text) {
        figure_.heading({above.left(), above.top() - captionHeight / 2}, text, above.width() + 8);
    }

    /// The answers so far, side by side.
    void paintVerdicts(const QRectF& below) {
        QPointF at(below.left(), below.bottom() + captionHeight / 2 + 2);
        const auto write = [&](const QString& test, const QString& answer, Ink ink) {
            const Type type = figure_.legible({Face::SansBold, 13});
            const QString text = Text::tr("%1: %2").arg(test, answer);
            if (at.x() + textWidth(type, text) <= below.right())
                at.setX(figure_.text(at, text, {type, ink, Qt::AlignLeft | Qt::AlignVCenter}).right() + 18);
        };
        const auto test = [&](const QString& name, bool lit) {
            write(name, verdictOf(lit), lit ? Ink::Good : Ink::Bad);
        };
        if (record_.count && moment_.stage >= Stage::Count)
            write(Text::tr("Area light"), QString("%1/%2").arg(record_.count->lit).arg(record_.count->all),
                  Ink::Text);
        else if (record_.lookUp && moment_.stage >= Stage::Compare)
            test(Text::tr("Shadow map"), record_.lookUp->lit);
        if (record_.ray && moment_.stage >= Stage::Cast)
            test(Text::tr("Shadow ray"), record_.ray->lit);
    }

    const shadow::MapFace& face() const {
        return record_.world->map.face(record_.lookUp ? record_.lookUp->face : 0);
    }
    bool texelKnown() const { return record_.lookUp && moment_.stage >= Stage::Texel; }

    void paintMap(const QRectF& room) {
        const ImagePane pane(room, Vec2i::Constant(state_.mapSize));
        caption(room, Text::tr("From the light"));
        pane.paint(figure_, face().picture);
        figure_.setArea(pane.rect());
        if (texelKnown())
            pane.markPixel(figure_, record_.lookUp->texel);
        figure_.setArea(whole_);
    }

    /// The texels round P's, with the distances that they hold.
    void paintTexels(const QRectF& room) {
        if (!texelKnown())
            return figure_.outline(room, {Ink::Rule, 1, Stroke::Dashed});
        const Vec2i& texel = record_.lookUp->texel;
        const ImagePane pane = ImagePane::magnifier(room, Vec2i::Constant(state_.mapSize), texel, 48);
        caption(room, Text::tr("Texel (%1, %2)").arg(texel.x()).arg(texel.y()));
        pane.paint(figure_, face().picture);
        const Type type = figure_.legible({Face::Sans, 12});
        for (int y = pane.shown().top; y < pane.shown().bottom; ++y)
            for (int x = pane.shown().left; x < pane.shown().right; ++x) {
                const float depth = face().depth(x, y);
                const QString text =
                    depth > 0 ? QString::number(face().curve.distanceAt(depth), 'g', 4) : "–";
                if (textWidth(type, text) < pane.scale() - 2)
                    figure_.text(pane.cell({x, y}).center(), text, {type, legibleOn(face().picture(x, y))});
            }
        figure_.outline(pane.cell(texel), {Ink::Paper, 4.6});
        figure_.outline(pane.cell(texel), {Ink::Accent, 2.2});
    }

    /// The square light, with a disc for each sample that P sees and a cross for each that it does not.
    void paintSamples(const QRectF& room) {
        caption(room, Text::tr("The light's samples"));
        figure_.rounded(room, 3, Tint(Ink::Light).faded(0.12), Ink::Light);
        const auto rays = record_.raysAt(moment_);
        const int across = record_.options.samplesAcross;
        const double radius = std::min(6.0, room.width() / across / 4);
        for (int i = 0; i < std::ssize(rays); ++i) {
            const Vec2 place = (room.width() - 16) * shadow::samplePlace(i, across);
            const QPointF at = room.center() + QPointF(place.x(), place.y());
            figure_.marker(at, rays[i].lit ? Ink::Light : Ink::Muted,
                           rays[i].lit ? Marker::Disc : Marker::Cross, radius);
            if (moment_.stage == Stage::Sample && i == moment_.sample)
                figure_.circle(at, radius + 4, {Ink::Accent, 2});
        }
    }

    void paintOverlay(const SpaceView& view) {
        const Light& light = record_.world->light;
        if (record_.isArea() && record_.isLamp()) {
            const Vec3 x = record_.options.lightSize / 2 * Vec3::UnitX();
            const Vec3 z = record_.options.lightSize / 2 * Vec3::UnitZ();
            const Vec3& c = light.position;
            const QPolygonF panel =
                view.polygon(std::array<Vec3, 4>{c - x - z, c + x - z, c + x + z, c - x + z});
            figure_.fill(panel, QColor(255, 240, 190));
            figure_.outline(panel, {Ink::Light, 1.5});
        }
        if (!record_.point)
            return;
        const raytrace::Hit& hit = record_.point->hit;
        if (moment_.stage == Stage::Facing) {
            const double length = 60 * view.unitAt(hit.point);
            edgedArrow(figure_, view, hit.point, hit.point + length * hit.normal, {Ink::Normal, 2},
                       math("N"));
            edgedArrow(figure_, view, hit.point, hit.point + length * record_.point->l, {Ink::Light, 2},
                       math("L"));
        }
        if (moment_.stage == Stage::DrawMap && record_.isLamp()) {
            const auto corners = frustumSection(face().camera, 1, 0.2 * record_.lookUp->distance);
            figure_.fill(view.polygon(corners), Tint(Ink::C).faded(0.35));
            for (int i = 0; i < 4; ++i) {
                edgedLine(figure_, view, light.position, corners[i], {Ink::C, 1.5});
                edgedLine(figure_, view, corners[i], corners[(i + 1) % 4], {Ink::C, 1.5});
            }
        }
        if (record_.lookUp && moment_.stage >= Stage::ToLight && moment_.stage <= Stage::Compare) {
            edgedLine(figure_, view, record_.endOf(*record_.ray), record_.lookUp->storedPoint, {Ink::C, 2});
            view.line(figure_, record_.lookUp->storedPoint, hit.point, {Ink::Paper, 1.5, Stroke::Dashed});
            view.marker(figure_, record_.lookUp->storedPoint, Ink::C, Marker::Diamond);
        }
        paintRays(
            record_, moment_,
            [&](const Vec3& from, const Vec3& to, const Stroke& stroke) {
                if (stroke.width > 1)
                    edgedLine(figure_, view, from, to, stroke);
                else
                    view.line(figure_, from, to, stroke);
            },
            [&](const Vec3& point, const Tint& tint) { view.marker(figure_, point, tint, Marker::Cross); });
        view.label(figure_, hit.point, math("P"),
                   {.direction = {1, 1}, .size = 15, .tint = Ink::Accent, .gap = 12});
    }

    void paintCamera(const ImagePane& pane) {
        figure_.setArea(pane.rect());
        figure_.image(pane.rect(), record_.view(figure_.pixelsFor(pane.rect())));
        SpaceView view = pane.space(state_.camera);
        view.usePlates();
        const auto [first, last] = record_.plottedColumns();
        figure_.line(pane.cell({first, state_.pixel.y()}).center(),
                     pane.cell({last, state_.pixel.y()}).center(),
                     {Tint(QColor(Qt::white)).faded(0.7), 1, Stroke::Dotted});
        paintOverlay(view);
        figure_.outline(pane.rect(), {Ink::Rule});

        Region region =
            view.navigation<State>([](State& s, const Camera& moved) { s.camera = moved; },
                                   [](State& s) { s.camera = homeView(State().camera, s.world); });
        region.click = clicking<State>([pane, view](State& s, QPointF at) {
            s.pixel = pane.pixelAt(at);
            selectObjectAlong(s.world, view.rayAt(at));
        });
        figure_.region(region);
        offerLightHandles(figure_, view, state_.world, sceneIn(&State::world));
        offerObjectHandles(figure_, view, state_.world, sceneIn(&State::world));
        pane.offerCursor(figure_, Text::tr("Pixel"), state_.pixel,
                         editing<State>([](State& s, const Vec2i& pixel) { s.pixel = pixel; }));
    }

    Figure& figure_;
    const Record& record_;
    const State& state_;
    const Moment& moment_;
    QRectF whole_;
};

} // namespace

void paintRays(const Record& record, const Moment& moment,
               const std::function<void(const Vec3&, const Vec3&, const Stroke&)>& line,
               const std::function<void(const Vec3&, const Tint&)>& mark) {
    const auto rays = record.raysAt(moment);
    for (const shadow::RayTested& tested : rays) {
        const Vec3 end = record.endOf(tested);
        const bool blocked = !tested.lit && tested.hit && moment.stage != Stage::Aim;
        const Vec3 stop = blocked ? tested.hit->point : end;
        if (rays.size() > 1 && (moment.stage != Stage::Sample || &tested != &rays.back())) {
            line(tested.ray.origin, stop, {Tint(blocked ? Ink::Bad : Ink::Light).faded(0.45)});
            continue;
        }
        line(stop, end, {Ink::Faint, 1, Stroke::Dashed});
        line(tested.ray.origin, stop, {Ink::Ray, 2});
        if (blocked)
            mark(stop, Ink::Bad);
    }
}

void paintFigure(Figure& figure, const Record& record, const Moment& moment) {
    Panes(figure, record, moment).paint();
}

} // namespace barylab::shadows
