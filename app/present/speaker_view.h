#pragma once

#include "widgets/document/document.h"

#include <QWidget>

class QLabel;
class QPlainTextEdit;

namespace barylab {

/// For the lecturer's own display: where the talk is, the slide's notes, and what comes next.
class SpeakerView : public QWidget {
public:
    /// It never takes the keys from `presenter`.
    SpeakerView(Document& document, QWidget* presenter, QScreen& screen);

private:
    void refresh();

    Document& document_;
    QLabel* position_;
    QPlainTextEdit* notes_;
    QLabel* next_;
};

} // namespace barylab
