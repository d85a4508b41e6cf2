#pragma once

#include <QLocale>
#include <QString>

#include <array>

namespace barylab {

struct Language {
    const char* id;
    const char* ownName;
};
inline constexpr std::array languages{Language{"en", "English"}, Language{"zh_CN", "简体中文"},
                                      Language{"zh_TW", "繁體中文"}};

/// The first of the user's languages that Barylab speaks, or else English.
QString languageFor(const QStringList& uiLanguages = QLocale::system().uiLanguages());

/// Switches Barylab and Qt's own dialogs. Takes the id as people type it, and throws InputError.
void setLanguage(const QString& id);

} // namespace barylab
