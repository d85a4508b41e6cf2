#pragma once

#include "widgets/document/document.h"
#include "widgets/panels/look.h"

#include <QSplitter>

namespace barylab {

/// The current step: pseudocode, the sentence with its formula, and the plot.
class StepPanel : public QSplitter {
public:
    StepPanel(Document& document, const Look& look);

    const Step& shownStep() const { return step_; }

private:
    void refresh();

    Document& document_;
    Numbers numbers_;
    Step step_;
    QStringList code_;
    std::optional<Plot> plot_;
    QWidget* codeView_;
    QWidget* explanationView_;
    QWidget* plotView_;
};

} // namespace barylab
