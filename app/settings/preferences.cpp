#include "app/settings/preferences.h"

#include "app/settings/language.h"

#include <QFileInfo>
#include <QSettings>

namespace barylab {

int Preferences::largestTextFor(QSize screen) {
    constexpr QSize neededAt100(960, 530);
    int largest = textSizes.front();
    for (const int percent : textSizes)
        if (neededAt100.width() * percent <= 100 * screen.width() &&
            neededAt100.height() * percent <= 100 * screen.height())
            largest = percent;
    return largest;
}

Preferences Preferences::load() {
    const QSettings settings;
    Preferences preferences;
    Look& look = preferences.look;
    if (const Theme* theme = findTheme(settings.value("theme").toString()))
        look.theme = theme;
    look.scale = std::clamp(settings.value("textSize").toInt(), textSizes.front(), textSizes.back()) / 100.0;
    look.decimals = std::clamp(settings.value("decimals", look.decimals).toInt(), 0, Numbers::maxDecimals);
    for (const Language& known : languages)
        if (settings.value("language") == known.id)
            preferences.language = known.id;
    preferences.display = settings.value("display").toString();
    preferences.recentFiles = settings.value("recentFiles").toStringList();
    preferences.invitesDrag = settings.value("invitesDrag", true).toBool();
    return preferences;
}

void Preferences::save() const {
    QSettings settings;
    settings.setValue("theme", look.theme->id);
    settings.setValue("textSize", look.px(100));
    settings.setValue("decimals", look.decimals);
    settings.setValue("language", language);
    settings.setValue("display", display);
    settings.setValue("recentFiles", recentFiles);
    settings.setValue("invitesDrag", invitesDrag);
}

void Preferences::addRecentFile(const QString& path) {
    const QString absolute = QFileInfo(path).absoluteFilePath();
    recentFiles.removeAll(absolute);
    recentFiles = QStringList{absolute} + recentFiles.mid(0, maxRecentFiles - 1);
    save();
}

} // namespace barylab
