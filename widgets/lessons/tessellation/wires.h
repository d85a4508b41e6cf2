#pragma once

#include "core/scene/scene.h"
#include "core/tessellation/surface.h"
#include "widgets/figure/space_view.h"

/// Drawing the edges of many small triangles.
namespace barylab::tessellation {

/// The edges of a domain's first `count` triangles, each once.
std::vector<std::array<int, 2>> wiresOf(const tess::Domain& domain, int count);

/// One unit wide, in one call. The lines must lie inside the figure's area.
void drawHairlines(Figure& figure, const std::vector<QLineF>& lines, const Tint& tint);

/// Tells what a scene hides, by its depth buffer.
class Occluder {
public:
    Occluder(const SpaceView& view, const Scene& scene);

    bool sees(const Vec3& world) const;
    /// Appends the parts of a segment that are in view and not hidden.
    void addVisible(const Vec3& from, const Vec3& to, std::vector<QLineF>& lines) const;

private:
    /// x and y in the figure's units, and the depth; nothing behind the camera.
    std::optional<Vec3> project(const Vec3& world) const;
    bool seesProjected(const Vec3& point) const;

    QRectF area_;
    Mat4 toClip_;
    Image<float> depth_;
};

} // namespace barylab::tessellation
