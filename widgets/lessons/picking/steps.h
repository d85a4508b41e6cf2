#pragma once

#include "widgets/lessons/picking/costs.h"
#include "widgets/lessons/picking/record.h"

namespace barylab::picking_lesson {

/// The pseudocode, and where its parts begin.
struct Listing {
    explicit Listing(const Record& record);

    QStringList lines;
    int click = 0, ndc = 0, viewRay = 0, worldRay = 0;
    int skip = 0, local = 0, bound = 0, boxes = 0, triangles = 0, keep = 0, pick = 0;
    int surfaceTest = 0, point = 0, normal = 0, phong = 0;
};

Step explainChain(const Record& record, const Moment& moment, const Numbers& n);
Step explainSearch(const Record& record, const Moment& moment, const Numbers& n);
Step explainHit(const Record& record, const Moment& moment, const Numbers& n);

/// A ray on its way into another space. OpenGL's books put O and D in columns after the matrix, and
/// Direct3D's in rows before it.
struct RayTransform {
    QString fromOrigin, fromDirection, matrixName; ///< formula markup
    Mat4 matrix;
    Ray from, to;
    bool directionAsPoint = false;
};
Equation explainTransform(const RayTransform& transform, Convention convention, const Numbers& n);

Plot plotFor(const Record& record, const Moment& moment, std::span<const CostSample> costs);

} // namespace barylab::picking_lesson
