#include "tests/bench/groups.h"

#include <map>

namespace barylab::testing {

QStringList tenTimesLarger(const QString& lesson) {
    // Ten times the pixels, triangles or patches, or the lesson's limit where that is lower.
    static const std::map<QString, QStringList> settings{
        {"rasterize", {"grid=38,32"}},
        {"zbuffer", {"resolution=2846,1897"}},
        {"perspective", {"resolution=759,759"}},
        {"antialiasing", {"grid=51,38"}},
        {"picking", {"resolution=1897,1265", "objects.4.detail=101"}},
        {"phong", {"resolution=1012,1391", "density=202"}},
        {"shadows", {"resolution=2048,1463", "map_size=1619"}},
        {"whitted", {"resolution=2530,1897"}},
        {"radiosity", {"patches=5000"}},
        {"texture", {"resolution=304,304", "texture_size=202"}},
        {"tessellation", {"level=25"}},
        {"warping", {"resolution=1138,759"}}};
    return settings.contains(lesson) ? settings.at(lesson) : QStringList();
}

} // namespace barylab::testing
