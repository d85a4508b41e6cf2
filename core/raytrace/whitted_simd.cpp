// Highway compiles this file once for each instruction set, and picks the best when the program runs.
#include "core/raytrace/whitted_row.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/raytrace/whitted_simd.cpp"
#include <hwy/foreach_target.h>

#include "core/raytrace/tracer-inl.h"

HWY_BEFORE_NAMESPACE();
namespace barylab::HWY_NAMESPACE {

whitted::RayCounts traceRowOnLanes(const whitted::World& world, const whitted::Screen& screen,
                                   const whitted::Options& options, int y, Argb* row) {
    WhittedTracer<Doubles> tracer(world, options);
    const int samples = options.samplesAcross * options.samplesAcross;
    std::array<Vec2, std::size_t{whitted::mostSamplesAcross} * whitted::mostSamplesAcross> places;
    for (int sample = 0; sample < samples; ++sample)
        places[sample] = whitted::samplePlace(sample, options.samplesAcross);
    const int width = screen.size.x();
    for (int x = 0; x < width; x += doubleLaneCount) {
        const Doubles columns = Doubles(laneNumbers(DoubleTag())) + Doubles(x);
        Triple<Doubles> sum = tripleOf<Doubles>(Rgb(Rgb::Zero()));
        for (int sample = 0; sample < samples; ++sample)
            sum = sum + tracer.sample(screen, columns + Doubles(places[sample].x()),
                                      Doubles(y + places[sample].y()), columns < Doubles(width));
        const auto shown = [&](Doubles total) HWY_ATTR {
            return unpacked(shownValue(Doubles(1.0 / samples) * total, world.white, phong::Encoding::Linear));
        };
        const PerRay<Doubles> red = shown(sum.x), green = shown(sum.y), blue = shown(sum.z);
        for (int i = 0; i < std::min(doubleLaneCount, width - x); ++i)
            row[x + i] = packArgb(toByte(red[i]), toByte(green[i]), toByte(blue[i]));
    }
    return tracer.rayCounts();
}

} // namespace barylab::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace barylab {

HWY_EXPORT(traceRowOnLanes);

whitted::RayCounts whitted::traceRow(const World& world, const Screen& screen, const Options& options, int y,
                                     Argb* row) {
    return HWY_DYNAMIC_DISPATCH(traceRowOnLanes)(world, screen, options, y, row);
}

} // namespace barylab
#endif
