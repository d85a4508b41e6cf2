#include "widgets/explain/scene_fields.h"

#include "widgets/assets/model_text.h"
#include "widgets/explain/texture_fields.h"
#include "widgets/figure/interaction.h"
#include "widgets/lesson/view_fields.h"
#include "widgets/parameters/typed_numbers.h"
#include "widgets/style/text.h"

namespace barylab {
namespace {

using namespace declare;

constexpr double brightestLight = 1000;

/// In the order of Shape's values.
std::vector<field::Option> shapeOptions() {
    return {{"exact-sphere", Text::tr("Exact sphere")},
            {"box", Text::tr("Box")},
            {"plane", Text::tr("Plane")},
            {"sphere", Text::tr("Sphere")},
            {"torus", Text::tr("Torus")},
            {"knot", Text::tr("Knot")},
            {"model", Text::tr("Your model")}};
}

Rgb paintedWith(const Rgb& colour, double strength) {
    return (strength * colour).unaryExpr([](double value) { return roundToHand(value, 1e-6); });
}

/// The hue that ka and kd share. Setting it keeps the strength of each.
Field hueField(Material& material) {
    const double strength = material.kd.maxCoeff();
    const Rgb hue = strength > 0 ? Rgb(material.kd / strength) : Rgb::Zero();
    const auto set = [&material](const std::vector<double>& typed) {
        const Rgb colour(typed.data());
        if (colour.maxCoeff() == 0)
            throw InputError(Text::tr("black has no hue; turn ka and kd down instead"));
        for (Rgb* share : {&material.ka, &material.kd})
            *share = paintedWith(colour / colour.maxCoeff(), share->maxCoeff());
    };
    return make(
               {"color", Text::tr("Colour"), Text::tr("Gives ka and kd this hue, and keeps their strength.")},
               field::Numeric{{hue.begin(), hue.end()}, set, {0, 1}})
        .slider({0, 1}, field::Look::Colour)
        .derived();
}

Field materialField(Material& m, const QString& label) {
    return record(
        {"material", label},
        {coefficient({"ka", Text::tr("Ambient ka"), Text::tr("The share of ambient light reflected.")}, m.ka)
             .drawnAs("k_a"),
         coefficient({"kd", Text::tr("Diffuse kd"), Text::tr("The share of light scattered evenly.")}, m.kd)
             .drawnAs("k_d"),
         coefficient({"ks", Text::tr("Specular ks"), Text::tr("The strength of the highlight.")}, m.ks)
             .drawnAs("k_s"),
         number({"shininess", Text::tr("Shininess n"), Text::tr("The larger, the tighter the highlight.")},
                m.shininess, {0, 1e9})
             .slider({1, 500}, field::Look::LogSlider)
             .drawnAs("n"),
         hueField(m)});
}

/// Has a field's edits give the objects their meshes again.
template <class Kind>
Field rebinding(Field field, EditableScene& value) {
    auto& kind = std::get<Kind>(field.kind);
    kind.set = [set = kind.set, &value](const auto& given) {
        set(given);
        bindModelParts(value);
    };
    return field;
}

Field objectField(EditableScene& value, int index) {
    Scene& scene = value.scene;
    const auto& model = value.modelFile.model;
    Object& o = scene.objects[index];
    const bool curved = o.shape == Shape::Sphere || o.shape == Shape::Torus || o.shape == Shape::Knot;
    return record(
        {{}, objectTitle(scene, index)},
        {rebinding<field::Choice>(choice({"shape", Text::tr("Shape")}, o.shape, shapeOptions()), value),
         rebinding<field::Numeric>(
             integer({"part", Text::tr("Part"), Text::tr("A model has one for each material, from 0.")},
                     o.modelPart, {0, LoadedModel::maxParts - 1}),
             value)
             .shownIf(o.shape == Shape::Model && model && model->parts.size() > 1),
         integer({"detail", Text::tr("Detail"), Text::tr("The number of segments round a curved shape.")},
                 o.detail, {minDetail, EditableScene::finestDetail})
             .slider({minDetail, 96})
             .shownIf(curved),
         vector({"position", Text::tr("Position")}, o.position),
         vector({"rotation", Text::tr("Rotation"), Text::tr("In degrees, about x, then y, then z.")},
                o.rotation, {-360, 360}),
         vector({"scale", Text::tr("Scale"),
                 Text::tr("A sphere's radius, or half of a box's side. A negative factor mirrors.")},
                o.scale),
         words({"name", Text::tr("Name")}, o.name), flag({"visible", Text::tr("Visible")}, o.visible),
         materialField(o.material, {}).hidden(), texturingField(o.texturing, {}).hidden()});
}

Field objectsField(EditableScene& value) {
    Scene& scene = value.scene;
    return list(
        {"objects", Text::tr("Objects")}, scene.objects, 1, EditableScene::maxObjects, value.selectedObject,
        [&value](int i) { return objectField(value, i); }, [](int) { return Object{}; });
}

Field lightField(Light& light, int index) {
    const bool point = light.kind == LightKind::Point;
    return record({{}, Text::tr("Light %1").arg(index + 1)},
                  {choice({"kind", Text::tr("Kind")}, light.kind,
                          {{"point", Text::tr("Point light")}, {"directional", Text::tr("Directional")}}),
                   vector({"position", point ? Text::tr("Position") : Text::tr("Towards the light"),
                           Text::tr("A directional light lies infinitely far away in this direction.")},
                          light.position),
                   colour({"intensity", Text::tr("Intensity Ip")}, light.intensity, brightestLight)
                       .drawnAs("I_p", Ink::Light)});
}

std::vector<Field> lightingFields(EditableScene& value) {
    Scene& scene = value.scene;
    return {
        list(
            {"lights", Text::tr("Lights")}, scene.lights, 0, maxLights, value.selectedLight,
            [&scene](int i) { return lightField(scene.lights[i], i); }, [](int) { return Light{}; }),
        colour({"ambient_light", Text::tr("Ambient light Ia")}, scene.ambientLight, brightestLight)
            .drawnAs("I_a"),
        number(
            {"white", Text::tr("White"), Text::tr("The intensity that the screen shows at full brightness.")},
            scene.white, {1e-3, 1e6}),
        colour({"background", Text::tr("Background"), Text::tr("null follows the theme.")}, scene.background)
            .optional(value.ownBackground)};
}

Field toolField(EditableScene& value) {
    return choice({"tool", Text::tr("Handles"), Text::tr("What dragging does to the selected object.")},
                  value.tool,
                  {{"none", Text::tr("None")},
                   {"move", Text::tr("Move")},
                   {"rotate", Text::tr("Rotate")},
                   {"scale", Text::tr("Scale")}});
}

Field wholeSceneField(EditableScene& value) {
    std::vector<Field> fields = lightingFields(value);
    fields.insert(fields.begin(), objectsField(value));
    fields.push_back(integer({"selected_object", Text::tr("Selected object")}, value.selectedObject,
                             {0, EditableScene::maxObjects - 1}));
    fields.push_back(
        integer({"selected_light", Text::tr("Selected light")}, value.selectedLight, {0, maxLights - 1}));
    fields.push_back(toolField(value));
    fields.push_back(modelReferenceField(value));
    return record({"scene", Text::tr("Scene"), Text::tr("The objects, their materials and the lights.")},
                  std::move(fields));
}

} // namespace

int EditableScene::chosenObject() const {
    return std::min(selectedObject, static_cast<int>(scene.objects.size()) - 1);
}

Section materialSection(EditableScene& value) {
    const int index = value.chosenObject();
    return {Text::tr("Material"),
            {materialField(value.scene.objects[index].material, objectTitle(value.scene, index)).derived()}};
}

Section textureSection(EditableScene& value) {
    const int index = value.chosenObject();
    return {Text::tr("Texture"),
            {texturingField(value.scene.objects[index].texturing, objectTitle(value.scene, index)).derived()},
            true};
}

Section objectsSection(EditableScene& value) {
    return {Text::tr("Objects"),
            {wholeSceneField(value).hidden(), toolField(value).derived(), objectsField(value).derived()}};
}

Section lightsSection(EditableScene& value) {
    Section section{Text::tr("Lights")};
    for (Field& field : lightingFields(value))
        section.fields.push_back(std::move(field).derived());
    return section;
}

void checkScene(const EditableScene& value) {
    const Scene& scene = value.scene;
    int triangles = 0;
    int modelTriangles = 0;
    for (int i = 0; i < std::ssize(scene.objects); ++i)
        within(QString("scene.objects.%1").arg(i), [&] {
            const Object& object = scene.objects[i];
            if (object.scale.cwiseAbs().minCoeff() < EditableScene::smallestScale)
                throw InputError(Text::tr("a scale factor cannot be zero, or nearer to it than %1")
                                     .arg(editableText(EditableScene::smallestScale)));
            if (object.shape == Shape::Model && value.modelFile.path.isEmpty())
                throw InputError(Text::tr("no model has been opened"));
            if (isShown(object)) {
                triangles += generatedTriangleCount(object.shape, object.detail);
                modelTriangles +=
                    object.shape == Shape::Model && object.model ? object.model->triangleCount() : 0;
            }
            checkTriangleCount(modelTriangles);
            if (triangles > EditableScene::maxTriangles)
                throw InputError(Text::tr("a scene may show at most %1 triangles; lower the detail")
                                     .arg(EditableScene::maxTriangles));
        });
    for (int i = 0; i < std::ssize(scene.lights); ++i)
        if (scene.lights[i].kind == LightKind::Directional)
            checkDirection(QString("scene.lights.%1.position").arg(i), scene.lights[i].position);
}

QString objectTitle(const Scene& scene, int object) {
    const Object& named = scene.objects[object];
    if (!named.name.empty())
        return QString::fromStdString(named.name);
    const auto isNamesake = [&](const Object& other) {
        return other.shape == named.shape && other.name.empty();
    };
    QString shape = shapeOptions().at(static_cast<int>(named.shape)).label;
    if (std::ranges::count_if(scene.objects, isNamesake) == 1)
        return shape;
    const auto earlier = std::count_if(scene.objects.begin(), scene.objects.begin() + object, isNamesake);
    return shape + " " + QString::number(earlier + 1);
}

Material plastic(const Rgb& colour, double ks, double shininess) {
    return {paintedWith(colour, 0.3), paintedWith(colour, 0.7), Rgb::Constant(ks), shininess};
}

} // namespace barylab
