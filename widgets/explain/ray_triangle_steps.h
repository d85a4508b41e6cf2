#pragma once

#include "core/geometry/moller_trumbore.h"
#include "widgets/figure/figure.h"
#include "widgets/lesson/solution.h"

#include <span>

/// A record of Möller–Trumbore as steps, one for each event.
namespace barylab {

/// The short names of most textbooks, or those of the paper's code: edge1, pvec, tvec, qvec.
enum class Notation { Textbook, Paper };

/// The five vectors, each in the tint that it has in figures. e1 and e2 are tinted as u and v are.
struct RayTriangleSymbols {
    explicit RayTriangleSymbols(Notation notation);
    Formula e1, e2, p, s, q;
};

Step explainRayTriangle(std::span<const mt::Event> record, int index, Notation notation, const Numbers& n);
QStringList rayTrianglePseudocode(Notation notation);

/// The event of that kind, if the steps up to and including `index` have reached it.
template <class Kind>
const Kind* reachedEvent(std::span<const mt::Event> record, int index) {
    for (const mt::Event& event : record.first(std::min<std::size_t>(index + 1, record.size())))
        if (const auto* found = std::get_if<Kind>(&event))
            return found;
    return nullptr;
}

/// The (u, v) plane with its unit triangle, and as much of u and v as step `index` knows. Returns
/// the mapping from (u, v) to the figure.
QTransform paintUnitTriangle(Figure& figure, const QRectF& box, std::span<const mt::Event> record, int index);

} // namespace barylab
