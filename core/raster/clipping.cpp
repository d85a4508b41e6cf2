#include "core/raster/clipping.h"

namespace barylab::raster {

double ClipVolume::heightAbove(int plane, const Vec4& p) const {
    switch (plane) {
    case 0: return nearClipping_ == NearClipping::On ? p.w() + p.z() : 1;
    case 1: return p.w() - p.z();
    case 2: return guard_.x() * p.w() + p.x();
    case 3: return guard_.x() * p.w() - p.x();
    case 4: return guard_.y() * p.w() + p.y();
    default: return guard_.y() * p.w() - p.y();
    }
}

Outcode ClipVolume::planesBeyond(const Vec4& p) const {
    if (!p.allFinite())
        return notFinite;
    if (nearClipping_ == NearClipping::Skipped && p.w() < 0)
        return mirrored | planesBeyond(-p);
    Outcode code = 0;
    for (int plane = 0; plane < planeCount; ++plane)
        if (heightAbove(plane, p) < 0)
            code |= 1 << plane;
    return code;
}

std::vector<ClipVertex> ClipVolume::clip(std::vector<ClipVertex> polygon) const {
    // −p lands where the careless division would put p, and can still be kept within the guard band.
    for (ClipVertex& vertex : polygon)
        if (outcode(vertex.position) & mirrored)
            vertex.position = -vertex.position;

    // Sutherland and Hodgman: cut by one plane after another.
    std::vector<ClipVertex> kept;
    for (int plane = 0; plane < planeCount; ++plane) {
        // Always going from inside to outside gives two neighbours the very same new vertex.
        const auto crossing = [&](const ClipVertex& in, const ClipVertex& out) {
            const double height = heightAbove(plane, in.position);
            const double t = height / (height - heightAbove(plane, out.position));
            return ClipVertex{in.position + t * (out.position - in.position),
                              in.weights + t * (out.weights - in.weights)};
        };
        kept.clear();
        for (std::size_t i = 0; i < polygon.size(); ++i) {
            const ClipVertex& from = polygon[i];
            const ClipVertex& to = polygon[(i + 1) % polygon.size()];
            const bool fromInside = heightAbove(plane, from.position) >= 0;
            if (fromInside)
                kept.push_back(from);
            if (fromInside != (heightAbove(plane, to.position) >= 0))
                kept.push_back(fromInside ? crossing(from, to) : crossing(to, from));
        }
        polygon.swap(kept);
    }
    return polygon;
}

} // namespace barylab::raster
