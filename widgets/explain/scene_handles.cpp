#include "widgets/explain/scene_handles.h"

#include "core/scene/pick.h"
#include "widgets/explain/backdrop.h"
#include "widgets/style/text.h"

namespace barylab {
namespace {

/// In the figure's units, so that handles keep their size at any zoom.
constexpr double handleReach = 72;

QString handleAxisName(int axis) {
    return QChar('x' + axis);
}

class ObjectHandles {
public:
    ObjectHandles(Figure& figure, const SpaceView& view, const EditableScene& value,
                  const SceneAccess& access)
        : figure_(figure), view_(view), access_(access), index_(value.chosenObject()),
          object_(value.scene.objects[index_]), title_(objectTitle(value.scene, index_)),
          reach_(handleReach * view.unitAt(object_.position)) {}

    void offerMove() {
        offer(title_, object_.position,
              [view = view_](Object& o, const Drag& drag) { o.position = view.dragged(o.position, drag); });
        for (int axis = 0; axis < 3; ++axis)
            offerAxis(axis, Vec3::Unit(axis), [axis, reach = reach_](Object& o, double share) {
                o.position[axis] = roundToHand(o.position[axis] + share * reach, 5 * reach / handleReach);
            });
    }

    void offerScale() {
        offer(title_, object_.position, [](Object& o, const Drag& drag) {
            const double factor = std::exp2((drag.shift().x() - drag.shift().y()) / handleReach);
            o.scale = o.scale.unaryExpr([=](double value) { return scaled(value, factor); });
        });
        for (int axis = 0; axis < 3; ++axis)
            offerAxis(axis, turnedBy(object_.rotation).col(axis), [axis](Object& o, double share) {
                o.scale[axis] = scaled(o.scale[axis], std::max(1 + share, 0.05));
            });
    }

    /// A gimbal: each ring is carried by the turns that come after its own.
    void offerRotate() {
        for (int axis = 0; axis < 3; ++axis) {
            const auto ringAt = [axis, object = object_, reach = reach_ * (0.8 + 0.2 * axis)](double angle) {
                Vec3 angles = object.rotation;
                angles.head(axis).setZero();
                angles[axis] = angle;
                return Vec3(object.position + reach * turnedBy(angles).col((axis + 1) % 3));
            };
            std::vector<Vec3> ring;
            for (int angle = 0; angle < 360; angle += 8)
                ring.push_back(ringAt(angle));
            figure_.outline(view_.polygon(ring), {Tint(Ink::Paper).faded(0.8), 3.4});
            figure_.outline(view_.polygon(ring), {Ink::Accent, 1.4});
            const Vec3 grip = ringAt(object_.rotation[axis]);
            nameAxis(axis, grip);
            offer(title_ + " " + handleAxisName(axis), grip,
                  [axis, ringAt, view = view_](Object& o, const Drag& drag) {
                      o.rotation[axis] = angleNearest(view, ringAt, o.rotation[axis], drag.to);
                  });
        }
    }

private:
    static Mat3 turnedBy(const Vec3& angles) {
        return modelMatrix({.rotation = angles}).topLeftCorner<3, 3>();
    }

    static double scaled(double value, double factor) {
        return roundToHand(value * factor, std::abs(value * factor) / 20);
    }

    /// The whole angle whose point of the ring is seen nearest to `cursor`. On a ring seen edge-on, two
    /// are as near, and the smaller turn wins.
    template <class Ring>
    static double angleNearest(const SpaceView& view, const Ring& ringAt, double start, QPointF cursor) {
        double best = start;
        double least = std::numeric_limits<double>::infinity();
        for (int turn = -180; turn < 180; ++turn) {
            const double angle = std::round(start) + turn;
            const auto point = view(ringAt(angle));
            const double cost = point ? QLineF(*point, cursor).length() + 0.01 * std::abs(turn) : least;
            if (cost < least) {
                least = cost;
                best = angle;
            }
        }
        return std::remainder(best, 360);
    }

    void offer(const QString& name, const Vec3& at, const std::function<void(Object&, const Drag&)>& edit) {
        if (const auto point = view_(at))
            figure_.handle(
                {.name = name,
                 .at = *point,
                 .tint = Ink::Accent,
                 .radius = 6,
                 .drag = [access = access_, index = index_, edit](Values& values, const Drag& drag) {
                     edit(access(values).scene.objects[index], drag);
                 }});
    }

    /// `edit` is told how far the drag went along the axis, as a share of the handle's reach.
    void offerAxis(int axis, const Vec3& direction, const std::function<void(Object&, double)>& edit) {
        const Vec3 grip = object_.position + reach_ * direction;
        const auto from = view_(object_.position);
        const auto to = view_(grip);
        if (!from || !to || QLineF(*from, *to).length() < 16)
            return; // seen end-on, it could not be dragged with any control
        edgedLine(figure_, view_, object_.position, grip, {Ink::Accent, 1.8});
        nameAxis(axis, grip);
        offer(title_ + " " + handleAxisName(axis), grip,
              [shaft = *to - *from, edit](Object& o, const Drag& drag) {
                  edit(o, QPointF::dotProduct(drag.shift(), shaft) / QPointF::dotProduct(shaft, shaft));
              });
    }

    void nameAxis(int axis, const Vec3& grip) {
        view_.label(figure_, grip, math(handleAxisName(axis)),
                    {.size = 15, .tint = Ink::Accent, .plate = true});
    }

    Figure& figure_;
    const SpaceView& view_;
    const SceneAccess& access_;
    int index_;
    Object object_;
    QString title_;
    double reach_;
};

/// Where a light's handle is, and where a drag of it puts the light.
struct LightGrip {
    QPointF at;
    std::function<Vec3(const Drag&)> moved;
};

LightGrip drawPointLight(Figure& figure, const SpaceView& view, const Light& light) {
    const Camera& camera = view.camera();
    const QRectF inner = view.area().adjusted(20, 20, -20, -20);
    const auto seen = view(light.position);
    const Vec3 side = cameraAxes(camera).transpose() * (light.position - camera.eye);
    const QPointF offset = seen ? *seen - inner.center() : QPointF(side.x(), -side.y() - 1e-9);
    const double excess =
        std::max(std::abs(offset.x()) / inner.width(), std::abs(offset.y()) / inner.height()) * 2;
    const bool inView = seen && excess <= 1;
    const QPointF at = inner.center() + offset / (inView ? 1 : excess);
    for (int i = 0; i < 8; ++i) {
        const QPointF ray = QLineF::fromPolar(1, 45 * i).p2();
        figure.line(at + 10 * ray, at + (inView ? 16 : 13) * ray,
                    {Tint(Ink::Light).faded(inView ? 1 : 0.6), 1.8});
    }
    // A light behind the camera has no place in the view, so dragging brings it in beside the target.
    const Vec3 start = seen ? light.position : Vec3((camera.target + camera.eye) / 2);
    return {at, [view, start](const Drag& drag) { return view.dragged(start, drag); }};
}

/// Its handle rolls on a ball stretched to fill the view, on the half where it started.
LightGrip drawDirectionalLight(Figure& figure, const SpaceView& view, const Light& light) {
    const Mat3 axes = cameraAxes(view.camera());
    const Vec3 seen = axes.transpose() * light.position.stableNormalized();
    const QPointF centre = view.area().center();
    const QSizeF radii = 0.45 * view.area().size();
    const QPointF outward(seen.x(), -seen.y());
    const QPointF at = centre + QPointF(radii.width() * outward.x(), radii.height() * outward.y());
    const double across = std::hypot(outward.x(), outward.y());
    const QPointF along = across > 1e-6 ? -outward / across : QPointF(0, 1);
    for (const double lane : {-11, 0, 11}) {
        const QPointF from = at + lane * QPointF(-along.y(), along.x());
        figure.arrow(from, from + (18 + 16 * across) * along, {Ink::Light, 1.6});
    }
    return {at, [=](const Drag& drag) {
                const QPointF to = drag.to - centre;
                Vec3 next(to.x() / radii.width(), -to.y() / radii.height(), 0);
                next.z() = std::copysign(std::sqrt(std::max(0.0, 1 - next.squaredNorm())), seen.z());
                return Vec3(
                    (axes * next.normalized()).unaryExpr([](double v) { return roundToHand(v, 0.01); }));
            }};
}

} // namespace

void offerObjectHandles(Figure& figure, const SpaceView& view, const EditableScene& value,
                        const SceneAccess& access) {
    const Object& object = value.scene.objects[value.chosenObject()];
    if (!isShown(object) || !view(object.position))
        return;
    ObjectHandles handles(figure, view, value, access);
    switch (value.tool) {
    case SceneTool::Move: handles.offerMove(); break;
    case SceneTool::Rotate: handles.offerRotate(); break;
    case SceneTool::Scale: handles.offerScale(); break;
    case SceneTool::None: break;
    }
}

void offerLightHandles(Figure& figure, const SpaceView& view, const EditableScene& value,
                       const SceneAccess& access) {
    for (int i = 0; i < std::ssize(value.scene.lights); ++i) {
        const Light& light = value.scene.lights[i];
        const auto draw = light.kind == LightKind::Point ? drawPointLight : drawDirectionalLight;
        const LightGrip grip = draw(figure, view, light);
        const QString name = Text::tr("Light %1").arg(i + 1);
        figure.handle({.name = name,
                       .at = grip.at,
                       .tint = Ink::Light,
                       .drag = [access, i, moved = grip.moved](Values& values, const Drag& drag) {
                           access(values).scene.lights[i].position = moved(drag);
                           access(values).selectedLight = i;
                       }});
        if (value.scene.lights.size() > 1)
            figure.label(grip.at, words(name),
                         {.size = 13, .tint = Ink::Light, .gap = 16, .plate = true, .priority = -1});
    }
}

void selectObjectAlong(EditableScene& value, const Ray& ray) {
    if (const auto hit = picking::pick(value.scene, ray))
        value.selectedObject = hit->object;
}

} // namespace barylab
