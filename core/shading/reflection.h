#pragma once

#include "core/shading/phong.h"

#include <vector>

/// How Phong's terms vary with direction. Everything here runs the formulas of phong-inl.h.
namespace barylab::phong {

/// In degrees, from 0 to 180. Neither vector needs unit length.
double angleBetween(const Vec3& a, const Vec3& b);

/// The diffuse term's factor cos θ and the specular term's factor cosⁿ α, for an angle in degrees.
double diffuseFactor(double theta, Cosines cosines = Cosines::Clamped);
double specularFactor(double alpha, double shininess, Cosines cosines = Cosines::Clamped);

/// The angle in degrees at which cosⁿ α has fallen to a half; 90 for an n of 0.
double halfBrightAngle(double shininess);

/// What one light sends towards an eye, as the mean of red, green and blue.
struct LobeSample {
    Vec3 toEye; ///< a unit vector
    double diffuse, specular;
};

/// A cut through the reflection lobe, over the eyes above the surface in the plane of `peak` and `across`.
/// These are perpendicular unit vectors. The samples run in order, and crowd round the peak.
std::vector<LobeSample> lobeSlice(const Light& light, const Material& material, const SurfacePoint& point,
                                  const Options& options, const Vec3& peak, const Vec3& across);

/// Whether, in some channel, a material's shares add up to more than all of the light.
struct Excess {
    bool withSpecular; ///< kd + ks > 1
    bool withAmbient;  ///< kd + ka > 1
};
Excess excessOf(const Material& material);

} // namespace barylab::phong
