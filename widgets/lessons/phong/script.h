#pragma once

#include "widgets/explain/vertex_symbols.h"
#include "widgets/lessons/phong/record.h"

namespace barylab::phong_lesson {

/// What one step is about.
struct Stage {
    enum Kind {
        Background,
        Surface,
        NormalTransform,
        Face,
        UnitVectors,
        Lighting, ///< one of core's Phong events
        DiffuseSum,
        SpecularSum,
        Crossing, ///< this and the next two come for each of a walk's blends
        Perspective,
        Blend,
        Barycentric,
        Texel, ///< this and the next come where flat or Gouraud shading meets a texture
        TexelProduct,
        BlendShown,
        Formula,
        Models,
        Shadings,
    };
    Kind kind;
    StepKey key;
    int codeLine = -1; ///< for Lighting, that of the first line of Phong's pseudocode
    int subject = 0;   ///< the lit point, the walk's blend, or the texel's stage
    int event = 0;     ///< the last of the point's Phong events that is known

    bool lightsAPoint() const { return kind == Lighting || kind == DiffuseSum || kind == SpecularSum; }
    bool onWalk() const { return kind == Crossing || kind == Perspective || kind == Blend; }
    int point() const { return onWalk() || kind == Texel ? 0 : subject; }
};

/// The order in which a record is told.
struct Script {
    explicit Script(const Record& record);

    std::vector<Stage> stages;
    QStringList pseudocode;
};

/// The key of the step for one of a lit point's events.
StepKey lightingKey(const PhongRecord& lit, int point, int event);

/// The light whose vectors a stage shows.
int lightOf(const Record& record, const Stage& stage);

Step explain(const Record& record, const Stage& stage, const Numbers& numbers);
/// For Crossing, Perspective, Blend and Barycentric.
Step explainWalk(const Record& record, const Stage& stage, const Numbers& numbers);

/// The same for the result of one of a walk's blends.
Formula atBlend(const QString& symbol, int blend);
/// I where a walk carries intensities, and N where it carries normals.
QString carriedSymbol(const Record& record);

} // namespace barylab::phong_lesson
