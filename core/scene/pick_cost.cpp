#include "core/scene/pick_cost.h"

#include <algorithm>
#include <chrono>

namespace barylab::picking {

Cost measureCost(const Scene& scene, std::span<const Ray> rays, const Options& options) {
    using Clock = std::chrono::steady_clock;
    constexpr int mostRounds = 9;
    constexpr std::chrono::milliseconds enough(10);

    double tests = 0;
    for (const Ray& ray : rays)
        pick(scene, ray, options,
             Overloaded{[&](const ObjectSearched& e) { tests += e.volumesTested + e.trianglesTested; },
                        [](const auto& /*other*/) {}});

    auto quickest = Clock::duration::max();
    const auto began = Clock::now();
    for (int round = 0; round == 0 || (round < mostRounds && Clock::now() - began < enough); ++round) {
        const auto start = Clock::now();
        for (const Ray& ray : rays) {
            [[maybe_unused]] const volatile bool used = pick(scene, ray, options).has_value();
        }
        quickest = std::min(quickest, Clock::now() - start);
    }
    const auto count = static_cast<double>(rays.size());
    return {tests / count, std::chrono::duration<double>(quickest).count() / count};
}

} // namespace barylab::picking
