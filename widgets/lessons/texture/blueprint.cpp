#include "widgets/explain/blueprint.h"

#include "widgets/lessons/texture/record.h"
#include "widgets/parameters/json.h"

namespace barylab::texture {
namespace {

SceneSheet sheetOf(const Pictures& pictures, const Camera& camera) {
    const MappedSurface& surface = pictures.view.surface();
    const Finish& finish = pictures.finish;
    Scene scene = finish.lights();
    scene.objects = surface.scene().objects;
    scene.objects.front().material = finish.materialOf(Rgb::Ones());
    SceneSheet sheet = rasterizedSheet(scene, camera, {});

    QJsonObject object = sheet.numbers["objects"].toArray().first().toObject();
    QJsonArray uvs;
    for (const MappedSurface::Face& face : surface.faces)
        uvs.append(cornersJson(face.uvs));
    object["uvs"] = uvs;
    sheet.rules << Text::tr("uvs holds each triangle's three (u, v), with the seam already mended. "
                            "Interpolate them with perspective correction.");
    QJsonObject texture = describeTexture(sheet, *finish.texture, finish.sampler);
    texture["colored"] = finish.coloured;
    texture["bump"] = finish.bumpDepth;
    object["texture"] = texture;
    sheet.numbers["objects"] = QJsonArray{object};
    if (finish.coloured)
        sheet.rules << Text::tr("The texture's colour multiplies ka and kd.");
    if (finish.bumpDepth != 0)
        sheet.rules << Text::tr(
            "The height h is bump times the mean of the texture's channels; find ∂h/∂u and ∂h/∂v from "
            "look-ups one texel to either side. With the triangle's Pu = ∂P/∂u and Pv = ∂P/∂v, light with "
            "the unit vector along N − (∂h/∂u·(Pv × N) + ∂h/∂v·(N × Pu))/(N·(Pu × Pv)).");
    return sheet;
}

} // namespace

Blueprint blueprintOf(const Record& record) {
    return {.resolution = record.state.resolution,
            .background = screenBackground,
            .sheet = [pictures = record.pictures,
                      camera = record.state.camera] { return sheetOf(*pictures, camera); },
            .settings = {"direction=inverse", "point=null"}};
}

} // namespace barylab::texture
