#include "app/window/worksheet_dialog.h"

#include "app/export/worksheet.h"
#include "app/window/dialogs.h"
#include "widgets/lessons/catalogue.h"
#include "widgets/panels/background_job.h"
#include "widgets/panels/look.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QRandomGenerator>
#include <QSpinBox>

namespace barylab {
namespace {

class WorksheetDialog : public QDialog {
public:
    WorksheetDialog(QWidget* parent, QString folder) : QDialog(parent), folder_(std::move(folder)) {
        setObjectName("worksheetDialog");
        setWindowTitle(Text::tr("Worksheets"));
        auto* form = new QFormLayout;
        auto* column = new QVBoxLayout(this);
        column->setSizeConstraint(QLayout::SetFixedSize); // or Qt holds it to two thirds of the screen
        column->addLayout(form);
        const auto addRow = [&](const char* name, const QString& label, QWidget* widget) {
            widget->setObjectName(name);
            widget->setAccessibleName(label);
            form->addRow(label, widget);
        };
        title_->setMaxLength(Worksheet::maxTitleLength);
        title_->setPlaceholderText(Text::tr("Computer graphics exercises"));
        addRow("title", Text::tr("Title"), title_);
        form->addRow(Text::tr("Topics"), topicBoxes());
        level_->addItems({levelTitle(Level::Easy), levelTitle(Level::Hard)});
        addRow("level", Text::tr("Difficulty"), level_);
        variants_->setRange(1, Worksheet::maxVariants);
        variants_->setValue(30);
        addRow("variants", Text::tr("Variants"), variants_);
        seed_->setRange(0, std::numeric_limits<int>::max());
        seed_->setValue(QRandomGenerator::global()->bounded(100'000, 1'000'000));
        addRow("seed", Text::tr("Seed"), seed_);
        paper_->addItems({"A4", "Letter"});
        addRow("paper", Text::tr("Paper"), paper_);
        auto* note = new QLabel(Text::tr("Each student gets a numbered variant. The key goes into a second "
                                         "file, and only it names the seed: keep both to yourself."));
        note->setWordWrap(true);
        setRole(note, "muted");
        column->addWidget(note); // in the form, its wrapping would squeeze the topics

        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        buttons->addButton(save_, QDialogButtonBox::AcceptRole);
        setRole(save_, "primary");
        save_->setObjectName("save");
        save_->setDefault(true);
        connect(buttons, &QDialogButtonBox::accepted, this, &WorksheetDialog::save);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        column->addWidget(buttons);
    }

    QString outcome;

private:
    QWidget* topicBoxes() {
        auto* topics = new QWidget;
        auto* grid = new QGridLayout(topics);
        grid->setContentsMargins({});
        grid->setSizeConstraint(QLayout::SetMinimumSize);
        const int rows = static_cast<int>(exercises_.size() + 1) / 2;
        for (const Exercise& exercise : exercises_) {
            auto* box = new QCheckBox(exercise.title);
            box->setObjectName(exercise.id);
            box->setChecked(true);
            connect(box, &QCheckBox::toggled, this, [this] { save_->setEnabled(!chosen().topics.empty()); });
            grid->addWidget(box, static_cast<int>(boxes_.size()) % rows,
                            static_cast<int>(boxes_.size()) / rows);
            boxes_.push_back(box);
        }
        auto* all = new QPushButton(Text::tr("All or none"));
        all->setObjectName("allOrNone");
        setRole(all, "link");
        connect(all, &QPushButton::clicked, this, [this] {
            const bool check = !std::ranges::all_of(boxes_, &QCheckBox::isChecked);
            for (QCheckBox* box : boxes_)
                box->setChecked(check);
        });
        grid->addWidget(all, rows, 0, Qt::AlignLeft);
        return topics;
    }

    Worksheet chosen() const {
        Worksheet worksheet{{},
                            static_cast<std::uint32_t>(seed_->value()),
                            variants_->value(),
                            static_cast<Level>(level_->currentIndex()),
                            title_->text().trimmed(),
                            paper_->currentIndex() == 1};
        for (std::size_t i = 0; i < boxes_.size(); ++i)
            if (boxes_[i]->isChecked())
                worksheet.topics.push_back(exercises_[i]);
        return worksheet;
    }

    void save() {
        const QString sheets = askSavePath(this, folder_ + "/worksheet.pdf", "PDF", "pdf");
        if (sheets.isEmpty())
            return;
        const QString key = sheets.chopped(4) + "-key.pdf";
        if (QFileInfo::exists(key) && !mayReplace(this, key))
            return;
        reportingErrors(this, [&, worksheet = chosen()] {
            if (!runWithProgress(this, Text::tr("Exporting…"), [&](const Progress& progress) {
                    writeWorksheet(worksheet, sheets, key, progress);
                }))
                return;
            outcome =
                Text::tr("Exported %1").arg(QFileInfo(sheets).fileName() + ", " + QFileInfo(key).fileName());
            accept();
        });
    }

    QString folder_;
    Exercises exercises_ = allExercises();
    std::vector<QCheckBox*> boxes_;
    QLineEdit* title_ = new QLineEdit;
    QComboBox* level_ = new QComboBox;
    QSpinBox* variants_ = new QSpinBox;
    QSpinBox* seed_ = new QSpinBox;
    QComboBox* paper_ = new QComboBox;
    QPushButton* save_ = new QPushButton(Text::tr("Export…"));
};

} // namespace

QString askForWorksheet(QWidget* parent, const QString& folder) {
    WorksheetDialog dialog(parent, folder);
    dialog.exec();
    return dialog.outcome;
}

} // namespace barylab
