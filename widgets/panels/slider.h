#pragma once

#include <QKeyEvent>
#include <QSlider>

namespace barylab {

/// A slider that leaves the wheel to the panel that it is in. It takes
/// the arrow keys from the steps only when it was reached with Tab.
class Slider : public QSlider {
public:
    Slider() : QSlider(Qt::Horizontal) { setFocusPolicy(Qt::TabFocus); }

protected:
    bool event(QEvent* event) override {
        if (event->type() == QEvent::ShortcutOverride) {
            const int key = static_cast<QKeyEvent*>(event)->key();
            event->setAccepted(key == Qt::Key_Left || key == Qt::Key_Right);
        }
        return QSlider::event(event);
    }
    void mousePressEvent(QMouseEvent* event) override {
        if (QWidget* typing = window()->focusWidget(); typing && typing->inherits("QLineEdit"))
            typing->clearFocus(); // or the next digits would land in a box that the user has left
        QSlider::mousePressEvent(event);
    }
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

} // namespace barylab
