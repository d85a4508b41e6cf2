#include "app/present/presenter.h"

#include "app/present/overlay.h"
#include "app/present/speaker_view.h"
#include "widgets/lesson/paint_step.h"
#include "widgets/panels/canvas.h"
#include "widgets/panels/controls/control_panel.h"
#include "widgets/panels/figure_widget.h"
#include "widgets/panels/notice.h"
#include "widgets/panels/plot/plot_painter.h"
#include "widgets/practice/prediction.h"

#include <QBoxLayout>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QPushButton>
#include <QScreen>
#include <QShortcut>

namespace barylab {
namespace {

constexpr QMarginsF explanationMargins{18, 7, 14, 6};
constexpr double sideWidth = 256;
/// At this scale a formula's subscripts are 12 units, the smallest text that we allow.
constexpr double formulaScale = 0.86;

/// With no slides, the open draft is presented alone, with the controls that are not folded away.
Deck deckToPresent(const Deck& deck) {
    Deck copy = deck.withASlide();
    copy.open = {std::max(0, copy.open.slide)};
    if (deck.slides.empty()) {
        Slide& slide = copy.slides.front();
        for (const Section& section : slide.setup.lesson->parameters(slide.setup.values))
            for (const ControlRow& row : section.folded ? std::vector<ControlRow>() : rowsOf(section))
                slide.controls << row.key;
    }
    return copy;
}

} // namespace

Look Presenter::lookFor(Look look, QSize screen) {
    // The text-size setting counts for less here, or the figure would be left no room.
    look.scale = std::min(screen.height() / 540.0, screen.width() / 840.0) * (1 + (look.scale - 1) / 4);
    look.smallestText = 12;
    return look;
}

Presenter::Presenter(const Catalogue& catalogue, const Deck& deck, const Look& look, QScreen& screen)
    : saved_(deckToPresent(deck).slides), look_(lookFor(look, screen.size())),
      document_(catalogue, deckToPresent(deck)) {
    setObjectName("presenter");
    setWindowTitle(Text::tr("Presentation"));
    setAttribute(Qt::WA_DeleteOnClose);
    setRole(this, "paper");
    setStyleSheet(styleSheetFor(look_) + QString("* { font-size: %1px; }").arg(look_.px(13)));

    canvas_ = new Canvas(document_, look_);
    explanation_ = new FigureWidget(
        look_, explanationMargins,
        [this](Figure& figure) { paintExplanation(figure, step_, {formulaScale / 0.95 / 0.95}); },
        Ink::Panel);
    explanation_->setObjectName("explanation");
    auto* column = new QVBoxLayout;
    column->addWidget(makeTitleBar());
    column->addWidget(canvas_, 1);
    column->addWidget(explanation_);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->setSizeConstraint(QLayout::SetNoConstraint);
    row->addLayout(column, 1);
    row->addWidget(side_ = makeSidePanel());
    notice_ = new Notice(canvas_);
    overlay_ = new Overlay(this, look_.scale);
    addShortcuts();
    connect(&document_, &Document::changed, this, &Presenter::refresh);
    connect(&document_, &Document::stepChanged, this, &Presenter::refresh);
    connect(&document_, &Document::refused, this,
            [this](const QString& message) { notice_->say(message, true); });

    setScreen(&screen);
    setGeometry(screen.geometry());
    const int draftStep = document_.step();
    if (deck.slides.empty())
        panelChoice_ = false;
    goToSlide(document_.deck().open.slide, false);
    if (deck.slides.empty())
        document_.goToStep(draftStep);
    const QList<QScreen*> screens = QGuiApplication::screens();
    if (const auto other = std::ranges::find_if(
            screens, [&](const QScreen* s) { return s->geometry() != screen.geometry(); });
        other != screens.end())
        new SpeakerView(document_, this, **other);
    showFullScreen();
    activateWindow();
    canvas_->setFocus();
}

Presenter::~Presenter() {
    // Before the document that they watch.
    while (auto* child = findChild<QWidget*>({}, Qt::FindDirectChildrenOnly))
        delete child;
}

QWidget* Presenter::makeTitleBar() {
    title_ = new FigureWidget(look_, {18, 0, 96, 0}, [this](Figure& figure) {
        const QRectF area = figure.area();
        const QString position =
            (document_.isPredicting() ? Text::tr("Predict next") + " · " : QString()) +
            QString("%1/%2 · ").arg(document_.deck().open.slide + 1).arg(saved_.size()) +
            Text::tr("Step %1 of %2").arg(document_.step() + 1).arg(document_.solution()->stepCount());
        const QRectF counter = figure.text({area.right(), area.center().y()}, position,
                                           {{Face::Sans, 12}, Ink::Muted, Qt::AlignRight | Qt::AlignVCenter});
        paintTitle(figure, {area.topLeft(), QPointF(counter.left() - 16, area.bottom())},
                   document_.slide().shownTitle(), 20);
    });
    title_->setFixedHeight(look_.px(34));
    auto* row = new QHBoxLayout(title_);
    row->setContentsMargins(0, 0, look_.px(6), 0);
    row->addStretch();
    auto* panel = new QPushButton(Text::tr("Controls"));
    setRole(panel, "link");
    panel->setFocusPolicy(Qt::NoFocus);
    connect(panel, &QPushButton::clicked, this,
            [this] { setPanelShown(*(panelChoice_ = side_->isHidden())); });
    row->addWidget(panel);
    auto* help = new QPushButton("?");
    setRole(help, "link");
    help->setFocusPolicy(Qt::NoFocus);
    help->setAccessibleName(Text::tr("Mouse and keys"));
    for (const Qt::Key key : {Qt::Key_H, Qt::Key_F1, Qt::Key_Question})
        new QShortcut(key, help, help, &QPushButton::click);
    connect(help, &QPushButton::clicked, this, [this] {
        notice_->say(Text::tr("→ ← walk the steps; Ctrl+PgDn and Ctrl+PgUp skip a slide\n"
                              "R reset · C controls and pseudocode · G plot · 1–9 mistakes\n"
                              "Q hide each result until → reveals it\n"
                              "L laser · P pen · E erase · B blank\n"
                              "Tab and the arrows move a point · Esc return"));
    });
    row->addWidget(help);
    return title_;
}

QWidget* Presenter::makeSidePanel() {
    auto* side = new QWidget;
    side->setObjectName("sidePanel");
    side->setFixedWidth(look_.px(sideWidth));
    code_ = new FigureWidget(
        look_, {4, 6, 2, 6},
        [this](Figure& figure) {
            const Solution& solution = *document_.solution();
            // A plot would give away a result that is being predicted.
            if (const auto plot = plotting_ && !document_.isAsking()
                                      ? solution.plot(document_.step(), figure.numbers())
                                      : std::nullopt)
                return paintPlot(figure, *plot);
            paintPseudocode(figure, solution.pseudocode(), step_.codeLine);
        },
        Ink::Panel);
    code_->setAccessibleName(Text::tr("Pseudocode"));
    auto* column = new QVBoxLayout(side);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(new ControlPanel(document_, look_, ControlPanel::AtHand), 3);
    column->addWidget(code_, 2);
    return side;
}

void Presenter::addShortcuts() {
    // Shortcuts, so that a clicker works whichever control has the focus.
    const auto on = [this](const QKeySequence& key, const std::function<void()>& run) {
        new QShortcut(key, this, this, run);
    };
    on(Qt::Key_PageDown, [this] { walk(1); });
    on(Qt::Key_PageUp, [this] { walk(-1); });
    on(Qt::CTRL | Qt::Key_PageDown, [this] { goToSlide(document_.deck().open.slide + 1, false); });
    on(Qt::CTRL | Qt::Key_PageUp, [this] { goToSlide(document_.deck().open.slide - 1, false); });
    on(Qt::Key_Home, [this] { startAt(steps().first); });
    on(Qt::Key_End, [this] { document_.goToStep(steps().last); });
    for (const Qt::Key key : {Qt::Key_B, Qt::Key_Period}) // clickers send either
        on(key, [this] { overlay_->setBlank(!overlay_->isBlank()); });
    on(Qt::Key_Q, [this] { togglePredicting(); });
    on(Qt::Key_R, [this] { resetSlide(); });
    on(Qt::Key_C, [this] { setPanelShown(*(panelChoice_ = side_->isHidden())); });
    on(Qt::Key_G, [this] {
        plotting_ = !plotting_ || side_->isHidden();
        setPanelShown(*(panelChoice_ = true));
        code_->update();
    });
    on(Qt::Key_L, [this] { overlay_->toggleTool(Overlay::Laser); });
    on(Qt::Key_P, [this] { overlay_->toggleTool(Overlay::Pen); });
    on(Qt::Key_E, [this] { overlay_->erase(); });
    on(Qt::CTRL | Qt::Key_Plus, [this] { canvas_->zoom(1.25); });
    on(Qt::CTRL | Qt::Key_Equal, [this] { canvas_->zoom(1.25); });
    on(Qt::CTRL | Qt::Key_Minus, [this] { canvas_->zoom(0.8); });
    on(Qt::CTRL | Qt::Key_0, [this] { canvas_->resetView(); });
    for (int i = 0; i < 9; ++i)
        on(Qt::Key_1 + i, [this, i] { toggleMistake(i); });
}

void Presenter::keyPressEvent(QKeyEvent* event) {
    switch (event->key()) {
    case Qt::Key_Right:
    case Qt::Key_Down:
    case Qt::Key_Space: return walk(1);
    case Qt::Key_Left:
    case Qt::Key_Up:
    case Qt::Key_Backspace: return walk(-1);
    case Qt::Key_Escape: close(); return;
    default: event->ignore();
    }
}

void Presenter::resizeEvent(QResizeEvent* /*event*/) {
    overlay_->setGeometry(rect());
}

StepRange Presenter::steps() const {
    return document_.slide().stepsIn(*document_.solution());
}

void Presenter::walk(int by) {
    if (overlay_->isBlank())
        return overlay_->setBlank(false);
    if (by > 0 && document_.isAsking())
        return document_.revealResult();
    if (by > 0 ? document_.step() < steps().last : document_.step() > steps().first)
        document_.goToStep(document_.step() + by);
    else
        goToSlide(document_.deck().open.slide + by, by < 0);
}

void Presenter::goToSlide(int index, bool atItsEnd) {
    if (index < 0 || index >= std::ssize(saved_))
        return;
    overlay_->erase();
    document_.openSlide(index);
    startAt(atItsEnd ? steps().last : steps().first);
    while (atItsEnd && document_.isAsking()) // the class has been here before
        document_.revealResult();
    setPanelShown(panelChoice_.value_or(!document_.slide().controls.isEmpty()));
}

void Presenter::startAt(int step) {
    if (document_.isPredicting())
        document_.predictFrom(step);
    else
        document_.goToStep(step);
}

void Presenter::togglePredicting() {
    if (document_.isPredicting())
        document_.stopPredicting();
    else
        document_.predictFrom(document_.step() < steps().last ? document_.step() + 1 : steps().first);
}

void Presenter::resetSlide() {
    const int step = document_.step();
    document_.editDeck({}, [this](Deck& deck) { deck.current() = saved_[deck.open.slide]; });
    document_.goToStep(std::clamp(step, steps().first, steps().last));
    overlay_->erase();
}

void Presenter::toggleMistake(int index) {
    const std::vector<Mistake> mistakes = document_.setup().lesson->mistakes();
    if (index < std::ssize(mistakes))
        document_.edit({}, [&](Setup& setup) {
            setup.setMistake(mistakes[index].id, !setup.mistakes.contains(mistakes[index].id));
        });
}

void Presenter::setPanelShown(bool shown) {
    side_->setVisible(shown);
    canvas_->setFocus();
    // Room for the slide's tallest step from the start, so that the figure holds still.
    constexpr int stepsToMeasure = 40;
    explanation_->setFixedHeight(0);
    for (int step = steps().first; step <= steps().last; step += 1 + steps().count() / stepsToMeasure)
        fitExplanation(document_.solution()->step(step, Numbers(look_.decimals)));
    fitExplanation(step_);
}

void Presenter::fitExplanation(const Step& step) {
    const QSizeF room = QSizeF(size()) / look_.scale - QSizeF(side_->isHidden() ? 0 : sideWidth, 0);
    const QSizeF inner = room.shrunkBy(explanationMargins);
    const double needed =
        explanationHeight(step, inner.width() - 1, formulaScale) + room.height() - inner.height() + 1;
    explanation_->setFixedHeight(
        std::max(explanation_->minimumHeight(), look_.px(std::min(needed, room.height() / 2))));
}

void Presenter::refresh() {
    const Numbers numbers(look_.decimals);
    const std::optional<Prediction> question = document_.question(numbers);
    step_ = question ? question->shown : document_.solution()->step(document_.step(), numbers);
    explanation_->setAccessibleName(step_.title);
    explanation_->setAccessibleDescription(step_.text);
    fitExplanation(step_);
    for (QWidget* view : {title_, explanation_, code_})
        view->update();
}

} // namespace barylab
