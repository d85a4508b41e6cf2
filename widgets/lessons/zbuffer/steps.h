#pragma once

#include "widgets/explain/vertex_symbols.h"
#include "widgets/lessons/zbuffer/record.h"

namespace barylab::zbuffer {

/// Puts one moment of the record into words and formulas.
class Explainer {
public:
    Explainer(const Record& record, const Moment& moment, const Numbers& numbers)
        : record_(record), state_(record.state), moment_(moment), visit_(record.visitAt(moment)), n(numbers),
          depths_(record.depthNumbers(numbers)) {}

    Step step() const;

private:
    Step content() const;

    // drawing_steps.cpp
    Step clear() const;
    Step drawPrimitive() const;
    Step drawObject() const;
    Step sample() const;

    // fragment_steps.cpp
    Step transform() const;
    Step clipping() const;
    Step divide() const;
    Step viewport() const;
    Step facing() const;
    Step coverage() const;
    Step weights() const;
    Step depth() const;
    Step test() const;

    // paper_steps.cpp
    Step surface() const;
    Step sightLine() const;
    Step sphereHeights() const;
    Step sphereEquation() const;
    Step sphereRoots() const;
    QString rootTaken() const;
    Step boxRoots() const;
    Step planeRoot() const;
    Step miss() const;
    Step nearest() const;

    // shading_steps.cpp
    Step corrected() const;
    Step normal() const;
    Step vertexLit() const;
    Step blend() const;
    Step texture() const;
    Step written() const;

    /// The title of a step about the current visit.
    QString about(const QString& subject) const;
    /// A coordinate, or a point, of the world.
    Formula coordinate(double value) const { return n.decimal(state_.tidy(value)); }
    Formula point(const Vec3& value) const { return n.tuple(state_.tidy(value)); }

    const Record& record_;
    const State& state_;
    Moment moment_;
    const Visit* visit_;
    Numbers n, depths_;
};

/// A, B or C, in its ink.
Vec3 bytesOf(Argb colour);
QStringList pseudocodeOf(const Record& record);

} // namespace barylab::zbuffer
