#include "app/commands/commands.h"
#include "app/settings/language.h"
#include "app/window/main_window.h"
#include "widgets/lessons/catalogue.h"

#include <QApplication>

#include <csignal>
#include <cstdio>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace barylab {
namespace {

constexpr int failureStatus = 1;
constexpr int badInputStatus = 2;

volatile std::sig_atomic_t interrupted = 0;

bool print(std::FILE* stream, const QString& text) {
    const QByteArray bytes = text.toUtf8();
    return std::fwrite(bytes.constData(), 1, bytes.size(), stream) ==
               static_cast<std::size_t>(bytes.size()) &&
           std::fflush(stream) == 0;
}

bool hasDisplay() {
#if defined(Q_OS_WIN) || defined(Q_OS_MACOS)
    return true;
#else
    return std::ranges::any_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                               [](const char* name) { return !qEnvironmentVariableIsEmpty(name); });
#endif
}

bool draws(Command command) {
    return command == Command::Export || command == Command::Worksheet;
}

/// The lightest application that can run the command. Only the window touches the display.
std::unique_ptr<QCoreApplication> makeApplication(Command command, int& argc, char** argv) {
    if (command == Command::Window && hasDisplay())
        return std::make_unique<QApplication>(argc, argv);
    qInstallMessageHandler([](QtMsgType type, const QMessageLogContext&, const QString& message) {
        if (type == QtFatalMsg) // Qt's remarks about the environment are no business of a script's
            print(stderr, message + "\n");
    });
    if (!draws(command))
        return std::make_unique<QCoreApplication>(argc, argv);
#ifndef Q_OS_WIN
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
#endif
    return std::make_unique<QApplication>(argc, argv);
}

/// Shows progress on a terminal, and turns Ctrl+C into a cancellation that tidies up after itself.
Progress terminalProgress() {
    for (const int signal : {SIGINT, SIGTERM})
        std::signal(signal, [](int) { interrupted = 1; });
    return [terminal = isatty(fileno(stderr)) != 0](int done, int total) {
        if (terminal && total > 1)
            print(stderr, done < total && interrupted == 0 ? QString("\r%1 / %2").arg(done + 1).arg(total)
                                                           : "\r" + QString(24, ' ') + "\r");
        if (interrupted != 0)
            throw Error(Text::tr("cancelled"));
    };
}

int runWindow(const Arguments& arguments) {
    const Deck deck = deckAtStep(arguments.deck(allLessons()), arguments);
    if (!hasDisplay())
        throw Error(
            Text::tr("there is no display for the window; barylab --help lists the commands that need none"));
    MainWindow window(allLessons(), deck, Preferences::load(), arguments.value("lang"));
    if (arguments.sourceIsFile(allLessons()))
        window.files().adopt(arguments.source(),
                             arguments.has("preset") || arguments.has("set") || arguments.has("mistake"));
    window.show();
    QMetaObject::invokeMethod(
        &window,
        [&] {
            window.files().offerToLocateFiles();
            window.files().offerRecovery();
        },
        Qt::QueuedConnection);
    return QApplication::exec();
}

int run() {
    setLanguage(languageFor());
    // Parsed again once the language is known, so that even a complaint about the arguments is in it.
    if (const Arguments early(QCoreApplication::arguments()); early.has("lang"))
        setLanguage(early.value("lang"));
    const Arguments arguments(QCoreApplication::arguments());
    arguments.check();
    if (arguments.command() == Command::Window)
        return runWindow(arguments);
    const Progress progress = draws(arguments.command()) ? terminalProgress() : Progress();
    const Printout printout = runCommand(arguments, allLessons(), progress);
    for (const QString& warning : printout.warnings)
        print(stderr, "barylab: " + Text::tr("warning: %1").arg(warning) + "\n");
    if (!print(stdout, printout.output))
        throw Error(Text::tr("cannot write to standard output"));
    return 0;
}

} // namespace
} // namespace barylab

int main(int argc, char** argv) {
    using namespace barylab;
    QCoreApplication::setOrganizationName("Barylab");
    QCoreApplication::setApplicationName("Barylab");
    QCoreApplication::setApplicationVersion(BARYLAB_VERSION);
    QGuiApplication::setDesktopFileName("barylab");
    QStringList words;
    for (int i = 0; i < argc; ++i)
        words << QString::fromLocal8Bit(argv[i]);
    const auto application = makeApplication(Arguments(words).command(), argc, argv);
    try {
        return run();
    } catch (const std::exception& error) {
        print(stderr, "barylab: " + QString::fromUtf8(error.what()) + "\n");
        return dynamic_cast<const InputError*>(&error) ? badInputStatus : failureStatus;
    }
}
