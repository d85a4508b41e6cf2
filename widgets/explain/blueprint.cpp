#include "widgets/explain/blueprint.h"

#include "core/scene/texturing.h"
#include "widgets/explain/scene_fields.h"
#include "widgets/parameters/json.h"
#include "widgets/style/text.h"

namespace barylab {
namespace {

constexpr int mostTrianglesDescribed = 200'000;
constexpr int mostTexelsDescribed = 1024 * 1024;

template <class Row>
QJsonArray rowsJson(const std::vector<Row>& rows) {
    QJsonArray json;
    for (const Row& row : rows)
        json.append(jsonArray(row));
    return json;
}

QJsonArray matrixJson(const Mat4& matrix) {
    QJsonArray json;
    for (int row = 0; row < 4; ++row)
        json.append(jsonArray(Vec4(matrix.row(row))));
    return json;
}

template <class Enum>
QString idAmong(const QStringList& ids, Enum value) {
    return ids.at(static_cast<int>(value));
}

QString mappingRule(UvMapping mapping) {
    switch (mapping) {
    case UvMapping::Planar: return "planar: u = (x + 1)/2, v = (y + 1)/2.";
    case UvMapping::Cylindrical: return "cylindrical: u = 1/2 + atan2(x, z)/2π, v = (y + 1)/2.";
    case UvMapping::Spherical:
        return "spherical: u = 1/2 + atan2(x, z)/2π, v = 1/2 + atan2(y, √(x² + z²))/π.";
    case UvMapping::FromAbove: return "from-above: u = (x + 1)/2, v = (1 − z)/2.";
    case UvMapping::Box: break;
    }
    return Text::tr("box: by the coordinate that is largest in size, (2u − 1, 2v − 1) is (−z, y) at +x, "
                    "(z, y) at −x, (x, −z) at +y, (x, z) at −y, (x, y) at +z and (−x, y) at −z.");
}

void addTexture(SceneSheet& sheet, QJsonObject& entry, const SurfaceTexture& surface, const Mesh* mesh) {
    sheet.rules << Text::tr("A texture's colour at tiles·(u, v) multiplies ka and kd. (u, v) is interpolated "
                            "from uvs, or else comes from the mapping of (x, y, z) = local_to_cube·(the "
                            "local point).");
    QJsonObject texture = describeTexture(sheet, *surface.texture, {});
    texture["tiles"] = surface.tiles;
    if (surface.mapping) {
        texture["mapping"] =
            idAmong({"planar", "cylindrical", "spherical", "from-above", "box"}, *surface.mapping);
        texture["local_to_cube"] = matrixJson(surface.localToCube);
        sheet.rules << mappingRule(*surface.mapping);
    } else {
        QJsonArray uvs;
        for (int i = 0; i < mesh->triangleCount(); ++i)
            uvs.append(cornersJson(mesh->triangleUvs(i)));
        entry["uvs"] = uvs;
    }
    entry["texture"] = texture;
}

QString shadingRule(raster::Shading shading) {
    if (shading == raster::Shading::Flat)
        return Text::tr("Light each triangle once, at its centroid, with its own normal.");
    if (shading == raster::Shading::Gouraud)
        return Text::tr("Light the vertices, and interpolate I with perspective correction before it is "
                        "clamped.");
    return Text::tr("Interpolate the position and the normal with perspective correction, make the normal "
                    "a unit vector again, and light each pixel.");
}

} // namespace

Argb backgroundOf(const Scene& scene, bool own) {
    return phong::encode(own ? scene.background : Rgb::Zero(), 1).pixel();
}

QJsonArray cornersJson(const Triangle2& corners) {
    return {jsonArray(corners[0]), jsonArray(corners[1]), jsonArray(corners[2])};
}

QString fillRuleInWords() {
    return Text::tr("A sample that lies exactly on an edge belongs to the triangle only if that is a left "
                    "edge, or a level edge at its top.");
}

void describeCamera(SceneSheet& sheet, const Camera& camera) {
    const Mat3 axes = cameraAxes(camera);
    const bool perspective = camera.projection == Projection::Perspective;
    QJsonObject json{{"projection", perspective ? "perspective" : "orthographic"},
                     {"eye", jsonArray(camera.eye)},
                     {"target", jsonArray(camera.target)},
                     {"right", jsonArray(Vec3(axes.col(0)))},
                     {"up", jsonArray(Vec3(axes.col(1)))},
                     {"forward", jsonArray(Vec3(-axes.col(2)))},
                     {"near", camera.nearPlane},
                     {"far", camera.farPlane}};
    json[perspective ? "fov" : "height"] = perspective ? camera.fieldOfView : camera.height;
    sheet.numbers["camera"] = json;
    sheet.rules << Text::tr("For the screen point (x, y) of a W × H picture, let s = (2x − W)/H·right + "
                            "(1 − 2y/H)·up.")
                << (perspective ? Text::tr("That point looks from eye along forward + tan(fov/2)·s. fov is "
                                           "vertical, in degrees.")
                                : Text::tr("That point looks from eye + height/2·s along forward."));
}

void describeLights(SceneSheet& sheet, const Scene& scene, const phong::Options& options) {
    QJsonArray lights;
    for (const Light& light : scene.lights)
        lights.append(
            QJsonObject{{light.kind == LightKind::Point ? "position" : "to_light", jsonArray(light.position)},
                        {"intensity", jsonArray(light.intensity)}});
    const bool blinn = options.model == phong::Model::BlinnPhong;
    const bool srgb = options.encoding == phong::Encoding::Srgb;
    sheet.numbers["lights"] = lights;
    sheet.numbers["ambient_light"] = jsonArray(scene.ambientLight);
    sheet.numbers["white"] = scene.white;
    sheet.numbers["highlight"] = blinn ? "blinn-phong" : "phong";
    sheet.numbers["encoding"] = srgb ? "srgb" : "linear";
    sheet.rules << Text::tr("I = ka·ambient_light + Σ intensity·(kd·(N·L) + ks·max(%1, 0)^shininess), over "
                            "the lights with N·L > 0. All vectors are unit vectors, L points to the light "
                            "and V back along the line of sight. Light does not fade with distance.")
                       .arg(blinn ? "N·H" : "R·V")
                << (blinn ? "H = (L + V)/|L + V|." : "R = 2(N·L)N − L.")
                << (srgb ? Text::tr("The colour is I/white, clamped to 0…1 and then encoded as sRGB.")
                         : Text::tr("The colour is I/white, clamped to 0…1, with no gamma correction."));
}

void describeObjects(SceneSheet& sheet, const Scene& scene,
                     const std::function<void(QJsonObject&, int)>& more) {
    if (triangleCount(scene) > mostTrianglesDescribed)
        throw InputError(
            Text::tr("a scene of more than %1 triangles is not written out").arg(mostTrianglesDescribed));
    sheet.rules << Text::tr("Each object is given in its local space. local_to_world is written row by row "
                            "and multiplies column vectors; normals take its inverse transpose, and are "
                            "then made unit vectors.");
    QJsonArray objects;
    for (int index = 0; index < std::ssize(scene.objects); ++index) {
        const Object& object = scene.objects[index];
        const auto mesh = meshOf(object);
        if (!isShown(object) || (!mesh && object.shape != Shape::ExactSphere))
            continue;
        const Material& material = object.material;
        QJsonObject entry{{"name", objectTitle(scene, index)},
                          {"shape", mesh ? "mesh" : "sphere"},
                          {"local_to_world", matrixJson(modelMatrix(object))},
                          {"ka", jsonArray(material.ka)},
                          {"kd", jsonArray(material.kd)},
                          {"ks", jsonArray(material.ks)},
                          {"shininess", material.shininess}};
        if (mesh) {
            entry["positions"] = rowsJson(mesh->positions);
            entry["normals"] = rowsJson(mesh->normals);
            entry["triangles"] = rowsJson(mesh->triangles);
            sheet.rules << Text::tr("triangles index positions and normals from 0, and run anticlockwise as "
                                    "seen from the front in local space. Where the back is seen, reverse "
                                    "the normal.");
        } else {
            if (const Vec3 radii = object.scale.cwiseAbs(); radii.minCoeff() == radii.maxCoeff()) {
                entry["center"] = jsonArray(object.position);
                entry["radius"] = radii.x();
            }
            sheet.rules << Text::tr("A sphere is the exact unit sphere of its local space, solved for at "
                                    "each sample. center and radius are in world space.");
        }
        if (const auto surface = surfaceTextureOf(object))
            addTexture(sheet, entry, *surface, mesh.get());
        if (more)
            more(entry, index);
        objects.append(entry);
    }
    sheet.numbers["objects"] = objects;
}

QJsonObject describeTexture(SceneSheet& sheet, const Texture& texture, const Sampler& sampler) {
    if (texture.size().prod() > mostTexelsDescribed)
        throw InputError(
            Text::tr("a texture of more than %1 texels is not written out").arg(mostTexelsDescribed));
    const bool mipmap = sampler.filter == TextureFilter::Mipmap;
    QJsonArray levels;
    for (int level = 0; level < (mipmap ? texture.levelCount() : 1); ++level) {
        QJsonArray rows;
        const Argb* texel = texture.texels(level);
        for (int y = 0; y < texture.size(level).y(); ++y) {
            QJsonArray row;
            for (int x = 0; x < texture.size(level).x(); ++x, ++texel)
                for (const int shift : {16, 8, 0})
                    row.append(static_cast<int>(*texel >> shift & 255));
            rows.append(row);
        }
        levels.append(QJsonObject{{"size", jsonArray(texture.size(level))}, {"texels", rows}});
    }
    sheet.rules << Text::tr("texels holds rows from the top, each r, g, b, r, g, b… from 0 to 255. In a "
                            "w × h level, (u, v) lies at (u·w, (1 − v)·h), and texel (i, j) has its centre "
                            "at (i + 1/2, j + 1/2). wrap also applies to a filter's neighbouring texels.");
    if (mipmap)
        sheet.rules << Text::tr("The level is log₂ of the longer of the steps in (u·w, v·h) to the next "
                                "pixel's centre on the right and below, on the same triangle's plane. Blend "
                                "bilinear look-ups in the two nearest levels.");
    return {{"filter", idAmong({"nearest", "bilinear", "mipmap"}, sampler.filter)},
            {"wrap", idAmong({"repeat", "clamp", "mirror"}, sampler.wrap)},
            {"levels", levels}};
}

SceneSheet rasterizedSheet(const Scene& scene, const Camera& camera, const raster::RenderOptions& options) {
    SceneSheet sheet;
    describeCamera(sheet, camera);
    sheet.numbers["cull_back_faces"] = options.culling == raster::Culling::Back;
    sheet.numbers["shading"] = idAmong({"flat", "gouraud", "phong"}, options.shading);
    sheet.rules << Text::tr("Draw in order, and clip to the distances near…far along forward. The nearest "
                            "surface wins, and of two at one depth the first. There are no shadows.")
                << fillRuleInWords();
    const bool reversed = options.depth.convention == raster::DepthConvention::LargerIsNearer;
    sheet.numbers["nearer"] = reversed ? "larger" : "smaller";
    if (reversed)
        sheet.rules << Text::tr("Depth is reversed: it is 1 at near and 0 at far. Find it by swapping the "
                                "two in the projection, since 1 − d has already lost the precision.");
    if (const int levels = raster::depthLevels(options.depthFormat); levels > 0) {
        sheet.numbers["depth_levels"] = levels;
        sheet.rules << Text::tr("The depth test compares round(depth_levels·d), where d is OpenGL's depth "
                                "from 0 at near to 1 at far.");
    }
    // A term that is switched off is described as a coefficient of 0.
    Scene lit = scene;
    const phong::Terms& terms = options.lighting.terms;
    for (Object& object : lit.objects) {
        object.material.ka *= terms.ambient ? 1 : 0;
        object.material.kd *= terms.diffuse ? 1 : 0;
        object.material.ks *= terms.specular ? 1 : 0;
    }
    describeObjects(sheet, lit);
    sheet.rules << shadingRule(options.shading);
    if (options.shading != raster::Shading::Phong)
        sheet.rules << Text::tr("On triangles, a texture's colour then multiplies the whole of I. A sphere "
                                "is still lit at each pixel.");
    describeLights(sheet, lit, options.lighting);
    return sheet;
}

} // namespace barylab
