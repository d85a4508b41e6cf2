#pragma once

#include "core/raster/render_options.h"
#include "core/scene/camera.h"
#include "core/scene/scene.h"
#include "core/scene/texture.h"
#include "widgets/lesson/solution.h"

#include <QJsonObject>

#include <functional>

namespace barylab {

/// A scene's numbers, and the rules in words that turn them into its picture.
struct SceneSheet {
    QJsonObject numbers;
    QStringList rules;
};

/// What a student's own renderer must draw, and what may fairly come out differently in it.
struct Blueprint {
    Vec2i resolution;
    Argb background; ///< also behind a transparent buffer, so that no theme decides it
    /// Throws InputError for a scene that is too large to write out.
    std::function<SceneSheet()> sheet;
    /// KEY=VALUE settings under which the buffer is the sheet's picture, and the steps follow `pixel`.
    QStringList settings;
    std::optional<StepKey> pixelStep; ///< where the chosen pixel is decided; else at the last step
    /// If set, coverage is exact, and rounding can change these pixels only.
    std::optional<std::vector<Vec2i>> ties;
    bool speckled = false; ///< rounding noise shapes this picture, so no other program's would equal it
};

/// The scene's own background, or else black.
Argb backgroundOf(const Scene& scene, bool own);

// The parts of a sheet. Each adds its numbers and its rules.
void describeCamera(SceneSheet& sheet, const Camera& camera);
void describeLights(SceneSheet& sheet, const Scene& scene, const phong::Options& options = {});
/// Those that are shown. `more` adds to an object's entry, given its index in the scene.
void describeObjects(SceneSheet& sheet, const Scene& scene,
                     const std::function<void(QJsonObject&, int)>& more = {});
QJsonObject describeTexture(SceneSheet& sheet, const Texture& texture, const Sampler& sampler);
QJsonArray cornersJson(const Triangle2& corners);
QString fillRuleInWords();

SceneSheet rasterizedSheet(const Scene& scene, const Camera& camera, const raster::RenderOptions& options);

} // namespace barylab
