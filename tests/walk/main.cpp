#include "tests/support/environment.h"
#include "tests/walk/walker.h"

#include <atomic>
#include <chrono>
#include <cstdio>
#include <thread>

namespace {

/// Ends the program if the count stands still for five minutes.
void watchForHang(const std::atomic<int>& count, const std::atomic<bool>& finished) {
    constexpr int patience = 3000;
    for (int last = -1, waited = 0; !finished; std::this_thread::sleep_for(std::chrono::milliseconds(100))) {
        waited = std::exchange(last, count) == last ? waited + 1 : 0;
        if (waited > patience) {
            std::fputs("The walk hangs.\n", stderr);
            std::abort();
        }
    }
}

} // namespace

/// walk FIRST_SEED ACTIONS: each seed has a window of its own for 200 actions, so one can be run again alone.
int main(int argc, char** argv) {
    using namespace barylab::testing;
    const Environment environment(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    const int total = arguments.value(2).toInt();
    if (total < 1) {
        std::fputs("Usage: walk FIRST_SEED ACTIONS\n", stderr);
        return 2;
    }
    std::atomic<int> count = 0;
    std::atomic<bool> finished = false;
    std::thread watchdog(watchForHang, std::cref(count), std::cref(finished));
    int failures = 0;
    for (std::uint32_t seed = arguments[1].toUInt(); count < total; ++seed) {
        std::printf("seed %u, after %d actions\n", seed, count.load());
        std::fflush(stdout);
        try {
            Walker walker(seed);
            for (int i = 0; i < Walker::mostActions && count++ < total; ++i)
                walker.act();
            walker.undoEverything();
        } catch (const std::exception& error) {
            std::printf("seed %u failed: %s\n", seed, error.what());
            ++failures;
        }
        count = std::min(count.load(), total);
    }
    finished = true;
    watchdog.join();
    std::printf("%d actions, %d failures\n", total, failures);
    std::fflush(stdout); // a leak would end the program without flushing
    return failures == 0 ? 0 : 1;
}
