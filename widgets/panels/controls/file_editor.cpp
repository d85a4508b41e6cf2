#include "widgets/panels/choose_file.h"
#include "widgets/panels/controls/editor.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace barylab {
namespace {

/// The file's name with any warnings, and buttons to choose one and to find one that is gone.
class FileEditor : public Editor {
public:
    explicit FileEditor(const Context& context) : Editor(context), status_(plainLabel()) {
        auto* row = new QHBoxLayout;
        addButton(Text::tr("Open…"), &field::File::set, row);
        locate_ = addButton(Text::tr("Locate…"), &field::File::relocate, row);
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins({});
        column->setSpacing(look_.px(4));
        column->addWidget(status_);
        column->addLayout(row);
    }

    void display(const Field& field) override {
        file_ = std::get<field::File>(field.kind);
        const QString name = file_.path.section('/', -1);
        QStringList lines{name.isEmpty() ? file_.extensions.join(", ").toUpper() : name};
        for (const QString& warning :
             file_.problem.isEmpty() ? file_.warnings : QStringList{Text::tr("It cannot be read.")})
            lines << "⚠ " + warning;
        status_->setText(lines.mid(0, 6).join('\n'));
        locate_->setVisible(!file_.problem.isEmpty());
    }

private:
    QPushButton* addButton(const QString& text, std::function<void(const QString&)> field::File::*use,
                           QBoxLayout* row) {
        auto* button = new QPushButton(text);
        button->setFocusPolicy(Qt::TabFocus);
        setRole(button, "small");
        row->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, use] {
            try {
                if (const QString path = chooseFile(window(), field::File(file_)); !path.isEmpty())
                    submit([&](const Field& f) { (std::get<field::File>(f.kind).*use)(path); });
            } catch (const InputError& error) {
                emit document_.refused(error.message());
            }
        });
        return button;
    }

    field::File file_; ///< only to read: its setters are bound to a state that is gone
    QLabel* status_;
    QPushButton* locate_;
};

} // namespace

Editor* makeFileEditor(const Editor::Context& context, const Field& /*field*/) {
    return new FileEditor(context);
}

} // namespace barylab
