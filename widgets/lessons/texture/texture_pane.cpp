#include "widgets/lessons/texture/panes.h"

namespace barylab::texture {
namespace {

/// The texture with its wrap mode, from the level that suits the pane. Core finds each row and column.
QImage wrappedImage(const Record& record, const PlaneView& view, const QRectF& box, QSize size) {
    const Texture& texture = record.texture();
    const double pixelsPerUnit = view.scale() * size.width() / box.width();
    int level = 0;
    while (level + 1 < texture.levelCount() && texture.size(level).maxCoeff() > 1.5 * pixelsPerUnit)
        ++level;
    const Sampler sampler{TextureFilter::Nearest, record.finish().sampler.wrap};
    const auto texelAt = [&](int x, int y) -> Vec2i {
        const QPointF at((x + 0.5) * box.width() / size.width(), (y + 0.5) * box.height() / size.height());
        const Vec2i texel = lookUp(texture, view.toWorld(box.topLeft() + at), sampler).fine.texels[0];
        return texel.array() * texture.size(level).array() / texture.size().array();
    };
    std::vector<int> columns(size.width());
    for (int x = 0; x < size.width(); ++x)
        columns[x] = texelAt(x, 0).x();
    QImage image(size, QImage::Format_RGB32);
    for (int y = 0; y < size.height(); ++y) {
        const Argb* row = texture.texels(level) + std::ptrdiff_t{texelAt(0, y).y()} * texture.size(level).x();
        std::ranges::transform(columns, reinterpret_cast<Argb*>(image.scanLine(y)),
                               [&](int x) { return row[x]; });
    }
    return image;
}

void paintImage(Figure& figure, const QRectF& box, const PlaneView& view, const Record& record) {
    figure.image(box, wrappedImage(record, view, box, figure.pixelsFor(box).boundedTo({2048, 2048})));
    // The copies that wrapping makes are paler than the image itself.
    const QRectF unit(view({0, 1}), view({1, 0}));
    const QRectF all = box | unit;
    for (const QRectF& part : {QRectF(all.topLeft(), QPointF(all.right(), unit.top())),
                               QRectF(QPointF(all.left(), unit.bottom()), all.bottomRight()),
                               QRectF(QPointF(all.left(), unit.top()), unit.bottomLeft()),
                               QRectF(unit.topRight(), QPointF(all.right(), unit.bottom()))})
        if (part.intersects(box))
            figure.fillCell(part, Tint(Ink::Paper).faded(0.68));
    figure.outline(unit, {Ink::Muted});
    figure.outline(box, {Ink::Rule});
}

void paintAxes(Figure& figure, const QRectF& box, const PlaneView& view) {
    const Type type = figure.legible({Face::Sans, 11});
    const double spacing = tickSpacing(48 / view.scale());
    const Vec2 low = view.toWorld(box.bottomLeft() + QPointF(8, -8));
    const Vec2 high = view.toWorld(box.topRight() + QPointF(-17, 19));
    for (int axis = 0; axis < 2; ++axis)
        for (int i = 0; i < 40; ++i) {
            const double value = (std::ceil(low[axis] / spacing) + i) * spacing;
            const QString text = Numbers(4).text(value);
            if (value > high[axis])
                break;
            const QPointF at = view({value, value});
            if (axis == 0)
                figure.rulerText({at.x(), box.bottom() + 2}, text,
                                 {type, Ink::Muted, Qt::AlignHCenter | Qt::AlignTop});
            else if (textWidth(type, text) < 26)
                figure.rulerText({box.left() - 3, at.y()}, text,
                                 {type, Ink::Muted, Qt::AlignRight | Qt::AlignVCenter});
        }
    figure.formula(box.bottomRight() + QPointF(4, 4), math("u"), 15, Qt::AlignRight | Qt::AlignTop);
    figure.formula(box.topLeft() - QPointF(4, 2), math("v"), 15, Qt::AlignRight | Qt::AlignTop);
}

void offerCorners(Figure& figure, const PlaneView& view, const Record& record) {
    const UvCorners& corners = record.state.layout.corners;
    figure.outline(view.polygon(corners), {Ink::Text, 1.5});
    for (int i = 0; i < 4; ++i)
        figure.handle({.name = QString("UV %1").arg(i + 1),
                       .at = view(corners[i]),
                       .tint = Ink::Ray,
                       .radius = 6,
                       .drag = editing<State>([view, i](State& s, const Drag& drag) {
                           s.view = view.pinned();
                           s.layout.corners[i] = view.toWorld(drag.to).unaryExpr(
                               [&](double x) { return roundToHand(x, 4 / view.scale()); });
                       })});
}

void outlineTexels(Figure& figure, const PlaneView& view, const LevelLookup& level, const Stroke& stroke) {
    const auto corner = [&](const Vec2i& texel) {
        return view({1.0 * texel.x() / level.size.x(), 1 - 1.0 * texel.y() / level.size.y()});
    };
    for (int i = 0; i < level.count; ++i)
        figure.outline(QRectF(corner(level.texels[i]), corner(level.texels[i] + Vec2i::Ones())), stroke);
}

std::optional<Vec2> knownUv(const Record& record, const Moment& moment) {
    if (record.fragment && moment.stage >= Stage::Uv)
        return record.fragment->centre.uv;
    if (record.landing)
        return record.landing->uv;
    return record.state.hasPoint ? std::optional(record.state.point.uv) : std::nullopt;
}

void paintLookup(Figure& figure, const PlaneView& view, const Record& record, const Moment& moment) {
    if (record.fragment && moment.stage >= Stage::Footprint) {
        const Fragment& f = *record.fragment;
        paintFootprint(figure, view.polygon(parallelogram(f.centre.uv, f.right.uv, f.below.uv)));
    }
    if (!record.dressed || moment.stage <= Stage::Locate || !record.finish().coloured)
        return;
    const TextureLookup& lookup = record.dressed->lookup;
    outlineTexels(figure, view, lookup.fine, {QColor(Qt::black), 1.2});
    if (lookup.wrapped != lookup.uv) {
        figure.line(view(lookup.uv), view(lookup.wrapped), {pointInk, 1.5, Stroke::Dashed});
        figure.marker(view(lookup.wrapped), pointInk, Marker::Ring, 3);
    }
}

} // namespace

void paintCloseUp(Figure& figure, const QRectF& box, const Record& record) {
    const Fragment& f = *record.fragment;
    const auto corners = parallelogram(f.centre.uv, f.right.uv, f.below.uv);
    const Vec2 texel = record.texture().size().cast<double>().cwiseInverse();
    const PlaneView view(box, {true, f.centre.uv, windowAround(corners, 0.3).size.cwiseMax(2.5 * texel)});
    const QRectF whole = figure.area();
    figure.setArea(box);
    figure.image(box, wrappedImage(record, view, box, figure.pixelsFor(box).boundedTo({2048, 2048})));
    const Vec2 first = view.toWorld(box.bottomLeft()).cwiseQuotient(texel).array().ceil();
    const Stroke grid{Tint(QColor(128, 128, 128)).faded(0.6)};
    for (int i = 0; texel.minCoeff() * view.scale() >= 5 && i * 5 < box.width(); ++i) {
        const QPointF at = view((first + Vec2(i, i)).cwiseProduct(texel));
        figure.line({at.x(), box.top()}, {at.x(), box.bottom()}, grid);
        figure.line({box.left(), at.y()}, {box.right(), at.y()}, grid);
    }
    paintFootprint(figure, view.polygon(corners));
    figure.marker(box.center(), pointInk, Marker::Disc, 3);
    figure.setArea(whole);
    figure.outline(box, {Ink::Rule});
}

void paintTextureSpace(Figure& figure, const QRectF& whole, const Record& record, const Moment& moment) {
    const QRectF box = whole.adjusted(20, 0, 0, -20).translated(0, 2);
    const UvCorners& corners = record.state.layout.corners;
    const std::array<Vec2, 6> held{corners[0], corners[1], corners[2], corners[3], Vec2(0, 0), Vec2(1, 1)};
    const PlaneView view(box, record.state.view.fixed ? record.state.view : windowAround(held, 0.1));
    paintAxes(figure, box, view);
    figure.setArea(box);
    paintImage(figure, box, view, record);
    if (record.state.showTriangles) {
        std::vector<QPolygonF> triangles;
        for (const MappedSurface::Face& face : record.surface().faces)
            triangles.push_back(view.polygon(face.uvs));
        paintMesh(figure, triangles);
    }
    offerCorners(figure, view, record);
    const bool mapped = record.landing || !record.surface().closed() || moment.stage >= Stage::Seam;
    if (const auto triangle = triangleAt(record, moment); triangle && mapped)
        paintTriangle(figure, view.polygon(record.surface().faces[*triangle].uvs), moment);
    paintLookup(figure, view, record, moment);

    const auto choose = [view](State& s, QPointF at) {
        s.choosePoint(
            {view.toWorld(at).unaryExpr([&](double x) { return roundToHand(x, 2 / view.scale()); })});
    };
    if (const auto uv = knownUv(record, moment))
        figure.handle({.name = "(u, v)",
                       .at = view(*uv),
                       .tint = pointInk,
                       .radius = 4,
                       .keyStep = 4,
                       .drag = editing<State>([choose](State& s, const Drag& drag) { choose(s, drag.to); })});
    Region region = view.navigation<State>(box);
    region.click = clicking<State>(choose);
    figure.region(region);
}

} // namespace barylab::texture
