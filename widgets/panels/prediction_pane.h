#pragma once

#include "widgets/document/document.h"
#include "widgets/panels/look.h"
#include "widgets/practice/prediction.h"

#include <QStackedWidget>

class QLabel;
class QLineEdit;
class QPushButton;

namespace barylab {

/// Takes and marks the student's prediction. While no question is open, it shows `otherwise`.
class PredictionPane : public QStackedWidget {
public:
    /// `praise` is told of a right answer, since the pane may then be gone.
    PredictionPane(Document& document, const Look& look, QWidget* otherwise,
                   std::function<void(const QString&)> praise);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* makeForm(const Look& look);
    void refresh(bool takeFocus);
    void markWith(const std::function<Marking(const MarkScheme&)>& mark);
    void respond(const Marking& marking);
    void say(const QString& text, const char* role);

    Document& document_;
    Numbers numbers_;
    std::function<void(const QString&)> praise_;
    std::optional<Prediction> question_;
    QLineEdit* box_ = nullptr;
    QPushButton* check_ = nullptr;
    QPushButton* yes_ = nullptr;
    QPushButton* no_ = nullptr;
    QLabel* feedback_ = nullptr;
};

} // namespace barylab
