#include "widgets/explain/lens_field.h"
#include "widgets/figure/interaction.h"
#include "widgets/lessons/radiosity/state.h"

namespace barylab::radiosity_lesson {
namespace {

using namespace declare;

constexpr double strongestEmission = 1e6;

Field emissionField(Naming naming, const Rgb& value, std::function<void(const std::vector<double>&)> set) {
    return make(std::move(naming),
                field::Numeric{{value.begin(), value.end()}, std::move(set), {0, strongestEmission}})
        .slider({0, 50}, field::Look::Coefficient);
}

Field emissionField(State& s, int object) {
    return emissionField(
        {"emission", Text::tr("Emission E"), Text::tr("The light that the surface gives off by itself.")},
        s.emissionOf(object), [&s, object](const std::vector<double>& typed) {
            if (object >= std::ssize(s.emissions))
                s.emissions.resize(object + 1, Rgb::Zero());
            s.emissions[object] = Rgb(typed.data());
        });
}

Section finishSection(State& s) {
    const int chosen = s.world.chosenObject();
    Field reflectance =
        vector({"reflectance", Text::tr("Reflectance ρ"),
                Text::tr("The share of arriving light that leaves again. It is the material's kd.")},
               s.world.scene.objects[chosen].material.kd, {0, 1})
            .slider({0, 1}, field::Look::Coefficient);
    return {Text::tr("Surface"),
            {record({"surface", objectTitle(s.world.scene, chosen)},
                    {std::move(reflectance).drawnAs("ρ"), emissionField(s, chosen).drawnAs("E", Ink::Light)})
                 .derived(),
             list(
                 {"emissions", Text::tr("Emission E"), Text::tr("One for each object, in their order.")},
                 s.emissions, 0, EditableScene::maxObjects, s.world.selectedObject,
                 [&s](int i) { return emissionField(s, i); }, [](int) { return Rgb::Zero(); })
                 .hidden()}};
}

/// The shared editor, with each emission following its object, and a new object that suits the room.
Section roomSection(State& s) {
    Section section = objectsSection(s.world);
    Field& objects = *std::ranges::find(section.fields, "objects", &Field::key);
    objects.help =
        Text::tr("A plane is lit on its front only. A curved shape or a model counts as the box round it.");
    auto& items = std::get<field::List>(objects.kind);
    const auto align = [&s] { s.emissions.resize(s.world.scene.objects.size(), Rgb::Zero()); };
    items.remove = [&s, align, remove = items.remove](int i) {
        align();
        s.emissions.erase(s.emissions.begin() + i);
        remove(i);
    };
    items.swap = [&s, align, swap = items.swap](int i, int j) {
        align();
        std::swap(s.emissions[i], s.emissions[j]);
        swap(i, j);
    };
    items.append = [&s, align, append = items.append] {
        align();
        const bool inRoom = !radiosity::facesOf(s.world.scene).empty();
        append();
        if (Object& added = s.world.scene.objects.back(); inRoom) {
            added.shape = Shape::Box;
            added.position = s.camera.target;
            added.scale.setConstant(roundToHand(viewHeight(s.camera) / 14, viewHeight(s.camera) / 100));
        }
    };
    return section;
}

Field placeField(Naming naming, radiosity::Place& place) {
    return record(std::move(naming),
                  {integer({"face", Text::tr("Face"), Text::tr("From 0: a plane has one, and a box six.")},
                           place.face, {0, 6 * EditableScene::maxObjects - 1}),
                   vector({"at", Text::tr("Position"), Text::tr("From 0 to 1 along the face's two edges.")},
                          place.at, {0, 1})});
}

Field formFactorsField(State& s) {
    std::vector<Field> rows;
    for (int patch = 1; patch <= 3; ++patch)
        rows.push_back(vector({QString("from_%1").arg(patch), Text::tr("From patch %1").arg(patch)},
                              s.formFactors[patch - 1], {0, 1}));
    return record({"form_factors", Text::tr("Type the form factors"),
                   Text::tr("The rows of F, for a room of three planes. Null measures them with hemicubes.")},
                  std::move(rows))
        .optional(s.hasFormFactors)
        .shownIf(s.hasFormFactors || radiosity::facesOf(s.world.scene).size() == s.formFactors.size());
}

Section solverSection(State& s) {
    using radiosity::HemicubeOptions;
    return {Text::tr("Solver"),
            {integer({"patches", Text::tr("Patches"), Text::tr("The room is cut into at least this many.")},
                     s.patches, {1, radiosity::Room::maxPatchesWanted})
                 .slider({6, radiosity::Room::maxPatchesWanted}, field::Look::LogSlider)
                 .shownIf(!s.hasFormFactors),
             integer({"hemicube", Text::tr("Hemicube resolution"),
                      Text::tr("Pixels across its top. An odd number is rounded up.")},
                     s.hemicube, {HemicubeOptions::minResolution, HemicubeOptions::maxResolution})
                 .slider({8, HemicubeOptions::maxResolution}, field::Look::LogSlider)
                 .shownIf(!s.hasFormFactors),
             formFactorsField(s),
             choice({"method", Text::tr("Method")}, s.method,
                    {{"gathering", Text::tr("Gathering")}, {"shooting", Text::tr("Shooting")}})}};
}

Section showSection(State& s) {
    return {Text::tr("Show"),
            {choice({"show", Text::tr("On the patches")}, s.show,
                    {{"light", Text::tr("Radiosity")},
                     {"unshot", Text::tr("Unshot light")},
                     {"form-factors", Text::tr("Form factors")}}),
             choice({"beside", Text::tr("Beside the room")}, s.beside,
                    {{"hemicube", Text::tr("Hemicube")},
                     {"matrix", Text::tr("The matrix")},
                     {"phong", Text::tr("The same room under Phong")},
                     {"nothing", Text::tr("Nothing")}}),
             choice({"channel", Text::tr("Channel in numbers")}, s.channel,
                    {{"red", Text::tr("Red")}, {"green", Text::tr("Green")}, {"blue", Text::tr("Blue")}})
                 .shownIf(s.beside == Beside::Matrix),
             flag({"smooth", Text::tr("Smooth the patches"),
                   Text::tr("Averages the patches at each corner, and interpolates between the corners.")},
                  s.smooth),
             flag({"show_patches", Text::tr("Outline the patches")}, s.showPatches),
             flag({"show_marks", Text::tr("Mark patches i and j")}, s.showMarks)}};
}

} // namespace

Parameters roomParameters(State& s) {
    Section details{
        Text::tr("Details"),
        {number({"tolerance", Text::tr("Energy left unshot"),
                 Text::tr("The solver stops at this share of the emitted energy.")},
                s.tolerance, {1e-6, 1})
             .slider({1e-4, 0.5}, field::Look::LogSlider),
         flag({"turn_hemicubes", Text::tr("Turn each hemicube"),
               Text::tr("An angle of its own for each patch trades stripes for faint noise.")},
              s.turned),
         flag(
             {"ambient", Text::tr("Guess the unshot light"),
              Text::tr("Adds it to the picture as an even ambient term, which fades as the solver goes on.")},
             s.ambient),
         placeField({"patch", Text::tr("Patch i")}, s.patch),
         placeField({"other", Text::tr("Patch j")}, s.other)},
        true};

    // Of the scene's lighting, only `white` matters to radiosity.
    Section phong{Text::tr("Phong, for comparison"), materialSection(s.world).fields, true};
    for (Field& lighting : lightsSection(s.world).fields)
        (lighting.key == "white" || lighting.key == "background" ? details : phong)
            .fields.push_back(lighting);

    const Field view = lens({"camera", Text::tr("Camera")}, s.camera);
    return {solverSection(s),
            finishSection(s),
            showSection(s),
            roomSection(s),
            details,
            phong,
            {Text::tr("Camera"), {view}, true}};
}

} // namespace barylab::radiosity_lesson
