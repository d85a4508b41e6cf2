#pragma once

#include "widgets/lessons/skinning/state.h"

namespace barylab::skinning {

/// The posed arm, and what core did for the chosen vertex. Each event is one step.
struct ArmRecord {
    ArmRecord(const State& given, const Mistakes& mistakes);

    State state;
    skin::Options options;
    skin::Skeleton skeleton;
    RingSurface surface;
    std::vector<Vec3> ringWeights;
    std::vector<skin::Event> events;
    skin::Measured measured;

    const Vec3& bindVertex() const { return skin::bindSurface().at(state.ring, state.side); }
    const skin::Blended& blended() const { return *firstEvent<skin::Blended>(events); }
    skin::Ellipse sectionAt(int ring) const { return skin::crossSection(skeleton, ringWeights[ring]); }
    /// Whether the weighted sum has been made by that step.
    bool isBlendedBy(int step) const { return step >= std::ssize(events) - (state.measure ? 2 : 1); }
};

QString boneName(int bone);
Step armStep(const ArmRecord& record, int step, const Numbers& numbers);
void paintArm(Figure& figure, const ArmRecord& record, int step);
/// The editor of the bones' influences, above the chosen ring's cross-section.
void paintArmPanel(Figure& figure, const QRectF& panel, const ArmRecord& record, int step);

} // namespace barylab::skinning
