#include "app/window/main_window.h"

#include "app/present/presenter.h"
#include "app/settings/language.h"
#include "app/window/check_dialog.h"
#include "app/window/clipboard.h"
#include "app/window/dialogs.h"
#include "app/window/export_dialog.h"
#include "app/window/lesson_header.h"
#include "app/window/manual.h"
#include "app/window/practice_dialog.h"
#include "app/window/slide_list.h"
#include "widgets/panels/background_job.h"
#include "widgets/panels/canvas.h"
#include "widgets/panels/controls/control_panel.h"
#include "widgets/panels/lesson_list.h"
#include "widgets/panels/notice.h"
#include "widgets/panels/step_panel.h"
#include "widgets/panels/transport.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QGuiApplication>
#include <QMenuBar>
#include <QScreen>
#include <QTabWidget>

namespace barylab {
namespace {

QBoxLayout* addColumn(QSplitter* parent) {
    auto* column = new QVBoxLayout(new QWidget(parent));
    column->setContentsMargins({});
    column->setSpacing(0);
    return column;
}

/// Of a splitter's two parts, the one that is not `growing` starts at `size` and keeps it as the window is
/// resized.
void divide(QSplitter* splitter, int growing, int size) {
    splitter->setHandleWidth(1);
    splitter->setStretchFactor(growing, 1);
    splitter->setCollapsible(growing, false);
    splitter->setSizes(growing == 0 ? QList{size * 2, size} : QList{size, size * 2});
}

} // namespace

MainWindow::MainWindow(const Catalogue& catalogue, const Deck& deck, Preferences preferences,
                       QString language)
    : preferences_(std::move(preferences)), languageOverride_(std::move(language)),
      document_(catalogue, deck), files_(document_, preferences_, *this) {
    setWindowIcon(QIcon(":/icons/barylab.svg"));
    setAcceptDrops(true);
    const QSize roomForFrame(8, 40);
    resize(QSize(1440, 900).boundedTo(screen()->availableSize() - roomForFrame));
    connect(&document_, &Document::refused, this,
            [this](const QString& message) { notice_->say(message, true); });
    connect(&document_, &Document::changed, this, [this] {
        const std::size_t count = document_.deck().slides.size();
        if (std::exchange(slideCount_, count) != count && count > 1)
            sidebar_->setCurrentIndex(1);
    });
    slideCount_ = deck.slides.size();
    build();
}

MainWindow::~MainWindow() {
    // Before the document that they watch.
    delete presenter_;
    delete practice_;
    delete check_;
    delete takeCentralWidget();
    setMenuBar(nullptr);
}

void MainWindow::build() {
    const QString& chosen = languageOverride_.isEmpty() ? preferences_.language : languageOverride_;
    setLanguage(chosen.isEmpty() ? languageFor() : chosen);
    const int tab = sidebar_ ? sidebar_->currentIndex() : slideCount_ > 1 ? 1 : 0;
    delete takeCentralWidget();
    delete menuWidget();
    delete manual_;
    delete check_;
    const auto practised = practice_ ? std::optional(practice_->work()) : std::nullopt;
    delete practice_;
    look_ = preferences_.look;
    look_.scale = std::min(look_.scale, Preferences::largestTextFor(screen()->size()) / 100.0);
    const Look& look = look_;
    applyLook(look);
    exportChoices_.picture.theme = look.theme;
    exportChoices_.picture.decimals = look.decimals;

    // From the outside in, since Qt styles a widget and all its children again whenever it changes parent.
    auto* whole = new QSplitter(Qt::Horizontal, this);
    sidebar_ = new QTabWidget(whole);
    auto* work = new QSplitter(Qt::Vertical, whole);
    auto* upper = new QSplitter(Qt::Horizontal, work);
    QBoxLayout* figureColumn = addColumn(upper);
    QBoxLayout* stepColumn = addColumn(work);

    canvas_ = new Canvas(document_, look);
    if (preferences_.invitesDrag)
        canvas_->inviteDrag([this] {
            preferences_.invitesDrag = false;
            preferences_.save();
        });
    notice_ = new Notice(canvas_);
    auto* transport = new Transport(document_, look);
    auto* slides = new SlideList(document_, look);
    sidebar_->setDocumentMode(true);
    sidebar_->tabBar()->setDrawBase(false);
    sidebar_->tabBar()->setAccessibleName(Text::tr("Lessons or slides"));
    sidebar_->addTab(new LessonList(document_, look), Text::tr("Lessons"));
    sidebar_->addTab(slides, Text::tr("Slides"));
    sidebar_->setCurrentIndex(tab);
    connect(slides->actions().front(), &QAction::triggered, sidebar_,
            [this] { sidebar_->setCurrentIndex(1); });

    QAction* exportAction = addFileMenu();
    QAction* copyAction = addEditMenu();
    addViewMenu();
    menuBar()->addMenu(Text::tr("&Steps"))->addActions(transport->actions());
    QAction* presentAction = addSlidesMenu(slides->actions());
    addLearnMenu(transport->predictAction());
    addHelpMenu();

    figureColumn->addWidget(new LessonHeader(document_, look, {copyAction, exportAction, presentAction}));
    figureColumn->addWidget(canvas_, 1);
    new ControlPanel(document_, look, ControlPanel::Everything, upper);
    stepColumn->addWidget(transport);
    stepColumn->addWidget(
        new StepPanel(document_, look, [this](const QString& praise) { notice_->say(praise); }), 1);
    divide(upper, 0, look.px(262));
    divide(work, 0, std::min(look.px(std::clamp(height() * 3 / 10, 232, 280)), height() * 2 / 5));
    divide(whole, 1, look.px(186));
    setCentralWidget(whole);
    canvas_->setFocus();
    files_.updateTitle();
    if (practised) {
        practise();
        practice_->resume(*practised);
    }
}

void MainWindow::changePreferences(const std::function<void(Preferences&)>& change) {
    change(preferences_);
    preferences_.save();
    QMetaObject::invokeMethod(this, &MainWindow::build, Qt::QueuedConnection); // once the menu has closed
}

void MainWindow::showExportDialog() {
    // The dialog counts the steps, and long work is then ready for it.
    if (document_.solution()->shareDone() &&
        !runWithProgress(this, Text::tr("Solving…"),
                         [setup = document_.setup()](const Progress&) { setup.solve(); }))
        return;
    ExportChoices choices = exportChoices_;
    if (choices.folder.isEmpty())
        choices.folder = files_.folder();
    ExportDialog dialog(document_.deck(), look_, choices, this);
    if (dialog.exec() == QDialog::Accepted) {
        exportChoices_ = dialog.choices();
        notice_->say(dialog.outcome());
    }
}

void MainWindow::copy(Format format) {
    // The shape of the figure on screen, so that what is copied is what was seen.
    const Look& look = preferences_.look;
    ExportOptions options{{.size = canvas_->size().scaled(1920, 1920, Qt::KeepAspectRatio),
                           .theme = look.theme,
                           .decimals = look.decimals}};
    Deck deck = document_.deck();
    if (isWorkedSolution(format)) {
        options.sequence.kind = AllSteps{};
        deck.current().steps.reset();
    }
    reportingErrors(this, [&] {
        if (copyToClipboard(this, deck, format, options))
            notice_->say(Text::tr("Copied to the clipboard"));
    });
}

void MainWindow::present() {
    if (presenter_)
        return presenter_->activateWindow();
    const QList<QScreen*> screens = QGuiApplication::screens();
    const auto chosen = std::ranges::find(screens, preferences_.display, &QScreen::name);
    presenter_ = new Presenter(document_.catalogue(), document_.deck(), preferences_.look,
                               chosen == screens.end() ? *screen() : **chosen);
    connect(presenter_, &QObject::destroyed, this, &QWidget::activateWindow);
}

void MainWindow::practise() {
    if (!practice_)
        practice_ = new PracticeDialog(document_, look_, this);
    practice_->show();
    practice_->activateWindow();
}

void MainWindow::checkRenderer(const QString& image) {
    if (!check_)
        check_ = new CheckDialog(document_, look_, files_.folder(), this);
    check_->show();
    check_->activateWindow();
    if (!image.isEmpty())
        check_->checkFile(image);
}

void MainWindow::showManual(const QString& page) {
    if (!manual_)
        manual_ = new Manual(this);
    manual_->showPage(page);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    canvas_->setFocus(); // commits a number that is still being typed
    event->setAccepted(files_.mayDiscard());
    if (event->isAccepted() && presenter_)
        presenter_->close();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!droppedFile(*event).isEmpty())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    // After the drop, so that a question does not hold up the program that the file came from.
    QMetaObject::invokeMethod(
        this, [this, path = droppedFile(*event)] { files_.drop(path, [&] { checkRenderer(path); }); },
        Qt::QueuedConnection);
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

} // namespace barylab
