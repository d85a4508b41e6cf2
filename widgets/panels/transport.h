#pragma once

#include "widgets/document/document.h"
#include "widgets/panels/look.h"

#include <QTimer>
#include <QWidget>

class QAction;
class QComboBox;
class QLabel;
class QSlider;

namespace barylab {

/// Moves through the steps: buttons, a slider, and play at a chosen speed. Its `actions()` carry the
/// keys, and belong in a menu too.
class Transport : public QWidget {
public:
    Transport(Document& document, const Look& look);

    /// Switches Predict next on and off.
    QAction* predictAction() const { return predict_; }

private:
    QWidget* makePredictButton();
    QAction* addButton(Glyph glyph, const QString& name, const QKeySequence& key,
                       const std::function<void()>& run);
    void setPlaying(bool playing);
    void advance();
    void refresh();
    int stepsPerSecond() const;

    Document& document_;
    Look look_;
    QTimer timer_;
    Place playedPlace_;
    QAction* play_;
    QAction* predict_;
    QSlider* slider_;
    QLabel* position_;
    QComboBox* speed_;
};

} // namespace barylab
