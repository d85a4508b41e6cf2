#pragma once

#include "widgets/document/document.h"
#include "widgets/panels/look.h"

#include <QWidget>

namespace barylab {

/// The parameters of a setup, with a section for its mistakes (keys `mistakes.ID`).
Parameters controlsOf(Setup& setup);

/// The control of one parameter. It holds only the parameter's key, and finds the field afresh for
/// each edit.
class Editor : public QWidget {
public:
    struct Context {
        Document& document;
        const Look& look;
        QString key;
    };

    explicit Editor(const Context& context);
    virtual void display(const Field& field) = 0;

protected:
    /// Submits one edit of the field. If it is refused, the control goes back to the field's value.
    void submit(const std::function<void(const Field&)>& change, Document::Gesture gesture = 0);
    /// The label, or the symbol if the field has one.
    QWidget* makeCaption(const Field& field) const;

    Document& document_;
    const Look look_;
    const QString key_;
};

Editor* makeEditor(const Editor::Context& context, const Field& field);
Editor* makeNumericEditor(const Editor::Context& context, const Field& field);
Editor* makeFileEditor(const Editor::Context& context, const Field& field);
/// The check box that makes an optional value present.
Editor* makePresenceEditor(const Editor::Context& context, const Field& field);

} // namespace barylab
