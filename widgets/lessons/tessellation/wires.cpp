#include "widgets/lessons/tessellation/wires.h"

#include "core/raster/renderer.h"
#include "widgets/explain/backdrop.h"

#include <QPainter>

namespace barylab::tessellation {

std::vector<std::array<int, 2>> wiresOf(const tess::Domain& domain, int count) {
    // Two triangles run along their shared edge in opposite directions, so one of them ascends. An edge
    // within a ring that is open on one side has only one.
    int lastRing = 0;
    for (int i = 0; i < count; ++i)
        for (const auto vertex : domain.triangles[i])
            lastRing = std::max(lastRing, domain.vertices[vertex].ring);
    const int openRing = count < std::ssize(domain.triangles) ? lastRing : 0;
    std::vector<std::array<int, 2>> wires;
    for (int i = 0; i < count; ++i)
        for (int edge = 0; edge < 3; ++edge) {
            const int from = static_cast<int>(domain.triangles[i][edgeStart(edge)]);
            const int to = static_cast<int>(domain.triangles[i][edgeEnd(edge)]);
            const int ring = domain.vertices[from].ring;
            if (from < to || (ring == domain.vertices[to].ring && (ring == 0 || ring == openRing)))
                wires.push_back({from, to});
        }
    return wires;
}

void drawHairlines(Figure& figure, const std::vector<QLineF>& lines, const Tint& tint) {
    figure.painter().setPen(QPen(figure.theme()(tint), 1, Qt::SolidLine, Qt::FlatCap));
    figure.painter().drawLines(lines.data(), static_cast<int>(lines.size()));
}

Occluder::Occluder(const SpaceView& view, const Scene& scene) : area_(view.area()) {
    constexpr double longestSide = 420;
    const Camera camera = enclosing(view.camera(), scene);
    const QSize size =
        area_.size().scaled(longestSide, longestSide, Qt::KeepAspectRatio).toSize().expandedTo({2, 2});
    toClip_ = projectionMatrix(camera, 1.0 * size.width() / size.height()) * viewMatrix(camera);
    Scene unlit = scene;
    unlit.lights.clear();
    depth_ = raster::render(unlit, camera, {size.width(), size.height()}).depth;
}

std::optional<Vec3> Occluder::project(const Vec3& world) const {
    const Vec4 clip = toClip_ * world.homogeneous();
    if (!(clip.w() > 0))
        return std::nullopt;
    const Vec2 screen = ndcToScreen(clip.head<2>() / clip.w(), {area_.width(), area_.height()});
    return Vec3(area_.left() + screen.x(), area_.top() + screen.y(), (clip.z() / clip.w() + 1) / 2);
}

bool Occluder::seesProjected(const Vec3& point) const {
    constexpr double bias = 2e-3;
    if (!area_.contains(point.x(), point.y()))
        return false;
    // A point of a visible slope is no deeper than the deepest of the four pixels round it.
    const auto first = [](double share, int size) {
        return std::clamp(static_cast<int>(share * size - 0.5), 0, size - 2);
    };
    const int x = first((point.x() - area_.left()) / area_.width(), depth_.width());
    const int y = first((point.y() - area_.top()) / area_.height(), depth_.height());
    return point.z() <=
           bias + std::max({depth_(x, y), depth_(x + 1, y), depth_(x, y + 1), depth_(x + 1, y + 1)});
}

bool Occluder::sees(const Vec3& world) const {
    const auto point = project(world);
    return point && seesProjected(*point);
}

void Occluder::addVisible(const Vec3& from, const Vec3& to, std::vector<QLineF>& lines) const {
    const auto start = project(from);
    const auto end = project(to);
    if (!start || !end)
        return;
    const int pieces = 1 + static_cast<int>(std::min((*end - *start).head<2>().norm() / 3, 400.0));
    bool wasSeen = false;
    bool drawing = false;
    QPointF last;
    for (int i = 0; i <= pieces; ++i) {
        const Vec3 point = *start + (*end - *start) * i / pieces;
        const QPointF here(point.x(), point.y());
        const bool seen = seesProjected(point);
        if (seen && drawing)
            lines.back().setP2(here);
        else if (seen && wasSeen)
            lines.emplace_back(last, here);
        drawing = seen && wasSeen;
        wasSeen = seen;
        last = here;
    }
}

} // namespace barylab::tessellation
