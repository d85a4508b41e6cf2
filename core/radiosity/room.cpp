#include "core/radiosity/room.h"

#include <algorithm>
#include <cmath>
#include <span>
#include <stdexcept>

namespace barylab::radiosity {
namespace {

constexpr int facesOfABox = 6;

bool isOnFace(const Vec2& st) {
    return st.minCoeff() >= 0 && st.maxCoeff() <= 1;
}

/// The side of the cube −1…1 that faces ±axis, or with no `offset` the square through its middle.
Face cubeFace(const Object& object, int index, int axis, double sign, double offset) {
    const Mat4 model = modelMatrix(object);
    const Vec3 u = model.col((axis + 1) % 3).head<3>();
    const Vec3 v = model.col((axis + 2) % 3).head<3>();
    const Vec3 outward = sign * model.col(axis).head<3>();
    Face face{index, offset != 0, object.position + offset * outward - u - v,
              2 * u, 2 * v,       outward.normalized()};
    if (u.cross(v).dot(outward) < 0)
        std::swap(face.u, face.v);
    return face;
}

double piecesOf(const Vec3& edge, double side) {
    // Rounded to float, so that two equal edges get the same number however they were turned.
    return std::max(1.0, std::round(static_cast<float>(edge.norm()) / side));
}

/// The longest side that gives enough patches, by bisection.
double patchSide(const std::vector<Face>& faces, int wanted) {
    double longest = 0;
    for (const Face& face : faces)
        longest = std::max({longest, face.u.norm(), face.v.norm()});
    double enough = longest / (wanted + 1);
    double tooLong = 2 * longest;
    for (int i = 0; i < 40; ++i) {
        const double side = std::sqrt(enough * tooLong);
        double count = 0;
        for (const Face& face : faces)
            count += piecesOf(face.u, side) * piecesOf(face.v, side);
        (count >= wanted ? enough : tooLong) = side;
    }
    return enough;
}

/// Whether `cover` lies flat on the point: a lamp on the ceiling, or the floor on the bottom of a box.
bool liesOn(const Face& cover, const Face& face, const Vec3& point) {
    const double facing = cover.normal.dot(face.normal);
    if (std::abs(facing) < 0.999 || !isOnFace(cover.coordinatesOf(point)))
        return false;
    const double gap = -cover.heightOf(point);
    if (std::abs(gap) <= cover.thickness())
        return facing > 0 ? cover.object > face.object : face.solid;
    return facing > 0 && gap > 0 && gap < 0.02 * std::min(cover.u.norm(), cover.v.norm());
}

} // namespace

Object boxedIn(Object object) {
    if (object.shape == Shape::Model && object.model) {
        Eigen::AlignedBox3d bounds;
        for (const auto& position : object.model->positions)
            bounds.extend(position.cast<double>());
        object.position = transformedPoint(bounds.center(), modelMatrix(object));
        object.scale.array() *= bounds.sizes().array().max(1e-3 * bounds.sizes().maxCoeff()) / 2;
    }
    if (isShown(object) && object.shape != Shape::Plane)
        object.shape = Shape::Box;
    return object;
}

std::vector<Face> facesOf(const Scene& scene) {
    std::vector<Face> faces;
    for (int i = 0; i < std::ssize(scene.objects); ++i) {
        const Object object = boxedIn(scene.objects[i]);
        if (!isShown(object))
            continue;
        if (object.shape == Shape::Plane)
            faces.push_back(cubeFace(object, i, 1, 1, 0));
        else
            for (int side = 0; side < facesOfABox; ++side)
                faces.push_back(cubeFace(object, i, side / 2, side % 2 == 0 ? 1 : -1, 1));
    }
    return faces;
}

Room::Room(std::vector<Face> faces, int patchesWanted) : faces_(std::move(faces)) {
    if (faces_.empty() || patchesWanted < 1 || patchesWanted > maxPatchesWanted)
        throw std::invalid_argument("a room needs a face, and 1 to " + std::to_string(maxPatchesWanted) +
                                    " patches");
    const double side = patchSide(faces_, patchesWanted);
    for (int face = 0; face < std::ssize(faces_); ++face) {
        const Grid grid{static_cast<int>(piecesOf(faces_[face].u, side)),
                        static_cast<int>(piecesOf(faces_[face].v, side)), patchCount()};
        grids_.push_back(grid);
        for (int row = 0; row < grid.rows; ++row)
            for (int column = 0; column < grid.columns; ++column)
                addPatch(face, column, row);
    }
}

void Room::addPatch(int face, int column, int row) {
    const Face& whole = faces_[face];
    const Grid& grid = grids_[face];
    const auto point = [&](double s, double t) {
        return whole.at({(column + s) / grid.columns, (row + t) / grid.rows});
    };
    Patch& patch = patches_.emplace_back(Patch{
        face, column, row, {whole.u.norm() / grid.columns, whole.v.norm() / grid.rows}, point(0.5, 0.5)});
    if (!isCovered(whole, patch.probe))
        return;

    // A hemicube under a box would blacken the part of the patch that sticks out, so it moves there.
    constexpr std::array shares{0.002, 0.25, 0.5, 0.75, 0.998};
    std::vector<Vec3> open;
    Vec3 sum = Vec3::Zero();
    for (const double s : shares)
        for (const double t : shares)
            if (!isCovered(whole, point(s, t)))
                sum += open.emplace_back(point(s, t));
    patch.buried = open.empty();
    if (!patch.buried)
        patch.probe = std::ranges::min(
            open, {}, [&](const Vec3& p) { return (p - sum / static_cast<double>(open.size())).norm(); });
}

bool Room::isCovered(const Face& face, const Vec3& point) const {
    const Vec3 lifted = point + face.thickness() * face.normal;
    for (std::span rest(faces_); !rest.empty();) {
        const auto sides = rest.first(rest.front().solid ? facesOfABox : 1);
        rest = rest.subspan(sides.size());
        if (sides.front().object == face.object)
            continue;
        const auto hasBehindIt = [&](const Face& side) { return side.solid && side.heightOf(lifted) < 0; };
        if (std::ranges::all_of(sides, hasBehindIt) ||
            std::ranges::any_of(sides, [&](const Face& side) { return liesOn(side, face, point); }))
            return true;
    }
    return false;
}

std::array<Vec3, 4> Room::cornersOf(int patch) const {
    const Patch& p = patches_[patch];
    const Grid& grid = grids_[p.face];
    const auto corner = [&](double s, double t) {
        return faces_[p.face].at({(p.column + s) / grid.columns, (p.row + t) / grid.rows});
    };
    return {corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 1)};
}

int Room::patchAt(const Place& place) const {
    const Grid& grid = grids_[std::min<std::size_t>(place.face, grids_.size() - 1)];
    const auto cell = [](double share, int count) {
        return std::clamp(static_cast<int>(share * count), 0, count - 1);
    };
    return grid.firstPatch + cell(place.at.y(), grid.rows) * grid.columns + cell(place.at.x(), grid.columns);
}

std::optional<Place> Room::placeAlong(const Ray& ray) const {
    std::optional<Place> place;
    double nearest = std::numeric_limits<double>::infinity();
    for (int i = 0; i < std::ssize(faces_); ++i) {
        const double approach = -faces_[i].normal.dot(ray.direction);
        if (approach <= 0)
            continue;
        const double t = faces_[i].heightOf(ray.origin) / approach;
        const Vec2 st = faces_[i].coordinatesOf(ray.at(t));
        if (t >= 0 && t <= nearest * (1 + 1e-9) && isOnFace(st)) {
            nearest = t;
            place = {i, st};
        }
    }
    return place;
}

} // namespace barylab::radiosity
