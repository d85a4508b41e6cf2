#include "app/window/answer_row.h"

#include <QButtonGroup>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QStyle>

namespace barylab {

AnswerRow::AnswerRow(const PosedProblem& problem, int question, const Look& look,
                     const std::function<void(const Mistake&)>& showMistake)
    : problem_(problem), question_(question), verdict_(plainLabel()),
      see_(dialogButton("seeMistake", Text::tr("See this mistake in the lesson"),
                        [this, showMistake] { showMistake(*made_); })) {
    setObjectName(QString("question%1").arg(question));
    QLabel* prompt = plainLabel();
    prompt->setText(problem.prompt(question));
    auto* answer = new QHBoxLayout;
    const QStringList& choices = problem.questions[question].choices;
    if (choices.isEmpty()) {
        box_ = new QLineEdit;
        box_->setAccessibleName(prompt->text());
        box_->setMaxLength(400);
        const std::size_t count = problem.answers[question].size();
        if (count > 1)
            box_->setPlaceholderText("(" + QStringList(static_cast<int>(count), "…").join(", ") + ")");
        answer->addWidget(box_);
        setFocusProxy(box_);
        connect(box_, &QLineEdit::textEdited, this, [this] { say({}, ""); });
    } else {
        choices_ = new QButtonGroup(this);
        for (int i = 0; i < choices.size(); ++i) {
            auto* button = new QPushButton(QString(choices[i]).replace('&', "&&"));
            button->setCheckable(true);
            button->setAutoDefault(false);
            choices_->addButton(button, i);
            answer->addWidget(button);
        }
        setFocusPolicy(Qt::ClickFocus); // not the first button's, which would then look chosen
        connect(choices_, &QButtonGroup::idClicked, this, [this] { say({}, ""); });
    }
    verdict_->setObjectName("verdict");
    setRole(see_, "link");

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(look.px(3));
    grid->addWidget(prompt, 0, 0);
    grid->addLayout(answer, 0, 1);
    grid->setColumnStretch(0, 3);
    grid->setColumnStretch(1, 2);
    grid->addWidget(verdict_, 1, 0, 1, 2);
    grid->addWidget(see_, 2, 0, 1, 2, Qt::AlignLeft);
    say({}, "");
}

void AnswerRow::say(const QString& text, const char* role) {
    verdict_->setText(text);
    verdict_->setVisible(!text.isEmpty());
    setRole(verdict_, role);
    style()->polish(verdict_);
    see_->hide();
}

bool AnswerRow::check() {
    const Marking marking = choices_ && choices_->checkedId() >= 0
                                ? problem_.mark(question_, {static_cast<double>(choices_->checkedId())})
                                : problem_.markTyped(question_, box_ ? box_->text() : QString());
    if (marking.verdict == Marking::Right)
        say("✓ " + marking.message, "good");
    else if (marking.verdict == Marking::Unreadable || marking.verdict == Marking::TooRough)
        say(marking.message, "muted");
    else
        say("✗ " + marking.message, "error");
    if (!marking.mistakes.empty()) {
        made_ = marking.mistakes.front();
        see_->show();
    }
    return marking.verdict == Marking::Right;
}

void AnswerRow::showAnswer() {
    say(Text::tr("The answer: %1").arg(problem_.written(question_, problem_.answers[question_])), "good");
}

} // namespace barylab
