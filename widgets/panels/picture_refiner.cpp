#include "widgets/panels/picture_refiner.h"

#include <QElapsedTimer>

#include <cmath>

namespace barylab {
namespace {

constexpr double coarseMilliseconds = 2; // for each picture, of which a figure may have several
constexpr int pauseMilliseconds = 60;    // so that refining does not take the cores from a drag

QSize shrunkTo(QSize size, double pixels) {
    const double factor = std::sqrt(pixels / size.width() / size.height());
    return factor > 0.7 ? size : (size * factor).expandedTo({1, 1});
}

} // namespace

PictureRefiner::PictureRefiner(std::function<void()> improved) : improved_(std::move(improved)) {
    pause_.setSingleShot(true);
    pause_.callOnTimeout([this] { refine(); });
}

QImage PictureRefiner::picture(const SlowPicture& source, QSize size) {
    for (const auto& entry : entries_)
        if (entry->wanted == size && entry->source.subject == source.subject) {
            entry->asked = true;
            return entry->image;
        }
    task_.cancel();
    refining_.reset();
    auto pace =
        std::ranges::find_if(paces_, [&](const Pace& known) { return known.kind.sameType(source.subject); });
    if (pace == paces_.end())
        pace = paces_.insert(pace, {source.subject});
    QElapsedTimer clock;
    clock.start();
    QImage image = source.render(shrunkTo(size, pace->pixels));
    const double speedUp = coarseMilliseconds * 1e6 / static_cast<double>(clock.nsecsElapsed() + 1);
    pace->pixels = std::max(1200.0, image.width() * image.height() * std::clamp(speedUp, 0.3, 1.5));
    entries_.push_back(std::make_shared<Entry>(Entry{source, size, image}));
    pause_.start(pauseMilliseconds);
    return image;
}

void PictureRefiner::finishPaint() {
    std::erase_if(entries_, [](const auto& entry) { return !std::exchange(entry->asked, false); });
    if (refining_.expired() && !pause_.isActive())
        refine();
}

bool PictureRefiner::isBusy() const {
    return !std::ranges::all_of(entries_, &Entry::isFinal);
}

void PictureRefiner::refine() {
    task_.cancel();
    const auto found = std::ranges::find_if_not(entries_, &Entry::isFinal);
    if (found == entries_.end())
        return;
    const Entry& entry = **found;
    refining_ = *found;
    task_.start([this, render = entry.source.render,
                 size = shrunkTo(entry.wanted, 9.0 * entry.image.width() * entry.image.height())] {
        return [this, image = render(size)] {
            if (const auto refined = std::exchange(refining_, {}).lock())
                refined->image = image;
            improved_();
        };
    });
}

} // namespace barylab
