#pragma once

#include "app/check/pixel_panes.h"
#include "widgets/document/document.h"

#include <QDialog>

class QLabel;
class QPlainTextEdit;
class QPushButton;
class QTabWidget;

namespace barylab {

/// Check my renderer: the open lesson's scene in numbers, and a student's image beside its picture.
class CheckDialog : public QDialog {
public:
    CheckDialog(Document& document, const Look& look, QString folder, QWidget* parent);

    void checkFile(const QString& path);

protected:
    void showEvent(QShowEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QWidget* imagePage(const Look& look);
    QWidget* numbersPage(const Look& look);
    void say(const QString& headline, const QStringList& details);
    /// Says what the open lesson needs, unless a verdict on it is on show.
    void followLesson();
    void describePixel(const Vec2i& pixel);
    void openPixel(const Vec2i& pixel, bool withMistakes);
    /// Empty if the user cancels. Throws InputError.
    QJsonObject sceneNumbers();
    void showNumbers();
    void saveNumbers();

    Document& document_;
    QString folder_, path_;
    std::shared_ptr<const check::Verdict> verdict_;
    Catalogue checkable_; ///< found when first needed
    QTabWidget* tabs_;
    check::PixelPanes* panes_ = nullptr;
    QLabel* headline_ = nullptr;
    QLabel* details_ = nullptr;
    QLabel* pixel_ = nullptr;
    QPushButton* again_ = nullptr;
    QPlainTextEdit* numbers_ = nullptr;
};

} // namespace barylab
