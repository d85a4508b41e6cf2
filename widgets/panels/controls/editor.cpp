#include "widgets/panels/controls/editor.h"

#include "widgets/panels/figure_widget.h"
#include "widgets/parameters/declare.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QWheelEvent>

namespace barylab {
namespace {

/// Scrolling the panel past a combo box must not change it.
class ComboBox : public QComboBox {
public:
    ComboBox() {
        setFocusPolicy(Qt::TabFocus);
        setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        setMinimumContentsLength(4);
    }

protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

QPushButton* smallButton(const QString& text, QBoxLayout* row) {
    auto* button = new QPushButton(text);
    button->setFocusPolicy(Qt::TabFocus);
    setRole(button, "small");
    row->addWidget(button, 1);
    return button;
}

template <class Layout>
Layout* tightLayout(QWidget* parent, const Look& look) {
    auto* layout = new Layout(parent);
    layout->setContentsMargins({});
    layout->setSpacing(look.px(4));
    return layout;
}

class CheckEditor : public Editor {
public:
    CheckEditor(const Context& context, const Field& field, bool presence)
        : Editor(context), presence_(presence) {
        box_ = new QCheckBox(QString(field.label).replace('&', "&&"));
        box_->setFocusPolicy(Qt::TabFocus);
        box_->setAccessibleName(field.label);
        if (key_.startsWith("mistakes."))
            setRole(box_, "mistake");
        tightLayout<QHBoxLayout>(this, look_)->addWidget(box_);
        connect(box_, &QCheckBox::clicked, this, [this](bool on) {
            submit([&](const Field& f) {
                if (presence_)
                    *f.present = on;
                else
                    std::get<field::Flag>(f.kind).set(on);
            });
        });
    }
    void display(const Field& field) override {
        box_->setChecked(presence_ ? *field.present : std::get<field::Flag>(field.kind).value);
    }

private:
    QCheckBox* box_;
    bool presence_;
};

/// A row of buttons where the options fit side by side, and else a combo box.
class ChoiceEditor : public Editor {
public:
    ChoiceEditor(const Context& context, const Field& field) : Editor(context) {
        const auto& options = std::get<field::Choice>(field.kind).options;
        const auto choose = [this](int index) {
            submit([&](const Field& f) { std::get<field::Choice>(f.kind).set(index); });
        };
        auto* column = tightLayout<QVBoxLayout>(this, look_);
        column->addWidget(makeCaption(field));
        double width = 0;
        for (const field::Option& option : options)
            width += textWidth({Face::Sans, 12}, option.label) + 13;
        if (width > 222) {
            combo_ = new ComboBox;
            combo_->setAccessibleName(field.label);
            for (const field::Option& option : options)
                combo_->addItem(option.label);
            connect(combo_, &QComboBox::activated, this, choose);
            column->addWidget(combo_);
            return;
        }
        auto* row = tightLayout<QHBoxLayout>(nullptr, look_);
        for (const field::Option& option : options) {
            QPushButton* button = smallButton(option.label, row);
            button->setCheckable(true);
            button->setAccessibleName(Text::tr("%1: %2").arg(field.label, option.label));
            buttons_.addButton(button, row->count() - 1);
        }
        connect(&buttons_, &QButtonGroup::idClicked, this, choose);
        column->addLayout(row);
    }
    void display(const Field& field) override {
        const int value = std::get<field::Choice>(field.kind).value;
        if (combo_)
            combo_->setCurrentIndex(value);
        else
            buttons_.button(value)->setChecked(true);
    }

private:
    QComboBox* combo_ = nullptr;
    QButtonGroup buttons_;
};

class WordsEditor : public Editor {
public:
    WordsEditor(const Context& context, const Field& field) : Editor(context), box_(new QLineEdit) {
        box_->setAccessibleName(field.label);
        box_->setMaxLength(field::Words::maxLength);
        auto* row = tightLayout<QHBoxLayout>(this, look_);
        row->addWidget(makeCaption(field));
        row->addWidget(box_, 1);
        connect(box_, &QLineEdit::editingFinished, this, [this] {
            if (box_->isModified())
                submit([this](const Field& f) { std::get<field::Words>(f.kind).set(box_->text()); });
        });
    }
    void display(const Field& field) override {
        if (const QString& value = std::get<field::Words>(field.kind).value; box_->text() != value)
            box_->setText(value);
    }

private:
    QLineEdit* box_;
};

class ActionEditor : public Editor {
public:
    ActionEditor(const Context& context, const Field& field) : Editor(context) {
        connect(smallButton(field.label, tightLayout<QHBoxLayout>(this, look_)), &QPushButton::clicked, this,
                [this] { submit([](const Field& f) { std::get<field::Action>(f.kind).run(); }); });
    }
    void display(const Field& /*field*/) override {}
};

/// Chooses, adds, removes and reorders the items of a list. The chosen item has editors of its own.
class ListEditor : public Editor {
public:
    ListEditor(const Context& context, const Field& field) : Editor(context), combo_(new ComboBox) {
        combo_->setAccessibleName(field.label);
        auto* column = tightLayout<QVBoxLayout>(this, look_);
        auto* row = tightLayout<QHBoxLayout>(nullptr, look_);
        column->addWidget(combo_);
        column->addLayout(row);
        connect(combo_, &QComboBox::activated, this, [this](int index) {
            submit([&](const Field& f) { *std::get<field::List>(f.kind).selected = index; });
        });
        add_ = addCommand(Text::tr("Add"), row, [](const field::List& list, int) {
            list.append();
            return list.size;
        });
        remove_ = addCommand(Text::tr("Remove"), row, [](const field::List& list, int i) {
            list.remove(i);
            return std::max(0, std::min(i, list.size - 2));
        });
        earlier_ = addCommand(Text::tr("Earlier"), row, [](const field::List& list, int i) {
            list.swap(i, i - 1);
            return i - 1;
        });
        later_ = addCommand(Text::tr("Later"), row, [](const field::List& list, int i) {
            list.swap(i, i + 1);
            return i + 1;
        });
    }

    void display(const Field& field) override {
        const auto& list = std::get<field::List>(field.kind);
        const int selected = list.chosen();
        while (combo_->count() > list.size)
            combo_->removeItem(list.size);
        for (int i = 0; i < list.size; ++i) {
            const QString label = list.item(i).label;
            if (i == combo_->count())
                combo_->addItem(label);
            else if (combo_->itemText(i) != label)
                combo_->setItemText(i, label);
        }
        combo_->setCurrentIndex(selected);
        add_->setEnabled(list.size < list.maxSize);
        remove_->setEnabled(list.size > list.minSize);
        earlier_->setEnabled(selected > 0);
        later_->setEnabled(selected + 1 < list.size);
    }

private:
    /// `command` returns the item to select afterwards.
    QPushButton* addCommand(const QString& text, QBoxLayout* row, int (*command)(const field::List&, int)) {
        QPushButton* button = smallButton(text, row);
        connect(button, &QPushButton::clicked, this, [this, command] {
            submit([&](const Field& f) {
                const auto& list = std::get<field::List>(f.kind);
                *list.selected = command(list, list.chosen());
            });
        });
        return button;
    }

    QComboBox* combo_;
    QPushButton *add_, *remove_, *earlier_, *later_;
};

} // namespace

Parameters controlsOf(Setup& setup) {
    std::vector<Field> switches;
    for (const Mistake& mistake : setup.lesson->mistakes()) {
        const auto set = [&setup, id = mistake.id](bool on) { setup.setMistake(id, on); };
        switches.push_back(declare::make({mistake.id, mistake.title, mistake.cause},
                                         field::Flag{setup.mistakes.contains(mistake.id), set}));
    }
    Parameters sections = setup.lesson->parameters(setup.values);
    if (!switches.empty())
        sections.insert(std::ranges::find_if(sections, &Section::folded),
                        {Text::tr("Common mistakes"), {declare::record({"mistakes"}, std::move(switches))}});
    return sections;
}

Editor::Editor(const Context& context) : document_(context.document), look_(context.look), key_(context.key) {
    setObjectName(key_);
}

void Editor::submit(const std::function<void(const Field&)>& change, Document::Gesture gesture) {
    if (!isEnabled())
        return; // retired: its parameter may be gone
    const auto changeField = [&](Setup& setup) {
        const Field field = findField(asRecord(controlsOf(setup)), key_);
        within(field.label, [&] { change(field); });
    };
    if (!document_.edit(Text::tr("Change %1").arg(accessibleName()), changeField, gesture)) {
        Setup setup = document_.setup();
        display(findField(asRecord(controlsOf(setup)), key_));
    }
}

QWidget* Editor::makeCaption(const Field& field) const {
    if (field.symbol.isEmpty()) {
        auto* label = new QLabel(field.label);
        label->setTextFormat(Qt::PlainText);
        return label;
    }
    const Formula symbol = math(field.symbol).tinted(field.tint);
    constexpr int size = 17;
    auto* caption = new FigureWidget(
        look_, {},
        [symbol](Figure& figure) {
            figure.formula({1, figure.area().center().y()}, symbol, size, Qt::AlignLeft | Qt::AlignVCenter);
        },
        Ink::Panel);
    caption->setFixedSize(look_.px(std::max(22.0, typeset(symbol, size).width + 3)), look_.px(23));
    return caption;
}

Editor* makePresenceEditor(const Editor::Context& context, const Field& field) {
    return new CheckEditor(context, field, true);
}

Editor* makeEditor(const Editor::Context& context, const Field& field) {
    if (std::holds_alternative<field::Numeric>(field.kind))
        return makeNumericEditor(context, field);
    if (std::holds_alternative<field::Flag>(field.kind))
        return new CheckEditor(context, field, false);
    if (std::holds_alternative<field::Choice>(field.kind))
        return new ChoiceEditor(context, field);
    if (std::holds_alternative<field::Words>(field.kind))
        return new WordsEditor(context, field);
    if (std::holds_alternative<field::List>(field.kind))
        return new ListEditor(context, field);
    if (std::holds_alternative<field::File>(field.kind))
        return makeFileEditor(context, field);
    return new ActionEditor(context, field);
}

} // namespace barylab
