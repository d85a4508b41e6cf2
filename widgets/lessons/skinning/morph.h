#pragma once

#include "widgets/lessons/skinning/state.h"

namespace barylab::skinning {

/// The blended shape, and what core did for the chosen vertex. The steps are the vertex on each shape,
/// the area ratios if there are three shapes, the weights, their sum, and the sum as offsets.
struct MorphRecord {
    MorphRecord(const State& given, const Mistakes& mistakes);

    State state;
    morph::Adding adding;
    std::array<RingSurface, 3> shapes;
    RingSurface surface;
    std::vector<bary::Divided<double>> ratios;
    morph::Blended blended;

    int weightsStep() const { return 1 + static_cast<int>(ratios.size()); }
    int sumStep() const { return weightsStep() + 1; }
    int offsetsStep() const { return weightsStep() + 2; }
};

void paintMorph(Figure& figure, const MorphRecord& record, int step);

} // namespace barylab::skinning
