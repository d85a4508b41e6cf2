// The Phong formulas, written once. T is double for a worked solution, and lanes of floats for a frame.
#if defined(BARYLAB_SHADING_PHONG_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef BARYLAB_SHADING_PHONG_INL_H
#undef BARYLAB_SHADING_PHONG_INL_H
#else
#define BARYLAB_SHADING_PHONG_INL_H
#endif

#include "core/math/lanes-inl.h"
#include "core/shading/lighting.h"

HWY_BEFORE_NAMESPACE();
namespace barylab::HWY_NAMESPACE {

/// Lambert's law: a slanting beam spreads over more surface.
template <class T>
HWY_INLINE T incidenceOf(T nDotL, phong::Cosines cosines) {
    return cosines == phong::Cosines::Clamped ? atLeast(nDotL, T(0)) : nDotL;
}

/// cosⁿ. Unclamped, a negative cosine keeps its sign only under an odd n.
template <class T, class Scalar>
HWY_INLINE T highlightFalloff(T cosine, Scalar n, phong::Cosines cosines) {
    if (cosines == phong::Cosines::Clamped)
        return power(atLeast(cosine, T(0)), n);
    const T size = power(atLeast(cosine, -cosine), n);
    return std::fmod(n, Scalar(2)) == 1 ? choose(cosine < T(0), -size, size) : size;
}

/// A texture multiplies the matte part, ambient and diffuse, but not the highlight.
template <class T>
struct Reflected {
    Triple<T> matte, highlight;

    HWY_INLINE Triple<T> sum() const { return matte + highlight; }
    HWY_INLINE Triple<T> tinted(const Triple<T>& texel) const { return filtered(texel, matte) + highlight; }
};

/// The intensity that leaves `position` towards the eye.
template <class T, class Scalar, class Observer = NoObserver>
HWY_INLINE Reflected<T> illuminate(const phong::Lighting<Scalar>& lighting, const Triple<T>& position,
                                   const Triple<T>& normal, const Triple<T>& toEye,
                                   [[maybe_unused]] Observer&& observe = {}) {
    using namespace phong;
    const Options& options = lighting.options;
    const T zero(0);

    const Triple<T> n = options.normalLength == NormalLength::Renormalised ? unit(normal) : normal;
    const Triple<T> v = unit(toEye);
    const Triple<T> ambient = tripleOf<T>(lighting.ambient);
    if constexpr (isObserved<Observer>) {
        observe(NormalFound{toVec3(normal), toVec3(n)});
        observe(ViewFound{toVec3(toEye), toVec3(v)});
        observe(AmbientFound{toVec3(ambient)});
    }

    Triple<T> diffuseSum{zero, zero, zero};
    Triple<T> specularSum{zero, zero, zero};
    for (int i = 0; i < lighting.sourceCount; ++i) {
        const auto& light = lighting.sources[i];
        Triple<T> toLight = tripleOf<T>(light.position);
        if (light.kind == LightKind::Point)
            toLight = toLight - position;
        if (options.lightVector == LightVector::Reversed)
            toLight = -toLight;
        const Triple<T> l = unit(toLight);

        const T nDotL = dot(n, l);
        const Triple<T> diffuse = incidenceOf(nDotL, options.cosines) * tripleOf<T>(light.diffuse);

        // The highlight is brightest where R points at the eye, which is where H equals N.
        const bool blinn = options.model == Model::BlinnPhong;
        const Triple<T> mirror = blinn ? unit(l + v) : (nDotL + nDotL) * n - l;
        const T cosine = blinn ? dot(n, mirror) : dot(mirror, v);
        T falloff = highlightFalloff(cosine, lighting.shininess, options.cosines);
        if (options.highlight == Highlight::LitSideOnly)
            falloff = choose(nDotL > zero, falloff, zero);
        const Triple<T> specular = falloff * tripleOf<T>(light.specular);

        diffuseSum = diffuseSum + diffuse;
        specularSum = specularSum + specular;
        if constexpr (isObserved<Observer>) {
            observe(LightFound{i, toVec3(toLight), toVec3(l)});
            observe(IncidenceFound{i, nDotL, nDotL > zero});
            observe(DiffuseFound{i, toVec3(diffuse)});
            if (blinn)
                observe(HalfwayFound{i, toVec3(mirror)});
            else
                observe(ReflectionFound{i, toVec3(mirror)});
            observe(AlignmentFound{i, cosine});
            observe(SpecularFound{i, falloff, toVec3(specular)});
        }
    }

    const Reflected<T> intensity{ambient + diffuseSum, specularSum};
    if constexpr (isObserved<Observer>)
        observe(Summed{toVec3(ambient), toVec3(diffuseSum), toVec3(specularSum), toVec3(intensity.sum())});
    return intensity;
}

/// One channel as the screen shows it, from 0 to 1.
template <class T, class Scalar>
HWY_INLINE T shownValue(T intensity, Scalar white, phong::Encoding encoding) {
    const T linear = atMost(atLeast(intensity * T(1 / white), T(0)), T(1));
    if (encoding == phong::Encoding::Linear)
        return linear;
    const T curve = T(Scalar(1.055)) * power(linear, Scalar(1 / 2.4)) - T(Scalar(0.055));
    return choose(linear > T(Scalar(0.0031308)), curve, T(Scalar(12.92)) * linear);
}

} // namespace barylab::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
