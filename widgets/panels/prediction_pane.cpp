#include "widgets/panels/prediction_pane.h"

#include "widgets/panels/background_job.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QShortcut>
#include <QStyle>

namespace barylab {

PredictionPane::PredictionPane(Document& document, const Look& look, QWidget* otherwise,
                               std::function<void(const QString&)> praise)
    : document_(document), numbers_(look.decimals), praise_(std::move(praise)) {
    setObjectName("predictionPane");
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    addWidget(otherwise);
    addWidget(makeForm(look));
    connect(&document, &Document::changed, this, [this] { refresh(false); });
    connect(&document, &Document::stepChanged, this, [this] { refresh(true); });
    refresh(false);
}

QWidget* PredictionPane::makeForm(const Look& look) {
    const auto button = [this](const QString& text, const char* name, const std::function<void()>& run) {
        auto* made = new QPushButton(text);
        made->setObjectName(name);
        connect(made, &QPushButton::clicked, this, run);
        return made;
    };
    const auto check = [this] {
        markWith([typed = box_->text()](const MarkScheme& scheme) { return scheme.markTyped(typed); });
    };
    const auto choose = [this](double passes) {
        markWith([passes](const MarkScheme& scheme) { return scheme.mark({passes}); });
    };

    box_ = new QLineEdit;
    box_->setObjectName("prediction");
    box_->setAccessibleName(Text::tr("Your prediction"));
    box_->setMaxLength(400);
    box_->installEventFilter(this);
    connect(box_, &QLineEdit::returnPressed, this, check);
    connect(box_, &QLineEdit::textEdited, this, [this] { say({}, ""); });
    check_ = button(Text::tr("Check"), "checkPrediction", check);
    yes_ = button("✓ " + Text::tr("Yes"), "predictYes", [choose] { choose(1); });
    no_ = button("✗ " + Text::tr("No"), "predictNo", [choose] { choose(0); });
    // A button's own shortcut would click it only after a delay.
    new QShortcut(Qt::Key_Y, yes_, yes_, &QPushButton::click);
    new QShortcut(Qt::Key_N, no_, no_, &QPushButton::click);
    QPushButton* reveal = button(Text::tr("Reveal"), "reveal", [this] { document_.revealResult(); });
    setRole(reveal, "link");

    feedback_ = plainLabel("muted");
    feedback_->setObjectName("predictionFeedback");
    feedback_->setAlignment(Qt::AlignLeft | Qt::AlignTop);
    auto* scroll = new QScrollArea;
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setFocusPolicy(Qt::NoFocus);
    scroll->setWidgetResizable(true);
    scroll->setWidget(feedback_);
    feedback_->setAutoFillBackground(false);
    scroll->viewport()->setAutoFillBackground(false);

    auto* heading = new QHBoxLayout;
    heading->addWidget(new QLabel(Text::tr("Your prediction")), 1);
    heading->addWidget(reveal);
    auto* answer = new QHBoxLayout;
    for (QWidget* part : std::initializer_list<QWidget*>{box_, check_, yes_, no_})
        answer->addWidget(part, part == check_ ? 0 : 1);
    auto* form = new QWidget;
    setRole(form, "paper");
    auto* column = new QVBoxLayout(form);
    column->setContentsMargins(look.px(10), look.px(8), look.px(8), look.px(4));
    column->setSpacing(look.px(5));
    column->addLayout(heading);
    column->addLayout(answer);
    column->addWidget(scroll, 1);
    return form;
}

bool PredictionPane::eventFilter(QObject* watched, QEvent* event) {
    // An empty box has no use for these keys, so they go on stepping.
    if (watched == box_ && event->type() == QEvent::ShortcutOverride && box_->text().isEmpty()) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        return key == Qt::Key_Left || key == Qt::Key_Right || key == Qt::Key_Home || key == Qt::Key_End;
    }
    return QStackedWidget::eventFilter(watched, event);
}

void PredictionPane::refresh(bool takeFocus) {
    question_ = document_.question(numbers_);
    // Left to Qt, the focus would pass to some control that takes the arrow keys.
    const bool hadFocus = isAncestorOf(window()->focusWidget());
    if (hadFocus)
        setFocus();
    setCurrentIndex(question_ ? 1 : 0);
    if (!question_)
        return;
    const bool isVerdict = question_->isVerdict;
    box_->setVisible(!isVerdict);
    check_->setVisible(!isVerdict);
    yes_->setVisible(isVerdict);
    no_->setVisible(isVerdict);
    const auto count = static_cast<int>(question_->answer.numbers.size());
    box_->clear();
    box_->setPlaceholderText(count > 4   ? Text::tr("%1 numbers, row by row").arg(count)
                             : count > 1 ? "(" + QStringList(count, "…").join(", ") + ")"
                                         : QString());
    say(isVerdict ? Text::tr("Y and N answer, and → reveals.") : Text::tr("Enter checks, and → reveals."),
        "muted");
    if ((takeFocus || hadFocus) && !isVerdict)
        box_->setFocus();
    else if (takeFocus)
        setFocus();
}

void PredictionPane::markWith(const std::function<Marking(const MarkScheme&)>& mark) {
    // Naming a wrong answer solves the problem once more for each mistake, which can be long work.
    const MarkScheme scheme = question_->scheme(document_.setup());
    Marking marking;
    if (runWithProgress(window(), Text::tr("Checking…"), [&](const Progress&) { marking = mark(scheme); }))
        respond(marking);
}

void PredictionPane::respond(const Marking& marking) {
    if (marking.verdict == Marking::Right) {
        praise_("✓ " + marking.message);
        return document_.revealResult();
    }
    if (marking.verdict == Marking::Unreadable || marking.verdict == Marking::TooRough)
        return say(marking.message, "muted");
    say("✗ " + marking.message, "error");
    box_->selectAll();
}

void PredictionPane::say(const QString& text, const char* role) {
    feedback_->setText(text);
    setRole(feedback_, role);
    style()->polish(feedback_);
}

} // namespace barylab
