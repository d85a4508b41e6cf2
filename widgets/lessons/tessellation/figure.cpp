#include "widgets/explain/backdrop.h"
#include "widgets/explain/ray_figure.h"
#include "widgets/lessons/tessellation/record.h"
#include "widgets/lessons/tessellation/wires.h"

namespace barylab::tessellation {
namespace {

constexpr double headingHeight = 30;

/// Titles a pane, and confines the figure to the room below the title.
void beginPane(Figure& figure, const QRectF& pane, const QString& title) {
    figure.setArea(pane);
    figure.keepLabelsOff(figure.heading(pane.topLeft() + QPointF(12, 8), title, pane.width() - 16, {},
                                        Qt::AlignLeft | Qt::AlignTop));
    figure.setArea(pane.adjusted(0, headingHeight, 0, 0));
}

/// The camera fixes only the height of the view, so a narrow pane is cut down to the mesh's shape.
SpaceView viewIn(const QRectF& room, const Record& record) {
    const double aspect = record.state.base == Base::Ball ? 1 : 1.5;
    const double spare = std::max(0.0, room.height() - room.width() / aspect) / 2;
    SpaceView view(room.adjusted(0, spare, 0, -spare).toRect(), record.camera);
    view.usePlates();
    return view;
}

tess::Stage stageAt(const Moment& moment) {
    if (moment.reached(Kind::Displace))
        return tess::Stage::Displaced;
    return moment.reached(Kind::Round) ? tess::Stage::Rounded : tess::Stage::Flat;
}

double arrowLength(const Record& record) {
    return viewHeight(record.camera) / 6.5;
}

void paintWires(Figure& figure, const Occluder& occluder, const Record& record, const Moment& moment) {
    const tess::Stage stage = stageAt(moment);
    for (const tess::TessellatedPatch& patch : *record.surface) {
        const bool isAbc = &patch == &record.abc();
        if (!isAbc && !moment.reached(Kind::Count))
            continue;
        const int count = isAbc ? record.trianglesAt(moment) : patch.mesh(stage)->triangleCount();
        std::vector<QLineF> lines;
        for (const auto& [from, to] : wiresOf(patch.domain, count))
            occluder.addVisible(patch.position(stage, from), patch.position(stage, to), lines);
        // The surface has the same colour in every theme, and so must its wires.
        drawHairlines(figure, lines, Tint(QColor(40, 40, 56)).faded(patch.domain.inner > 24 ? 0.3 : 0.6));
    }
}

/// ABC's edges, in the inks that they have in the domain.
void paintBorder(Figure& figure, const Occluder& occluder, const Record& record, tess::Stage stage) {
    const tess::Ring& border = record.domain().rings.front();
    for (int edge = 0; edge < 3; ++edge) {
        std::vector<QLineF> lines;
        for (int place = 0; place < border.segments[edge]; ++place)
            occluder.addVisible(record.abc().position(stage, border.vertexAt(edge, place)),
                                record.abc().position(stage, border.vertexAt(edge, place + 1)), lines);
        for (const QLineF& line : lines)
            figure.line(line.p1(), line.p2(), {vertexInk(edge), 2});
    }
}

/// Painted before the surface, so that the colour shows only where one really sees through.
void paintCracks(Figure& figure, const SpaceView& view, const Record& record) {
    for (const tess::Seam& seam : record.seams)
        for (std::size_t i = 1; i < seam.gaps.size() && seam.widest.width > 0; ++i) {
            const tess::Gap& before = seam.gaps[i - 1];
            const tess::Gap& after = seam.gaps[i];
            figure.fill(view.polygon(std::array{before.own, after.own, after.other, before.other}), Ink::Bad);
        }
}

void paintSeam(Figure& figure, const SpaceView& view, const Occluder& occluder, const Record& record) {
    const tess::Seam& seam = record.seams.front();
    const auto mark = [&](const tess::TessellatedPatch& patch, const std::vector<int>& vertices, Ink ink,
                          Marker shape, double radius) {
        for (const int vertex : vertices)
            if (const Vec3 at = patch.position(tess::Stage::Displaced, vertex);
                vertices.size() <= 25 && occluder.sees(at))
                view.marker(figure, at, ink, shape, radius);
    };
    mark((*record.surface)[seam.neighbour], seam.otherVertices, Ink::Accent, Marker::Ring, 5.5);
    mark(record.abc(), seam.ownVertices, vertexInk(seam.edge), Marker::Disc, 3.8);
    if (seam.widest.width == 0)
        return;
    edgedLine(figure, view, seam.widest.own, seam.widest.other, {Ink::Text, 2});
    view.label(figure, (seam.widest.own + seam.widest.other) / 2,
               math("g %1", {figure.numbers().equalTo(seam.widest.width)}),
               {.direction = {1, 1}, .tint = Ink::Bad, .gap = 16, .priority = 5});
}

void offerCorners(Figure& figure, const SpaceView& view, const Record& record, const Moment& moment) {
    const State& state = record.state;
    const Camera camera = record.camera;
    const double reach = arrowLength(record);
    for (int i = 0; i < (state.base == Base::Pair ? 4 : 3); ++i) {
        const tess::Corner& corner = record.recipe.control.corners[i];
        const Ink ink = i < 3 ? vertexInk(i) : Ink::Muted;
        if (state.base == Base::Ball && corner.normal.dot(camera.eye - camera.target) < 0)
            continue; // round the back
        view.label(figure, corner.position, math(vertexName(i)),
                   {.direction = {i == 2 ? 1.0 : -1.0, 0.6}, .size = 20, .tint = ink, .priority = 2});
        if (state.base == Base::Ball)
            continue;
        view.handle<State>(figure, vertexName(i), corner.position, ink,
                           [i, camera](State& s, const Vec3& to) {
                               s.positions[i] = to;
                               pinCamera(s, camera);
                           });
        if (!moment.reached(Kind::Round))
            continue;
        const Vec3 tip = corner.position + reach * corner.normal.stableNormalized();
        view.line(figure, corner.position, tip, {ink, 1.5});
        if (const auto at = view(tip))
            figure.handle({.name = "N" + vertexName(i),
                           .at = *at,
                           .tint = ink,
                           .radius = 5,
                           .drag = editing<State>([i, view, tip](State& s, const Drag& drag) {
                               const Vec3 direction = view.dragged(tip, drag) - s.positions[i];
                               if (!direction.isZero())
                                   s.normals[i] = (direction.normalized() * 100).array().round() / 100;
                           })});
        view.label(figure, tip, math("N_" + vertexName(i)),
                   {.direction = {0, -1}, .size = 15, .tint = ink, .gap = 7});
    }
}

/// A handle where a height of 1 would put the vertex, which slides along the normal.
void offerScale(Figure& figure, const SpaceView& view, const Record& record) {
    const tess::SurfacePoint& point = record.point;
    const Vec3 top = point.rounded + record.state.scale * point.normal;
    const auto at = view(top);
    const auto beyond = view(top + point.normal);
    if (!at || !beyond || QLineF(*at, *beyond).length() < 8)
        return;
    view.line(figure, point.displaced, top, {Ink::Accent, 1, Stroke::Dashed});
    figure.handle({.name = "k",
                   .at = *at,
                   .tint = Ink::Accent,
                   .radius = 5.5,
                   .drag = editing<State>([at = *at, unit = *beyond - *at](State& s, const Drag& drag) {
                       const double moved =
                           QPointF::dotProduct(drag.to - at, unit) / QPointF::dotProduct(unit, unit);
                       s.scale =
                           std::clamp(roundToHand(s.scale + moved, 0.02), std::min(s.scale, usualScales.min),
                                      std::max(s.scale, usualScales.max));
                   })});
    view.label(figure, top, math("k"), {.direction = {-1, -1}, .size = 16, .tint = Ink::Accent, .gap = 7});
}

void paintVertex(Figure& figure, const SpaceView& view, const Record& record, const Moment& moment) {
    const tess::SurfacePoint& point = record.point;
    const tess::Patch& patch = record.abc().patch;
    const double reach = arrowLength(record);
    const bool rounded = moment.reached(Kind::Round) && record.state.rounding != 0;
    const bool moved = moment.reached(Kind::Displace) && point.offset != 0;
    const Vec3 base = rounded ? point.rounded : point.flat;
    for (int i = 0; i < 3 && moment.kind == Kind::Position; ++i)
        edgedLine(figure, view, patch.positions[i], base, {vertexInk(i), 1.5 + 3 * point.weights[i]});
    if (moment.kind == Kind::Round) {
        for (int i = 0; i < 3; ++i) {
            edgedLine(figure, view, point.flat, point.projected[i], {vertexInk(i), 1.5, Stroke::Dashed});
            view.marker(figure, point.projected[i], vertexInk(i));
            view.label(figure, point.projected[i], math("Q_" + vertexName(i)),
                       {.size = 15, .tint = vertexInk(i), .gap = 6});
        }
        view.marker(figure, point.flat, Ink::Text, Marker::Ring);
    }
    if (moment.reached(Kind::Normal) && !moved)
        edgedArrow(figure, view, base, base + reach * point.normal, {Ink::Normal, 2.2}, math("N"));
    if (moment.reached(Kind::Displace) && record.state.scale != 0)
        offerScale(figure, view, record);
    if (moved) {
        edgedLine(figure, view, base, point.displaced, {Ink::Accent, 2.5});
        view.marker(figure, point.displaced, Ink::Text, Marker::Disc, 5.5);
        view.label(figure, point.displaced, math("P′"), {.direction = {1, 0}, .priority = 4});
    }
    if (moment.kind == Kind::Tilt)
        edgedArrow(figure, view, point.displaced, point.displaced + reach * record.tilt.normal,
                   {Ink::Normal, 2.2}, math("N′"));
    view.marker(figure, base, Ink::Text, moved ? Marker::Ring : Marker::Disc, moved ? 4 : 5.5);
    view.label(figure, base, math("P"), {.direction = {1, 1}, .gap = 7, .priority = 3});
}

/// Orbiting, and a click that chooses the nearest of ABC's vertices.
Region surfaceRegion(const SpaceView& view, const Record& record, tess::Stage stage) {
    Region region = orbiting<State>(view);
    region.click = clicking<State>([view, stage, surface = record.surface](State& state, QPointF at) {
        const tess::TessellatedPatch& abc = surface->front();
        double nearest = 40;
        for (int i = 0; i < std::ssize(abc.domain.vertices); ++i)
            if (const auto point = view(abc.position(stage, i));
                point && QLineF(*point, at).length() < nearest) {
                nearest = QLineF(*point, at).length();
                state.vertex = abc.domain.vertices[i].weights.head<2>();
            }
    });
    return region;
}

void paintSurface(Figure& figure, const Record& record, const Moment& moment) {
    const SpaceView view = viewIn(figure.area(), record);
    const tess::Stage stage = stageAt(moment);
    const Scene scene = record.scene(stage);
    figure.region(surfaceRegion(view, record, stage));
    // The coarse mesh shows wherever the surface has left it.
    for (const tess::TessellatedPatch& patch : *record.surface)
        figure.outline(view.polygon(patch.patch.positions), {Ink::Faint, 1, Stroke::Dashed});
    if (stage == tess::Stage::Displaced)
        paintCracks(figure, view, record);
    // The gaps of a closed surface would show only its inside, which looks much like its outside.
    paintRasterized(
        figure, view.area(), scene, enclosing(record.camera, scene),
        {.transparentBackground = true,
         .culling = record.state.base == Base::Ball ? raster::Culling::Back : raster::Culling::None,
         .shading = record.isSmooth() ? raster::Shading::Phong : raster::Shading::Flat});
    const bool wired = record.state.look == Look::Wires || !moment.reached(Kind::Weights);
    if (wired || moment.kind == Kind::Seam) {
        const Occluder occluder(view, scene);
        if (wired) {
            paintWires(figure, occluder, record, moment);
            paintBorder(figure, occluder, record, stage);
        }
        if (moment.kind == Kind::Seam)
            paintSeam(figure, view, occluder, record);
    }
    offerCorners(figure, view, record, moment);
    if (moment.reached(Kind::Position) && !moment.reached(Kind::Seam))
        paintVertex(figure, view, record, moment);
}

struct BumpSubject {
    tess::Recipe recipe;
    Camera camera;

    bool operator==(const BumpSubject&) const = default;
};

void paintBumped(Figure& figure, const Record& record) {
    const SpaceView view = viewIn(figure.area(), record);
    const Scene scene = record.scene(tess::Stage::Rounded);
    const bool exported = !figure.style().refiner;
    const auto render = [surface = record.surface, options = record.recipe.options, scene, exported,
                         camera = enclosing(record.camera, scene)](QSize wanted) {
        // As the displaced picture is, an export is smoothed, while that stays within bounds.
        const QSize size =
            (exported ? 2 * wanted : wanted).boundedTo(wanted.scaled(2560, 2560, Qt::KeepAspectRatio));
        return toQImage(tess::renderBumped(*surface, options, scene, camera, {size.width(), size.height()}))
            .scaled(wanted, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    };
    figure.region(surfaceRegion(view, record, tess::Stage::Rounded));
    figure.image(view.area(), SlowPicture{Values::of(BumpSubject{record.recipe, record.camera}), render});
}

} // namespace

void paintFigure(Figure& figure, const Record& record, const Moment& moment) {
    const QRectF whole = figure.area();
    const bool comparing = record.state.compare && moment.reached(Kind::Displace);
    const double split = std::round(whole.width() * (comparing ? 0.5 : 0.43));
    const QRectF left(whole.topLeft(), QSizeF(split, whole.height()));
    const QRectF right = whole.adjusted(split, 0, 0, 0);
    figure.line(right.topLeft(), right.bottomLeft(), {Ink::Rule});

    beginPane(figure, right,
              comparing ? Text::tr("Displacement: the vertices move") : Text::tr("The surface"));
    paintSurface(figure, record, moment);
    if (comparing) {
        beginPane(figure, left, Text::tr("Bump mapping: only the normals turn"));
        paintBumped(figure, record);
    } else {
        beginPane(figure, left,
                  moment.reached(Kind::Count)
                      ? Text::tr("The domain (u, v, w); triangles: %1").arg(record.domain().triangles.size())
                      : Text::tr("The domain (u, v, w)"));
        paintDomain(figure, record, moment);
    }
    figure.setArea(whole);
}

} // namespace barylab::tessellation
