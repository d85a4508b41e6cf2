#pragma once

#include "core/scene/scene.h"

#include <QStringList>

namespace barylab {

/// A user's model, in its own coordinates.
struct LoadedModel {
    static constexpr int maxTriangles = 10'000'000;
    static constexpr qint64 maxBytes = 1024 << 20;
    static constexpr int maxParts = 24;
    static constexpr int maxCorners = 2000; ///< of one polygon
    static constexpr double maxCoordinate = 1e8;

    /// All the triangles of one material.
    struct Part {
        QString name;
        std::shared_ptr<const Mesh> mesh;
        std::optional<Material> material; ///< none if the file gives none
        std::shared_ptr<const Texture> texture;
    };

    std::vector<Part> parts;
    Eigen::AlignedBox3d bounds;
    QStringList warnings;
};

/// obj, stl, ply, gltf and glb.
const QStringList& modelExtensions();

/// Reads a model, reporting to the thread's ProgressScope. While one is in use, or was the last
/// read, asking again for an unchanged file costs nothing. Throws InputError, which names the file.
std::shared_ptr<const LoadedModel> loadModel(const QString& path);

} // namespace barylab
