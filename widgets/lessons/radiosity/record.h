#pragma once

#include "widgets/lessons/radiosity/cache.h"
#include "widgets/lessons/radiosity/state.h"

namespace barylab::radiosity_lesson {

/// The kinds of step, in their order. Those up to Objects are about form factors.
enum class Stage {
    Cut,
    Weight,
    Draw,
    Sum,
    Estimate,
    RowSum,
    Reciprocity,
    Objects,
    Equation,
    Start,
    Iterate,
    Result
};

struct Moment {
    Stage stage;
    int iteration = 0;
    int patch = 0; ///< i, except where a small room's patches take turns
};

// Patch i and patch j keep their inks everywhere; in markup they are @p and @r.
inline constexpr Ink inkOfI = Ink::Accent;
inline constexpr Ink inkOfJ = Ink::Ray;

/// A solved room, and the two patches that are looked at.
struct Record {
    static constexpr int mostPatchesInNumbers = 8;

    Record(State given, std::shared_ptr<const Solved> solvedRoom, bool draft);

    State state;
    std::shared_ptr<const Solved> solved;
    bool isDraft; ///< coarser than was asked for
    const radiosity::Run& run;
    const radiosity::FormFactors& f;
    const radiosity::Room& room;
    int i, j;
    radiosity::Sight sight; ///< of j from i
    std::vector<Moment> moments;

    /// Few enough patches for every equation to be written out.
    bool isSmall() const { return room.patchCount() <= mostPatchesInNumbers; }
    /// With typed form factors there is no hemicube to explain, and the patches take turns in its place.
    bool isTyped() const { return state.hasFormFactors; }
    /// Whether the stage has a step for each patch, and not just one for patch i.
    bool takesTurns(Stage stage) const;
    /// Patch j, or in a turn the next patch.
    int otherAt(const Moment& moment) const { return isTyped() ? (moment.patch + 1) % room.patchCount() : j; }
    bool shoots() const { return run.options().method == radiosity::Method::Shooting; }
    int channel() const { return static_cast<int>(state.channel); }
    QString channelName() const;
    QString objectName(int object) const { return objectTitle(state.world.scene, object); }
    QString ownerOf(int patch) const { return objectName(room.faceOf(patch).object); }
    /// The pixel whose weight is worked out: one that sees j, if any does.
    Vec2i examplePixel() const;
    /// The sweeps or shots that are over by then.
    int iterationsBy(const Moment& moment) const;
};

Step explainFormFactors(const Record& record, const Moment& moment, const Numbers& n);
Step explainLight(const Record& record, const Moment& moment, const Numbers& n);
Step explainStep(const Record& record, const Moment& moment, const Numbers& numbers);
QStringList pseudocodeOf(const Record& record);
Plot plotOf(const Record& record, const Moment& moment);
void paintFigure(Figure& figure, const Record& record, const Moment& moment);

/// A share as a percentage, to two or three digits.
QString percent(double share);

} // namespace barylab::radiosity_lesson
