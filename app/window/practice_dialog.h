#pragma once

#include "widgets/document/document.h"
#include "widgets/panels/look.h"
#include "widgets/practice/posed_problem.h"

#include <QDialog>

class QComboBox;
class QScrollArea;
class QSpinBox;

namespace barylab {

class AnswerRow;

/// One problem at a time, with marking and hints.
class PracticeDialog : public QDialog {
public:
    PracticeDialog(Document& document, const Look& look, QWidget* parent);

    /// What a student would lose if the dialog were made anew, as it is for another language or look.
    struct Work {
        int topic, level, number, hintsShown;
        QStringList typed;
    };
    Work work() const;
    void resume(const Work& work);

private:
    QLayout* chooser();
    QLayout* actionButtons();
    void pose();
    void check();
    /// Shows the next of the worked steps.
    void hint();
    void showAnswers();
    void openInLesson(const Mistakes& mistakes);

    Document& document_;
    Look look_;
    Exercises exercises_;
    PosedProblem problem_;
    std::vector<Step> steps_;
    int hintsShown_ = 0;

    QComboBox *topic_, *level_;
    QSpinBox* number_;
    QScrollArea* scroll_;
    QLayout* hints_ = nullptr;
    QPushButton *check_, *hint_, *next_;
    std::vector<AnswerRow*> rows_;
};

} // namespace barylab
