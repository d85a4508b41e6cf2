#pragma once

#include "core/math/image.h"
#include "core/raster/render_options.h"
#include "core/scene/camera.h"
#include "core/scene/scene.h"

#include <memory>
#include <optional>
#include <vector>

namespace barylab::raster {

inline constexpr int noPrimitive = -1;

/// The buffers of the region that was drawn. Their pixel (0, 0) is the region's top left.
struct Frame {
    Image<Argb> colour; ///< a transparent background is 0, and every other pixel is opaque
    Image<float> depth; ///< 0…1
    /// Each winner's place in the drawing order, or noPrimitive. Empty unless `keepIds` or View::Ids asks.
    Image<int> primitives;
    /// The fragments that reached the depth test. Empty unless View::Overdraw asks.
    Image<int> overdraw;

    struct ObjectStart {
        int object;
        int firstPrimitive;
        bool hasTriangles;
    };
    std::vector<ObjectStart> objects;

    /// What was drawn at a pixel. Needs `primitives`.
    std::optional<PrimitiveId> idAt(int x, int y) const;
};

/// Draws scenes with a Z-buffer, and keeps its memory from one frame to the next. The picture does not
/// depend on the number of threads or on the processor's instruction set.
class Renderer {
public:
    Renderer();
    Renderer(Renderer&&) noexcept;
    Renderer& operator=(Renderer&&) noexcept;
    ~Renderer();

    /// The frame lasts until the next call. Throws std::invalid_argument for a size, region, camera or
    /// lighting that cannot be drawn.
    const Frame& render(const Scene& scene, const Camera& camera, const Vec2i& screenSize,
                        const RenderOptions& options = {}) &;

private:
    friend Frame render(const Scene& scene, const Camera& camera, const Vec2i& screenSize,
                        const RenderOptions& options);
    struct Workspace;
    std::unique_ptr<Workspace> workspace_;
    Frame frame_;
};

/// Draws one frame, with memory of its own.
Frame render(const Scene& scene, const Camera& camera, const Vec2i& screenSize,
             const RenderOptions& options = {});

/// How many primitives a whole frame draws: the shown triangles, and one for each exact sphere.
std::int64_t primitiveCount(const Scene& scene);

} // namespace barylab::raster
