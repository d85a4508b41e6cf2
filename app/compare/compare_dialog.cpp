#include "app/compare/compare_dialog.h"

#include "widgets/compare/parting.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QPushButton>

namespace barylab {
namespace {

QPushButton* compareButton(const char* name, const QString& text) {
    QPushButton* button = dialogButton(name, text);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

} // namespace

QSize roomyDialogSize(const QWidget& parent) {
    const QWidget* window = parent.window();
    return window->parentWidget() ? roomyDialogSize(*window->parentWidget()) : window->size() - QSize(8, 44);
}

QString offerFor(const Lesson& lesson, const Mistake& mistake) {
    return Text::tr("No effect here: see it in “%1”").arg(showcaseOf(lesson, mistake).currentPreset().title);
}

CompareDialog::CompareDialog(Document& document, const Look& look, Setup setup, QWidget* parent)
    : QDialog(parent), document_(document), mistakes_(setup.lesson->mistakes()),
      view_(new CompareView(look, [this] { refresh(); })) {
    setObjectName("compareDialog");
    setWindowTitle(Text::tr("Compare: %1").arg(setup.lesson->info().title));
    setAttribute(Qt::WA_DeleteOnClose);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    for (QLayout* row : {choosers(), stepButtons(look)}) {
        row->setContentsMargins(look.px(12), look.px(5), look.px(12), look.px(5));
        row->setSpacing(look.px(8));
        column->addLayout(row);
    }
    column->insertWidget(1, view_, 1);
    resize(roomyDialogSize(*parent));

    const auto on = std::ranges::find(mistakes_, setup.mistakes.value(0), &Mistake::id);
    mistake_->setCurrentIndex(on == mistakes_.end() ? 0 : static_cast<int>(on - mistakes_.begin()));
    compareOn(std::move(setup));
    view_->setFocus();
}

QLayout* CompareDialog::choosers() {
    mistake_ = new QComboBox;
    mistake_->setObjectName("comparedMistake");
    mistake_->setAccessibleName(Text::tr("Common mistakes"));
    for (const Mistake& mistake : mistakes_)
        mistake_->addItem(mistake.title);
    connect(mistake_, &QComboBox::activated, this, [this] { compareOn(view_->setup()); });

    offer_ = compareButton("compareOffer", {});
    setRole(offer_, "primary");
    connect(offer_, &QPushButton::clicked, this,
            [this] { view_->compare(showcaseOf(*view_->setup().lesson, chosenMistake())); });

    figures_ = new QCheckBox(Text::tr("The lesson's figure"));
    figures_->setObjectName("compareFigures");
    connect(figures_, &QCheckBox::toggled, this,
            [this](bool on) { view_->prefer(on ? Triptych::Source::Figures : Triptych::Source::Buffers); });

    panel_ = new QComboBox;
    panel_->setObjectName("comparePanel");
    panel_->setAccessibleName(Text::tr("Show"));
    panel_->setToolTip(Text::tr("Keys 0 to 3"));
    panel_->addItems({Text::tr("Side by side"), Text::tr("Correct"), Text::tr("With the mistake"),
                      Text::tr("Difference")});
    connect(panel_, &QComboBox::currentIndexChanged, this, [this](int index) {
        view_->enlarge(index > 0 ? std::optional(static_cast<ComparisonLayout::Panel>(index - 1))
                                 : std::nullopt);
    });
    for (int index = 0; index < panel_->count(); ++index)
        addAction(panel_->itemText(index), QKeySequence(Qt::Key_0 + index), this,
                  [this, index] { panel_->setCurrentIndex(index); });

    auto* row = new QHBoxLayout;
    row->addWidget(mistake_);
    row->addWidget(offer_);
    row->addStretch();
    row->addWidget(figures_);
    row->addWidget(panel_);
    return row;
}

QLayout* CompareDialog::stepButtons(const Look& look) {
    const auto jumper = [this](const char* name, const QString& text, const QKeySequence& key, auto target) {
        const auto jump = [this, target] {
            if (const std::optional<Comparison>& runs = view_->comparison())
                view_->goTo(target(*runs, view_->key()).value_or(view_->key()));
        };
        QPushButton* button = compareButton(name, text);
        button->setToolTip(key.toString(QKeySequence::NativeText));
        connect(button, &QPushButton::clicked, this, jump);
        addAction(text, key, this, jump); // a button's own shortcut does not repeat
        return button;
    };
    back_ =
        jumper("compareBack", Text::tr("Previous step"), Qt::Key_Left,
               [](const Comparison& runs, StepKey key) { return keyBefore(*runs.right, *runs.wrong, key); });
    forward_ =
        jumper("compareForward", Text::tr("Next step"), Qt::Key_Right,
               [](const Comparison& runs, StepKey key) { return keyAfter(*runs.right, *runs.wrong, key); });
    parting_ = jumper("compareParting", Text::tr("Where they first part"), Qt::Key_Home,
                      [](const Comparison& runs, StepKey /*key*/) { return runs.parting; });
    back_->setIcon(glyphIcon(Glyph::Back, (*look.theme)(Ink::Text)));
    forward_->setIcon(glyphIcon(Glyph::Forward, (*look.theme)(Ink::Text)));
    open_ = compareButton("compareOpen", Text::tr("Open this step in the lesson"));
    open_->setDefault(true);
    setRole(open_, "primary");
    connect(open_, &QPushButton::clicked, this, &CompareDialog::openInLesson);
    QPushButton* close = compareButton("compareClose", Text::tr("Close"));
    connect(close, &QPushButton::clicked, this, &QDialog::reject);

    auto* row = new QHBoxLayout;
    for (QPushButton* button : {back_, forward_, parting_})
        row->addWidget(button);
    row->addStretch();
    row->addWidget(open_);
    row->addWidget(close);
    return row;
}

const Mistake& CompareDialog::chosenMistake() const {
    return mistakes_.at(mistake_->currentIndex());
}

void CompareDialog::compareOn(Setup setup) {
    setup.mistakes = {chosenMistake().id};
    view_->compare(setup);
}

void CompareDialog::refresh() {
    const std::optional<Comparison>& runs = view_->comparison();
    const bool idle = runs && !runs->shows;
    if (idle)
        offer_->setText(offerFor(*runs->setup.lesson, chosenMistake()));
    offer_->setVisible(idle);
    figures_->setVisible(view_->triptych() && view_->triptych()->buffersDiffer);
    back_->setEnabled(runs && keyBefore(*runs->right, *runs->wrong, view_->key()));
    forward_->setEnabled(runs && keyAfter(*runs->right, *runs->wrong, view_->key()));
    parting_->setEnabled(runs && runs->parting);
    open_->setEnabled(runs.has_value());
}

void CompareDialog::openInLesson() {
    const std::optional<Comparison>& runs = view_->comparison();
    if (!runs)
        return;
    Setup setup = runs->setup;
    setup.step = runs->wrong->stepAt(view_->key());
    // A slide keeps its own numbers, so any others go to the lesson's draft.
    const QString name = Text::tr("Change %1").arg(chosenMistake().title);
    if (document_.setup().lesson != setup.lesson || document_.setup().values != setup.values)
        document_.openDraft(name, {setup});
    else if (document_.setup().mistakes != setup.mistakes)
        document_.edit(name, [&](Setup& shown) { shown = setup; });
    if (!document_.solution()->shareDone()) // an early stage may not have the step yet
        document_.goToKey(view_->key());
    accept();
}

} // namespace barylab
