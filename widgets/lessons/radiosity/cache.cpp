#include "widgets/lessons/radiosity/cache.h"

#include "widgets/style/progress.h"

#include <list>
#include <mutex>

namespace barylab::radiosity_lesson {
namespace {

/// Above this a matrix takes 9 MB and more, so only one is kept.
constexpr int largeRoom = 1500;
constexpr int smallEntriesKept = 10'000'000; // of all the other matrices together
constexpr int leastCharge = 300'000;
constexpr std::size_t runsKept = 2;

struct Entry {
    explicit Entry(Layout given) : layout(std::move(given)) {}

    const Layout layout;
    std::mutex measuring;
    std::shared_ptr<radiosity::FormFactors> formFactors; ///< guarded by `measuring` until it is complete
    std::list<std::shared_ptr<const Solved>> runs;       ///< guarded by the shelf
};

class Shelf {
public:
    std::shared_ptr<const Solved> find(const Problem& problem) {
        const std::lock_guard lock(mutex_);
        if (const auto entry = bringForward(problem.layout))
            for (const auto& solved : entry->runs)
                if (solved->problem == problem)
                    return solved;
        return nullptr;
    }

    std::shared_ptr<Entry> entryFor(const Layout& layout) {
        const std::lock_guard lock(mutex_);
        if (auto entry = bringForward(layout))
            return entry;
        entries_.push_front(std::make_shared<Entry>(layout));
        int large = 0;
        int others = 0;
        entries_.remove_if([&](const auto& entry) {
            const int patches = entry->layout.patches;
            if (patches > largeRoom)
                return ++large > 1;
            others += std::max(patches * patches, leastCharge);
            return others > smallEntriesKept;
        });
        return entries_.front();
    }

    void keep(Entry& entry, const std::shared_ptr<const Solved>& solved) {
        const std::lock_guard lock(mutex_);
        entry.runs.push_front(solved);
        entry.runs.resize(std::min(entry.runs.size(), runsKept));
    }

private:
    std::shared_ptr<Entry> bringForward(const Layout& layout) {
        const auto found = std::ranges::find(entries_, layout, &Entry::layout);
        if (found == entries_.end())
            return nullptr;
        entries_.splice(entries_.begin(), entries_, found);
        return entries_.front();
    }

    std::mutex mutex_;
    std::list<std::shared_ptr<Entry>> entries_;
};

Shelf& shelf() {
    static Shelf rooms;
    return rooms;
}

double measureMore(Entry& entry, double share) {
    constexpr int rowsBetweenReports = 64;
    const std::lock_guard lock(entry.measuring);
    const Layout& layout = entry.layout;
    if (!entry.formFactors) {
        const radiosity::Room room(layout.faces, layout.patches);
        entry.formFactors =
            layout.typed ? std::make_shared<radiosity::FormFactors>(room, Eigen::MatrixXd(*layout.typed))
                         : std::make_shared<radiosity::FormFactors>(room, layout.hemicube);
    }
    radiosity::FormFactors& f = *entry.formFactors;
    const int count = f.room().patchCount();
    for (const double goal = f.rowsMeasured() + share * count; !f.isComplete() && f.rowsMeasured() < goal;) {
        ProgressScope::report(f.rowsMeasured(), count);
        f.measure(rowsBetweenReports);
    }
    return static_cast<double>(f.rowsMeasured()) / count;
}

} // namespace

std::shared_ptr<const Solved> recall(const Problem& problem) {
    return shelf().find(problem);
}

double measureMore(const Layout& layout, double share) {
    return measureMore(*shelf().entryFor(layout), share);
}

std::shared_ptr<const Solved> solveWholly(const Problem& problem) {
    if (auto known = recall(problem))
        return known;
    const auto entry = shelf().entryFor(problem.layout);
    measureMore(*entry, 1);
    const auto runWith = [&](const radiosity::RunOptions& options) {
        return radiosity::Run(entry->formFactors, problem.finishes, options,
                              [] { ProgressScope::report(1, 1); });
    };
    auto solved = std::make_shared<Solved>(Solved{problem, runWith(problem.options)});
    if (problem.layout.patches <= largeRoom) {
        using radiosity::Method;
        radiosity::RunOptions other = problem.options;
        other.method = other.method == Method::Shooting ? Method::Gathering : Method::Shooting;
        solved->rival = runWith(other);
    }
    shelf().keep(*entry, solved);
    return solved;
}

} // namespace barylab::radiosity_lesson
