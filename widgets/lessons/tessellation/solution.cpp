#include "widgets/lessons/tessellation/record.h"
#include "widgets/parameters/json.h"

namespace barylab::tessellation {
namespace {

QJsonObject seamJson(const tess::Seam& seam) {
    return {{"edge", edgeName(seam.edge)},
            {"vertices", static_cast<int>(seam.ownVertices.size())},
            {"neighbor_vertices", static_cast<int>(seam.otherVertices.size())},
            {"shared_vertices", seam.sharedVertices},
            {"gap", jsonNumber(seam.widest.width)}};
}

class TessellationSolution : public Solution {
public:
    TessellationSolution(const State& state, const Mistakes& mistakes) : record_(state, mistakes) {}

    int stepCount() const override { return static_cast<int>(record_.moments.size()); }

    StepKey key(int step) const override {
        const auto [kind, ring] = record_.moments[step];
        return {static_cast<int>(kind == Kind::Stitch ? Kind::Ring : kind), ring,
                kind == Kind::Stitch ? 1 : 0};
    }

    Step step(int step, const Numbers& numbers) const override {
        return explain(record_, record_.moments[step], numbers);
    }
    QStringList pseudocode() const override { return pseudocodeLines(); }
    std::optional<Plot> plot(int step, const Numbers& /*numbers*/) const override {
        return plotAt(record_, record_.moments[step]);
    }
    void paint(Figure& figure, int step) const override {
        paintFigure(figure, record_, record_.moments[step]);
    }

    QJsonObject result() const override {
        const tess::SurfacePoint& point = record_.point;
        QJsonArray seams;
        for (const tess::Seam& seam : record_.seams)
            seams.append(seamJson(seam));
        const auto& outlines = record_.outlines;
        return {{"vertices", static_cast<int>(record_.domain().vertices.size())},
                {"triangles", static_cast<int>(record_.domain().triangles.size())},
                {"rings", static_cast<int>(record_.domain().rings.size())},
                {"weights", jsonArray(point.weights)},
                {"position", jsonArray(point.rounded)},
                {"normal", jsonArray(point.normal)},
                {"st", jsonArray(point.st)},
                {"height", jsonNumber(point.height)},
                {"displaced", jsonArray(point.displaced)},
                {"shading_normal", jsonArray(record_.tilt.normal)},
                {"seams", seams},
                {"gap", seams.isEmpty() ? QJsonValue() : jsonNumber(record_.seams.front().widest.width)},
                {"outline", outlines ? QJsonObject{{"displaced", outlines->first},
                                                   {"bumped", outlines->second},
                                                   {"differing", outlines->differing}}
                                     : QJsonValue()}};
    }

private:
    Record record_;
};

} // namespace

std::shared_ptr<const Solution> solve(const State& state, const Mistakes& mistakes) {
    return std::make_shared<TessellationSolution>(state, mistakes);
}

} // namespace barylab::tessellation
