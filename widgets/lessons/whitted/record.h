#pragma once

#include "widgets/explain/image_pane.h"
#include "widgets/lesson/lesson.h"
#include "widgets/lessons/whitted/state.h"

namespace barylab::whitted_lesson {

inline constexpr Ink reflectedInk = Ink::C;
inline constexpr Ink transmittedInk = Ink::B;
Ink inkOf(whitted::Branch branch);

enum class NodeKind { Diffuse, Mirror, Transmitting, Missed, Stopped };

/// One ray of the tree, gathered from core's events.
struct Node {
    int parent = -1;
    int number = 0; ///< from 1, in the order of tracing; 0 if a limit stopped it
    whitted::Path path;
    Ray ray;
    NodeKind kind = NodeKind::Stopped;
    std::optional<whitted::Limit> stoppedBy;
    std::optional<raytrace::Hit> hit;
    std::optional<whitted::Refracted> bend;
    std::optional<whitted::Returned> returned;
    std::vector<int> children;

    // The steps at which each part becomes known.
    int bornAt = 0, castAt = 0, litAt = 0, bentAt = 0, returnedAt = 0;
};

enum class Stage { Primary, Event, Direction, Sum, Mean, Pixel };

/// What one step is about. A refraction takes two: its event, and then its Direction.
struct Moment {
    Stage stage;
    StepKey key;
    int node = -1;
    int event = -1;
    TexelStage texelStage; ///< a texel takes one step for each of its stages
};

/// The selected pixel, traced by core while it was watched.
struct Record {
    Record(State given, const Mistakes& mistakes);

    State state;
    whitted::Options options;                    ///< with the mistakes
    std::shared_ptr<const whitted::World> world; ///< shared with the threads that draw pictures
    std::vector<whitted::Event> events;
    whitted::Pixel pixel;
    std::vector<Node> nodes; ///< the root first, in the order of tracing
    std::vector<Moment> moments;

    int rayCount() const;
    std::vector<int> raysByDepth() const;
    /// What a traced ray met, named by its optics where that says more than its shape.
    QString titleOf(const Node& node) const;
    /// What a screen shows for an intensity.
    QColor shown(const Rgb& intensity) const;
    template <class Event>
    const Event* eventAt(int step) const {
        return moments[step].event < 0 ? nullptr : std::get_if<Event>(&events[moments[step].event]);
    }
};

std::shared_ptr<const Solution> solveFromEye(const State& state, const Mistakes& mistakes);
std::shared_ptr<const Solution> solveFromLight(const State& state, const Mistakes& mistakes);
QJsonObject resultOf(const Record& record);
Blueprint blueprintOf(const Record& record);

Step explainStep(const Record& record, int step, const Numbers& numbers);
QStringList pseudocodeOf(const whitted::Options& options);
Plot plotAt(const Record& record, int step);

/// The lesson's picture at its own resolution.
QImage pictureOf(const Record& record);
/// That picture, which can be clicked and orbited, with one kind of transparency.
void paintPicture(Figure& figure, const ImagePane& pane, const Record& record, whitted::Transparency kind);
/// Writes a caption above a picture that fits in `room`, and gives the place of the picture.
QRectF captioned(Figure& figure, const QRectF& room, double aspect, const QString& caption);
/// The scene from outside, with the camera and all handles. Confines the figure to `area`.
SpaceView paintOutside(Figure& figure, const QRectF& area, const Record& record);
/// The camera for a model.
Camera framedOn(const Eigen::AlignedBox3d& bounds);
/// A view that shows both a camera and what it looks at.
Camera sideViewOf(const Camera& camera);

/// Follows its weight.
double rayWidth(const Node& node);
Marker markerOf(NodeKind kind);
void paintRays(Figure& figure, const SpaceView& view, const Record& record, int step);
void paintTree(Figure& figure, const QRectF& box, const Record& record, int step);

} // namespace barylab::whitted_lesson
