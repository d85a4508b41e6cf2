#pragma once

#include "widgets/document/document.h"
#include "widgets/panels/look.h"

#include <QWidget>

namespace barylab {

class Canvas;
class Notice;
class Overlay;

/// The deck, full screen. It works on a copy, so nothing done here alters the saved slides. It shows
/// itself, and deletes itself when closed.
class Presenter : public QWidget {
public:
    Presenter(const Catalogue& catalogue, const Deck& deck, const Look& look, QScreen& screen);
    ~Presenter() override;

    Document& document() { return document_; }
    /// The look for a screen of that size: no text is under 24 px at 1920×1080.
    static Look lookFor(Look look, QSize screen);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* makeTitleBar();
    QWidget* makeSidePanel();
    void addShortcuts();
    void walk(int by);
    void goToSlide(int index, bool atItsEnd);
    void startAt(int step);
    void togglePredicting();
    void resetSlide();
    void toggleMistake(int index);
    void setPanelShown(bool shown);
    void refresh();
    void fitExplanation(const Step& step);
    StepRange steps() const;

    const std::vector<Slide> saved_;
    Look look_;
    Document document_;
    Step step_;
    std::optional<bool> panelChoice_; ///< the lecturer's; until then the panel opens for slides with controls
    bool plotting_ = false;           ///< the plot stands in the pseudocode's place
    Canvas* canvas_;
    QWidget* title_;
    QWidget* explanation_;
    QWidget* side_;
    QWidget* code_;
    Notice* notice_;
    Overlay* overlay_;
};

} // namespace barylab
