#include "widgets/explain/backdrop.h"
#include "widgets/explain/phong_steps.h"

namespace barylab {
namespace {

/// The names of the vectors that an event is about.
QString phongSubjects(const phong::Event& event, bool blinn) {
    return std::visit(
        Overloaded{
            [](const phong::NormalFound&) { return "N"; }, [](const phong::ViewFound&) { return "V"; },
            [](const phong::LightFound&) { return "L"; }, [](const phong::IncidenceFound&) { return "NL"; },
            [](const phong::DiffuseFound&) { return "NL"; },
            [](const phong::ReflectionFound&) { return "R"; }, [](const phong::HalfwayFound&) { return "H"; },
            [=](const phong::AlignmentFound&) { return blinn ? "NH" : "RV"; },
            [=](const phong::SpecularFound&) { return blinn ? "NH" : "RV"; }, [](const auto&) { return ""; }},
        event);
}

void paintAngleBetween(Figure& figure, const SpaceView& view, const Vec3& at, const Vec3& from,
                       const Vec3& to) {
    constexpr int segments = 16;
    const Vec3 axis = from.cross(to).normalized();
    const double angle = std::atan2(from.cross(to).norm(), from.dot(to));
    std::vector<Vec3> wedge{at};
    for (int i = 0; i <= segments; ++i)
        wedge.emplace_back(at + Eigen::AngleAxisd(angle * i / segments, axis) * from);
    figure.fill(view.polygon(wedge), Tint(Ink::Accent).faded(0.3));
}

} // namespace

void paintPhongVectors(Figure& figure, const SpaceView& view, const PhongRecord& record, int step,
                       double length, int light) {
    struct Arrow {
        QChar name;
        Vec3 direction;
        Ink ink;
    };
    std::vector<Arrow> arrows;
    light = record.lightAt(step).value_or(light);
    for (int i = 0; i <= step; ++i)
        if (record.lightAt(i).value_or(light) == light)
            std::visit(Overloaded{[&](const phong::NormalFound& e) {
                                      arrows.push_back({'N', e.n, Ink::Normal});
                                  },
                                  [&](const phong::ViewFound& e) {
                                      arrows.push_back({'V', e.v, Ink::Ray});
                                  },
                                  [&](const phong::LightFound& e) {
                                      arrows.push_back({'L', e.l, Ink::Light});
                                  },
                                  [&](const phong::ReflectionFound& e) {
                                      arrows.push_back({'R', e.r, Ink::Light});
                                  },
                                  [&](const phong::HalfwayFound& e) {
                                      arrows.push_back({'H', e.h, Ink::Light});
                                  },
                                  [](const auto&) {}},
                       record.events[i]);

    const QString subjects =
        phongSubjects(record.events[step], record.options.model == phong::Model::BlinnPhong);
    const Vec3& at = record.point.position;
    const double reach = length * view.unitAt(at);
    std::vector<Vec3> sides;
    for (const Arrow& arrow : arrows)
        if (subjects.contains(arrow.name) && !arrow.direction.isZero())
            sides.emplace_back(0.5 * reach * arrow.direction.normalized());
    if (sides.size() == 2)
        paintAngleBetween(figure, view, at, sides[0], sides[1]);
    for (const Arrow& arrow : arrows) {
        const bool bold = subjects.contains(arrow.name);
        const bool mirrored = arrow.name == 'R' || arrow.name == 'H';
        const Formula name = math(arrow.name);
        edgedArrow(figure, view, at, at + reach * arrow.direction,
                   {arrow.ink, bold ? 3 : 1.8, mirrored ? Stroke::Dashed : Stroke::Solid},
                   bold ? name.bold() : name);
    }
}

} // namespace barylab
