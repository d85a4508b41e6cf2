#pragma once

#include "widgets/explain/image_pane.h"
#include "widgets/lessons/phong/script.h"

/// The parts of the figure, and the plot.
namespace barylab::phong_lesson {

/// Core's vectors for one light at one point, and the angles between them in degrees.
struct Directions {
    Vec3 n, v, l, r, h;
    double theta; ///< N to L
    double alpha; ///< R to V
    double phi;   ///< N to H
};
Directions directionsOf(const Record& record, int point, int light);
/// Those of a stage's point and light, if there are both.
std::optional<Directions> directionsOf(const Record& record, const Stage& stage);

/// The ink of one of `Record::compared()`, in its title and in the plot.
Ink drawingInk(const Record& record, int index);

/// One picture of the scene, and what is drawn over it.
struct Picture {
    Drawing drawing;
    bool live = true; ///< it has the handles
    bool vectors = false;
    /// What a click on it changes, besides the pixel.
    std::function<void(State&)> choose;
};

void paintPicture(Figure& figure, const ImagePane& pane, const Record& record, const Stage& stage,
                  const Picture& picture);
/// The handle that moves the pixel.
void offerPoint(Figure& figure, const ImagePane& pane, const State& state, const QString& name);

// These fill the figure's area.
void paintCloseUp(Figure& figure, const Record& record, const Stage& stage);
void paintWalk(Figure& figure, const Record& record, const Stage& stage);
void paintFigure(Figure& figure, const Record& record, const Stage& stage);

Plot plotOf(const Record& record, const Stage& stage, const Numbers& numbers);

} // namespace barylab::phong_lesson
