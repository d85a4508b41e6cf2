#include "app/present/speaker_view.h"

#include "widgets/panels/look.h"
#include "widgets/practice/prediction.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPlainTextEdit>
#include <QScreen>

namespace barylab {

SpeakerView::SpeakerView(Document& document, QWidget* presenter, QScreen& screen)
    : QWidget(presenter, Qt::Window | Qt::WindowDoesNotAcceptFocus), document_(document),
      position_(plainLabel("title")), notes_(new QPlainTextEdit), next_(plainLabel("muted")) {
    setObjectName("speakerView");
    setWindowTitle(Text::tr("Notes"));
    setAttribute(Qt::WA_ShowWithoutActivating);
    notes_->setReadOnly(true);
    notes_->setAccessibleName(Text::tr("Notes"));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(32, 24, 32, 24);
    column->setSpacing(16);
    column->addWidget(position_);
    column->addWidget(notes_, 1);
    column->addWidget(next_);
    connect(&document, &Document::changed, this, &SpeakerView::refresh);
    connect(&document, &Document::stepChanged, this, &SpeakerView::refresh);
    refresh();
    setScreen(&screen);
    setGeometry(screen.geometry());
    setWindowState(Qt::WindowFullScreen); // showFullScreen() would ask for the focus too
    show();
}

void SpeakerView::refresh() {
    const Deck& deck = document_.deck();
    const int index = deck.open.slide;
    position_->setText(
        Text::tr("Slide %1: %2").arg(QString::number(index + 1), document_.slide().shownTitle()));
    if (notes_->toPlainText() != document_.slide().notes)
        notes_->setPlainText(document_.slide().notes);
    if (const std::optional<Prediction> question = document_.question(Numbers()))
        next_->setText(Text::tr("The answer: %1").arg(question->written));
    else if (document_.step() < document_.slide().stepsIn(*document_.solution()).last)
        next_->setText(
            Text::tr("Next step: %1").arg(document_.solution()->step(document_.step() + 1, Numbers()).title));
    else if (index + 1 < std::ssize(deck.slides))
        next_->setText(Text::tr("Next slide: %1").arg(deck.slides[index + 1].shownTitle()));
    else
        next_->setText(Text::tr("This is the end."));
}

} // namespace barylab
