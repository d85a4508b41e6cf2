#include "core/raster/aa_drawing.h"

#include "core/shading/phong.h"

namespace barylab::raster::aa {

EdgeValues Facet::edgesAt(const Vec2i& pixel, const Vec2i& offset) const {
    EdgeValues values = setup.at(pixel.x(), pixel.y());
    // A step is a multiple of 256, so a sixteenth of it is exact.
    for (int i = 0; i < 3; ++i)
        values[i] += (offset.x() * setup.edges[i].stepX + offset.y() * setup.edges[i].stepY) / 16;
    return values;
}

double Facet::bandAt(const Vec3& weights) const {
    const double fromA = weights[1] + weights[2];
    return fromA == 0 ? 0 : bands * weights[2] / fromA;
}

bool Facet::isOdd(double band) {
    return (static_cast<std::int64_t>(std::floor(band)) & 1) != 0;
}

Drawing::Drawing(const Vec2i& size, std::span<const Surface> surfaces, const Rgb& background)
    : touching_(size.x(), size.y()), background_(background) {
    for (const Surface& surface : surfaces) {
        const int bands = 2 * surface.repeats;
        if (surface.pattern != Pattern::Spokes) {
            add(surface.vertices, surface.colour, surface.pattern == Pattern::Stripes ? bands : 0);
            continue;
        }
        const auto& [a, b, c] = surface.vertices;
        for (int band = 0; band < bands; band += 2)
            add({a, b + (c - b) * band / bands, b + (c - b) * (band + 1) / bands}, surface.colour, 0);
    }
}

void Drawing::add(const Triangle3& vertices, const Rgb& colour, int bands) {
    const auto& [a, b, c] = vertices;
    const FixedTriangle fixed = snap(Triangle2{a.head<2>(), b.head<2>(), c.head<2>()});
    const TriangleSetup setup = setUp(fixed);
    const auto index = static_cast<int>(facets_.size());
    facets_.push_back({{toPixels(fixed[0]), toPixels(fixed[1]), toPixels(fixed[2])},
                       {a.z(), b.z(), c.z()},
                       setup,
                       colour,
                       bands});
    if (setup.degenerate())
        return;

    // The pixels whose top left corners lie in the extent, and those just before them.
    const PixelBox corners = boundingBox(fixed, SamplePosition::Corner);
    const PixelBox box = intersection({corners.left - 1, corners.top - 1, corners.right, corners.bottom},
                                      {0, 0, size().x(), size().y()});
    for (int y = box.top; y < box.bottom; ++y)
        for (int x = box.left; x < box.right; ++x) {
            const auto bestCornerIsInside = [&](const EdgeSetup& edge) {
                return edge.at(x, y) + (std::abs(edge.stepX) + std::abs(edge.stepY)) / 2 > 0;
            };
            if (std::ranges::all_of(setup.edges, bestCornerIsInside))
                touching_(x, y).push_back(index);
        }
}

void addShare(std::vector<Share>& shares, const Rgb& colour, double amount) {
    const auto same = std::ranges::find(shares, colour, &Share::colour);
    if (same == shares.end())
        shares.push_back({colour, amount});
    else
        same->amount += amount;
}

Rgb encoded(const Rgb& light) {
    // Runs of one colour are the rule, and the curve is most of a small picture's cost.
    thread_local Rgb last = Rgb::Zero(), lastEncoded = Rgb::Zero();
    if (light != last) {
        last = light;
        lastEncoded = phong::encode(light, 1, phong::Encoding::Srgb).shown;
    }
    return lastEncoded;
}

double errorBetween(const Image<Rgb>& a, const Image<Rgb>& b) {
    double sum = 0;
    for (int y = 0; y < a.height(); ++y)
        for (int x = 0; x < a.width(); ++x)
            sum += (a(x, y) - b(x, y)).squaredNorm();
    return 255 * std::sqrt(sum / (3.0 * a.width() * a.height()));
}

} // namespace barylab::raster::aa
