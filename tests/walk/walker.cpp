#include "tests/walk/walker.h"

#include "app/export/export_file.h"
#include "app/window/example_decks.h"
#include "widgets/document/deck_format.h"
#include "widgets/formula/writers.h"
#include "widgets/lessons/catalogue.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAbstractSlider>
#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QMenuBar>
#include <QPointer>
#include <QRegularExpression>
#include <QTest>

namespace barylab::testing {
namespace {

template <class List>
auto anyOf(Dice& dice, const List& list) {
    return list[dice.between(0, static_cast<int>(list.size()) - 1)];
}

QList<QWidget*> otherWindows(const QWidget& main) {
    QList<QWidget*> windows = QApplication::topLevelWidgets();
    windows.removeIf([&](const QWidget* window) {
        return window == &main || !window->isVisible() || window->windowType() == Qt::ToolTip;
    });
    return windows;
}

/// Straight to the widget's window. Unlike the tests' helpers, this allows for the widget being deleted.
void sendMouseAt(QTest::MouseAction action, const QPointer<QWindow>& window, QPoint at,
                 Qt::MouseButton button = Qt::LeftButton) {
    if (window && window->isVisible() && window->width() > 2 && window->height() > 2)
        QTest::mouseEvent(
            action, window, button, {},
            {std::clamp(at.x(), 1, window->width() - 2), std::clamp(at.y(), 1, window->height() - 2)});
}

void collectActions(const QWidget& menu, QList<QAction*>& found) {
    for (QAction* action : menu.actions())
        if (action->menu())
            collectActions(*action->menu(), found);
        else if (action->isEnabled() && !action->isSeparator())
            found << action;
}

} // namespace

Walker::Walker(std::uint32_t seed) : dice_{seed}, start_(firstDeck()), driver_(start_, {1024, 640}) {
    answering_.callOnTimeout([this] { answerDialog(); });
    answering_.start(10);
}

Deck Walker::firstDeck() {
    if (dice_.between(0, 19) == 0)
        return anyOf(dice_, exampleDecks()).build(allLessons());
    Setup setup = Setup::of(*anyOf(dice_, allLessons()));
    setup.loadPreset(anyOf(dice_, setup.lesson->presets()).id);
    return Deck::ofDraft(setup);
}

QPoint Walker::pointIn(const QWidget& widget) {
    return {dice_.between(0, std::max(0, widget.width() - 1)),
            dice_.between(0, std::max(0, widget.height() - 1))};
}

void Walker::drag(QWidget& widget, QPoint from) {
    const QPointer<QWindow> window = widget.window()->windowHandle();
    from = widget.mapTo(widget.window(), from);
    const int reach = dice_.oneOf({0, 12, 60, 60, 500});
    const QPoint shift{dice_.between(-reach, reach), dice_.between(-reach, reach)};
    const Qt::MouseButton button = dice_.between(0, 7) == 0 ? Qt::RightButton : Qt::LeftButton;
    sendMouseAt(QTest::MousePress, window, from, button);
    if (reach > 0)
        sendMouseAt(QTest::MouseMove, window, from + shift, Qt::NoButton);
    sendMouseAt(QTest::MouseRelease, window, from + shift, button);
}

void Walker::pressSomeKey(QWidget& window) {
    using namespace Qt;
    if (dice_.between(0, 3) == 0)
        QTest::keyClick(window.windowHandle(),
                        dice_.oneOf({Key_Left, Key_Up, Key_Plus, Key_Minus, Key_0, Key_PageDown, Key_PageUp}),
                        ControlModifier);
    else
        QTest::keyClick(window.windowHandle(),
                        dice_.oneOf({Key_Left, Key_Left, Key_Right, Key_Right, Key_Up, Key_Down, Key_Home,
                                     Key_End, Key_Tab, Key_Tab, Key_Space, Key_1}));
}

void Walker::poke(QWidget& parent) {
    QList<QWidget*> widgets = parent.findChildren<QWidget*>();
    widgets.removeIf([&](const QWidget* widget) {
        const bool control = widget->inherits("QAbstractButton") || widget->inherits("QLineEdit") ||
                             widget->inherits("QAbstractSlider") || widget->inherits("QComboBox") ||
                             widget->inherits("QAbstractItemView");
        return !control || widget->window() != parent.window() || !widget->isEnabled() ||
               widget->visibleRegion().isEmpty();
    });
    if (widgets.isEmpty() || dice_.between(0, 9) == 0)
        return drag(parent, pointIn(parent));
    QWidget* widget = anyOf(dice_, widgets);
    if (auto* box = qobject_cast<QLineEdit*>(widget)) {
        box->setFocus();
        box->selectAll();
        box->insert(dice_.oneOf({"0", "0", "1", "-1", "2", "3", "0.5", "1/3", "−２．５", "17", "1e-9", "1e9",
                                 "-1e9", "1e308", "nan", "", "1,5", "1, 2, 3", "<b>%1"}));
        QTest::keyClick(box, Qt::Key_Return);
    } else if (widget->inherits("QComboBox")) {
        QTest::keyClick(widget,
                        dice_.oneOf({Qt::Key_Up, Qt::Key_Down, Qt::Key_Down, Qt::Key_Home, Qt::Key_End}));
    } else if (widget->inherits("QAbstractButton")) {
        sendMouseAt(QTest::MouseClick, widget->window()->windowHandle(),
                    widget->mapTo(widget->window(), QPoint(8, widget->height() / 2)));
    } else {
        drag(*widget, pointIn(*widget));
    }
}

/// Any command, language and theme included, but those of the first and last menus, which replace the
/// document.
void Walker::chooseFromMenu() {
    const QList<QAction*> menus = driver_.window.menuBar()->actions();
    QList<QAction*> actions;
    collectActions(*menus[dice_.between(1, static_cast<int>(menus.size()) - 2)]->menu(), actions);
    if (!actions.isEmpty())
        anyOf(dice_, actions)->trigger();
}

void Walker::switchLesson() {
    Document& document = driver_.document();
    if (dice_.coin())
        return document.openLesson(*anyOf(dice_, allLessons()));
    const Lesson& lesson = *document.setup().lesson;
    if (dice_.coin())
        document.edit({}, [&](Setup& setup) { setup.loadPreset(anyOf(dice_, lesson.presets()).id); });
    else
        document.edit({}, [&](Setup& setup) { setup.setMistake(anyOf(dice_, lesson.mistakes()).id, true); });
}

void Walker::exportFigure() {
    const QString path = folder_.filePath(dice_.oneOf({"a.png", "a.svg", "a.pdf", "a.tex"}));
    try {
        exportDeck(path, driver_.document().deck(), {{.size = {320, 180}}}, [](int, int) {});
    } catch (const InputError&) {
        return; // a refusal with its reason is a fine outcome
    }
}

void Walker::answerDialog() {
    const QPointer<QWidget> dialog = QApplication::activePopupWidget() ? QApplication::activePopupWidget()
                                                                       : QApplication::activeModalWidget();
    if (!dialog || dialog->inherits("QProgressDialog"))
        return;
    // From the event loop, so that this timer goes on to answer a dialog that the poke opens.
    QMetaObject::invokeMethod(
        dialog,
        [this, dialog] {
            if (!dialog->isVisible())
                return;
            if (dialog->inherits("QFileDialog") || dialog->inherits("QMessageBox") ||
                dialog->inherits("QColorDialog") || dice_.between(0, 3) == 0)
                dialog->close();
            else
                poke(*dialog);
        },
        Qt::QueuedConnection);
}

void Walker::closeOtherWindows() {
    while (!otherWindows(driver_.window).isEmpty()) {
        otherWindows(driver_.window).front()->close();
        settle();
    }
    driver_.window.activateWindow();
}

void Walker::act() {
    MainWindow& window = driver_.window;
    QUndoStack& undo = driver_.document().undoStack();
    auto chance = [&, share = dice_.between(0, 99)](int percent) mutable { return (share -= percent) < 0; };
    if (const QList<QWidget*> others = otherWindows(window); !others.isEmpty()) {
        if (chance(20))
            closeOtherWindows();
        else if (chance(25))
            pressSomeKey(*others.front());
        else
            poke(*others.front());
    } else if (chance(14)) {
        const std::vector<QPointF> handles = driver_.canvas().handlePositions();
        drag(driver_.canvas(), handles.empty() ? QPoint(9, 9) : anyOf(dice_, handles).toPoint());
    } else if (chance(10)) {
        drag(driver_.canvas(), pointIn(driver_.canvas()));
    } else if (chance(24)) {
        if (dice_.coin())
            driver_.canvas().setFocus();
        pressSomeKey(window);
    } else if (chance(30)) {
        poke(driver_.find<QWidget>("controls"));
    } else if (chance(5)) {
        poke(*window.centralWidget());
    } else if (chance(8)) {
        dice_.between(0, 2) == 0 ? undo.redo() : undo.undo();
    } else if (chance(6)) {
        switchLesson();
    } else if (chance(2)) {
        chooseFromMenu();
    } else {
        exportFigure();
    }
    settle();

    static const QRegularExpression broken(R"(\b(nan|inf)\b|−0\.0+\b(?!×))");
    const Step step = driver_.document().solution()->step(driver_.document().step(), Numbers());
    const QString shown = toPlainText(step.text, step.lines);
    // A student may name an object "nan".
    if (const QByteArray state =
            shown.contains(broken) ? writeDeck(Deck::ofSlide(driver_.document().slide())) : "";
        !state.isEmpty() && !state.contains("\"nan\""))
        throw Error("a broken number in: " + shown + "\n" + state.simplified());
}

void Walker::undoEverything() {
    closeOtherWindows();
    driver_.canvas().setFocus(); // commits a number that is still being typed
    settle();
    Document& document = driver_.document();
    while (document.undoStack().canUndo())
        document.undoStack().undo();
    settle();

    // Stepping and opening lessons are not edits, so they may have left their marks.
    const auto same = [](Slide a, Slide b) {
        a.setup.step = b.setup.step = std::nullopt;
        return a == b;
    };
    bool restored = std::ranges::equal(document.deck().slides, start_.slides, same);
    for (const auto& entry : document.deck().drafts) {
        const Slide& draft = entry.second;
        const auto isCopyOf = [&](const Slide& slide) { return same(draft, {slide.setup}); };
        restored = restored &&
                   (start_.drafts.contains(entry.first) ? same(draft, start_.drafts[entry.first])
                                                        : isCopyOf({Setup::of(*draft.setup.lesson)}) ||
                                                              std::ranges::any_of(start_.slides, isCopyOf));
    }
    if (!restored)
        throw Error("undoing everything did not restore the start");
}

} // namespace barylab::testing
