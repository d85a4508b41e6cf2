#pragma once

#include "core/raster/pixel_history.h"
#include "core/shading/scanline_interpolation.h"
#include "widgets/explain/phong_steps.h"
#include "widgets/lessons/phong/state.h"

namespace barylab::phong_lesson {

/// One way to draw the scene.
struct Drawing {
    Scene scene;
    raster::RenderOptions options;
};

/// The way down two edges and across the scanline to the pixel's sample.
struct Walk {
    static constexpr int across = 2; ///< after the left edge, 0, and the right edge, 1

    std::array<scanline::Sample, 3> corners;
    std::vector<scanline::Event> events;
    Vec3 weights;     ///< the rasterizer's, perspective-correct
    Vec3 barycentric; ///< the value that the rasterizer found with them
    bool clipped;     ///< the corners are those of a piece of the triangle

    const scanline::Blend& blend(int index) const;
};

/// One pixel, replayed by core.
struct Pixel {
    std::vector<raster::history::Event> events;
    raster::history::Result result;

    /// The winner's event of a kind, or null.
    template <class Event>
    const Event* ofWinner() const {
        for (const auto& event : events)
            if (const auto* found = std::get_if<Event>(&event); found && found->id == result.winner)
                return found;
        return nullptr;
    }
};

/// Everything that core recorded for one state.
struct Record {
    Record(const State& given, const Mistakes& mistakes);

    State state;
    raster::RenderOptions options;
    std::optional<Pixel> pixel; ///< none for Layout::OnePoint
    /// The point, or the three vertices under Gouraud shading. Empty where the pixel shows the background.
    std::vector<PhongRecord> lit;
    std::vector<PhongRecord> rival; ///< the same points under the other model
    /// Of the same points, as the inverse transpose gives them. Empty unless that is left out by mistake.
    std::vector<Vec3> trueNormals;
    std::optional<Walk> walk;
    std::optional<phong::Summed> sum;
    /// The pixel in each of `compared()`, for the layouts Models and Shadings.
    std::vector<raster::history::Result> comparison;

    bool litAtVertices() const { return lit.size() == 3; }
    /// Null unless flat or Gouraud shading met a texture.
    const raster::history::TexelMultiplied* multiplied() const {
        return pixel ? firstEvent<raster::history::TexelMultiplied>(pixel->events) : nullptr;
    }
    /// The material at the point, or else the selected object's.
    const Material& material() const;
    const PhongRecord& under(phong::Model model, int point) const {
        return (model == state.model ? lit : rival)[point];
    }

    Drawing drawing() const { return drawing(state.model, state.shading); }
    Drawing drawing(phong::Model model, raster::Shading shading) const;
    /// With only one term of the lighting.
    Drawing drawingOf(bool phong::Terms::*term) const;
    /// The layout's models or shadings, in the order of their values; else just `drawing()`.
    std::vector<Drawing> compared() const;
    /// The place of `drawing()` among those.
    int chosenDrawing() const;
    QString drawingTitle(int index) const;
};

std::shared_ptr<const Solution> solve(const State& state, const Mistakes& mistakes);

} // namespace barylab::phong_lesson
