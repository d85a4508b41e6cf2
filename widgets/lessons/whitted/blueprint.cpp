#include "widgets/explain/blueprint.h"

#include "widgets/lessons/whitted/record.h"
#include "widgets/parameters/json.h"

namespace barylab::whitted_lesson {
namespace {

void addOptics(SceneSheet& sheet, QJsonObject& entry, const whitted::World::Finish& finish) {
    entry["kr"] = jsonArray(finish.kr);
    entry["kt"] = jsonArray(finish.kt);
    entry["index"] = finish.index;
    if (finish.squaresPerUnit.isZero())
        return;
    entry["chequer"] = QJsonObject{{"corner", jsonArray(finish.chequerCorner)},
                                   {"squares_per_unit", jsonArray(finish.squaresPerUnit)},
                                   {"dark", whitted::Optics::darkSquare}};
    sheet.rules << Text::tr("A chequer multiplies the local light by dark where the floors of the three "
                            "parts of squares_per_unit·(the local point − corner) have an odd sum.");
}

SceneSheet sheetOf(const State& state, const whitted::World& world) {
    const whitted::Options& options = state.options;
    const bool simple = options.transparency == whitted::Transparency::Simple;
    SceneSheet sheet{{{"max_depth", options.maxDepth},
                      {"threshold", options.threshold},
                      {"samples", options.samplesAcross},
                      {"shadows", options.shadows},
                      {"transparency", simple ? "simple" : "refracted"}}};
    describeCamera(sheet, state.camera);
    QJsonObject camera = sheet.numbers["camera"].toObject();
    camera.remove("near");
    camera.remove("far");
    sheet.numbers["camera"] = camera;
    describeObjects(sheet, state.world.scene, [&](QJsonObject& entry, int object) {
        const auto& bodies = world.geometry.bodies();
        if (const auto body = std::ranges::find(bodies, object, &raytrace::Body::object);
            body != bodies.end())
            addOptics(sheet, entry, world.finishes[body - bodies.begin()]);
    });
    describeLights(sheet, state.world.scene);
    if (options.shadows)
        sheet.rules << Text::tr("A shadow ray is straight, and keeps kt of its light at each surface that it "
                                "crosses.");
    sheet.rules << (simple ? Text::tr("A ray returns (1 − kt)·(the local I + kr·reflected) + kt·(what lies "
                                      "straight behind).")
                           : Text::tr("A ray returns the local I + kr·reflected + kt·refracted. The index "
                                      "outside every object is 1. Past the critical angle the reflected ray "
                                      "carries kr + kt."))
                << Text::tr("A miss returns white·background. The primary ray has depth 1. A ray is black if "
                            "it is deeper than max_depth, or if the product of the shares on its way is "
                            "below threshold in every channel. Start new rays just off the surface.");
    if (options.samplesAcross > 1)
        sheet.rules << Text::tr("In place of its one sample, a pixel takes the mean of the unclamped rays "
                                "through the centres of samples × samples equal squares.");
    return sheet;
}

} // namespace

Blueprint blueprintOf(const Record& record) {
    return {.resolution = record.state.resolution,
            .background = backgroundOf(record.state.world.scene, record.state.world.ownBackground),
            .sheet = [state = record.state, world = record.world] { return sheetOf(state, *world); },
            .settings = {"from_light=false"},
            .speckled = record.options.offset == raytrace::Offset::None};
}

} // namespace barylab::whitted_lesson
