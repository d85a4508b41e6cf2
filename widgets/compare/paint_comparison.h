#pragma once

#include "widgets/compare/comparison.h"
#include "widgets/compare/triptych.h"

/// Cause and cure, then right, wrong and difference, then the two runs' steps: for the window and
/// for exports.
namespace barylab {

struct ComparisonLayout {
    enum Panel { Right, Wrong, Difference };

    /// With `enlarged`, that one picture has all the room, and the others and the steps have none.
    ComparisonLayout(const QRectF& area, const Setup& setup, std::optional<Panel> enlarged = {});

    QRectF words;
    std::array<QRectF, 3> captions, pictures;
    std::array<QRectF, 2> steps;

    QSizeF pictureSize() const;
};

void paintCauseAndCure(Figure& figure, const ComparisonLayout& layout, const Setup& setup);
void paintTriptych(Figure& figure, const ComparisonLayout& layout, const Comparison& comparison,
                   const Triptych& triptych);
void paintBothSteps(Figure& figure, const ComparisonLayout& layout, const Comparison& comparison,
                    const StepKey& key);

/// All three in the figure's area, for an export. Slow.
void paintComparison(Figure& figure, const Comparison& comparison, const StepKey& key);

/// How the runs stand to each other at a key, in a few words.
QString standingAt(const Comparison& comparison, const StepKey& key, const Numbers& numbers);

} // namespace barylab
