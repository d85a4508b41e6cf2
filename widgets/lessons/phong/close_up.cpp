#include "core/shading/reflection.h"
#include "widgets/explain/backdrop.h"
#include "widgets/explain/vertex_symbols.h"
#include "widgets/lessons/phong/views.h"

namespace barylab::phong_lesson {
namespace {

/// Handles lie on a ball a little larger than the unit one, so that arrowheads stay in view.
constexpr double gripRadius = 1.06;

Vec3 unitOrUp(const Vec3& normal) {
    return normal.isZero(0) ? Vec3::UnitZ() : normal.stableNormalized();
}

/// The unit vector along the surface that leads away from the light, or else towards the eye.
Vec3 tangentOf(const Vec3& n, const Vec3& l, const Vec3& v) {
    for (const Vec3& lead : {Vec3(-l), v})
        if (const Vec3 along = lead - lead.dot(n) * n; along.norm() > 1e-6)
            return along.normalized();
    return n.unitOrthogonal();
}

/// The point, its tangent plane and its vectors, drawn about the origin.
class CloseUp {
public:
    CloseUp(Figure& figure, const Record& record, const Stage& stage)
        : figure_(figure), record_(record), stage_(stage), lit_(record.lit[stage.point()]),
          light_(lightOf(record, stage)), at_(directionsOf(record, stage)),
          normal_(firstEvent<phong::NormalFound>(lit_.events)->n),
          up_(unitOrUp(record.trueNormals.empty() ? normal_ : record.trueNormals[stage.point()])),
          toEye_(firstEvent<phong::ViewFound>(lit_.events)->v),
          tangent_(tangentOf(up_, at_ ? at_->l : Vec3::Zero(), toEye_)), camera_(cameraFor()),
          view_(figure.area(), widened(camera_)) {}

    void paint() {
        offerNavigation();
        paintSurface();
        if (at_ && record_.state.showLobe && known<phong::DiffuseFound>())
            paintLobe();
        paintOtherLights();
        if (at_)
            paintAngles();
        paintVectors();
        view_.marker(figure_, Vec3::Zero(), Ink::Text);
        view_.label(figure_, Vec3::Zero(), record_.litAtVertices() ? vertexSymbol(stage_.point()) : math("P"),
                    {.direction = {0, 1}});
    }

private:
    bool blinn() const { return lit_.options.model == phong::Model::BlinnPhong; }
    bool typed() const { return !record_.pixel; }

    /// Whether the steps so far have found this for the light on show.
    template <class Event>
    bool known() const {
        return std::any_of(lit_.events.begin(), lit_.events.begin() + stage_.event + 1,
                           [&](const phong::Event& e) {
                               const auto* found = std::get_if<Event>(&e);
                               return found && found->light == light_;
                           });
    }
    template <class... Events>
    bool about() const {
        return stage_.kind == Stage::Lighting &&
               (std::holds_alternative<Events>(lit_.events[stage_.event]) || ...);
    }
    bool showsR() const {
        return known<phong::ReflectionFound>() ||
               (record_.state.showHalfway && known<phong::SpecularFound>());
    }
    bool showsH() const {
        return known<phong::HalfwayFound>() || (record_.state.showHalfway && known<phong::SpecularFound>());
    }

    Camera cameraFor() const {
        if (record_.state.closeUpFixed)
            return record_.state.closeUp;
        const double lowest = std::min({-0.22, toEye_.dot(up_), at_ ? at_->l.dot(up_) : 0}) - 0.2;
        constexpr double highest = 1.25;
        const Vec3 target = (lowest + highest) / 2 * up_;
        return {.eye = target + 6 * tangent_.cross(up_) + 1.5 * up_,
                .target = target,
                .up = up_,
                .projection = Projection::Orthographic,
                .height = highest - lowest};
    }

    /// In a narrow figure it is the width that must hold the vectors.
    Camera widened(Camera camera) const {
        camera.height *= std::max(1.0, 1.45 * figure_.area().height() / figure_.area().width());
        return camera;
    }

    void offerNavigation() {
        const double widening = view_.camera().height / camera_.height;
        figure_.region(view_.navigation<State>(
            [widening](State& s, Camera moved) {
                moved.height /= widening;
                s.closeUp = moved;
                s.closeUpFixed = true;
            },
            [](State& s) {
                s.closeUp = {};
                s.closeUpFixed = false;
            }));
    }

    void paintSurface() {
        const Vec3 side = tangent_.cross(up_);
        std::vector<Vec3> rim;
        for (int angle = 0; angle < 360; angle += 6)
            rim.emplace_back(std::cos(radians(angle)) * tangent_ + std::sin(radians(angle)) * side);
        figure_.fill(view_.polygon(rim), Tint(Ink::Faint).faded(0.16));
        figure_.outline(view_.polygon(rim), {Ink::Faint});
        view_.line(figure_, -tangent_, tangent_, {Ink::Faint, 1, Stroke::Dashed});
        if (!record_.trueNormals.empty())
            view_.arrow(figure_, Vec3::Zero(), up_, {Ink::Good, 1.6, Stroke::Dashed},
                        words(Text::tr("true normal")));
    }

    /// Its radius in a direction is the light that an eye there would get.
    void paintLobe() {
        const Light& light = lit_.lights[light_];
        const double most = light.intensity.cwiseProduct(lit_.material.kd + lit_.material.ks).mean();
        if (!(most > 0) || at_->r.isZero())
            return;
        const auto reach = [most](double intensity) { return std::clamp(0.9 * intensity / most, 0.0, 1.1); };
        const bool highlight = known<phong::SpecularFound>();
        const Vec3 peak = at_->r.normalized();
        const Vec3 side = tangent_.cross(up_);
        // The cut in the plane of N and L is filled, and the others give the lobe its body.
        for (const int turn : {45, 90, 135, 0}) {
            const Vec3 across = Eigen::AngleAxisd(radians(turn), peak) * peak.cross(side).normalized();
            std::vector<Vec3> diffuse;
            std::vector<Vec3> whole;
            for (const auto& sample :
                 phong::lobeSlice(light, lit_.material, lit_.point, lit_.options, peak, across)) {
                diffuse.emplace_back(reach(sample.diffuse) * sample.toEye);
                whole.emplace_back(reach(sample.diffuse + sample.specular) * sample.toEye);
            }
            if (turn != 0) {
                if (highlight)
                    figure_.polyline(view_.polygon(whole), {Tint(Ink::Ray).faded(0.22)});
                continue;
            }
            figure_.fill(view_.polygon(diffuse), Tint(Ink::Light).faded(0.2));
            figure_.polyline(view_.polygon(diffuse), {Ink::Light});
            if (!highlight)
                continue;
            figure_.polyline(view_.polygon(whole), {Ink::Ray});
            whole.insert(whole.end(), diffuse.rbegin(), diffuse.rend());
            figure_.fill(view_.polygon(whole), Tint(Ink::Ray).faded(0.16));
        }
        if (highlight) {
            const Rgb seen =
                lit_.of<phong::DiffuseFound>(light_).diffuse + lit_.of<phong::SpecularFound>(light_).specular;
            seenAt_ = reach(seen.mean()) * toEye_;
        }
        if (lit_.of<phong::IncidenceFound>(light_).lit ||
            lit_.options.highlight == phong::Highlight::BothSides)
            paintLegend(highlight);
    }

    void paintLegend(bool highlight) {
        QPointF at = figure_.area().topLeft() + QPointF(12, 16);
        const auto entry = [&](Ink ink, const QString& name) {
            figure_.rounded({at - QPointF(0, 5), QSizeF(10, 10)}, 2, Tint(ink).faded(0.25), ink);
            const QRectF box = figure_.text(at + QPointF(15, 0), name,
                                            {{Face::Sans, 12}, Ink::Muted, Qt::AlignLeft | Qt::AlignVCenter});
            figure_.keepLabelsOff(box.adjusted(-15, 0, 0, 0));
            at.ry() += 17;
        };
        entry(Ink::Light, Text::tr("diffuse lobe"));
        if (highlight)
            entry(Ink::Ray, Text::tr("specular lobe"));
    }

    void paintOtherLights() {
        for (int light = 0; light < std::ssize(lit_.lights); ++light)
            if (light != light_)
                view_.arrow(figure_, Vec3::Zero(), lit_.of<phong::LightFound>(light).l, {Ink::Faint, 1.5},
                            math("L_" + QString::number(light + 1)));
    }

    void paintAngle(const Vec3& from, const Vec3& to, double radius, const char* name, double angle, Ink ink,
                    bool bold) {
        if (from.isZero() || to.isZero())
            return;
        const Vec3 start = from.stableNormalized();
        const Vec3 turn = start.cross(to);
        const Vec3 axis = turn.norm() > 1e-9 ? turn.normalized() : start.unitOrthogonal();
        constexpr int segments = 20;
        std::vector<Vec3> arc;
        for (int i = 0; i <= segments; ++i)
            arc.emplace_back(Eigen::AngleAxisd(radians(angle) * i / segments, axis) * (radius * start));
        const Vec3 middle = arc[segments / 2];
        figure_.polyline(view_.polygon(arc), {ink, bold ? 2.6 : 1.5});
        const QPointF outward = view_(middle).value_or(QPointF()) - view_(Vec3::Zero()).value_or(QPointF());
        const Formula value = Numbers(1).equalTo(angle < 0.05 ? 0 : angle);
        view_.label(figure_, middle, math(QString(name) + " %1°", {value}),
                    {.direction = outward, .size = 15, .tint = ink, .gap = 4, .plate = true, .priority = -1});
    }

    void paintAngles() {
        const bool aligning = about<phong::AlignmentFound, phong::SpecularFound>();
        if (known<phong::IncidenceFound>())
            paintAngle(normal_, at_->l, 0.6, "θ", at_->theta, Ink::Light,
                       about<phong::IncidenceFound, phong::DiffuseFound>());
        if (showsR() && known<phong::AlignmentFound>())
            paintAngle(at_->r, toEye_, 0.9, "α", at_->alpha, Ink::Ray, aligning && !blinn());
        if (showsH() && known<phong::AlignmentFound>())
            paintAngle(normal_, at_->h, 0.78, "φ", at_->phi, Ink::Normal, aligning && blinn());
    }

    void paintVector(const QString& name, const Vec3& vector, Ink ink, bool bold,
                     Stroke::Dash dash = Stroke::Solid) {
        if (vector.isZero())
            return;
        // A normal that was not normalised may have any length.
        const Vec3 tip = vector.norm() > 1.001 ? Vec3(1.2 * vector.stableNormalized()) : vector;
        edgedArrow(figure_, view_, Vec3::Zero(), tip, {ink, bold ? 3.6 : 2.2, dash});
        const QPointF outward = view_(tip).value_or(QPointF()) - view_(Vec3::Zero()).value_or(QPointF());
        const bool gripped = typed() && dash == Stroke::Solid;
        view_.label(
            figure_, gripped ? Vec3(gripRadius * tip.normalized()) : tip,
            bold ? math(name).bold() : math(name),
            {.direction = outward, .size = 20, .tint = ink, .gap = gripped ? 10.0 : 4.0, .priority = 1});
    }

    void paintVectors() {
        using namespace phong;
        const bool aligning = about<AlignmentFound, SpecularFound>();
        const bool facing = about<IncidenceFound, DiffuseFound>();
        const bool first = stage_.kind == Stage::UnitVectors;
        const QString index = lit_.lights.size() > 1 ? "_" + QString::number(light_ + 1) : QString();
        if (at_ && showsH())
            paintVector("H" + index, at_->h, Ink::Light, about<HalfwayFound>() || (aligning && blinn()),
                        Stroke::Dotted);
        if (at_ && showsR())
            paintVector("R" + index, at_->r, Ink::Light, about<ReflectionFound>() || (aligning && !blinn()),
                        Stroke::Dashed);
        if (at_ && (typed() || known<LightFound>()))
            paintVector("L" + index, at_->l, Ink::Light, first || facing || about<LightFound>());
        if (stage_.event >= 1)
            paintVector("V", toEye_, Ink::Ray, first || about<ViewFound>() || (aligning && !blinn()));
        paintVector("N", normal_, Ink::Normal,
                    first || facing || about<NormalFound>() || (aligning && blinn()));
        if (seenAt_)
            view_.marker(figure_, *seenAt_, Ink::Ray, Marker::Ring, 4);
        if (!typed())
            return;

        offerGrip("V", toEye_, Ink::Ray, [](State& s, const Vec3& to) { s.toEye = to; });
        offerGrip("N", up_, Ink::Normal, [](State& s, const Vec3& to) { s.normal = to; });
        const double sign = lit_.options.lightVector == LightVector::Reversed ? -1 : 1;
        if (at_)
            offerGrip("L", at_->l, Ink::Light, [light = light_, sign](State& s, const Vec3& to) {
                s.scene.scene.lights[light].kind = LightKind::Directional;
                s.scene.scene.lights[light].position = sign * to;
            });
    }

    /// The tip turns in the upright plane that it lies in, so vectors that start in one plane stay there.
    /// With Shift it swings round the normal.
    void offerGrip(const QString& name, const Vec3& unit, Ink ink,
                   const std::function<void(State&, const Vec3&)>& store) {
        const auto grip = view_(gripRadius * unit);
        if (!grip || unit.isZero())
            return;
        const Vec3 level = unit - unit.dot(up_) * up_;
        const Vec3 upright = up_.cross(level.norm() > 1e-6 ? Vec3(level.normalized()) : tangent_);
        const auto turn = [view = view_, camera = camera_, up = up_, unit, upright, store](State& s,
                                                                                           const Drag& drag) {
            const auto turned = [&](int angle) {
                return Vec3(Eigen::AngleAxisd(radians(angle), drag.secondary ? up : upright) * unit);
            };
            // Where a circle is seen edge-on two turns are as near, and the smaller wins.
            const auto miss = [&](int angle) {
                const QPointF seen = view(gripRadius * turned(angle)).value_or(QPointF());
                return QLineF(seen, drag.to).length() + 0.01 * std::abs(angle);
            };
            int best = 0;
            for (int angle = -180; angle < 180; ++angle)
                best = miss(angle) < miss(best) ? angle : best;
            store(s, turned(best).unaryExpr([](double value) { return roundToHand(value, 0.01); }));
            s.closeUp = camera;
            s.closeUpFixed = true;
        };
        figure_.handle({.name = name, .at = *grip, .tint = ink, .drag = editing<State>(turn)});
    }

    Figure& figure_;
    const Record& record_;
    const Stage& stage_;
    const PhongRecord& lit_;
    int light_;
    std::optional<Directions> at_;
    Vec3 normal_, up_, toEye_, tangent_;
    Camera camera_;
    SpaceView view_;
    std::optional<Vec3> seenAt_; ///< where V leaves the lobe
};

} // namespace

Directions directionsOf(const Record& record, int point, int light) {
    const PhongRecord& lit = record.lit[point];
    const Vec3& n = firstEvent<phong::NormalFound>(lit.events)->n;
    const Vec3& v = firstEvent<phong::ViewFound>(lit.events)->v;
    const Vec3& l = lit.of<phong::LightFound>(light).l;
    const Vec3& r = record.under(phong::Model::Phong, point).of<phong::ReflectionFound>(light).r;
    const Vec3& h = record.under(phong::Model::BlinnPhong, point).of<phong::HalfwayFound>(light).h;
    return {n, v, l, r, h, phong::angleBetween(n, l), phong::angleBetween(r, v), phong::angleBetween(n, h)};
}

std::optional<Directions> directionsOf(const Record& record, const Stage& stage) {
    if (record.lit.empty() || record.lit.front().lights.empty())
        return {};
    return directionsOf(record, stage.point(), lightOf(record, stage));
}

void paintCloseUp(Figure& figure, const Record& record, const Stage& stage) {
    CloseUp(figure, record, stage).paint();
}

} // namespace barylab::phong_lesson
