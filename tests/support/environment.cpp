#include "tests/support/environment.h"

#include "app/settings/language.h"

#include <QSettings>

namespace barylab::testing {

Environment::Environment(int& argc, char** argv) {
    for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
        qputenv(name, home_.path().toLocal8Bit());
    qputenv("LC_ALL", "C.UTF-8");
    qunsetenv("LANGUAGE");
    QCoreApplication::setOrganizationName("Barylab");
    QCoreApplication::setApplicationName("Barylab");
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, home_.path());
    application_ = std::make_unique<QApplication>(argc, argv);
    setLanguage("en");
}

} // namespace barylab::testing
