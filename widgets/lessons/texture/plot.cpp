#include "widgets/explain/texture_steps.h"
#include "widgets/lessons/texture/record.h"

#include <limits>

namespace barylab::texture {
namespace {

/// Curves along the chosen pixel's row (axis 0) or column, at most `reach` pixels each way.
class LinePlot {
public:
    LinePlot(const Record& record, const QString& subject, int axis, int reach)
        : record_(record), pixel_(*record.pixel), axis_(axis), first_(std::max(0, pixel_[axis] - reach)),
          last_(std::min(record.state.resolution[axis] - 1, pixel_[axis] + reach)),
          plot_{.title = axis == 0 ? Text::tr("%1 along row %2").arg(subject).arg(pixel_.y())
                                   : Text::tr("%1 down column %2").arg(subject).arg(pixel_.x()),
                .x = {first_ - 0.5, last_ + 0.5},
                .cursor = pixel_[axis]} {}

    /// `value` is asked only for the pixels that the object covers.
    template <class Value>
    void add(Plot::Curve curve, const Value& value) {
        Vec2i at = pixel_;
        for (at[axis_] = first_; at[axis_] <= last_; ++at[axis_]) {
            const bool covered = record_.view().covers(at);
            curve.points.emplace_back(at[axis_],
                                      covered ? value(at) : std::numeric_limits<double>::quiet_NaN());
            if (covered && at == pixel_ && !curve.dashed)
                plot_.dots.push_back({curve.points.back(), curve.tint});
        }
        plot_.curves.push_back(std::move(curve));
    }

    Plot finished() {
        plot_.fitY();
        return plot_;
    }

private:
    const Record& record_;
    Vec2i pixel_;
    int axis_, first_, last_;
    Plot plot_;
};

TextureLookup lookUpWith(const Record& record, const Vec2i& pixel, TextureFilter filter) {
    Finish finish = record.finish();
    finish.sampler.filter = filter;
    finish.bumpDepth = 0;
    return dress(record.view(), finish, *record.view().fragmentAt(pixel)).lookup;
}

Plot filtersPlot(const Record& record) {
    LinePlot plot(record, Text::tr("Brightness of T"), 0, 16);
    const TextureFilter chosen = record.finish().sampler.filter;
    const auto add = [&](TextureFilter filter) {
        const std::array names{Text::tr("Nearest texel"), Text::tr("Bilinear"), Text::tr("Mipmapped")};
        plot.add(
            {names[static_cast<int>(filter)], filter == chosen ? pointInk : Ink::Muted, {}, filter != chosen},
            [&](const Vec2i& at) { return heightOf(lookUpWith(record, at, filter).colour); });
    };
    add(chosen == TextureFilter::Nearest ? TextureFilter::Mipmap : TextureFilter::Nearest);
    add(chosen);
    return plot.finished();
}

} // namespace

std::optional<Plot> plotOf(const Record& record, const Moment& moment) {
    if (!record.pixel)
        return {};
    const int all = record.state.resolution.maxCoeff();
    if (record.forward()) {
        LinePlot plot(record, Text::tr("Texels a pixel"), 1, all);
        plot.add({{}, pointInk},
                 [&](const Vec2i& at) { return 1.0 * record.pictures->splats(at.x(), at.y()).arrivals; });
        return plot.finished();
    }
    if (moment.stage <= Stage::Uv) {
        LinePlot plot(record, "u, v", 0, all);
        const auto uv = [&](const Vec2i& at) { return record.view().fragmentAt(at)->centre.uv; };
        plot.add({"u", pointInk}, [&](const Vec2i& at) { return uv(at).x(); });
        plot.add({"v", Ink::Muted, {}, true}, [&](const Vec2i& at) { return uv(at).y(); });
        return plot.finished();
    }
    if (moment.stage == Stage::Footprint ||
        (moment.stage == Stage::Locate && moment.index <= static_cast<int>(LookupStage::Level))) {
        LinePlot plot(record, Text::tr("Texels a pixel"), 1, all);
        plot.add({"ρ", pointInk}, [&](const Vec2i& at) {
            return lookUpWith(record, at, TextureFilter::Mipmap).choice->texelsPerPixel;
        });
        return plot.finished();
    }
    return filtersPlot(record);
}

} // namespace barylab::texture
