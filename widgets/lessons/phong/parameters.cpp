#include "widgets/lesson/view_fields.h"
#include "widgets/lessons/phong/state.h"

namespace barylab::phong_lesson {
namespace {

using namespace declare;

/// A second name for a vector that is saved elsewhere. Setting it calls `store`.
Field aliasOf(Field declared, const std::function<void(const Vec3&)>& store) {
    std::get<field::Numeric>(declared.kind).set = [store](const std::vector<double>& typed) {
        store(Vec3(typed.data()));
    };
    return std::move(declared).derived();
}

Light& lightToEdit(State& s) {
    if (s.scene.scene.lights.empty())
        s.scene.scene.lights.push_back({LightKind::Directional});
    return s.scene.scene.lights[s.chosenLight()];
}

Light lightOnShow(const State& s) {
    return s.scene.scene.lights.empty() ? Light{.intensity = Rgb::Zero()}
                                        : s.scene.scene.lights[s.chosenLight()];
}

Section vectorsSection(State& s) {
    const bool typed = s.layout == Layout::OnePoint;
    const auto direction = [&](const QString& key, const QString& label, Vec3& value) {
        const QString help = Text::tr("Of any length but zero. Setting it switches to the layout one-point.");
        return aliasOf(vector({key, label, help}, value), [&s, &value](const Vec3& given) {
            value = given;
            s.layout = Layout::OnePoint;
        });
    };
    Light light = lightOnShow(s);
    const Naming toLight{"to_light", Text::tr("Towards the light"),
                         Text::tr("Of any length but zero. It makes the selected light directional.")};
    const auto aim = [&s](const Vec3& given) {
        checkDirection("L", given);
        lightToEdit(s).kind = LightKind::Directional;
        lightToEdit(s).position = given;
    };
    const Naming intensity{"light", Text::tr("Intensity Ip"), Text::tr("Of the selected light.")};
    return {typed ? Text::tr("Vectors and light") : Text::tr("The point"),
            {direction("normal", Text::tr("Normal"), s.normal).drawnAs("N", Ink::Normal).shownIf(typed),
             aliasOf(vector(toLight, light.position), aim).drawnAs("L", Ink::Light).shownIf(typed),
             direction("to_eye", Text::tr("Towards the eye"), s.toEye).drawnAs("V", Ink::Ray).shownIf(typed),
             aliasOf(colour(intensity, light.intensity, 1000),
                     [&s](const Rgb& given) { lightToEdit(s).intensity = given; })
                 .drawnAs("I_p", Ink::Light)
                 .shownIf(typed),
             record({"typed", Text::tr("Typed vectors"), Text::tr("Used only by the layout one-point.")},
                    {vector({"normal", Text::tr("Normal")}, s.normal),
                     vector({"to_eye", Text::tr("Towards the eye")}, s.toEye)})
                 .hidden(),
             vector({"pixel", Text::tr("Pixel"),
                     Text::tr("The pixel that is explained. Not used by the layout one-point.")},
                    s.pixel, {0, 4095})
                 .shownIf(!typed)}};
}

/// The selected object's material, with its keys at the top level too.
Section materialWithShortKeys(State& s) {
    Section section = materialSection(s.scene);
    const std::vector<Field> parts = std::get<field::Record>(section.fields.front().kind).fields;
    const bool typed = s.layout == Layout::OnePoint;
    section.fields.front().shown = !typed;
    for (Field part : parts)
        if (part.saved) {
            part.help = Text::tr("%1 It belongs to the selected object.").arg(part.help);
            section.fields.push_back(std::move(part).derived().shownIf(typed));
        }
    return section;
}

Field densityField(State& s) {
    int detail = s.scene.scene.objects[s.scene.chosenObject()].detail;
    Field density =
        integer({"density", Text::tr("Mesh density"),
                 Text::tr("Sets the detail of every curved mesh. Not used by the layout one-point.")},
                detail, {minDetail, EditableScene::finestDetail});
    std::get<field::Numeric>(density.kind).set = [&s](const std::vector<double>& typed) {
        for (Object& object : s.scene.scene.objects)
            object.detail = static_cast<int>(typed.front());
    };
    return std::move(density).slider({minDetail, 96}).derived();
}

Section methodSection(State& s) {
    using enum raster::Shading;
    const bool typed = s.layout == Layout::OnePoint;
    return {
        Text::tr("Method"),
        {densityField(s).shownIf(s.layout == Layout::Shadings || s.layout == Layout::Triangle),
         choice({"shading", Text::tr("Shading"),
                 Text::tr("Where a mesh is lit: once a face, at its vertices, or at every pixel. Not used "
                          "by the layout one-point.")},
                s.shading,
                {{"flat", shadingTitle(Flat)},
                 {"gouraud", shadingTitle(Gouraud)},
                 {"phong", shadingTitle(Phong)}})
             .shownIf(!typed),
         choice(
             {"highlight", Text::tr("Highlight"), Text::tr("Phong measures it by R·V, and Blinn by N·H.")},
             s.model,
             {{"phong", modelTitle(phong::Model::Phong)}, {"blinn", modelTitle(phong::Model::BlinnPhong)}}),
         number({"blinn_factor", Text::tr("Blinn's exponent, times n"),
                 Text::tr("Used only by Blinn–Phong. At 4 its highlight is about the size of Phong's.")},
                s.blinnFactor, {1, 16})
             .slider({1, 8})
             .shownIf(s.layout == Layout::Models || s.model == phong::Model::BlinnPhong)}};
}

Field layoutField(State& s) {
    return choice({"layout", Text::tr("Layout")}, s.layout,
                  {{"terms", Text::tr("The three terms")},
                   {"vectors", Text::tr("The vectors at P")},
                   {"picture", Text::tr("One large picture")},
                   {"models", Text::tr("Phong and Blinn–Phong")},
                   {"shadings", Text::tr("Flat, Gouraud, Phong")},
                   {"triangle", Text::tr("The triangle under P")},
                   {"one-point", Text::tr("One point, typed")}});
}

Section showSection(State& s) {
    const bool typed = s.layout == Layout::OnePoint;
    const bool closeUp = typed || s.layout == Layout::Vectors;
    const QString inCloseUp = Text::tr("In the layouts vectors and one-point.");
    const QString inPictures = Text::tr("Not used by the layout one-point.");
    return {
        Text::tr("Show"),
        {choice({"plot", Text::tr("Plot"),
                 Text::tr("The layout one-point has no scanline, and plots the cosines in its place.")},
                s.plot,
                {{"cosines", Text::tr("Cosines")},
                 {"exponents", Text::tr("Exponents")},
                 {"scanline", Text::tr("Scanline")}}),
         flag({"show_lobe", Text::tr("The reflection lobe"), inCloseUp}, s.showLobe).shownIf(closeUp),
         flag({"show_halfway", Text::tr("Both R and H"), inCloseUp}, s.showHalfway).shownIf(closeUp),
         flag({"show_mesh", Text::tr("Triangle edges"),
               Text::tr("Of meshes of up to 2,000 triangles. Not used by the layout one-point.")},
              s.showMesh)
             .shownIf(!typed),
         flag({"show_exponents", Text::tr("Each object's n"), inPictures}, s.showExponents).shownIf(!typed),
         flag({"use_ambient", Text::tr("The ambient term")}, s.terms.ambient),
         flag({"use_diffuse", Text::tr("The diffuse term")}, s.terms.diffuse),
         flag({"use_specular", Text::tr("The specular term")}, s.terms.specular),
         flag({"srgb", Text::tr("Encode as sRGB")}, s.srgb),
         camera({"close_up", Text::tr("Close-up"),
                 Text::tr("Where the vectors are seen from; null faces the plane of N and L.")},
                s.closeUp)
             .optional(s.closeUpFixed)
             .hidden()},
        true};
}

Section sceneCameraSection(State& s) {
    const QString help = Text::tr("Not used by the layout one-point.");
    return {Text::tr("Camera"),
            {vector({"resolution", Text::tr("Resolution"), help}, s.resolution, {1, 4096}),
             camera({"camera", Text::tr("Camera"), help}, s.camera)}};
}

} // namespace

QString modelTitle(phong::Model model) {
    return model == phong::Model::Phong ? "Phong" : "Blinn–Phong";
}

QString shadingTitle(raster::Shading shading) {
    return shading == raster::Shading::Flat      ? Text::tr("Flat")
           : shading == raster::Shading::Gouraud ? "Gouraud"
                                                 : "Phong";
}

Parameters declareParameters(State& s) {
    const bool typed = s.layout == Layout::OnePoint;
    Section vectors = vectorsSection(s);
    Section lights = lightsSection(s.scene);
    if (typed) { // the ambient light is part of every exercise
        const auto ambient = std::ranges::find(lights.fields, "ambient_light", &Field::key);
        vectors.fields.push_back(std::move(*ambient));
        lights.fields.erase(ambient);
    }
    Section objects = objectsSection(s.scene);
    Section seenFrom = sceneCameraSection(s);
    for (Section* section : {&objects, &seenFrom}) {
        section->folded = true;
        for (Field& field : section->fields)
            field.shown = field.shown && !typed;
    }
    lights.folded = s.scene.scene.lights.size() < 2;
    Section method = methodSection(s);
    method.fields.push_back(layoutField(s));

    Section model = modelSection(s.scene, [&s](const Eigen::AlignedBox3d& bounds) {
        s.camera = framing(s.camera, bounds);
        s.pixel = s.resolution / 2;
        if (s.layout == Layout::OnePoint)
            s.layout = Layout::Terms;
    });
    model.folded = true;

    Section texture = textureSection(s.scene);
    texture.fields.front().shown = !typed;

    Parameters all{
        vectors, materialWithShortKeys(s), method, texture, lights, showSection(s), objects, seenFrom, model};
    // What a layout compares comes first.
    if (s.layout == Layout::Models || s.layout == Layout::Shadings || s.layout == Layout::Triangle)
        std::rotate(all.begin(), all.begin() + 2, all.begin() + 3);
    return all;
}

} // namespace barylab::phong_lesson
