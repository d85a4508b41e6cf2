#include "widgets/explain/backdrop.h"
#include "widgets/explain/ray_figure.h"
#include "widgets/explain/vertex_symbols.h"
#include "widgets/lessons/skinning/arm.h"
#include "widgets/lessons/skinning/skin_view.h"

namespace barylab::skinning {
namespace {

/// The handle that twists the forearm stands this far out from its middle.
constexpr double leverLength = 1.45;

Vec3 axisTip() {
    return {skin::armLength + 0.6, 0, 0};
}

Vec3 endOf(int bone) {
    return {skin::jointPlaces[bone + 1] - skin::jointPlaces[bone], 0, 0};
}

Vec3 leverAt(double angle) {
    const Vec2 out = leverLength * cosineAndSine(angle);
    return {0.7 * endOf(1).x(), out.x(), out.y()};
}

Vec3 onBone(const skin::Skeleton& skeleton, int bone, const Vec3& local) {
    return transformedPoint(local, skeleton[bone].world);
}

/// Holds the bind pose as well as the pose, so that the view stays still from step to step.
Camera armCamera(const ArmRecord& record, const QRectF& area) {
    std::vector<Vec3> points = record.surface.positions;
    points.insert(points.end(), skin::bindSurface().positions.begin(), skin::bindSurface().positions.end());
    for (int bone = 0; bone < skin::boneCount; ++bone) {
        points.push_back(record.blended().positions[bone]);
        points.push_back(onBone(record.skeleton, bone, endOf(bone)));
    }
    points.push_back(axisTip());
    return cameraFor(record.state, points, 16, area);
}

class ArmPainter {
public:
    ArmPainter(Figure& figure, const ArmRecord& record, int step)
        : figure_(figure), record_(record), state_(record.state), step_(step),
          view_(figure.area(), armCamera(record, figure.area())),
          carried_(std::get_if<skin::Carried>(&record.events[step])) {}

    void paint() {
        paintBindOutline();
        view_.usePlates();
        paintSurface();
        paintSkeleton();
        paintBoneSpace();
        paintPositions();
        addJointHandles();
    }

private:
    /// The whole skin, fixed to one bone.
    RingSurface rigidSurface(int bone) const {
        return RingSurface::sampled([&](int ring, int side) {
            return skin::underBone(record_.skeleton, bone, skin::bindSurface().at(ring, side),
                                   record_.options);
        });
    }

    void show(const Skin& skin) {
        paintSkin(figure_, view_, skin);
        figure_.region(choosingRegion(view_, skin));
        if (state_.showRings)
            paintRing(figure_, view_, skin.surface, state_.ring, {Ink::Text, 1.3});
    }

    /// The bind pose at first, then the part that each bone carries, and at last the blend.
    void paintSurface() {
        const auto weights = [this](int ring) { return record_.ringWeights[ring]; };
        if (record_.isBlendedBy(step_))
            return show({record_.surface, weights});
        if (!carried_ || !carried_->last) {
            show({skin::bindSurface(), weights});
            return paintPlace(figure_, view_, record_.bindVertex(), math("v"), Ink::Text,
                              {record_.bindVertex().x(), 0, 0});
        }
        const int bone = carried_->bone;
        int first = state_.ring - 1;
        int last = state_.ring + 1;
        while (first > 0 && weights(first)[bone] != 0)
            --first;
        while (last + 1 < RingSurface::rings && weights(last)[bone] != 0)
            ++last;
        show({rigidSurface(bone), [bone](int) { return Vec3(Vec3::Unit(bone)); }, first, last});
    }

    void paintBindOutline() {
        view_.arrow(figure_, Vec3::Zero(), axisTip(), {Ink::Faint});
        view_.label(figure_, axisTip(), math("x"),
                    {.size = 15, .tint = Ink::Muted, .gap = 4, .priority = -1});
        for (const int side : {0, RingSurface::sides / 2}) {
            QPolygonF outline;
            for (int ring = 0; ring < RingSurface::rings; ++ring)
                if (const auto point = view_(skin::bindSurface().at(ring, side)))
                    outline << *point;
            figure_.polyline(outline, {Ink::Faint, 1, Stroke::Dashed});
        }
    }

    void paintSkeleton() {
        const auto* posed = std::get_if<skin::BonePosed>(&record_.events[step_]);
        for (int bone = 0; bone < skin::boneCount; ++bone) {
            const Vec3 joint = onBone(record_.skeleton, bone, Vec3::Zero());
            const Vec3 end = onBone(record_.skeleton, bone, endOf(bone));
            edgedLine(figure_, view_, joint, end, {vertexInk(bone), 3});
            view_.label(figure_, (joint + end) / 2, math(vertexName(bone)),
                        {.direction = {-1, -1}, .tint = vertexInk(bone), .gap = 6, .plate = true});
            if (posed && posed->bone == bone)
                paintAxes(posed->world, bone);
        }
        view_.marker(figure_, Vec3::Zero(), Ink::Muted);
    }

    /// A bone's own axes, which are the columns of its matrix.
    void paintAxes(const Mat4& matrix, int bone) {
        for (int axis = 0; axis < 3; ++axis)
            edgedArrow(figure_, view_, transformedPoint(Vec3::Zero(), matrix),
                       transformedPoint(1.6 * Vec3::Unit(axis), matrix), {Ink::Text, 1.6},
                       atVertex(QString(QChar('x' + axis)), bone));
    }

    /// The arrow from the joint to the vertex is the same in the bone's space before and after the pose.
    void paintBoneSpace() {
        if (!carried_ || record_.options.inverseBind != skin::InverseBind::AppliedFirst)
            return;
        const int bone = carried_->bone;
        const Mat4 frame = carried_->last ? carried_->matrix : Mat4(carried_->matrix.inverse());
        paintAxes(frame, bone);
        view_.arrow(figure_, transformedPoint(Vec3::Zero(), frame),
                    carried_->last ? carried_->to : carried_->from, {vertexInk(bone), 2.5},
                    atVertex("u", bone), 0.5);
    }

    void paintPositions() {
        const skin::Blended& blended = record_.blended();
        const bool done = record_.isBlendedBy(step_);
        const Vec3& centre = record_.measured.centre;
        std::vector<const skin::Carried*> found;
        for (int i = 0; i <= step_; ++i)
            if (const auto* carried = std::get_if<skin::Carried>(&record_.events[i]);
                carried && carried->last)
                found.push_back(carried);
        for (const skin::Carried* carried : found)
            if (state_.showRings && carried != carried_)
                paintRing(figure_, view_, rigidSurface(carried->bone), state_.ring,
                          {vertexInk(carried->bone), 1, Stroke::Dashed});
        if (done)
            paintSpan(figure_, view_, blended.weights, blended.positions);
        for (const skin::Carried* carried : found)
            paintPlace(figure_, view_, carried->to, atVertex("v", carried->bone), vertexInk(carried->bone),
                       centre);
        if (std::holds_alternative<skin::Measured>(record_.events[step_])) {
            edgedLine(figure_, view_, centre, blended.position, {Ink::Text, 1.6});
            view_.label(figure_, centre, math("c′"), {.direction = {-1, -1}, .gap = 12, .plate = true});
        }
        if (done)
            paintPlace(figure_, view_, blended.position, math("v′"), Ink::Text, centre);
    }

    /// A handle fixed to a bone, which sets one of its angles to the whole degree that brings it nearest
    /// to the pointer. That works from any side, and a slight pull to the old angle settles ties.
    void addAngleHandle(const QString& name, int bone, double skin::Joint::*angle, const Vec3& local,
                        double radius) {
        const auto turn = [view = view_, bone, angle, local](State& state, const Drag& drag) {
            skin::Pose trial = state.pose;
            const double before = trial[bone].*angle;
            double least = std::numeric_limits<double>::infinity();
            for (int degree = -180; degree <= 180; ++degree) {
                trial[bone].*angle = degree;
                const auto point = view(onBone(skin::posed(trial), bone, local));
                if (!point)
                    continue;
                const double cost = QLineF(*point, drag.to).length() + 1e-3 * std::abs(degree - before);
                if (cost < least) {
                    least = cost;
                    state.pose = trial;
                }
            }
            pinCamera(state, view.camera());
        };
        if (const auto point = view_(onBone(record_.skeleton, bone, local)))
            figure_.handle({.name = name,
                            .at = *point,
                            .tint = vertexInk(bone),
                            .radius = radius,
                            .drag = editing<State>(turn)});
    }

    void addJointHandles() {
        addAngleHandle(Text::tr("Wrist"), 1, &skin::Joint::bend, endOf(1), 7);
        addAngleHandle(Text::tr("Elbow"), 0, &skin::Joint::bend, endOf(0), 7);
        addAngleHandle(Text::tr("Fingertips"), 2, &skin::Joint::bend, endOf(2), 7);

        std::vector<Vec3> track;
        for (int angle = 0; angle < 360; angle += 10)
            track.push_back(onBone(record_.skeleton, 1, leverAt(angle)));
        figure_.outline(view_.polygon(track), {Ink::B, 1, Stroke::Dotted});
        view_.line(figure_, onBone(record_.skeleton, 1, {leverAt(0).x(), 0, 0}), track.front(),
                   {Ink::B, 1.5});
        addAngleHandle(Text::tr("Twist"), 1, &skin::Joint::twist, leverAt(0), 5.5);
    }

    Figure& figure_;
    const ArmRecord& record_;
    const State& state_;
    int step_;
    SpaceView view_;
    const skin::Carried* carried_; ///< the step's event, if it is of that kind
};

} // namespace

void paintArm(Figure& figure, const ArmRecord& record, int step) {
    const QRectF whole = figure.area();
    const QRectF scene = besideSidePanel(whole);
    figure.setArea(scene);
    ArmPainter(figure, record, step).paint();
    paintArmPanel(figure, {scene.topRight(), whole.bottomRight()}, record, step);
    figure.setArea(whole);
}

} // namespace barylab::skinning
