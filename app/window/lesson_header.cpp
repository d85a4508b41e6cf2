#include "app/window/lesson_header.h"

#include "app/compare/mistake_links.h"
#include "widgets/panels/figure_widget.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QMenu>
#include <QPushButton>

namespace barylab {
namespace {

/// One line of plain text, cut short where a label would force the window wider.
QWidget* elidedLine(const Look& look, const QString& text, Type type, Ink ink) {
    auto* view = new FigureWidget(
        look, {},
        [&text, type, ink](Figure& figure) {
            const QRectF area = figure.area();
            figure.text({0, area.center().y()}, elideText(type, text, area.width()),
                        {type, ink, Qt::AlignLeft | Qt::AlignVCenter});
        },
        Ink::Panel);
    view->setMinimumSize(look.px(80), look.px(type.size * 1.4));
    return view;
}

/// The mistake switches again, since in a small window their section is out of sight.
QWidget* mistakesButton(Document& document) {
    auto* button = new QPushButton(Text::tr("Common mistakes") + " ▾");
    button->setObjectName("mistakes");
    button->setFocusPolicy(Qt::TabFocus);
    setRole(button, "link");
    QObject::connect(button, &QPushButton::clicked, [button, &document] {
        auto* menu = new QMenu(button);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        menu->setToolTipsVisible(true);
        for (const Mistake& mistake : document.setup().lesson->mistakes()) {
            QAction* action = menu->addAction(mistake.title, menu, [&document, mistake](bool on) {
                document.edit(Text::tr("Change %1").arg(mistake.title),
                              [&](Setup& setup) { setup.setMistake(mistake.id, on); });
            });
            action->setCheckable(true);
            action->setChecked(document.setup().mistakes.contains(mistake.id));
            action->setToolTip(plainToolTip(mistake.cause));
        }
        menu->popup(button->mapToGlobal(button->rect().bottomLeft()));
    });
    return button;
}

} // namespace

LessonHeader::LessonHeader(Document& document, const Look& look, const QList<QAction*>& actions)
    : document_(document) {
    setRole(this, "header");
    titleView_ = elidedLine(look, title_, {Face::SansBold, 17}, Ink::Text);
    promptView_ = elidedLine(look, prompt_, {Face::Sans, 13}, Ink::Muted);
    presets_ = new QComboBox;
    presets_->setObjectName("presets");
    presets_->setAccessibleName(Text::tr("Presets"));
    presets_->setToolTip(Text::tr("Presets"));
    presets_->setFocusPolicy(Qt::TabFocus);
    presets_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    presets_->setMinimumWidth(look.px(110));
    presets_->setMaxVisibleItems(24);
    connect(presets_, &QComboBox::activated, this, [this](int index) {
        document_.editDeck(Text::tr("Load a preset"), [=](Deck& deck) {
            Slide& slide = deck.current();
            slide.setup.loadPreset(slide.setup.lesson->presets().at(index).id);
            if (!deck.open.isSlide()) // a draft's title and note were about its old numbers
                slide = {slide.setup};
        });
    });

    auto* row = new QHBoxLayout;
    row->setSpacing(look.px(6));
    row->addWidget(titleView_, 1);
    row->addWidget(presets_);
    for (QAction* action : actions) {
        auto* button = new QPushButton(action->iconText());
        button->setFocusPolicy(Qt::TabFocus);
        button->setToolTip(action->shortcut().toString(QKeySequence::NativeText));
        if (action == actions.back())
            setRole(button, "primary");
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        row->addWidget(button);
    }
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(look.px(16), look.px(6), look.px(10), look.px(3));
    column->setSpacing(look.px(1));
    column->addLayout(row);
    auto* below = new QHBoxLayout;
    below->addWidget(promptView_, 1);
    below->addWidget(new MistakeLinks(document, look));
    below->addWidget(mistakesButton(document));
    column->addLayout(below);
    connect(&document, &Document::changed, this, &LessonHeader::refresh);
    refresh();
}

void LessonHeader::refresh() {
    const Setup& setup = document_.setup();
    const std::vector<Preset> presets = setup.lesson->presets();
    if (std::exchange(listed_, setup.lesson) != setup.lesson) {
        presets_->clear();
        for (const Preset& preset : presets)
            presets_->addItem(preset.title);
    }
    const auto current = std::ranges::find(presets, setup.preset, &Preset::id);
    presets_->setCurrentIndex(static_cast<int>(current - presets.begin()));

    const auto display = [](QWidget* view, QString& shown, const QString& text) {
        if (std::exchange(shown, text) == text)
            return;
        view->setAccessibleName(text);
        view->setToolTip(plainToolTip(text));
        view->update();
    };
    const Place& place = document_.deck().open;
    const QString title = document_.slide().shownTitle();
    display(titleView_, title_,
            place.isSlide() ? Text::tr("Slide %1: %2").arg(QString::number(place.slide + 1), title) : title);
    // A draft that came with a note, as a problem does, is no longer what its preset's prompt speaks of.
    const QString& note = document_.slide().notes;
    display(promptView_, prompt_,
            place.isSlide() || note.isEmpty() ? current->prompt : note.section('\n', 0, 0));
}

} // namespace barylab
