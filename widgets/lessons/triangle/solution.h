#pragma once

#include "core/geometry/centers.h"
#include "widgets/explain/vertex_symbols.h"
#include "widgets/lesson/lesson.h"
#include "widgets/lessons/triangle/state.h"

namespace barylab::triangle {

/// The steps that follow the weights.
enum class Subject { Cost, Rebuild, Attribute, Colour, Midpoints, Center, EulerLine, Mapped, Float };
struct Sequel {
    Subject subject;
    Center center = Center::Centroid;
};

/// All that core worked out for one state.
struct Record {
    Record(const State& given, const Mistakes& mistakes);

    State state;
    bary::Options options;
    std::vector<bary::Event> events;
    std::vector<Sequel> sequels;
    bary::Result<double> result;
    Vec3 edgeFunctions; ///< BC, CA, AB
    Vec3 areas;         ///< PBC, PCA, PAB
    std::optional<Centers> centers;

    // These need weights.
    Vec2 rebuilt = Vec2::Zero();
    bool rebuildsP = false; ///< whether the weights, mistakes and all, are P's
    Rgb colour = Rgb::Zero();
    double attribute = 0;

    Triangle2 mappedVertices;
    Vec2 mappedP;
    bary::Result<double> mappedResult;
    std::optional<Vec3> floatWeights;

    int stepCount() const { return static_cast<int>(events.size() + sequels.size()); }
    /// The event or the sequel that a step is about, or null if it is about something else.
    template <class Event>
    const Event* eventAt(int step) const {
        return step < std::ssize(events) ? std::get_if<Event>(&events[step]) : nullptr;
    }
    const Sequel* sequelAt(int step) const {
        return step < std::ssize(events) ? nullptr : &sequels[step - events.size()];
    }
    /// Whether the steps so far have found a vertex's weight.
    bool knowsWeight(int vertex, int step) const;
};

QString centerName(Center center);
Formula centerSymbol(Center center);

Step explainWeights(const Record& record, const bary::Event& event, const Numbers& n);
Step explainSequel(const Record& record, const Sequel& sequel, const Numbers& n);
QStringList pseudocodeFor(bary::Method method);
Plot plotFor(const Record& record, int step, const Numbers& n);
void paintFigure(Figure& figure, const Record& record, int step);

std::shared_ptr<const Solution> solve(const State& state, const Mistakes& mistakes);

} // namespace barylab::triangle
