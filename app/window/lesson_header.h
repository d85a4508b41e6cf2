#pragma once

#include "widgets/document/document.h"
#include "widgets/panels/look.h"

#include <QWidget>

class QComboBox;

namespace barylab {

/// Above the figure: the title, the preset with its prompt, and buttons for the given actions.
class LessonHeader : public QWidget {
public:
    /// The last action is the primary one.
    LessonHeader(Document& document, const Look& look, const QList<QAction*>& actions);

private:
    void refresh();

    Document& document_;
    QComboBox* presets_;
    QWidget* titleView_;
    QWidget* promptView_;
    const Lesson* listed_ = nullptr;
    QString title_, prompt_;
};

} // namespace barylab
