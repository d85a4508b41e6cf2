#include "core/raster/renderer.h"
#include "core/shading/reflection.h"
#include "widgets/explain/blueprint.h"
#include "widgets/lesson/view_fields.h"
#include "widgets/lessons/phong/views.h"
#include "widgets/parameters/json.h"

namespace barylab {
namespace phong_lesson {
namespace {

QJsonArray lightsJson(const Record& record) {
    QJsonArray all;
    if (record.lit.size() != 1)
        return all;
    const PhongRecord& lit = record.lit.front();
    for (int light = 0; light < std::ssize(lit.lights); ++light) {
        const Directions at = directionsOf(record, 0, light);
        const auto cosine = [&](phong::Model model) {
            return jsonNumber(record.under(model, 0).of<phong::AlignmentFound>(light).cosine);
        };
        all.append(QJsonObject{{"l", jsonArray(at.l)},
                               {"r", jsonArray(at.r)},
                               {"h", jsonArray(at.h)},
                               {"n_dot_l", jsonNumber(lit.of<phong::IncidenceFound>(light).nDotL)},
                               {"r_dot_v", cosine(phong::Model::Phong)},
                               {"n_dot_h", cosine(phong::Model::BlinnPhong)},
                               {"diffuse", jsonArray(lit.of<phong::DiffuseFound>(light).diffuse)},
                               {"specular", jsonArray(lit.of<phong::SpecularFound>(light).specular)}});
    }
    return all;
}

QJsonValue interpolationJson(const std::optional<Walk>& walk) {
    if (!walk)
        return {};
    return QJsonObject{{"left", jsonArray(walk->blend(0).result.value)},
                       {"right", jsonArray(walk->blend(1).result.value)},
                       {"scanline", jsonArray(walk->blend(Walk::across).result.value)},
                       {"weights", jsonArray(walk->weights)},
                       {"barycentric", jsonArray(walk->barycentric)}};
}

class PhongSolution : public Solution {
public:
    PhongSolution(const State& state, const Mistakes& mistakes)
        : record_(state, mistakes), script_(record_) {}

    int stepCount() const override { return static_cast<int>(script_.stages.size()); }
    StepKey key(int step) const override { return script_.stages[step].key; }
    Step step(int step, const Numbers& numbers) const override {
        return explain(record_, script_.stages[step], numbers);
    }
    QStringList pseudocode() const override { return script_.pseudocode; }
    std::optional<Plot> plot(int step, const Numbers& numbers) const override {
        return plotOf(record_, script_.stages[step], numbers);
    }
    void paint(Figure& figure, int step) const override {
        paintFigure(figure, record_, script_.stages[step]);
    }

    std::shared_ptr<const Blueprint> blueprint() const override {
        if (!record_.pixel)
            return {};
        const State& state = record_.state;
        return std::make_shared<Blueprint>(
            Blueprint{.resolution = state.resolution,
                      .background = backgroundOf(state.scene.scene, state.scene.ownBackground),
                      .sheet = [drawing = record_.drawing(), camera = state.camera] {
                          return rasterizedSheet(drawing.scene, camera, drawing.options);
                      }});
    }

    QJsonObject result() const override {
        const auto term = [&](Rgb phong::Summed::*member) {
            return record_.sum ? QJsonValue(jsonArray(*record_.sum.*member)) : QJsonValue();
        };
        const phong::Excess excess = phong::excessOf(record_.material());
        QJsonObject json{{"hit", record_.sum.has_value()},
                         {"ambient", term(&phong::Summed::ambient)},
                         {"diffuse", term(&phong::Summed::diffuse)},
                         {"specular", term(&phong::Summed::specular)},
                         {"color", term(&phong::Summed::intensity)},
                         {"lights", lightsJson(record_)},
                         {"interpolation", interpolationJson(record_.walk)},
                         {"kd_plus_ks_over_1", excess.withSpecular},
                         {"kd_plus_ka_over_1", excess.withAmbient}};
        for (const char* key : {"n", "v", "object", "point"})
            json[key] = QJsonValue();
        if (record_.lit.size() == 1) {
            json["n"] = jsonArray(firstEvent<phong::NormalFound>(record_.lit.front().events)->n);
            json["v"] = jsonArray(firstEvent<phong::ViewFound>(record_.lit.front().events)->v);
        }
        if (record_.pixel && record_.sum) {
            json["object"] = record_.pixel->result.winner->object;
            json["point"] = jsonArray(record_.pixel->ofWinner<raster::history::DepthTested>()->point);
        }
        return json;
    }

    QImage buffer(int /*step*/) const override {
        if (!record_.pixel)
            return {};
        const Drawing drawing = record_.drawing();
        return toQImage(
            raster::render(drawing.scene, record_.state.camera, record_.state.resolution, drawing.options)
                .colour);
    }

private:
    Record record_;
    Script script_;
};

class PhongLesson : public LessonOf<State> {
public:
    LessonInfo info() const override {
        return {"phong", Text::tr("Phong lighting and shading"), Text::tr("Phong lighting"), Topic::Light};
    }

    std::vector<Preset> presets() const override { return allPresets(); }

    std::vector<Mistake> mistakes() const override {
        return {
            {.id = "not-renormalized",
             .title = Text::tr("Normal not renormalised"),
             .cause = Text::tr(
                 "An interpolated normal is shorter than 1, so the light sags between the vertices."),
             .shownBy = "normal-scanline",
             .symptom = Text::tr("Highlights fade between the vertices"),
             .cure = Text::tr("Normalise the interpolated normal at every pixel.")},
            {.id = "no-inverse-transpose",
             .title = Text::tr("No inverse transpose"),
             .cause =
                 Text::tr("The model matrix tilts the normals of an unevenly scaled object the wrong way."),
             .shownBy = "stretched",
             .symptom = Text::tr("Lighting goes wrong when I stretch an object"),
             .cure = Text::tr("Transform normals by the inverse transpose of the model matrix.")},
            {.id = "light-reversed",
             .title = Text::tr("Light vector reversed"),
             .cause = Text::tr("With L pointing away from the light, the far side is lit."),
             .shownBy = "vectors",
             .symptom = Text::tr("The wrong side is lit, and the front is dark"),
             .cure = Text::tr("Take L from the point to the light: the light's position minus the point.")},
            {.id = "unlit-highlight",
             .title = Text::tr("Highlight on the unlit side"),
             .cause = Text::tr(
                 "R·V can be positive with the light behind the surface, so N·L must be tested too."),
             .shownBy = "unlit-side",
             .symptom = Text::tr("A highlight shines on the dark side"),
             .cure = Text::tr("Add the specular term only where N·L > 0.")},
            {.id = "not-clamped",
             .title = Text::tr("Dot product not clamped"),
             .cause = Text::tr(
                 "A negative N·L takes light away, and an even n turns a negative R·V into a highlight."),
             .shownBy = "unlit-side",
             .symptom = Text::tr("The dark side is blacker than the ambient light"),
             .cure = Text::tr("Use max(0, N·L) and max(0, R·V).")}};
    }

protected:
    Parameters parametersOf(State& state) const override { return declareParameters(state); }

    void checkState(const State& state) const override {
        checkDirection("normal", state.normal);
        checkDirection("to_eye", state.toEye);
        checkScene(state.scene);
        checkCamera("camera", state.camera);
        checkCamera("close_up", state.closeUp);
        if ((state.pixel.array() >= state.resolution.array()).any())
            within("pixel", [&] {
                throw InputError(Text::tr("(%1, %2) lies outside the resolution of %3 × %4")
                                     .arg(state.pixel.x())
                                     .arg(state.pixel.y())
                                     .arg(state.resolution.x())
                                     .arg(state.resolution.y()));
            });
    }

    std::shared_ptr<const Solution> solveState(const State& state, const Mistakes& on) const override {
        return std::make_shared<PhongSolution>(state, on);
    }
};

} // namespace
} // namespace phong_lesson

const Lesson& phongLesson() {
    static const phong_lesson::PhongLesson lesson;
    return lesson;
}

} // namespace barylab
