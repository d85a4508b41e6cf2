#pragma once

#include "core/math/image.h"
#include "core/scene/scene.h"
#include "core/scene/texturing.h"
#include "core/trace/observer.h"

#include <functional>

/// I = ka·Ia + Σ Ip·(kd·(N·L) + ks·max(R·V, 0)ⁿ), over the lights with N·L > 0.
///
/// Surfaces have two sides. Where the back of one is seen, the rasterizer and pick() reverse its normal
/// before it gets here, as OpenGL's two-sided lighting does, so each side shows only the lights on that
/// side. The winding says which side is the back, allowing for a mirroring scale; N·V does not.
namespace barylab::phong {

/// Blinn measures the highlight by N·H, where H lies halfway between L and V, in place of R·V.
enum class Model { Phong, BlinnPhong };
enum class Encoding { Linear, Srgb };

/// An interpolated normal is shorter than 1, so one that is Kept dims the light between vertices.
enum class NormalLength { Renormalised, Kept };
enum class LightVector { TowardsLight, Reversed };
enum class Highlight { LitSideOnly, BothSides };
/// Unclamped, a light behind the surface takes light away, and an even n makes a second highlight.
enum class Cosines { Clamped, Unclamped };

struct Terms {
    bool ambient = true;
    bool diffuse = true;
    bool specular = true;

    bool operator==(const Terms&) const = default;
};

struct Options {
    Model model = Model::Phong;
    Terms terms;
    Encoding encoding = Encoding::Linear;
    NormalLength normalLength = NormalLength::Renormalised;
    LightVector lightVector = LightVector::TowardsLight;
    Highlight highlight = Highlight::LitSideOnly;
    Cosines cosines = Cosines::Clamped;

    bool operator==(const Options&) const = default;
};

/// In world space. Neither direction needs unit length.
struct SurfacePoint {
    Vec3 position;
    Vec3 normal;
    Vec3 toEye;                 ///< against the ray that found the point
    std::optional<Texel> texel; ///< shade() multiplies ka and kd by it
};

/// The intensities are not clamped.
struct Result {
    Rgb ambient, diffuse, specular, intensity;
    Argb pixel;
};

// Events, in the order in which they happen. Those from LightFound to SpecularFound come once a light.
struct NormalFound {
    Vec3 given, n;
};
struct ViewFound {
    Vec3 toEye, v;
};
struct TexelFound { ///< only where there is a texture
    TexelStage stage;
};
struct AmbientFound {
    Rgb ambient;
};
struct LightFound {
    int light;
    Vec3 toLight, l;
};
struct IncidenceFound {
    int light;
    double nDotL;
    bool lit;
};
struct DiffuseFound {
    int light;
    Rgb diffuse;
};
struct ReflectionFound { ///< Model::Phong
    int light;
    Vec3 r;
};
struct HalfwayFound { ///< Model::BlinnPhong
    int light;
    Vec3 h;
};
struct AlignmentFound {
    int light;
    double cosine; ///< R·V or N·H
};
struct SpecularFound {
    int light;
    double falloff; ///< max(cosine, 0)ⁿ, or 0 on the unlit side
    Rgb specular;
};
struct Summed {
    Rgb ambient, diffuse, specular, intensity;
};
struct Encoded {
    Rgb intensity;
    double white;
    Rgb shown; ///< intensity / white, clamped to 0…1 and encoded
    Vector3<int> bytes;

    Argb pixel() const { return packArgb(bytes.x(), bytes.y(), bytes.z()); }
};
using Event =
    std::variant<NormalFound, ViewFound, TexelFound, AmbientFound, LightFound, IncidenceFound, DiffuseFound,
                 ReflectionFound, HalfwayFound, AlignmentFound, SpecularFound, Summed, Encoded>;

/// The pixel for an intensity: round(255 · clamp(I / white)).
Encoded encode(const Rgb& intensity, double white, Encoding encoding = Encoding::Linear);

/// The formulas are compiled apart, in phong-inl.h, so an observer reaches them in this form.
using Listener = std::function<void(const Event&)>;

Result shadeAndTell(const Scene& scene, const Material& material, const SurfacePoint& point,
                    const Options& options, const Listener& listener);

/// Lights a point with the scene's lights, and finds its pixel.
/// Throws std::invalid_argument for more than maxLights, a white of 0 or less, or a negative shininess.
template <class Observer = NoObserver>
Result shade(const Scene& scene, const Material& material, const SurfacePoint& point,
             const Options& options = {}, Observer&& observe = {}) {
    return shadeAndTell(scene, material, point, options,
                        [&](const Event& event) { std::visit(observe, event); });
}

} // namespace barylab::phong
