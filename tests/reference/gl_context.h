#pragma once

#include "core/math/image.h"

struct osmesa_context;

namespace barylab::reference {

/// An offscreen OpenGL 3.3 core context on Mesa's software renderer, with a 24-bit depth buffer.
class GlContext {
public:
    /// Throws std::runtime_error if Mesa cannot make one.
    GlContext(int width, int height);
    ~GlContext();
    GlContext(const GlContext&) = delete;
    GlContext& operator=(const GlContext&) = delete;

    void makeCurrent();

    /// What has been drawn, top row first.
    Image<Argb> colour();
    Image<float> depth();

private:
    osmesa_context* context_;
    Image<Argb> window_;
};

} // namespace barylab::reference
