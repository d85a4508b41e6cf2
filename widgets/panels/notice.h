#pragma once

#include <QLabel>
#include <QTimer>

namespace barylab {

/// A message that floats over the bottom of a widget for a few seconds, and takes no clicks.
class Notice : public QLabel {
public:
    explicit Notice(QWidget* over);

    void say(const QString& message, bool isRefusal = false);

private:
    QTimer timer_;
};

} // namespace barylab
