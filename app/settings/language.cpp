#include "app/settings/language.h"

#include "widgets/lesson/find_by_id.h"

#include <QLibraryInfo>
#include <QTranslator>

namespace barylab {

QString languageFor(const QStringList& uiLanguages) {
    for (const QString& name : uiLanguages) {
        const QLocale locale(name);
        if (locale.language() == QLocale::Chinese)
            return locale.script() == QLocale::TraditionalChineseScript ? "zh_TW" : "zh_CN";
        if (locale.language() == QLocale::English)
            break;
    }
    return "en";
}

void setLanguage(const QString& id) {
    const QString known = findById(languages, &Language::id, QString(id).replace('-', '_'),
                                   Text::tr("unknown language “%1”; the languages are %2"))
                              .id;
    qDeleteAll(qApp->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    QLocale::setDefault(QLocale(known));
    if (known == "en")
        return;
    for (const QString& stem : {QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_",
                                QString(":/translations/barylab_")}) {
        auto* translator = new QTranslator(qApp);
        if (translator->load(stem + known))
            QCoreApplication::installTranslator(translator);
    }
}

} // namespace barylab
