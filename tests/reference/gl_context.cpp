#include "tests/reference/gl_context.h"

#define GL_GLEXT_PROTOTYPES
#include <GL/osmesa.h>

#include <array>
#include <stdexcept>

namespace barylab::reference {
namespace {

template <class Pixel>
Image<Pixel> readPixels(int width, int height, GLenum format, GLenum type) {
    Image<Pixel> image(width, height);
    glReadPixels(0, 0, width, height, format, type, image.row(0));
    for (int y = 0; y < height / 2; ++y)
        std::swap_ranges(image.row(y), image.row(y) + width, image.row(height - 1 - y));
    return image;
}

} // namespace

GlContext::GlContext(int width, int height) : window_(width, height) {
    // clang-format off
    const std::array<int, 11> attributes{
        OSMESA_FORMAT, OSMESA_BGRA,
        OSMESA_DEPTH_BITS, 24,
        OSMESA_PROFILE, OSMESA_CORE_PROFILE,
        OSMESA_CONTEXT_MAJOR_VERSION, 3,
        OSMESA_CONTEXT_MINOR_VERSION, 3,
        0};
    // clang-format on
    context_ = OSMesaCreateContextAttribs(attributes.data(), nullptr);
    if (!context_)
        throw std::runtime_error("OSMesa cannot make an OpenGL 3.3 context");
    makeCurrent();
}

GlContext::~GlContext() {
    OSMesaDestroyContext(context_);
}

void GlContext::makeCurrent() {
    OSMesaMakeCurrent(context_, window_.row(0), GL_UNSIGNED_BYTE, window_.width(), window_.height());
}

Image<Argb> GlContext::colour() {
    return readPixels<Argb>(window_.width(), window_.height(), GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV);
}

Image<float> GlContext::depth() {
    return readPixels<float>(window_.width(), window_.height(), GL_DEPTH_COMPONENT, GL_FLOAT);
}

} // namespace barylab::reference
