#include "widgets/panels/controls/control_panel.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace barylab {
namespace {

/// `titled` is false where a section's heading or a list's combo box already names the field.
void appendRows(std::vector<ControlRow>& rows, const Field& field, const QString& key, bool titled) {
    if (!field.shown)
        return;
    if (field.present) {
        rows.push_back({ControlRow::Presence, key, field});
        if (!*field.present)
            return;
        titled = false;
    }
    const auto* record = std::get_if<field::Record>(&field.kind);
    const auto* list = std::get_if<field::List>(&field.kind);
    if ((record || list) && titled && !field.label.isEmpty())
        rows.push_back({ControlRow::Heading, key, {.label = field.label}});
    if (record) {
        for (const Field& child : record->fields)
            appendRows(rows, child, key + "." + child.key, true);
    } else if (list && !list->selected) {
        for (int i = 0; i < list->size; ++i)
            appendRows(rows, list->item(i), key + "." + QString::number(i), true);
    } else {
        rows.push_back({ControlRow::Control, key, field});
        if (list && list->size > 0)
            appendRows(rows, list->item(list->chosen()), key + "." + QString::number(list->chosen()), false);
    }
}

/// A quantity of the formulas that follows from the other parameters, as a weight does from P.
bool isWorkedOut(const ControlRow& row) {
    return !row.field.saved && !row.field.symbol.isEmpty();
}

} // namespace

std::vector<ControlRow> rowsOf(const Section& section) {
    std::vector<ControlRow> rows;
    for (const Field& field : section.fields)
        appendRows(rows, field, field.key, field.label != section.title);
    return rows;
}

ControlPanel::ControlPanel(Document& document, const Look& look, Scope scope, QWidget* parent)
    : QScrollArea(parent), document_(document), look_(look), scope_(scope) {
    setObjectName("controls");
    setAccessibleName(Text::tr("Controls"));
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    if (scope == Everything)
        setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn); // or the controls would shift as sections fold
    setFocusPolicy(Qt::NoFocus);
    setMinimumWidth(look.px(252));
    auto* body = new QWidget;
    body->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setRole(body, "panel");
    column_ = new QVBoxLayout(body);
    column_->setContentsMargins(look.px(12), look.px(4), look.px(4), look.px(10));
    column_->setSpacing(look.px(4));
    column_->addStretch();
    setWidget(body);
    connect(&document, &Document::changed, this, &ControlPanel::refresh);
    connect(&document, &Document::stepChanged, this, [this, predicting = document.isPredicting()]() mutable {
        if (std::exchange(predicting, document_.isPredicting()) != document_.isPredicting())
            refresh();
    });
    refresh();
}

void ControlPanel::refresh() {
    Setup setup = document_.setup();
    const QString lessonId = setup.lesson->info().id;
    std::vector<QWidget*> wanted;
    if (scope_ == Everything)
        for (const Link& link : document_.solution()->links())
            wanted.push_back(linkButton(static_cast<int>(wanted.size()), link.label));
    for (const Section& section : controlsOf(setup)) {
        std::vector<ControlRow> rows = rowsOf(section);
        if (scope_ == AtHand)
            std::erase_if(rows, [this](const ControlRow& row) {
                return !row.key.startsWith("mistakes.") && !document_.slide().controls.contains(row.key);
            });
        if (document_.isPredicting())
            std::erase_if(rows, isWorkedOut);
        if (rows.empty())
            continue;
        const QString id = lessonId + "/" + section.title;
        wanted.push_back(heading(section, id));
        if (!isFolded(section, id))
            for (const ControlRow& row : rows)
                wanted.push_back(widgetFor(row, lessonId));
    }
    if (wanted != arranged_)
        arrange(wanted);
}

bool ControlPanel::isFolded(const Section& section, const QString& id) const {
    return folded_.contains(id) ? folded_.at(id) : section.folded && scope_ == Everything;
}

QWidget* ControlPanel::heading(const Section& section, const QString& id) {
    QWidget*& widget = widgets_[id];
    if (widget)
        return widget;
    auto* button = new QToolButton;
    setRole(button, "section");
    button->setText(section.title);
    button->setAccessibleName(section.title);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setIconSize({look_.px(9), look_.px(9)});
    button->setMinimumHeight(look_.px(25));
    const auto setFolded = [this, button, id](bool folded) {
        folded_[id] = folded;
        button->setIcon(glyphIcon(folded ? Glyph::Folded : Glyph::Unfolded, (*look_.theme)(Ink::Faint)));
    };
    setFolded(isFolded(section, id));
    connect(button, &QToolButton::clicked, this, [this, id, setFolded] {
        setFolded(!folded_[id]);
        refresh();
    });
    return widget = button;
}

QWidget* ControlPanel::widgetFor(const ControlRow& row, const QString& lessonId) {
    const Field& field = row.field;
    QWidget*& widget =
        widgets_[QStringList{lessonId, row.key, QString::number(row.kind), field.label, field.symbol}.join(
            '\n')];
    if (row.kind == ControlRow::Heading) {
        if (!widget) {
            auto* label = new QLabel(field.label);
            label->setTextFormat(Qt::PlainText);
            setRole(label, "muted");
            widget = label;
        }
        return widget;
    }
    if (!widget) {
        widget = (row.kind == ControlRow::Presence ? makePresenceEditor
                                                   : makeEditor)({document_, look_, row.key}, field);
        widget->setAccessibleName(field.label);
        widget->setAccessibleDescription(field.help);
        widget->setToolTip(
            plainToolTip(field.help.isEmpty() ? field.label : field.label + "\n" + field.help));
    }
    static_cast<Editor*>(widget)->display(field);
    return widget;
}

QWidget* ControlPanel::linkButton(int index, const QString& label) {
    QWidget*& widget = widgets_["link\n" + QString::number(index) + label];
    if (!widget) {
        auto* button = new QPushButton(label + " →");
        button->setFocusPolicy(Qt::TabFocus);
        button->setObjectName("link" + QString::number(index));
        setRole(button, "small");
        connect(button, &QPushButton::clicked, this,
                [this, index] { document_.follow(document_.solution()->linkAt(index, document_.step())); });
        widget = button;
    }
    return widget;
}

void ControlPanel::arrange(const std::vector<QWidget*>& wanted) {
    for (QWidget* widget : arranged_)
        column_->removeWidget(widget);
    arranged_ = wanted;
    std::erase_if(widgets_, [&](const auto& entry) {
        QWidget* widget = entry.second;
        if (std::ranges::find(wanted, widget) != wanted.end())
            return false;
        widget->setObjectName({});
        widget->setEnabled(false);
        widget->hide();
        widget->deleteLater();
        return true;
    });
    QWidget* previous = nullptr;
    for (QWidget* widget : wanted) {
        column_->insertWidget(column_->count() - 1, widget);
        if (isVisible()) // or the layout shows it only later
            widget->show();
        for (QWidget* part : QList{widget} + widget->findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
            if (part->focusPolicy() & Qt::TabFocus) {
                if (previous)
                    setTabOrder(previous, part);
                previous = part;
            }
    }
}

} // namespace barylab
