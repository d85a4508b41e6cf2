#pragma once

#include "widgets/document/background_task.h"
#include "widgets/document/deck.h"

#include <QObject>
#include <QUndoStack>

namespace barylab {

class Prediction;

/// The open work: a deck, the solution of its current slide, and undo. Views read it and submit
/// edits; they never call each other.
class Document : public QObject {
    Q_OBJECT

public:
    /// Edits with the same gesture merge into one undo.
    using Gesture = int;
    static Gesture newGesture();

    /// Throws InputError if the open slide cannot be solved.
    Document(Catalogue catalogue, Deck deck);

    const Catalogue& catalogue() const { return catalogue_; }
    const Deck& deck() const { return deck_; }
    const Slide& slide() const { return deck_.current(); }
    const Setup& setup() const { return slide().setup; }
    const std::shared_ptr<const Solution>& solution() const { return solution_; }
    int step() const { return setup().stepIn(*solution_); }
    QUndoStack& undoStack() { return undoStack_; }

    /// Starts afresh on another deck, with nothing to undo.
    void replace(Deck deck);

    /// Each of these is one undo. If `change` throws InputError, or leaves values that make no sense,
    /// nothing changes, `refused` is emitted and the result is false.
    bool editDeck(const QString& name, const std::function<void(Deck&)>& change, Gesture gesture = 0);
    bool edit(const QString& name, const std::function<void(Setup&)>& change, Gesture gesture = 0);
    bool openDraft(const QString& name, const Slide& draft);
    bool follow(const Link& link);

    /// Moving about is not an edit.
    void openLesson(const Lesson& lesson);
    void openSlide(int index);
    void goToStep(int index);
    void goToKey(const StepKey& key);

    /// While predicting, the results of the furthest step reached are hidden, and revealed one by one.
    bool isPredicting() const { return frontier_.has_value(); }
    /// Goes to a step, and takes it and all after it as not yet seen.
    void predictFrom(int index);
    void stopPredicting();
    /// The question that is open on the current step, if any.
    std::optional<Prediction> question(const Numbers& numbers) const;
    bool isAsking() const;
    void revealResult();
    /// Reveals the next result if one is hidden, and otherwise goes that many steps on.
    void goForward(int steps = 1);

    /// The deck is now on disk, with its open draft made a slide if it had none.
    void markSaved();

signals:
    /// Anything about the current slide or the deck, other than only the step.
    void changed();
    void stepChanged();
    void refused(const QString& message);

private:
    class Snapshot;
    void show(Deck deck);
    void refine();

    Catalogue catalogue_;
    Deck deck_;
    std::shared_ptr<const Solution> solution_;
    /// The step that the user chose, which outlasts drags through states that do not have it.
    std::optional<StepKey> anchor_;
    /// How far the student has got: all before it is shown.
    struct Frontier {
        int step;
        int results = 0; ///< of that step
    };
    std::optional<Frontier> frontier_;
    std::map<QString, Place> lastPlaces_;
    QUndoStack undoStack_;
    BackgroundTask refining_;
};

} // namespace barylab
