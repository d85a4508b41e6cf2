#pragma once

#include "widgets/panels/look.h"

namespace barylab {

/// What Barylab remembers between runs, outside any document.
struct Preferences {
    static constexpr std::array textSizes{100, 115, 130, 150, 200}; ///< per cent
    static constexpr int maxRecentFiles = 10;

    Look look;
    QString language; ///< the system's if empty
    QString display;  ///< the name of the screen to present on; the window's own if it is not there
    QStringList recentFiles;
    bool invitesDrag = false; ///< from the first start until the first drag

    /// The greatest of `textSizes` at which the window fits a screen.
    static int largestTextFor(QSize screen);

    static Preferences load();
    void save() const;
    void addRecentFile(const QString& path);
};

} // namespace barylab
