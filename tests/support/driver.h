#pragma once

#include "app/window/main_window.h"
#include "widgets/panels/canvas.h"

#include <QJsonArray>
#include <QJsonObject>

namespace barylab::testing {

/// Lets queued redraws and repaints happen.
void settle();

/// A lesson at a preset (its first, if empty), with KEY=VALUE settings and mistakes.
Setup setupOf(const QString& lesson, const QString& preset = {}, const QStringList& settings = {},
              const Mistakes& mistakes = {});
QJsonObject resultOf(const Setup& setup);
std::vector<double> numbersIn(const QJsonValue& array);

/// Mouse and key events sent through the window system's route, so that shortcuts and focus apply.
void dragMouse(QWidget& widget, QPoint from, QPoint to, Qt::MouseButton button = Qt::LeftButton);
void clickMouse(QWidget& widget, QPoint at);
void pressKey(QWidget& window, Qt::Key key, Qt::KeyboardModifiers modifiers = {});
void typeText(QWidget& window, const QString& text);
void activate(QWidget& window);

/// Calls `answer` with the next modal dialog of that class that opens.
void whenDialogOpens(const std::function<void(QWidget&)>& answer, const char* className = "QDialog");
/// Types a path into a file dialog and presses Enter.
void typePath(QWidget& fileDialog, const QString& path);
/// Does that in the next one.
void answerFileDialog(const QString& path);

struct Ran {
    int status;
    QByteArray output;
    QString errors;

    QJsonValue json() const;
};
Ran runProgram(const QString& program, const QStringList& arguments);
/// The real executable, with no display.
Ran runBarylab(const QStringList& arguments);
QString barylabPath();

/// The real window, shown, and worked as a user would.
class Driver {
public:
    explicit Driver(const Setup& setup, QSize size = {1280, 720}) : Driver(Deck::ofDraft(setup), size) {}
    explicit Driver(const Deck& deck, QSize size = {1280, 720}, const Preferences& preferences = {});

    Document& document() { return window.document(); }
    QJsonObject result() { return document().solution()->result(); }
    Canvas& canvas() { return find<Canvas>("canvas"); }
    /// The current value of a parameter.
    QJsonValue value(const QString& dottedKey);

    /// The widget with that object name. A control's name is its parameter's dotted key.
    template <class Widget>
    Widget& find(const QString& name) {
        return *require(window.findChild<Widget*>(name), name);
    }
    /// The `index`-th widget of a type in a parameter's control, unfolded and scrolled into view.
    template <class Widget>
    Widget& part(const QString& dottedKey, int index = 0) {
        return *require(reveal(dottedKey).findChildren<Widget*>().value(index), dottedKey);
    }

    void dragHandle(const QString& name, QPoint by);
    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) { pressKey(window, key, modifiers); }
    void click(QWidget& widget);
    /// Clicks a box of a parameter's control, types, and presses Enter.
    void type(const QString& dottedKey, int box, const QString& text);
    /// Clicks a check box, such as `show_areas` or `mistakes.unsigned-areas`.
    void toggle(const QString& dottedKey);
    void openLesson(const QString& id);
    /// Triggers the menu item with that text.
    void choose(const QString& text);

    MainWindow window;

private:
    template <class Widget>
    static Widget* require(Widget* found, const QString& name) {
        if (!found)
            throw Error("no widget for " + name);
        return found;
    }
    QWidget& reveal(const QString& dottedKey);
};

} // namespace barylab::testing
