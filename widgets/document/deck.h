#pragma once

#include "widgets/lesson/setup.h"

#include <map>

namespace barylab {

/// Steps from `first` to `last` inclusive, counted from 0.
struct StepRange {
    int first = 0;
    int last = 0;

    int count() const { return last - first + 1; }
    bool operator==(const StepRange&) const = default;
};

struct Slide {
    static constexpr int maxTitleLength = 300;
    static constexpr int maxNotesLength = 20000;

    Setup setup;
    QString title; ///< the lesson's title is shown if this is empty
    QString notes;
    std::optional<StepRange> steps; ///< to present; all of them if not set
    QStringList controls;           ///< dotted keys of the controls that stay at hand when presenting

    QString shownTitle() const { return title.isEmpty() ? setup.lesson->info().title : title; }
    StepRange stepsIn(const Solution& solution) const;
    bool operator==(const Slide&) const = default;
};

/// Either a slide of the deck, or the draft of a lesson.
struct Place {
    int slide = -1;
    QString draft; ///< a lesson's id, when `slide` is −1

    bool isSlide() const { return slide >= 0; }
    bool operator==(const Place&) const = default;
};

/// All that a document holds. A draft is a lesson as it was left, outside the order of the slides.
struct Deck {
    static constexpr int maxSlides = 1000;

    std::vector<Slide> slides;
    std::map<QString, Slide> drafts;
    Place open;

    Slide& current() { return open.isSlide() ? slides.at(open.slide) : drafts.at(open.draft); }
    const Slide& current() const { return open.isSlide() ? slides.at(open.slide) : drafts.at(open.draft); }

    /// Makes this its lesson's draft, and opens it.
    void openDraft(const Slide& draft);

    /// A deck with no slides yet, open on one draft.
    static Deck ofDraft(const Setup& setup);
    static Deck ofSlide(const Slide& slide) { return {{slide}, {}, {0}}; }
    /// A file has at least one slide, so with none the open draft becomes the first.
    Deck withASlide() const;
};

} // namespace barylab
