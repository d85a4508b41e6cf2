#include "core/shading/reflection.h"

#include "core/shading/phong-inl.h"

#include <cmath>

namespace barylab::phong {

double angleBetween(const Vec3& a, const Vec3& b) {
    return degrees(std::atan2(a.cross(b).norm(), a.dot(b)));
}

double diffuseFactor(double theta, Cosines cosines) {
    return HWY_NAMESPACE::incidenceOf(std::cos(radians(theta)), cosines);
}

double specularFactor(double alpha, double shininess, Cosines cosines) {
    return HWY_NAMESPACE::highlightFalloff(std::cos(radians(alpha)), shininess, cosines);
}

double halfBrightAngle(double shininess) {
    return shininess == 0 ? 90 : degrees(std::acos(std::pow(0.5, 1 / shininess)));
}

std::vector<LobeSample> lobeSlice(const Light& light, const Material& material, const SurfacePoint& point,
                                  const Options& options, const Vec3& peak, const Vec3& across) {
    const auto only = [&](const Terms& terms) {
        Options chosen = options;
        chosen.terms = terms;
        return lightingOf<double>({.lights = {light}}, material, chosen);
    };
    const Lighting<double> diffuse = only({false, options.terms.diffuse, false});
    const Lighting<double> specular = only({false, false, options.terms.specular});

    // Angles count from the peak. The horizons lie a quarter turn either side of the highest direction.
    const double highest = std::atan2(point.normal.dot(across), point.normal.dot(peak));
    const double first = highest - std::numbers::pi / 2;
    const double last = highest + std::numbers::pi / 2;
    const double crowded = std::clamp(0.0, first, last);
    constexpr int samplesASide = 48;
    std::vector<LobeSample> samples;
    for (int i = -samplesASide; i <= samplesASide; ++i) {
        const double share = std::pow(static_cast<double>(i) / samplesASide, 2);
        const double angle = std::lerp(crowded, i < 0 ? first : last, share);
        const SurfacePoint seen{point.position, point.normal,
                                std::cos(angle) * peak + std::sin(angle) * across};
        samples.push_back(
            {seen.toEye, intensityAt(diffuse, seen).mean(), intensityAt(specular, seen).mean()});
    }
    return samples;
}

Excess excessOf(const Material& material) {
    const auto passesOne = [&](const Rgb& other) { return (material.kd + other).maxCoeff() > 1 + 1e-12; };
    return {passesOne(material.ks), passesOne(material.ka)};
}

} // namespace barylab::phong
