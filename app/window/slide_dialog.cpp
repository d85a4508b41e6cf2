#include "app/window/slide_dialog.h"

#include "app/window/step_range_editor.h"
#include "widgets/panels/controls/control_panel.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>

namespace barylab {
namespace {

/// Fills the list with every control of the slide, and returns their keys row by row.
QStringList listControls(QListWidget& list, const Slide& slide) {
    QStringList keys;
    Values values = slide.setup.values;
    for (const Section& section : slide.setup.lesson->parameters(values))
        for (const ControlRow& row : rowsOf(section)) {
            if (row.kind == ControlRow::Heading)
                continue;
            keys << row.key;
            auto* item = new QListWidgetItem(Text::tr("%1: %2").arg(section.title, row.field.label), &list);
            item->setCheckState(slide.controls.contains(row.key) ? Qt::Checked : Qt::Unchecked);
        }
    return keys;
}

} // namespace

bool askSlideDetails(QWidget* parent, Slide& slide, const Solution& solution) {
    QDialog dialog(parent);
    dialog.setObjectName("slideDialog");
    dialog.setWindowTitle(Text::tr("Slide details"));
    auto* title = new QLineEdit(slide.title);
    title->setMaxLength(Slide::maxTitleLength);
    title->setPlaceholderText(slide.setup.lesson->info().title);
    auto* notes = new QPlainTextEdit(slide.notes);
    notes->setTabChangesFocus(true);
    notes->setPlaceholderText(Text::tr("Shown only to you, on a second display."));
    auto* steps = new StepRangeEditor(Text::tr("Steps to show"));
    steps->setCount(solution.stepCount());
    steps->setRange(slide.stepsIn(solution));
    auto* controls = new QListWidget;
    const QStringList keys = listControls(*controls, slide);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* tooLong = new QLabel(Text::tr("needs text of at most %1 characters").arg(Slide::maxNotesLength));
    setRole(tooLong, "error");
    QObject::connect(notes, &QPlainTextEdit::textChanged, &dialog, [=] {
        tooLong->setVisible(notes->toPlainText().size() > Slide::maxNotesLength);
        buttons->button(QDialogButtonBox::Ok)->setEnabled(tooLong->isHidden());
    });

    auto* form = new QFormLayout(&dialog);
    const auto addRow = [&](const QString& label, QWidget* widget) {
        widget->setAccessibleName(label);
        form->addRow(label, widget);
    };
    addRow(Text::tr("Title"), title);
    addRow(Text::tr("Notes"), notes);
    form->addRow({}, tooLong);
    addRow(Text::tr("Steps to show"), steps);
    addRow(Text::tr("Controls at hand"), controls);
    form->addRow(buttons);
    tooLong->hide();
    dialog.resize(QSize(42, 33) * dialog.font().pixelSize());
    if (dialog.exec() != QDialog::Accepted)
        return false;

    slide.title = title->text().trimmed();
    slide.notes = notes->toPlainText();
    slide.steps =
        steps->range().count() == solution.stepCount() ? std::nullopt : std::optional(steps->range());
    for (int i = 0; i < keys.size(); ++i) {
        slide.controls.removeAll(keys[i]);
        if (controls->item(i)->checkState() == Qt::Checked)
            slide.controls << keys[i];
    }
    return true;
}

} // namespace barylab
