#pragma once

#include "core/geometry/barycentric.h"
#include "widgets/figure/plane_view.h"

namespace barylab::triangle {

enum class EdgeField { None, BC, CA, AB, All };

/// A shear and a stretch along x, then a turn, then a shift, all about the origin.
struct AffineMap {
    bool on = false;
    double angle = 25;
    double stretch = 0.7;
    double shear = 0.6;
    Vec2 shift{13, -1};

    bool operator==(const AffineMap&) const = default;
};

struct State {
    Triangle2 vertices{Vec2(0, 0), Vec2(10, 0), Vec2(3, 6)};
    Vec2 p{4.5, 1.5};
    bary::Method method = bary::Method::AreaRatios;

    bool showAreas = false;
    bool showRegions = false;
    bool showLevels = false;
    bool showColours = false;
    bool showAttribute = false;
    EdgeField edgeField = EdgeField::None;
    std::array<Rgb, 3> colours{Rgb(1, 0, 0), Rgb(0, 1, 0), Rgb(0, 0, 1)};
    Vec3 attribute{10, 30, 70};

    bool showMidpoints = false;
    std::array<bool, 5> showCenter{};
    bool showConstructions = true;
    bool showCircles = true;
    bool showEulerLine = false;

    AffineMap map;
    bool compareFloat = false;
    bool snapToGrid = false;
    bool snapToPoints = true;
    PlaneWindow view;

    bool operator==(const State&) const = default;
};

} // namespace barylab::triangle
