#pragma once

#include "app/export/options.h"

namespace barylab {

/// One step of one slide, solved.
struct Page {
    Slide slide;
    std::shared_ptr<const Solution> solution;
    bool stepChosen = true; ///< and not merely the last, for want of a choice

    static Page of(const Slide& slide) { return {slide, slide.setup.solve(), slide.setup.step.has_value()}; }
    int step() const { return slide.setup.stepIn(*solution); }
};

/// The pages of an export, made on demand. Each depends only on its index, so any part of the
/// sequence comes out the same on every run.
class Pages {
public:
    /// Throws InputError for a sequence that the deck does not have.
    Pages(const Deck& deck, const SequenceOptions& options);

    /// The indices to render.
    StepRange range() const { return range_; }
    /// Whether this is a sequence, even if of one page, so that its files are numbered.
    bool numbered() const { return numbered_; }
    Page at(int index);

private:
    struct Run {
        Slide slide;
        StepRange steps;
    };
    void addRun(Slide slide);
    Page frame(int index) const;

    SequenceOptions options_;
    std::vector<Run> runs_;
    StepRange range_;
    bool numbered_;
    std::function<void(Values&, double)> orbit_;
    std::size_t solvedRun_ = 0;
    std::shared_ptr<const Solution> solved_;
};

/// The options of a lesson's `stride` parameter; none if it steps only line by line.
std::vector<field::Option> stridesOf(Setup setup);

/// Throws InputError.
void checkStepExists(int step, const Solution& solution);

/// Changes a slide's values, and moves its steps so that they stay about the same things.
void changeKeepingSteps(Slide& slide, const std::function<void(Setup&)>& change);

} // namespace barylab
