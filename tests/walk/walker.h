#pragma once

#include "tests/support/driver.h"
#include "widgets/practice/dice.h"

#include <QTemporaryDir>
#include <QTimer>

namespace barylab::testing {

/// Works one window at random, as a restless student might.
class Walker {
public:
    /// Fewer than the undo limit, so that every edit can be taken back.
    static constexpr int mostActions = 200;

    explicit Walker(std::uint32_t seed);

    /// Does one thing. Throws Error if the window then shows a broken number.
    void act();
    /// Throws Error unless undoing everything restores the start.
    void undoEverything();

private:
    Deck firstDeck();
    QPoint pointIn(const QWidget& widget);
    void drag(QWidget& widget, QPoint from);
    void pressSomeKey(QWidget& window);
    /// Clicks, drags or types into one of the widgets inside another.
    void poke(QWidget& parent);
    void chooseFromMenu();
    void switchLesson();
    void exportFigure();
    /// Plays a little with the dialog or pop-up that is holding up an action, then dismisses it.
    void answerDialog();
    void closeOtherWindows();

    Dice dice_;
    Deck start_;
    Driver driver_;
    QTemporaryDir folder_;
    QTimer answering_;
};

} // namespace barylab::testing
