#pragma once

#include "core/raster/textured_picture.h"
#include "widgets/figure/plane_view.h"
#include "widgets/lesson/lesson.h"

namespace barylab::texture {

using raster::texturing::Finish;

enum class Source { Chequer, Wood, Marble, Card, File }; // the first three as in Pattern
enum class Direction { Inverse, Forward };

/// A point chosen in texture space or on the object.
struct ChosenPoint {
    Vec2 uv{0.5, 0.5};
    /// Several places of the object may share (u, v). If `placed`, the nearest to this one is meant.
    Vec3 place = Vec3::Zero();
    bool placed = false;

    bool operator==(const ChosenPoint&) const = default;
};

struct State {
    SurfaceLayout layout;
    Source source = Source::Card;
    TextureFile file;
    int textureSize = 64;
    int bits = 8;
    Finish finish; ///< without its texture, which the four members above describe
    Direction direction = Direction::Inverse;
    Camera camera{.eye = {1.9, 0.9, 2.6}, .target = {0.1, 0, 0}, .fieldOfView = 44};
    Vec2i resolution{96, 96};
    Vec2i pixel{60, 52};
    bool hasPoint = false; ///< which then decides the pixel
    ChosenPoint point;
    bool showTriangles = false;
    PlaneWindow view;
    Camera outside{.eye = {-1.3, 1, 4.4}, .fieldOfView = 32};

    void choosePixel(const Vec2i& chosen) {
        pixel = chosen;
        hasPoint = false;
        point = {};
    }
    void choosePoint(const ChosenPoint& chosen) {
        point = chosen;
        hasPoint = true;
    }
    bool operator==(const State&) const = default;
};

std::vector<Preset> texturePresets();

} // namespace barylab::texture
