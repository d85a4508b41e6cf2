#pragma once

#include "widgets/figure/figure.h"
#include "widgets/lessons/radiosity/record.h"

namespace barylab::radiosity_lesson {

/// What the room and the card beside it show at one step.
struct Snapshot {
    Snapshot(const Record& given, const Moment& when);

    const Record& record;
    Moment moment;
    int i;
    std::optional<int> j; ///< the other patch that the step is about, if there is one
    radiosity::LightState before, light;
    radiosity::Colours colours;   ///< of the patches, with 1 for white
    double largestFormFactor = 0; ///< above 0 while the colours are a scale of form factors
    QString caption;

    bool isAboutFormFactors() const { return moment.stage <= Stage::Objects; }
};

/// The scale for form factors and weights, from dark at 0 to bright at 1, before sRGB encoding.
Rgb heatColour(double share);
/// Each object's own colour, with its faces told apart by the way they point.
radiosity::Colours surfaceColours(const Record& record);

/// The middle of a patch, for the state to keep.
radiosity::Place placeOf(const radiosity::Room& room, int patch);

inline constexpr double headingHeight = 26;

/// Writes a heading along the top of a box, and returns what is left of the box.
QRectF paintHeading(Figure& figure, const QRectF& box, const QString& text);

void paintHemicubeCard(Figure& figure, const QRectF& box, const Snapshot& snapshot);
void paintMatrixCard(Figure& figure, const QRectF& box, const Snapshot& snapshot);

} // namespace barylab::radiosity_lesson
