#include "widgets/panels/notice.h"

#include "widgets/panels/look.h"

#include <QAccessible>
#include <QStyle>

namespace barylab {

Notice::Notice(QWidget* over) : QLabel(over) {
    setObjectName("notice");
    setTextFormat(Qt::PlainText);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &QWidget::hide);
}

void Notice::say(const QString& message, bool isRefusal) {
    setRole(this, isRefusal ? "refusal" : "notice");
    style()->unpolish(this);
    style()->polish(this);
    setText(message);
    setMargin(fontMetrics().height() / 2);
    setWordWrap(false);
    const int fitting = std::min(sizeHint().width() + 2, parentWidget()->width() - 24);
    setWordWrap(true);
    resize(fitting, heightForWidth(fitting));
    move((parentWidget()->width() - width()) / 2, parentWidget()->height() - height() - 24);
    show();
    timer_.start(2000 + 50 * static_cast<int>(message.size()));
    QAccessibleEvent alert(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

} // namespace barylab
