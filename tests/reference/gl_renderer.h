#pragma once

#include "core/scene/camera.h"
#include "core/scene/texturing.h"
#include "tests/reference/gl_context.h"

#include <vector>

namespace barylab::reference {

/// Draws a scene's meshes with OpenGL: depth test, no culling, per-pixel Phong on both sides. The shader
/// is written apart from core's formulas, so that each checks the other. Exact spheres are left out, and so
/// are textures that do not follow the vertices' own (u, v).
class GlRenderer {
public:
    enum class Output {
        Lit,
        Ids, ///< each triangle's place in the drawing order, plus 1, in the pixel's low 24 bits; else 0
    };

    /// Compiles the shaders and uploads the meshes.
    GlRenderer(const Scene& scene, const Camera& camera, const Vec2i& size, Output output = Output::Lit,
               const Sampler& sampler = {});

    /// Clears, draws, and waits until that is done.
    void draw();

    Image<Argb> colour() { return context_.colour(); }
    Image<float> depth() { return context_.depth(); }

private:
    struct Upload {
        unsigned program, vertexArray, texture;
        int indexCount;
        bool mirrored;
    };

    GlContext context_;
    std::vector<Upload> uploads_;
};

} // namespace barylab::reference
