#pragma once

#include "widgets/panels/look.h"
#include "widgets/practice/posed_problem.h"

#include <QWidget>

class QButtonGroup;
class QLabel;
class QLineEdit;
class QPushButton;

namespace barylab {

/// One question of a problem: its prompt, a box or buttons for the answer, and how that was marked.
class AnswerRow : public QWidget {
public:
    /// `showMistake` is called when the student asks to see the mistake that they made.
    AnswerRow(const PosedProblem& problem, int question, const Look& look,
              const std::function<void(const Mistake&)>& showMistake);

    /// Marks what has been given, and says whether it is right.
    bool check();
    void showAnswer();

private:
    void say(const QString& text, const char* role);

    const PosedProblem& problem_;
    int question_;
    QLineEdit* box_ = nullptr;
    QButtonGroup* choices_ = nullptr;
    QLabel* verdict_;
    QPushButton* see_;
    std::optional<Mistake> made_;
};

} // namespace barylab
