#include "core/raster/renderer.h"
#include "core/shading/reflection.h"
#include "widgets/explain/blueprint.h"
#include "widgets/lessons/phong/views.h"
#include "widgets/parameters/json.h"

namespace barylab::phong_lesson {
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

} // namespace

std::shared_ptr<const Solution> solve(const State& state, const Mistakes& mistakes) {
    return std::make_shared<PhongSolution>(state, mistakes);
}

} // namespace barylab::phong_lesson
