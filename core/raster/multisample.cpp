#include "core/raster/multisample.h"

#include "core/raster/depth.h"
#include "core/raster/grid_shape.h"
#include "core/trace/observer.h"

#include <tbb/parallel_for.h>

#include <atomic>
#include <stdexcept>

namespace barylab::raster::aa {
namespace {

/// The samples of one pixel, from clearing to resolving.
template <class Observer>
class PixelSampler {
public:
    PixelSampler(const Drawing& drawing, const Options& options, Observer observer)
        : drawing_(drawing), options_(options), offsets_(sampleOffsets(options.samples, options.pattern)),
          observe_(observer) {}

    PixelResolved run(const Vec2i& pixel) {
        clear(pixel);
        for (const int triangle : drawing_.touching(pixel))
            draw(triangle);
        const Rgb mean = options_.resolve == Resolve::Blended ? blended_ : average();
        PixelResolved resolved{mean, options_.resolve == Resolve::Encoded ? mean : encoded(mean), shadings_};
        observe_(resolved);
        return resolved;
    }

private:
    static constexpr int centre = -1;

    void clear(const Vec2i& pixel) {
        pixel_ = pixel;
        depths_.fill(clearDepth());
        colours_.fill(drawing_.background());
        blended_ = drawing_.background();
        shadings_ = 0;
        if constexpr (isObserved<Observer>) {
            SamplesPlaced placed{offsets_, {}, depths_[0], colours_[0]};
            for (const Vec2i& offset : offsets_)
                placed.points.emplace_back(toPixels(samplePoint(pixel.x(), pixel.y())) +
                                           offset.cast<double>() / 16);
            observe_(placed);
        }
    }

    Vec3 weightsAt(const Facet& facet, int sample) const {
        return facet.setup.weights(facet.edgesAt(pixel_, sample == centre ? Vec2i(0, 0) : offsets_[sample]));
    }

    void draw(int triangle) {
        SampleMask won;
        for (int sample = 0; sample < options_.samples; ++sample) {
            if (!covers(triangle, sample) || !winsDepth(triangle, sample))
                continue;
            won.set(sample);
            if (options_.shading == ShadingRate::PerSample)
                shade(triangle, sample, SampleMask().set(sample));
        }
        if (won.none())
            return;
        if (options_.shading == ShadingRate::PerPixel)
            shade(triangle, centre, won);
        if (options_.resolve == Resolve::Blended)
            blend(triangle, won);
    }

    bool covers(int triangle, int sample) {
        const Facet& facet = drawing_.facet(triangle);
        const EdgeValues edges = facet.edgesAt(pixel_, offsets_[sample]);
        const bool covered = facet.setup.covers(edges);
        observe_(
            CoverageTested{triangle,
                           sample,
                           {toSquarePixels(edges[0]), toSquarePixels(edges[1]), toSquarePixels(edges[2])},
                           covered});
        return covered;
    }

    bool winsDepth(int triangle, int sample) {
        const Facet& facet = drawing_.facet(triangle);
        const Vec3 weights = weightsAt(facet, options_.depth == DepthRate::PerSample ? sample : centre);
        const double depth = grid::storedDepth(std::clamp(interpolate(weights, facet.depths), 0.0, 1.0));
        const bool passed = passesDepthTest(depth, depths_[sample]);
        observe_(DepthTested{triangle, sample, weights, depth, depths_[sample], passed});
        if (passed)
            depths_[sample] = depth;
        return passed;
    }

    void shade(int triangle, int at, SampleMask written) {
        const Facet& facet = drawing_.facet(triangle);
        const Vec3 weights = weightsAt(facet, at);
        const double band = facet.bandAt(weights);
        const Rgb colour = facet.colourOf(band);
        ++shadings_;
        for (int sample = 0; sample < options_.samples; ++sample)
            if (written[sample])
                colours_[sample] = colour;
        observe_(Shaded{triangle, at, weights, band, colour, written});
    }

    void blend(int triangle, SampleMask won) {
        Rgb sum = Rgb::Zero();
        for (int sample = 0; sample < options_.samples; ++sample)
            if (won[sample])
                sum += colours_[sample];
        const auto count = static_cast<double>(won.count());
        const double coverage = count / options_.samples;
        const Rgb before = blended_;
        const Rgb colour = sum / count;
        blended_ = coverage * colour + (1 - coverage) * before;
        observe_(Blended{triangle, coverage, before, colour, blended_});
    }

    Rgb average() {
        shares_.clear();
        for (int sample = 0; sample < options_.samples; ++sample)
            addShare(shares_, colours_[sample], 1);
        Rgb mean = Rgb::Zero();
        for (Share& share : shares_) {
            if (options_.resolve == Resolve::Encoded)
                share.colour = encoded(share.colour);
            mean += share.amount / options_.samples * share.colour;
        }
        if constexpr (isObserved<Observer>)
            observe_(Averaged{shares_, mean});
        return mean;
    }

    const Drawing& drawing_;
    Options options_;
    std::vector<Vec2i> offsets_;
    Observer observe_;

    Vec2i pixel_;
    std::array<double, maxSamples> depths_{};
    std::array<Rgb, maxSamples> colours_;
    std::vector<Share> shares_;
    Rgb blended_;
    int shadings_ = 0;
};

std::vector<Vec2i> standardOffsets(int count) {
    switch (count) {
    case 1: return {Vec2i(0, 0)};
    case 2: return {Vec2i(4, 4), Vec2i(-4, -4)};
    case 4: return {{-2, -6}, {6, -2}, {-6, 2}, {2, 6}};
    case 8: return {{1, -3}, {-1, 3}, {5, 1}, {-3, -5}, {-5, 5}, {-7, -1}, {3, 7}, {7, -7}};
    default: throw std::invalid_argument("a pixel has 1, 2, 4 or 8 samples");
    }
}

} // namespace

std::vector<Vec2i> sampleOffsets(int count, SamplePattern pattern) {
    std::vector<Vec2i> offsets = standardOffsets(count);
    if (pattern == SamplePattern::OneRow)
        for (Vec2i& offset : offsets)
            offset.y() = 0;
    return offsets;
}

Sampled drawSampled(const Drawing& drawing, const Options& options) {
    const Vec2i size = drawing.size();
    Image<Rgb> shown(size.x(), size.y(), encoded(drawing.background()));
    std::atomic<int> shadings = 0;
    tbb::parallel_for(0, size.y(), [&](int y) {
        PixelSampler sampler(drawing, options, NoObserver{});
        int inRow = 0;
        for (int x = 0; x < size.x(); ++x) {
            if (drawing.touching({x, y}).empty())
                continue;
            const PixelResolved pixel = sampler.run({x, y});
            shown(x, y) = pixel.shown;
            inRow += pixel.shadings;
        }
        shadings += inRow;
    });
    return {std::move(shown), shadings, size.prod() * options.samples * (bytesPerColour + bytesPerDepth)};
}

std::vector<SampleEvent> replaySampled(const Drawing& drawing, const Vec2i& pixel, const Options& options) {
    std::vector<SampleEvent> record;
    PixelSampler(drawing, options, recordInto(record)).run(pixel);
    return record;
}

std::vector<SampleHeld> samplesAfter(std::span<const SampleEvent> events) {
    std::vector<SampleHeld> samples;
    for (const SampleEvent& event : events)
        if (const auto* placed = std::get_if<SamplesPlaced>(&event)) {
            samples.assign(placed->points.size(), {{}, placed->depth, placed->colour});
        } else if (const auto* test = std::get_if<DepthTested>(&event); test && test->passed) {
            samples[test->sample].triangle = test->triangle;
            samples[test->sample].depth = test->incoming;
        } else if (const auto* shaded = std::get_if<Shaded>(&event)) {
            for (std::size_t i = 0; i < samples.size(); ++i)
                if (shaded->written[i])
                    samples[i].colour = shaded->colour;
        }
    return samples;
}

} // namespace barylab::raster::aa
