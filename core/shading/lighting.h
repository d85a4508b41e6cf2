#pragma once

#include "core/shading/phong.h"

#include <array>
#include <stdexcept>
#include <string>

namespace barylab::phong {

/// What stays the same over one object: the scene's lights, multiplied by its material.
template <class Scalar>
struct Lighting {
    struct Source {
        LightKind kind;
        Vector3<Scalar> position;
        Vector3<Scalar> diffuse;  ///< Ip·kd
        Vector3<Scalar> specular; ///< Ip·ks
    };
    Vector3<Scalar> ambient; ///< Ia·ka
    std::array<Source, maxLights> sources;
    int sourceCount = 0;
    Scalar shininess;
    Options options;
};

/// Positions will be measured from `origin`. Floats keep their digits if that is the eye.
template <class Scalar>
Lighting<Scalar> lightingOf(const Scene& scene, const Material& material, const Options& options,
                            const Vec3& origin = Vec3::Zero()) {
    if (std::ssize(scene.lights) > maxLights)
        throw std::invalid_argument("a scene may have at most " + std::to_string(maxLights) + " lights");
    if (!(scene.white > 0))
        throw std::invalid_argument("a scene's white must be above 0");
    if (!(material.shininess >= 0))
        throw std::invalid_argument("a material's shininess must be at least 0");
    const auto product = [](bool included, const Rgb& light, const Rgb& share) -> Vector3<Scalar> {
        return (included ? Rgb(light.cwiseProduct(share)) : Rgb::Zero()).cast<Scalar>();
    };
    Lighting<Scalar> lighting;
    lighting.ambient = product(options.terms.ambient, scene.ambientLight, material.ka);
    for (const Light& light : scene.lights) {
        const Vec3 position = light.kind == LightKind::Point ? light.position - origin : light.position;
        lighting.sources[lighting.sourceCount++] = {
            light.kind, position.cast<Scalar>(), product(options.terms.diffuse, light.intensity, material.kd),
            product(options.terms.specular, light.intensity, material.ks)};
    }
    lighting.shininess = static_cast<Scalar>(material.shininess);
    lighting.options = options;
    return lighting;
}

/// What shade() finds, for when many points are lit and nobody is watching.
Rgb intensityAt(const Lighting<double>& lighting, const SurfacePoint& point);

} // namespace barylab::phong
