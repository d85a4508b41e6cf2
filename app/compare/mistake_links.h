#pragma once

#include "widgets/document/document.h"
#include "widgets/panels/look.h"

#include <QTimer>
#include <QWidget>

class QPushButton;

namespace barylab {

/// While a mistake is on, a way into Compare. While one is on to no effect, also a way to the preset
/// in which it shows.
class MistakeLinks : public QWidget {
public:
    MistakeLinks(Document& document, const Look& look);

    /// Whether it has yet to learn if the mistakes have an effect.
    bool isChecking() const { return checking_; }

private:
    void refresh();
    void check();

    Document& document_;
    QPushButton* offer_;
    QPushButton* compare_;
    std::optional<Setup> offered_;
    bool checking_ = false;
    QTimer pause_;
    BackgroundTask task_;
};

} // namespace barylab
