#include "widgets/explain/backdrop.h"
#include "widgets/lessons/texture/panes.h"

namespace barylab::texture {
namespace {

struct OutsidePicture {
    SurfaceLayout layout;
    Finish finish;
    Camera camera;

    bool operator==(const OutsidePicture&) const = default;
};

void paintSurface(Figure& figure, const SpaceView& view, const Record& record) {
    const OutsidePicture subject{record.surface().layout, record.finish(),
                                 enclosing(view.camera(), record.surface().scene())};
    const auto render = [subject, surface = record.view().sharedSurface()](QSize wanted) {
        const QSize size = wanted.boundedTo({4096, 4096});
        const UvView outside(surface, subject.camera, {size.width(), size.height()});
        const QImage picture = toQImage(drawInverse(outside, subject.finish, 0));
        return size == wanted ? picture : picture.scaled(wanted);
    };
    figure.image(view.area(), SlowPicture{Values::of(subject), render});
}

void paintEdges(Figure& figure, const SpaceView& view, const Record& record) {
    const MappedSurface& surface = record.surface();
    std::vector<QPolygonF> facing;
    std::vector<Vec3> onSeam;
    for (int triangle = 0; triangle < surface.mesh->triangleCount(); ++triangle) {
        const Triangle3 corners = surface.mesh->triangle(triangle);
        if (surface.closed() && areaNormal(corners).dot(view.camera().eye - corners[0]) <= 0)
            continue;
        if (record.state.showTriangles)
            facing.push_back(view.polygon(corners));
        for (int i = 0; i < 3 && surface.layout.hasSeam(); ++i) {
            const Vec3& from = corners[edgeStart(i)];
            const Vec3& to = corners[edgeEnd(i)];
            if (from.x() != 0 || to.x() != 0 || from.z() > 0 || to.z() > 0 || corners[i].x() < 0)
                continue;
            view.line(figure, from, to, {Ink::Bad, 2.2});
            onSeam.push_back(from);
        }
    }
    paintMesh(figure, facing);
    if (onSeam.size() > 2) // less is only a glimpse over the top
        view.label(figure, onSeam.back(), words(Text::tr("seam")),
                   {.direction = {1, 1}, .size = 13, .tint = Ink::Bad, .gap = 4, .priority = -1});
}

/// The chosen point's place, once a step has found it.
std::optional<Vec3> knownPosition(const Record& record, const Moment& moment) {
    if (record.followsLanding(moment))
        return moment.stage >= Stage::LandPosition ? std::optional(record.landing->position) : std::nullopt;
    if (record.fragment && (record.landing || moment.stage >= Stage::Weights))
        return record.dressed->point.position;
    return {};
}

void paintPoint(Figure& figure, const SpaceView& view, const Record& record, const Moment& moment,
                const Vec3& at) {
    if (record.fragment && moment.stage >= Stage::Footprint) {
        const Fragment& f = *record.fragment;
        const Triangle3 corners = record.surface().mesh->triangle(f.triangle);
        paintFootprint(figure, view.polygon(parallelogram(at, interpolate(f.right.weights, corners),
                                                          interpolate(f.below.weights, corners))));
    }
    for (const Landing& twin : record.twins)
        view.marker(figure, twin.position, pointInk, Marker::Ring, 3.5);
    const double length = 0.24 * view.area().height();
    const double reach = length * view.unitAt(at);
    if (moment.stage == Stage::Phong && moment.index < record.phong->stepCount() - 1) {
        paintPhongVectors(figure, view, *record.phong, moment.index, length);
    } else if (moment.stage == Stage::Tilt) {
        const auto& bump = *record.dressed->bump;
        edgedArrow(figure, view, at, at + reach * bump.smooth, {Ink::Muted, 1.5}, math("N"));
        edgedArrow(figure, view, at, at + reach * bump.bumped.normal, {Ink::Normal, 2.4}, math("N′"));
    } else {
        const Vec3 away = at + 1.6 * reach * record.view().toEye(at).normalized();
        edgedLine(figure, view, at, away, {Ink::Ray, 1.5});
        view.label(figure, away, words(Text::tr("to the eye")),
                   {.direction = view(away).value_or(QPointF()) - view(at).value_or(QPointF()),
                    .size = 13,
                    .tint = Ink::Ray,
                    .gap = 3,
                    .priority = -1});
    }
}

} // namespace

void paintObject(Figure& figure, const QRectF& box, const Record& record, const Moment& moment) {
    figure.rounded(box, 4, Ink::Panel, Ink::Rule);
    figure.setArea(box);
    SpaceView view(box, record.state.outside);
    view.usePlates();
    paintSurface(figure, view, record);
    paintEdges(figure, view, record);
    if (const auto triangle = triangleAt(record, moment))
        paintTriangle(figure, view.polygon(record.surface().mesh->triangle(*triangle)), moment);

    const auto choose = [view, pictures = record.pictures](State& s, QPointF at) {
        if (const auto met = pictures->view.meet(view.rayAt(at)))
            s.choosePoint({met->uv, met->position, true});
    };
    // A drag that overshoots leaves the point at the object's rim.
    const auto follow = [choose, view, pictures = record.pictures](State& s, const Drag& drag) {
        const auto isOnObject = [&](QPointF at) { return pictures->view.meet(view.rayAt(at)).has_value(); };
        if (isOnObject(drag.to))
            return choose(s, drag.to);
        QPointF on = drag.from;
        QPointF off = drag.to;
        for (int halvings = 0; halvings < 12; ++halvings) {
            const QPointF middle = (on + off) / 2;
            (isOnObject(middle) ? on : off) = middle;
        }
        if (on != drag.from)
            choose(s, on);
    };
    if (const auto position = knownPosition(record, moment)) {
        paintPoint(figure, view, record, moment, *position);
        if (const auto at = view(*position))
            figure.handle({.name = "P",
                           .at = *at,
                           .tint = pointInk,
                           .radius = 4,
                           .keyStep = 4,
                           .drag = editing<State>(follow)});
    }
    Region region = view.navigation<State>([](State& s, const Camera& camera) { s.outside = camera; },
                                           [](State& s) { s.outside = State().outside; });
    region.click = clicking<State>(choose);
    figure.region(region);
}

} // namespace barylab::texture
