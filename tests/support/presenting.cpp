#include "tests/support/presenting.h"

#include <QApplication>
#include <QTest>

namespace barylab::testing {

Presenter& startPresenting(Driver& driver) {
    driver.key(Qt::Key_F5);
    for (QWidget* widget : QApplication::topLevelWidgets())
        if (widget->objectName() == "presenter" && QTest::qWaitForWindowExposed(widget)) {
            settle();
            return static_cast<Presenter&>(*widget);
        }
    throw Error("no presenter");
}

} // namespace barylab::testing
