#pragma once

#include "widgets/document/document.h"
#include "widgets/panels/look.h"

#include <QSplitter>

namespace barylab {

/// The current step: pseudocode, the sentence with its formula, and the plot. While a result is to be
/// predicted, the box for the answer takes the plot's place.
class StepPanel : public QSplitter {
public:
    /// `praise` is told of a right prediction.
    StepPanel(Document& document, const Look& look, const std::function<void(const QString&)>& praise);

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
