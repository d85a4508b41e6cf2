#include "widgets/lesson/moment_solution.h"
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

class TessellationSolution : public MomentSolution<Record> {
public:
    using MomentSolution::MomentSolution;

    StepKey key(int step) const override {
        const auto [kind, ring] = record_.moments[step];
        return {static_cast<int>(kind == Kind::Stitch ? Kind::Ring : kind), ring,
                kind == Kind::Stitch ? 1 : 0};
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
};

} // namespace

std::shared_ptr<const Solution> solve(const State& state, const Mistakes& mistakes) {
    return std::make_shared<TessellationSolution>(Record(state, mistakes));
}

} // namespace barylab::tessellation
