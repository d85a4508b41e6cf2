#include "core/radiosity/picture.h"
#include "widgets/explain/backdrop.h"
#include "widgets/explain/scene_handles.h"
#include "widgets/lessons/radiosity/snapshot.h"
#include "widgets/style/recent.h"

namespace barylab::radiosity_lesson {
namespace {

/// The scene as the solver takes it.
Scene boxedScene(const State& state) {
    Scene scene = state.world.scene;
    for (Object& object : scene.objects)
        object = radiosity::boxedIn(object);
    return scene;
}

radiosity::Place roundedPlace(radiosity::Place place) {
    place.at = place.at.unaryExpr([](double value) { return roundToHand(value, 1e-3); });
    return place;
}

Region navigationIn(const SpaceView& view, const Record& record) {
    Region region = view.navigation<State>([](State& s, const Camera& moved) { s.camera = moved; },
                                           [](State& s) { s.camera = frontView(s.world.scene); });
    region.click = clicking<State>([view, solved = record.solved](State& s, QPointF at) {
        const radiosity::Room& room = solved->run.formFactors().room();
        if (const auto place = room.placeAlong(view.rayAt(at))) {
            s.patch = roundedPlace(*place);
            s.world.selectedObject = room.faces()[place->face].object;
        }
    });
    return region;
}

void paintBackground(Figure& figure, const SpaceView& view, const State& state) {
    if (state.world.ownBackground)
        figure.fillCell(view.area(), toQColor(state.world.scene.background));
}

struct PictureOfRoom {
    radiosity::Colours colours;
    Camera camera;
    QSize size;
    radiosity::PictureOptions options;

    bool operator==(const PictureOfRoom&) const = default;
};

/// Names a solved room without keeping it, and its hundreds of megabytes, alive.
struct SolvedRoom {
    std::weak_ptr<const Solved> solved;

    bool operator==(const SolvedRoom& other) const { return solved.lock() == other.solved.lock(); }
};

/// Dragging a patch leaves the picture alone, so the last one is kept.
QImage drawnOnce(const Record& record, const PictureOfRoom& wanted) {
    static Recent<std::pair<SolvedRoom, PictureOfRoom>, QImage> kept;
    return kept.get({{record.solved}, wanted}, [&] {
        return toQImage(radiosity::drawRoom(record.room, wanted.colours, wanted.camera,
                                            {wanted.size.width(), wanted.size.height()}, wanted.options));
    });
}

/// The room, with the patches that the step is about.
class RoomView {
public:
    RoomView(Figure& figure, const QRectF& area, const Snapshot& shown)
        : figure_(figure), shown_(shown), record_(shown.record), state_(record_.state), room_(record_.room),
          view_(area, state_.camera) {
        view_.usePlates();
    }

    void paint() {
        paintPatches();
        figure_.region(navigationIn(view_, record_));
        if (state_.showMarks)
            paintMarks();
        offerObjectHandles(figure_, view_, state_.world, sceneIn(&State::world));
    }

private:
    void paintPatches() {
        const int longest = figure_.isVector() ? 2560 : 8192;
        QSize size = figure_.pixelsFor(view_.area());
        if (std::max(size.width(), size.height()) > longest)
            size = size.scaled(longest, longest, Qt::KeepAspectRatio).expandedTo({1, 1});
        const bool lit = shown_.moment.stage >= Stage::Start;
        const PictureOfRoom wanted{shown_.colours,
                                   enclosing(state_.camera, boxedScene(state_)),
                                   size,
                                   {.smooth = state_.smooth && lit, .outlines = state_.showPatches || !lit}};
        paintBackground(figure_, view_, state_);
        figure_.image(view_.area(), drawnOnce(record_, wanted));
    }

    const Vec3& probe(int patch) const { return room_.patches()[patch].probe; }

    bool isInSight(int patch) const {
        const auto at = view_(probe(patch));
        const auto place = at ? room_.placeAlong(view_.rayAt(*at)) : std::nullopt;
        return place && place->face == room_.patches()[patch].face;
    }

    void paintMarks() {
        const Stage stage = shown_.moment.stage;
        if (shown_.j && *shown_.j != shown_.i) {
            const double formFactor = record_.f(shown_.i, *shown_.j);
            outlinePatch(*shown_.j, inkOfJ);
            if (stage == Stage::Iterate && formFactor > 0)
                edgedArrow(figure_, view_, probe(*shown_.j), probe(shown_.i), {inkOfJ, 1.8});
            else if (stage != Stage::Iterate)
                edgedLine(figure_, view_, probe(shown_.i), probe(*shown_.j),
                          {inkOfJ, 1.6, formFactor > 0 ? Stroke::Solid : Stroke::Dashed});
        }
        outlinePatch(shown_.i, inkOfI);
        if (stage == Stage::Estimate)
            paintAngles();
        else if (stage > Stage::Cut && shown_.isAboutFormFactors() && !record_.isTyped())
            paintHemicube();

        if (shown_.i == record_.i)
            offerPatch(Text::tr("Patch i"), record_.i, inkOfI, &State::patch);
        if (shown_.j && shown_.isAboutFormFactors() && !record_.isTyped())
            offerPatch(Text::tr("Patch j"), record_.j, inkOfJ, &State::other);
        for (int patch = 0; patch < room_.patchCount(); ++patch)
            if (patch == shown_.i || patch == shown_.j || (record_.isSmall() && isInSight(patch)))
                namePatch(patch);
    }

    void namePatch(int patch) {
        const bool chosen = patch == shown_.i || patch == shown_.j;
        const QString letter = patch == shown_.i ? "i" : "j";
        const QString number = QString::number(patch + 1);
        view_.label(figure_, probe(patch),
                    math(!record_.isSmall() ? letter
                         : chosen           ? letter + " = " + number
                                            : number),
                    {.direction = chosen ? QPointF(-1, 0.3) : QPointF(),
                     .size = 16,
                     .tint = patch == shown_.i ? inkOfI
                             : chosen          ? inkOfJ
                                               : Ink::Text,
                     .gap = chosen ? 16.0 : 0.0,
                     .priority = chosen ? 1 : 0});
    }

    void outlinePatch(int patch, Ink ink) {
        const QPolygonF corners = view_.polygon(room_.cornersOf(patch));
        figure_.outline(corners, {Tint(Ink::Paper).faded(0.85), 4});
        figure_.outline(corners, {ink, 2, isInSight(patch) ? Stroke::Solid : Stroke::Dotted});
    }

    /// Its size makes no difference to what it sees, so it is drawn at one that reads well.
    void paintHemicube() {
        const Vec3& centre = probe(record_.i);
        const Mat3 axes = record_.sight.axes * 0.055 * view_.area().height() * view_.unitAt(centre);
        const std::array<Vec2, 4> square{Vec2(-1, -1), Vec2(1, -1), Vec2(1, 1), Vec2(-1, 1)};
        const auto corner = [&](int k, double height) -> Vec3 {
            return centre + axes * Vec3(square[k % 4].x(), square[k % 4].y(), height);
        };
        for (int k = 0; k < 4; ++k) {
            const QPolygonF side =
                view_.polygon(std::array{corner(k, 0), corner(k + 1, 0), corner(k + 1, 1), corner(k, 1)});
            figure_.fill(side, Tint(Ink::Paper).faded(0.25));
            figure_.outline(side, {inkOfI});
        }
    }

    void paintAngles() {
        const auto paintNormal = [&](int patch, Ink ink, const char* angle) {
            const Vec3& foot = probe(patch);
            const double length = 0.16 * view_.area().height() * view_.unitAt(foot);
            const Vec3& normal = room_.faceOf(patch).normal;
            edgedArrow(figure_, view_, foot, foot + length * normal, {ink, 1.8});
            const Vec3 toOther = (probe(record_.i) + probe(record_.j) - 2 * foot).normalized();
            constexpr int pieces = 12;
            const auto onArc = [&](double share) -> Vec3 {
                return foot + 0.6 * length * (normal + share * (toOther - normal)).normalized();
            };
            for (int k = 0; k < pieces; ++k)
                view_.line(figure_, onArc(1.0 * k / pieces), onArc((k + 1.0) / pieces), {ink, 1.6});
            view_.label(figure_, onArc(0.5), math(angle), {.size = 16, .tint = ink});
        };
        paintNormal(record_.i, inkOfI, "θ_i");
        paintNormal(record_.j, inkOfJ, "θ_j");
        view_.label(figure_, (probe(record_.i) + probe(record_.j)) / 2, math("r"), {.size = 16});
    }

    void offerPatch(const QString& name, int patch, Ink ink, radiosity::Place State::*member) {
        const auto at = view_(probe(patch));
        if (!at)
            return;
        const QRectF extent = view_.polygon(room_.cornersOf(patch)).boundingRect();
        const auto drag = [view = view_, solved = record_.solved, member](State& s, const Drag& moved) {
            if (const auto place = solved->run.formFactors().room().placeAlong(view.rayAt(moved.to)))
                s.*member = roundedPlace(*place);
        };
        figure_.handle({.name = name,
                        .at = *at,
                        .tint = ink,
                        .radius = 4.5,
                        .keyStep = std::max(6.0, 0.7 * std::max(extent.width(), extent.height())),
                        .drag = editing<State>(drag)});
    }

    Figure& figure_;
    const Snapshot& shown_;
    const Record& record_;
    const State& state_;
    const radiosity::Room& room_;
    SpaceView view_;
};

/// The scale's two ends, at the right of a heading that leaves room for them.
void paintLegend(Figure& figure, const QRectF& box, const Snapshot& shown) {
    constexpr int cells = 16;
    constexpr double cellWidth = 4;
    const Type type = figure.legible({Face::Sans, 12});
    const QString largest = figure.numbers().text(shown.largestFormFactor);
    const double left = box.right() - textWidth(type, largest) - 5 - cells * cellWidth;
    if (left - 24 < box.left() + textWidth({Face::SansBold, 13}, shown.caption))
        return;
    const double y = box.top() + 12;
    figure.text({left - 5, y}, "0", {type, Ink::Muted, Qt::AlignRight | Qt::AlignVCenter});
    for (int k = 0; k < cells; ++k)
        figure.fillCell({left + k * cellWidth, y - 5, cellWidth, 10},
                        QColor(radiosity::screenColour(heatColour(k / (cells - 1.0)))));
    figure.text({box.right(), y}, largest, {type, Ink::Muted, Qt::AlignRight | Qt::AlignVCenter});
}

/// The camera's field of view is vertical, so a view is never taller than it is wide.
QRectF viewArea(const QRectF& box) {
    return QRectF(box.topLeft(), QSizeF(box.width(), std::min(box.height(), box.width()))).toRect();
}

void paintUnderPhong(Figure& figure, const QRectF& box, const Record& record) {
    const State& state = record.state;
    const SpaceView view(viewArea(paintHeading(figure, box, Text::tr("Phong, with a point light"))),
                         state.camera);
    const Scene scene = boxedScene(state);
    figure.setArea(view.area());
    paintBackground(figure, view, state);
    paintRasterized(figure, view.area(), scene, enclosing(state.camera, scene),
                    {.transparentBackground = true,
                     .culling = raster::Culling::Back,
                     .lighting = {.encoding = phong::Encoding::Srgb}});
    figure.region(navigationIn(view, record));
    offerLightHandles(figure, view, state.world, sceneIn(&State::world));
}

} // namespace

void paintFigure(Figure& figure, const Record& record, const Moment& moment) {
    constexpr double gap = 20;
    const Snapshot shown(record, moment);
    const Beside beside =
        record.isTyped() && record.state.beside == Beside::Hemicube ? Beside::Matrix : record.state.beside;
    const QRectF area = figure.area();
    QRectF free = area.adjusted(14, 4, -14, -8);

    // The room gets a square, and the card what it needs of the rest.
    const bool table = beside == Beside::Matrix && record.isSmall();
    const double share = beside == Beside::Nothing ? 1 : table ? 0.35 : beside == Beside::Phong ? 0.5 : 0.56;
    const double side =
        std::max(8.0, std::floor(std::min(free.height() - headingHeight, share * (free.width() - gap))));
    const double cardWidth = beside == Beside::Nothing ? -gap
                             : beside == Beside::Phong
                                 ? side
                                 : std::min(free.width() - gap - side, (table ? 2 : 0.95) * side);
    const double width = beside == Beside::Nothing ? free.width() : side + gap + cardWidth;
    free = QRectF(std::round(free.center().x() - width / 2),
                  std::round(free.center().y() - (side + headingHeight) / 2), width, side + headingHeight);
    const QRectF roomBox = free.adjusted(0, 0, -cardWidth - gap, 0);
    const QRectF card = free.adjusted(roomBox.width() + gap, 0, 0, 0);

    const QRectF picture = viewArea(paintHeading(figure, roomBox, shown.caption));
    if (shown.largestFormFactor > 0)
        paintLegend(figure, roomBox, shown);
    figure.setArea(picture);
    RoomView(figure, picture, shown).paint();
    figure.setArea(area);
    switch (beside) {
    case Beside::Hemicube: paintHemicubeCard(figure, card, shown); break;
    case Beside::Matrix: paintMatrixCard(figure, card, shown); break;
    case Beside::Phong: paintUnderPhong(figure, card, record); break;
    case Beside::Nothing: break;
    }
    figure.setArea(area);
}

} // namespace barylab::radiosity_lesson
