#include "app/compare/compare_dialog.h"
#include "app/compare/mistake_gallery.h"
#include "app/settings/language.h"
#include "app/window/dialogs.h"
#include "app/window/example_decks.h"
#include "app/window/main_window.h"
#include "app/window/worksheet_dialog.h"
#include "widgets/panels/background_job.h"
#include "widgets/panels/canvas.h"
#include "widgets/panels/notice.h"

#include <QActionGroup>
#include <QDir>
#include <QGuiApplication>
#include <QMenuBar>
#include <QScreen>

namespace barylab {
namespace {

/// One of a menu's mutually exclusive choices.
void addChoice(QMenu* menu, const QString& text, bool checked, const std::function<void()>& choose) {
    auto* group = menu->findChild<QActionGroup*>();
    QAction* action = menu->addAction(QString(text).replace('&', "&&"), menu, choose);
    action->setCheckable(true);
    action->setChecked(checked);
    action->setActionGroup(group ? group : new QActionGroup(menu));
}

} // namespace

QAction* MainWindow::addFileMenu() {
    QMenu* menu = menuBar()->addMenu(Text::tr("&File"));
    // Taking the focus first commits a number that is still being typed.
    const auto add = [&](const QString& text, const QKeySequence& key, const std::function<void()>& run) {
        return menu->addAction(text, key, this, [this, run] {
            canvas_->setFocus();
            run();
        });
    };
    add(Text::tr("New"), QKeySequence::New,
        [this] { files_.start(Deck::ofDraft(Setup::of(*document_.setup().lesson))); });
    add(Text::tr("Open…"), QKeySequence::Open, [this] { files_.chooseAndOpen(); });
    QMenu* recent = menu->addMenu(Text::tr("Open recent"));
    recent->setObjectName("recentFiles");
    connect(menu, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString& path : preferences_.recentFiles)
            recent->addAction(QDir::toNativeSeparators(path).replace('&', "&&"), this,
                              [this, path] { files_.open(path); });
        recent->setEnabled(!recent->isEmpty());
    });
    add(Text::tr("Save"), QKeySequence::Save, [this] { files_.save(); });
    add(Text::tr("Save as…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, [this] { files_.saveAs(); });
    menu->addSeparator();
    QAction* exportAction = add(Text::tr("Export…"), Qt::CTRL | Qt::Key_E, [this] { showExportDialog(); });
    menu->addSeparator();
    add(Text::tr("Quit"), Qt::CTRL | Qt::Key_Q, [this] { close(); });
    return exportAction;
}

QAction* MainWindow::addEditMenu() {
    QMenu* menu = menuBar()->addMenu(Text::tr("&Edit"));
    QAction* undo = document_.undoStack().createUndoAction(menu);
    QAction* redo = document_.undoStack().createRedoAction(menu);
    undo->setShortcut(QKeySequence::Undo);
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    menu->addActions({undo, redo});
    menu->addSeparator();
    const auto addCopy = [&](const QString& text, Format format) {
        return menu->addAction(text, this, [this, format] { copy(format); });
    };
    QAction* copyAction = addCopy(Text::tr("Copy the figure"), Format::Png);
    copyAction->setShortcut(QKeySequence::Copy);
    copyAction->setIconText(Text::tr("Copy"));
    for (const Format format : {Format::Svg, Format::Pdf})
        addCopy(Text::tr("Copy the figure as %1").arg(extensionOf(format).toUpper()), format);
    menu->addSeparator();
    addCopy(Text::tr("Copy the worked solution"), Format::Text);
    addCopy(Text::tr("Copy the worked solution as %1").arg("Markdown"), Format::Markdown);
    addCopy(Text::tr("Copy the worked solution as %1").arg("LaTeX"), Format::Latex);
    return copyAction;
}

void MainWindow::addViewMenu() {
    QMenu* menu = menuBar()->addMenu(Text::tr("&View"));
    menu->addAction(Text::tr("Zoom in"), this, [this] { canvas_->zoom(1.25); })
        ->setShortcuts({Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal});
    menu->addAction(Text::tr("Zoom out"), Qt::CTRL | Qt::Key_Minus, this, [this] { canvas_->zoom(0.8); });
    menu->addAction(Text::tr("Reset the view"), Qt::CTRL | Qt::Key_0, canvas_, &Canvas::resetView);
    menu->addSeparator();

    const auto addSetting = [this](QMenu* submenu, const QString& text, bool checked,
                                   const std::function<void(Preferences&)>& change) {
        addChoice(submenu, text, checked, [this, change] { changePreferences(change); });
    };
    const Look& look = look_;
    QMenu* submenu = menu->addMenu(Text::tr("Theme"));
    for (const Theme& theme : themes())
        addSetting(submenu, theme.title(), look.theme == &theme,
                   [&theme](Preferences& p) { p.look.theme = &theme; });
    submenu = menu->addMenu(Text::tr("Text size"));
    for (const int percent : Preferences::textSizes) {
        addSetting(submenu, QString::number(percent) + " %", look.px(100) == percent,
                   [percent](Preferences& p) { p.look.scale = percent / 100.0; });
        submenu->actions().back()->setEnabled(percent <= Preferences::largestTextFor(screen()->size()));
    }
    submenu = menu->addMenu(Text::tr("Decimals"));
    for (int decimals = 0; decimals <= Numbers::maxDecimals; ++decimals)
        addSetting(submenu, QString::number(decimals), look.decimals == decimals,
                   [decimals](Preferences& p) { p.look.decimals = decimals; });

    // In both scripts, so that it can be found from the wrong language.
    submenu = menu->addMenu("Language / 语言");
    const auto addLanguage = [&](const QString& text, const QString& id) {
        addSetting(submenu, text,
                   id == (languageOverride_.isEmpty() ? preferences_.language : languageOverride_),
                   [this, id](Preferences& p) {
                       p.language = id;
                       languageOverride_.clear();
                   });
    };
    addLanguage(Text::tr("As the system"), {});
    for (const Language& language : languages)
        addLanguage(language.ownName, language.id);
}

QAction* MainWindow::addSlidesMenu(const QList<QAction*>& slideActions) {
    QMenu* menu = menuBar()->addMenu(Text::tr("S&lides"));
    QAction* presentAction = menu->addAction(Text::tr("Present"), Qt::Key_F5, this, &MainWindow::present);
    QMenu* displays = menu->addMenu(Text::tr("Present on"));
    connect(menu, &QMenu::aboutToShow, this, [this, displays] {
        displays->clear();
        const auto addDisplay = [&](const QString& text, const QString& name) {
            addChoice(displays, text, preferences_.display == name, [this, name] {
                preferences_.display = name;
                preferences_.save();
            });
        };
        addDisplay(Text::tr("This window's display"), {});
        for (const QScreen* display : QGuiApplication::screens())
            addDisplay(QString("%1 (%2 × %3)")
                           .arg(display->name())
                           .arg(display->size().width())
                           .arg(display->size().height()),
                       display->name());
    });
    menu->addSeparator();
    menu->addActions(slideActions);
    menu->addSeparator();
    const auto go = [this](int by) {
        if (const int count = static_cast<int>(document_.deck().slides.size()); count > 0)
            document_.openSlide(std::clamp(document_.deck().open.slide + by, 0, count - 1));
    };
    menu->addAction(Text::tr("Previous slide"), Qt::CTRL | Qt::Key_PageUp, this, [go] { go(-1); });
    menu->addAction(Text::tr("Next slide"), Qt::CTRL | Qt::Key_PageDown, this, [go] { go(1); });
    return presentAction;
}

void MainWindow::addLearnMenu(QAction* predictAction) {
    QMenu* menu = menuBar()->addMenu(Text::tr("Le&arn"));
    menu->addAction(Text::tr("Compare…"), Qt::CTRL | Qt::Key_K, this,
                    [this] { (new CompareDialog(document_, look_, document_.setup(), this))->open(); });
    menu->addAction(Text::tr("Mistakes by symptom…"), Qt::CTRL | Qt::Key_G, this,
                    [this] { (new MistakeGallery(document_, look_, this))->open(); });
    menu->addAction(predictAction);
    menu->addAction(Text::tr("Practice…"), Qt::CTRL | Qt::Key_R, this, &MainWindow::practise);
    menu->addAction(Text::tr("Worksheets…"), this, [this] {
        if (const QString outcome = askForWorksheet(this, files_.folder()); !outcome.isEmpty())
            notice_->say(outcome);
    });
    menu->addAction(Text::tr("Check my renderer…"), Qt::CTRL | Qt::Key_I, this, [this] { checkRenderer(); });
}

void MainWindow::addHelpMenu() {
    QMenu* menu = menuBar()->addMenu(Text::tr("&Help"));
    menu->addAction(Text::tr("This lesson's page in the manual"), Qt::Key_F1, this,
                    [this] { showManual("docs/lessons/" + document_.setup().lesson->info().id + ".md"); });
    menu->addAction(Text::tr("Teaching with Barylab"), this, [this] { showManual("docs/teaching.md"); });
    menu->addSeparator();
    for (const ExampleDeck& example : exampleDecks())
        menu->addAction(Text::tr("Example lecture: %1").arg(example.title), this, [this, example] {
            Deck deck;
            if (runWithProgress(this, Text::tr("Solving…"),
                                [&](const Progress&) { deck = example.build(document_.catalogue()); }))
                files_.start(deck);
        });
    menu->addSeparator();
    menu->addAction(Text::tr("Mouse and keys"), this, [this] {
        ask(this, QMessageBox::NoIcon,
            Text::tr(
                "Drag a point to move it; hold Alt to stop it snapping.\n"
                "Drag the background to pan, or in 3D to orbit; with Shift or the right button it pans.\n"
                "The wheel zooms, and Ctrl+0 resets the view.\n\n"
                "← and → step, Home and End jump, and P plays.\n"
                "Tab chooses a point of the figure, the arrow keys move it, and Esc lets go.\n"
                "Ctrl and the arrow keys pan or orbit.\n\n"
                "F5 presents; there, H lists its keys."));
    });
    menu->addAction(Text::tr("About Barylab"), this, [this] {
        ask(this, QMessageBox::NoIcon,
            Text::tr("Barylab %1 teaches the geometry of computer graphics.\n\n"
                     "It is free software under the GNU GPL, version 3 or later, and comes with no warranty. "
                     "The Chinese translations are model-made.")
                .arg(QCoreApplication::applicationVersion()));
    });
}

} // namespace barylab
