#include "widgets/explain/blueprint.h"

#include "widgets/lessons/perspective/solution.h"
#include "widgets/parameters/json.h"

namespace barylab::perspective {
namespace {

QJsonArray chequerJson(bool dark) {
    const Argb colour = raster::perspective::chequerColour(dark);
    return jsonArray(Rgb(Rgb(colour >> 16 & 255, colour >> 8 & 255, colour & 255) / 255));
}

SceneSheet sheetOf(const raster::perspective::View& view, int chequers) {
    SceneSheet sheet;
    describeCamera(sheet, view.camera());
    QJsonArray triangles;
    for (const raster::perspective::Face& face : view.faces()) {
        const auto& [a, b, c] = face.corners;
        triangles.append(QJsonObject{
            {"vertices", QJsonArray{jsonArray(a.position), jsonArray(b.position), jsonArray(c.position)}},
            {"uvs", cornersJson({a.attribute, b.attribute, c.attribute})}});
    }
    sheet.numbers["triangles"] = triangles;
    sheet.numbers["chequers"] = chequers;
    sheet.numbers["dark"] = chequerJson(true);
    sheet.numbers["light"] = chequerJson(false);
    sheet.rules << fillRuleInWords()
                << Text::tr("Interpolate (u, v) with perspective correction. The colour is dark where "
                            "floor(chequers·u) + floor(chequers·v) is even, and light where it is odd.");
    return sheet;
}

} // namespace

Blueprint blueprintOf(const Record& record) {
    return {.resolution = record.state.resolution,
            .background = raster::perspective::background,
            .sheet = [view = record.view, chequers = record.state.quad.chequers] {
                return sheetOf(view, chequers);
            }};
}

} // namespace barylab::perspective
