#include "widgets/lessons/catalogue.h"

#include "widgets/practice/exercise.h"

namespace barylab {

// Each is defined in its lesson's folder.
const Lesson& triangleLesson();
const Lesson& rasterizeLesson();
const Lesson& zbufferLesson();
const Lesson& perspectiveLesson();
const Lesson& antialiasingLesson();
const Lesson& pickingLesson();
const Lesson& mollerTrumboreLesson();
const Lesson& raySphereLesson();
const Lesson& rayBoxLesson();
const Lesson& phongLesson();
const Lesson& shadowsLesson();
const Lesson& whittedLesson();
const Lesson& radiosityLesson();
const Lesson& textureLesson();
const Lesson& tessellationLesson();
const Lesson& skinningLesson();
const Lesson& warpingLesson();

const Catalogue& allLessons() {
    static const Catalogue lessons{
        // Triangles
        &triangleLesson(),
        // Pixels
        &rasterizeLesson(),
        &zbufferLesson(),
        &perspectiveLesson(),
        &antialiasingLesson(),
        // Rays
        &pickingLesson(),
        &mollerTrumboreLesson(),
        &raySphereLesson(),
        &rayBoxLesson(),
        // Light
        &phongLesson(),
        &shadowsLesson(),
        &whittedLesson(),
        &radiosityLesson(),
        // Surfaces
        &textureLesson(),
        &tessellationLesson(),
        &skinningLesson(),
        &warpingLesson(),
    };
    return lessons;
}

// Each is defined in its lesson's exercises.cpp.
Exercises triangleExercises();
Exercises rasterizeExercises();
Exercises zbufferExercises();
Exercises perspectiveExercises();
Exercises pickingExercises();
Exercises mollerTrumboreExercises();
Exercises raySphereExercises();
Exercises rayBoxExercises();
Exercises phongExercises();
Exercises whittedExercises();
Exercises radiosityExercises();
Exercises textureExercises();

Exercises allExercises() {
    Exercises all;
    for (const auto ofLesson : {
             triangleExercises,
             rasterizeExercises,
             zbufferExercises,
             perspectiveExercises,
             pickingExercises,
             mollerTrumboreExercises,
             raySphereExercises,
             rayBoxExercises,
             phongExercises,
             whittedExercises,
             radiosityExercises,
             textureExercises,
         })
        std::ranges::move(ofLesson(), std::back_inserter(all));
    return all;
}

} // namespace barylab
