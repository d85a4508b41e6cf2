#include "core/shading/phong.h"

#include "core/shading/phong-inl.h"

namespace barylab::phong {
namespace {

template <class Observer>
Rgb illuminatePoint(const Lighting<double>& lighting, const SurfacePoint& point, const Observer& observe) {
    using namespace HWY_NAMESPACE;
    return toVec3(illuminate(lighting, tripleOf<double>(point.position), tripleOf<double>(point.normal),
                             tripleOf<double>(point.toEye), observe)
                      .sum());
}

} // namespace

Rgb intensityAt(const Lighting<double>& lighting, const SurfacePoint& point) {
    return illuminatePoint(lighting, point, NoObserver{});
}

Encoded encode(const Rgb& intensity, double white, Encoding encoding) {
    const Rgb shown =
        intensity.unaryExpr([&](double value) { return HWY_NAMESPACE::shownValue(value, white, encoding); });
    return {intensity, white, shown, {toByte(shown.x()), toByte(shown.y()), toByte(shown.z())}};
}

Result shadeAndTell(const Scene& scene, const Material& material, const SurfacePoint& point,
                    const Options& options, const Listener& listener) {
    Summed sum{Rgb::Zero(), Rgb::Zero(), Rgb::Zero(), Rgb::Zero()};
    const auto observe = [&](const Event& event) {
        if (const auto* summed = std::get_if<Summed>(&event))
            sum = *summed;
        if (point.texel && std::holds_alternative<AmbientFound>(event))
            for (const TexelStage stage : stagesOf(*point.texel))
                listener(TexelFound{stage});
        listener(event);
    };
    illuminatePoint(lightingOf<double>(scene, textured(material, point.texel), options), point, observe);
    const Encoded encoded = encode(sum.intensity, scene.white, options.encoding);
    listener(encoded);
    return {sum.ambient, sum.diffuse, sum.specular, sum.intensity, encoded.pixel()};
}

} // namespace barylab::phong
