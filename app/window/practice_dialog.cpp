#include "app/window/practice_dialog.h"

#include "app/window/answer_row.h"
#include "widgets/formula/writers.h"
#include "widgets/lesson/paint_step.h"
#include "widgets/lessons/catalogue.h"
#include "widgets/panels/figure_widget.h"
#include "widgets/practice/paint_problem.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QSpinBox>

namespace barylab {
namespace {

constexpr int lastProblemNumber = 999'999;

/// A drawing that is as tall as its width makes it.
class FlowingFigure : public FigureWidget {
public:
    FlowingFigure(const Look& look, std::function<double(double)> heightAt,
                  std::function<void(Figure&)> paint)
        : FigureWidget(look, {}, std::move(paint)), scale_(look.scale), heightAt_(std::move(heightAt)) {}

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override { return qCeil(heightAt_(width / scale_) * scale_); }

private:
    double scale_;
    std::function<double(double)> heightAt_;
};

void describeForReaders(QWidget& widget, const QString& name, const QString& text,
                        const std::vector<Equation>& lines) {
    widget.setAccessibleName(name);
    widget.setAccessibleDescription(toPlainText(text, lines));
}

} // namespace

PracticeDialog::PracticeDialog(Document& document, const Look& look, QWidget* parent)
    : QDialog(parent), document_(document), look_(look), exercises_(allExercises()),
      scroll_(new QScrollArea) {
    setObjectName("practiceDialog");
    setWindowTitle(Text::tr("Practice"));
    setAttribute(Qt::WA_DeleteOnClose);
    scroll_->setWidgetResizable(true);
    scroll_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(scroll_->verticalScrollBar(), &QScrollBar::rangeChanged, this, [this](int /*min*/, int max) {
        if (hintsShown_ > 0)
            scroll_->verticalScrollBar()->setValue(max);
    });
    auto* column = new QVBoxLayout(this);
    column->addLayout(chooser());
    column->addWidget(scroll_, 1);
    column->addLayout(actionButtons());
    resize(QSize(look.px(780), look.px(640)).boundedTo(parent->size()));
    pose();
}

PracticeDialog::Work PracticeDialog::work() const {
    Work work{topic_->currentIndex(), level_->currentIndex(), number_->value(), hintsShown_};
    for (const QLineEdit* box : scroll_->findChildren<QLineEdit*>())
        work.typed << box->text();
    return work;
}

void PracticeDialog::resume(const Work& work) {
    topic_->setCurrentIndex(work.topic);
    level_->setCurrentIndex(work.level);
    number_->setValue(work.number);
    const QList<QLineEdit*> boxes = scroll_->findChildren<QLineEdit*>();
    for (int i = 0; i < boxes.size(); ++i)
        boxes[i]->setText(work.typed.value(i));
    for (int i = 0; i < work.hintsShown; ++i)
        hint();
}

QLayout* PracticeDialog::chooser() {
    topic_ = new QComboBox;
    topic_->setMaxVisibleItems(24);
    for (const Exercise& exercise : exercises_)
        topic_->addItem(exercise.title);
    const auto related =
        std::ranges::find(exercises_, document_.setup().lesson->info().id, &Exercise::lesson);
    topic_->setCurrentIndex(related == exercises_.end() ? 0 : static_cast<int>(related - exercises_.begin()));
    level_ = new QComboBox;
    level_->addItems({levelTitle(Level::Easy), levelTitle(Level::Hard)});
    number_ = new QSpinBox;
    number_->setRange(1, lastProblemNumber);
    number_->setPrefix(Text::tr("Problem") + " ");
    number_->setKeyboardTracking(false);
    number_->setWrapping(true);

    auto* row = new QHBoxLayout;
    const auto add = [&](QWidget* widget, const char* name, const QString& label, int stretch) {
        widget->setObjectName(name);
        widget->setAccessibleName(label);
        row->addWidget(widget, stretch);
    };
    add(topic_, "topic", Text::tr("Topics"), 1);
    add(level_, "level", Text::tr("Difficulty"), 0);
    add(number_, "number", Text::tr("Problem"), 0);
    for (const QComboBox* box : {topic_, level_})
        connect(box, &QComboBox::currentIndexChanged, this, &PracticeDialog::pose);
    connect(number_, &QSpinBox::valueChanged, this, &PracticeDialog::pose);
    return row;
}

QLayout* PracticeDialog::actionButtons() {
    auto* row = new QHBoxLayout;
    const auto add = [&](const char* name, const QString& text, const std::function<void()>& run) {
        QPushButton* button = dialogButton(name, text, run);
        row->addWidget(button);
        return button;
    };
    hint_ = add("hint", Text::tr("Hint"), [this] { hint(); });
    add("showAnswers", Text::tr("Show the answers"), [this] { showAnswers(); });
    add("openInLesson", Text::tr("Open in its lesson"), [this] { openInLesson({}); });
    row->addStretch();
    next_ = add("next", Text::tr("Next problem"), [this] { number_->stepUp(); });
    check_ = add("check", Text::tr("Check"), [this] { check(); });
    setRole(check_, "primary");
    check_->setDefault(true);
    return row;
}

void PracticeDialog::pose() {
    delete scroll_->takeWidget();
    rows_.clear();
    problem_ = PosedProblem::pose(exercises_[topic_->currentIndex()],
                                  static_cast<Level>(level_->currentIndex()), number_->value());
    steps_ = problem_.workedSteps(Numbers(std::max(look_.decimals, Numbers::defaultDecimals)));
    hintsShown_ = 0;
    hint_->setEnabled(true);

    auto* page = new QWidget;
    setRole(page, "paper");
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(QMargins() + look_.px(16));
    column->setSpacing(look_.px(10));
    auto* statement = new FlowingFigure(
        look_, [this](double width) { return ProblemLayout(problem_, width).height(); },
        [this](Figure& figure) { ProblemLayout(problem_, figure.area().width()).paint(figure, {}); });
    statement->setObjectName("statement");
    describeForReaders(*statement, problem_.topic, problem_.text, problem_.given);
    column->addWidget(statement);
    for (int i = 0; i < std::ssize(problem_.questions); ++i)
        column->addWidget(rows_.emplace_back(
            new AnswerRow(problem_, i, look_, [this](const Mistake& made) { openInLesson({made.id}); })));
    auto* hints = new QVBoxLayout;
    column->addLayout(hints);
    hints_ = hints;
    column->addStretch();
    scroll_->setWidget(page);
    if (!topic_->hasFocus() && !level_->hasFocus() && !number_->hasFocus())
        rows_.front()->setFocus();
}

void PracticeDialog::check() {
    if (number_->hasFocus()) // Enter there only chooses the problem
        return rows_.front()->setFocus();
    AnswerRow* firstWrong = nullptr;
    for (AnswerRow* row : rows_)
        if (!row->check() && !firstWrong)
            firstWrong = row;
    (firstWrong ? static_cast<QWidget*>(firstWrong) : next_)->setFocus();
    scroll_->ensureWidgetVisible(firstWrong ? firstWrong : rows_.back());
}

void PracticeDialog::hint() {
    const Step& step = steps_[hintsShown_++];
    auto* view = new FlowingFigure(
        look_, [&step](double width) { return explanationHeight(step, width, 0.85) + 14; },
        [&step](Figure& figure) {
            const QRectF area = figure.area();
            figure.line(area.topLeft() + QPointF(0, 0.5), area.topRight() + QPointF(0, 0.5), {Ink::Rule});
            figure.setArea(area.adjusted(0, 10, 0, 0));
            paintExplanation(figure, step, {.largestScale = 0.85});
        });
    view->setObjectName("hintStep");
    describeForReaders(*view, step.title, step.text, step.lines);
    hints_->addWidget(view);
    hint_->setEnabled(hintsShown_ < std::ssize(steps_));
}

void PracticeDialog::showAnswers() {
    for (AnswerRow* row : rows_)
        row->showAnswer();
    scroll_->ensureWidgetVisible(rows_.front());
}

void PracticeDialog::openInLesson(const Mistakes& mistakes) {
    Slide draft{problem_.setup, Text::tr("%1: %2").arg(problem_.topic, number_->text()),
                Text::tr("These are the problem's numbers. Ctrl+R goes back to it.")};
    draft.setup.mistakes = mistakes;
    if (document_.openDraft(Text::tr("Open in its lesson"), draft)) {
        hide(); // it would cover the lesson; the Practice command brings it back as it was
        parentWidget()->activateWindow();
    }
}

} // namespace barylab
