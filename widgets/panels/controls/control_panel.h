#pragma once

#include "widgets/panels/controls/editor.h"

#include <QScrollArea>

#include <map>

class QVBoxLayout;

namespace barylab {

/// One line of the panel: a heading, or the control of a field.
struct ControlRow {
    enum Kind { Heading, Control, Presence };
    Kind kind;
    QString key; ///< dotted
    Field field;
};

/// The visible controls of a section, with records and lists opened out.
std::vector<ControlRow> rowsOf(const Section& section);

/// The controls of the current lesson, made from its parameters and mistakes.
class ControlPanel : public QScrollArea {
public:
    enum Scope {
        Everything,
        AtHand ///< only the slide's chosen controls and the mistakes, for presenting
    };
    ControlPanel(Document& document, const Look& look, Scope scope, QWidget* parent = nullptr);

private:
    void refresh();
    QWidget* heading(const Section& section, const QString& id);
    QWidget* widgetFor(const ControlRow& row, const QString& lessonId);
    QWidget* linkButton(int index, const QString& label);
    bool isFolded(const Section& section, const QString& id) const;
    void arrange(const std::vector<QWidget*>& wanted);

    Document& document_;
    Look look_;
    Scope scope_;
    QVBoxLayout* column_;
    /// Widgets outlive refreshes, so that a control keeps its focus while its own edit is shown.
    std::map<QString, QWidget*> widgets_;
    std::vector<QWidget*> arranged_;
    std::map<QString, bool> folded_;
};

} // namespace barylab
