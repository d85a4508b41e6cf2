#include "core/scene/uv_mapping.h"

#include "core/scene/uv_mapping-inl.h"

namespace barylab {

MappedPoint mapToUv(UvMapping mapping, const Vec3& point) {
    using namespace HWY_NAMESPACE;
    const Measured<double> found = measuredBy(mapping, tripleOf<double>(point));
    return {
        mapping, point, {found.across, found.up}, {found.spanAcross, found.spanUp}, {found.u(), found.v()}};
}

} // namespace barylab
