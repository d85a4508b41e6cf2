#pragma once

#include "app/compare/compare_view.h"
#include "widgets/document/document.h"

#include <QDialog>

class QCheckBox;
class QComboBox;

namespace barylab {

/// One mistake of a lesson against the right way. It leaves the document alone until the user asks
/// to see a step in the lesson, and is then accepted.
class CompareDialog : public QDialog {
public:
    /// Starts on the first mistake that is on in `setup`, or else on its lesson's first.
    CompareDialog(Document& document, const Look& look, Setup setup, QWidget* parent);

private:
    QLayout* choosers();
    QLayout* stepButtons(const Look& look);
    const Mistake& chosenMistake() const;
    void compareOn(Setup setup);
    void refresh();
    void openInLesson();

    Document& document_;
    std::vector<Mistake> mistakes_;
    CompareView* view_;
    QComboBox* mistake_ = nullptr;
    QComboBox* panel_ = nullptr;
    QCheckBox* figures_ = nullptr;
    QPushButton* offer_ = nullptr;
    QPushButton* back_ = nullptr;
    QPushButton* forward_ = nullptr;
    QPushButton* parting_ = nullptr;
    QPushButton* open_ = nullptr;
};

/// Most of the main window, less room for a title bar.
QSize roomyDialogSize(const QWidget& parent);

/// The words of a button that leads to the preset in which a mistake shows.
QString offerFor(const Lesson& lesson, const Mistake& mistake);

} // namespace barylab
