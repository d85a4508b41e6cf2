#include "tests/support/driver.h"

#include "tests/support/drop.h"
#include "widgets/lessons/catalogue.h"
#include "widgets/parameters/json.h"

#include <QApplication>
#include <QCheckBox>
#include <QDropEvent>
#include <QJsonDocument>
#include <QLineEdit>
#include <QListWidget>
#include <QMimeData>
#include <QProcess>
#include <QScrollArea>
#include <QTest>
#include <QToolButton>

namespace barylab::testing {
namespace {

void sendMouse(QTest::MouseAction action, QWidget& widget, QPoint at, Qt::MouseButton button) {
    QTest::mouseEvent(action, widget.window()->windowHandle(), button, {}, widget.mapTo(widget.window(), at));
    settle();
}

} // namespace

void settle() {
    for (int turn = 0; turn < 3; ++turn)
        QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

Setup setupOf(const QString& lesson, const QString& preset, const QStringList& settings,
              const Mistakes& mistakes) {
    Setup setup = Setup::of(findLesson(allLessons(), lesson));
    if (!preset.isEmpty())
        setup.loadPreset(preset);
    for (const QString& setting : settings)
        setup.set(setting.section('=', 0, 0), setting.section('=', 1));
    for (const QString& id : mistakes)
        setup.setMistake(id, true);
    return setup;
}

QJsonObject resultOf(const Setup& setup) {
    return setup.solve()->result();
}

std::vector<double> numbersIn(const QJsonValue& array) {
    std::vector<double> numbers;
    for (const auto& item : array.toArray())
        numbers.push_back(item.toDouble(std::numeric_limits<double>::quiet_NaN()));
    return numbers;
}

void dragMouse(QWidget& widget, QPoint from, QPoint to, Qt::MouseButton button) {
    sendMouse(QTest::MouseMove, widget, from, Qt::NoButton);
    sendMouse(QTest::MousePress, widget, from, button);
    sendMouse(QTest::MouseMove, widget, (from + to) / 2, Qt::NoButton);
    sendMouse(QTest::MouseMove, widget, to, Qt::NoButton);
    sendMouse(QTest::MouseRelease, widget, to, button);
}

void clickMouse(QWidget& widget, QPoint at) {
    sendMouse(QTest::MouseClick, widget, at, Qt::LeftButton);
}

void activate(QWidget& window) {
    if (window.isActiveWindow() && QGuiApplication::focusWindow() == window.windowHandle())
        return;
    window.activateWindow();
    if (!QTest::qWaitFor([&] { return QGuiApplication::focusWindow() == window.windowHandle(); }))
        throw Error("the window did not get the focus");
}

void pressKey(QWidget& window, Qt::Key key, Qt::KeyboardModifiers modifiers) {
    activate(window);
    QTest::keyClick(window.windowHandle(), key, modifiers);
    settle();
}

void typeText(QWidget& window, const QString& text) {
    activate(window);
    for (const QChar character : text)
        QTest::sendKeyEvent(QTest::Click, window.windowHandle(), Qt::Key_unknown, QString(character), {});
    settle();
}

void dropFile(QWidget& window, const QString& path) {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    QDragEnterEvent enter({300, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&window, &enter);
    if (!enter.isAccepted())
        throw Error("the window refused " + path);
    QDropEvent drop({300, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&window, &drop);
    settle();
}

void whenDialogOpens(const std::function<void(QWidget&)>& answer, const char* className) {
    auto* timer = new QTimer(qApp);
    QObject::connect(
        timer, &QTimer::timeout, [timer, answer, className, before = QApplication::activeModalWidget()] {
            QWidget* dialog = QApplication::activeModalWidget();
            if (!dialog || dialog == before || !dialog->isVisible() || !dialog->inherits(className))
                return;
            timer->stop();
            answer(*dialog);
            timer->deleteLater();
        });
    timer->start(5);
}

void typePath(QWidget& fileDialog, const QString& path) {
    auto* name = fileDialog.findChild<QLineEdit*>("fileNameEdit");
    name->setText(path);
    QTest::keyClick(name, Qt::Key_Return);
}

void answerFileDialog(const QString& path) {
    whenDialogOpens([path](QWidget& dialog) { typePath(dialog, path); }, "QFileDialog");
}

QJsonValue Ran::json() const {
    return QJsonDocument::fromJson(output).object();
}

Ran runProgram(const QString& program, const QStringList& arguments) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "XDG_RUNTIME_DIR"})
        environment.remove(name);
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(program, arguments);
    const bool finished = process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
    return {finished ? process.exitCode() : -1, process.readAllStandardOutput(),
            QString::fromUtf8(process.readAllStandardError())};
}

QString barylabPath() {
    return QCoreApplication::applicationDirPath() + "/../barylab";
}

Ran runBarylab(const QStringList& arguments) {
    return runProgram(barylabPath(), arguments);
}

Driver::Driver(const Deck& deck, QSize size, const Preferences& preferences)
    : window(allLessons(), deck, preferences) {
    window.resize(size);
    window.show();
    if (!QTest::qWaitForWindowExposed(&window))
        throw Error("the window did not appear");
    activate(window);
    settle();
}

QJsonValue Driver::value(const QString& dottedKey) {
    Setup setup = document().setup();
    return toJson(findField(setup.fields(), dottedKey));
}

QWidget& Driver::reveal(const QString& dottedKey) {
    auto& panel = find<QScrollArea>("controls");
    for (QToolButton* heading : panel.findChildren<QToolButton*>())
        for (int clicks = 0; clicks < 2 && !panel.findChild<QWidget*>(dottedKey); ++clicks)
            heading->click();
    settle();
    auto& control = find<QWidget>(dottedKey);
    panel.ensureWidgetVisible(&control);
    return control;
}

void Driver::dragHandle(const QString& name, QPoint by) {
    const std::optional<QPointF> at = canvas().handlePosition(name);
    if (!at)
        throw Error("no handle " + name);
    dragMouse(canvas(), at->toPoint(), at->toPoint() + by);
}

void Driver::click(QWidget& widget) {
    activate(window);
    clickMouse(widget, widget.rect().center());
}

void Driver::type(const QString& dottedKey, int box, const QString& text) {
    click(part<QLineEdit>(dottedKey, box));
    key(Qt::Key_A, Qt::ControlModifier);
    typeText(window, text);
    key(Qt::Key_Return);
}

void Driver::toggle(const QString& dottedKey) {
    auto& box = part<QCheckBox>(dottedKey);
    clickMouse(box, {6, box.height() / 2});
}

void Driver::openLesson(const QString& id) {
    auto& list = find<QListWidget>("lessonList");
    const QListWidgetItem* item =
        list.findItems(findLesson(allLessons(), id).info().shortTitle, Qt::MatchExactly).back();
    clickMouse(*list.viewport(), list.visualItemRect(item).center());
}

void Driver::choose(const QString& text) {
    const QList<QAction*> actions = window.findChildren<QAction*>();
    const auto found = std::ranges::find(actions, text, &QAction::text);
    require(found == actions.end() ? nullptr : *found, text)->trigger();
    settle();
}

} // namespace barylab::testing
