#pragma once

#include "app/export/pages.h"
#include "app/window/export_form.h"
#include "widgets/document/background_task.h"
#include "widgets/panels/look.h"

#include <QDialog>
#include <QTimer>

class QLabel;
class QPlainTextEdit;
class QSlider;
class QStackedWidget;

namespace barylab {

/// Every export option beside a live preview.
class ExportDialog : public QDialog {
public:
    ExportDialog(const Deck& deck, const Look& look, const ExportChoices& initial, QWidget* parent);

    /// What was done, for the window to report once the dialog has closed.
    const QString& outcome() const { return outcome_; }
    /// Of a dialog that was accepted.
    ExportChoices choices() const { return {form_->format(), form_->options().picture, folder_}; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Preview;
    static Preview previewOf(const Deck& deck, Format format, ExportOptions options, int page, QSize room);
    void preview();
    void showPreview(const Preview& found);
    void showProblem(const QString& message);
    void save();
    void copy();

    Deck deck_;
    QString folder_;
    QString outcome_;
    ExportForm* form_;
    QStackedWidget* previews_;
    QLabel* picture_;
    QPlainTextEdit* text_;
    QSlider* page_;
    QLabel* status_;
    QLabel* problem_;
    QPushButton *save_, *copy_;
    QTimer previewTimer_;
    BackgroundTask previewing_;
};

} // namespace barylab
