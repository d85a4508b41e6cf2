#pragma once

#include "core/scene/pick_cost.h"
#include "widgets/style/theme.h"

/// What the searches cost on the starting scene, as its meshes are made finer.
namespace barylab::picking_lesson {

struct Method {
    picking::Search search;
    mt::Exits exits = mt::Exits::Early;
};

inline constexpr std::array methods{
    Method{picking::Search::EveryTriangle}, Method{picking::Search::EveryTriangle, mt::Exits::BranchFree},
    Method{picking::Search::SphereFirst}, Method{picking::Search::BoxFirst}, Method{picking::Search::Bvh}};

struct CostSample {
    double triangles;
    std::array<picking::Cost, methods.size()> costs;
};

/// The detail of the curved shapes in each sample.
inline constexpr std::array sampledDetails{5, 10, 20, 40, 80, 165};

/// The samples that this process has taken so far. Any thread may ask.
std::vector<CostSample> costsMeasured();

/// Takes the next sample, if one is left. It reports to the ProgressScope.
void measureNextCost();

QString searchTitle(picking::Search search);

} // namespace barylab::picking_lesson
