#include "app/window/slide_list.h"

#include "app/export/pictures.h"
#include "app/window/slide_dialog.h"

#include <QAction>
#include <QDropEvent>
#include <QGridLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace barylab {
namespace {

constexpr int thumbnailDelay = 200; // ms of quiet, so that a drag is not slowed

/// The picture above the title.
class ThumbnailDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        option->decorationPosition = QStyleOptionViewItem::Top;
        const QPixmap picture =
            option->icon.pixmap(option->decorationSize, option->widget->devicePixelRatioF());
        option->icon.addPixmap(picture, QIcon::Selected); // or the selection would tint it
    }
};

/// Reports a dropped row and leaves the moving to the document.
class ReorderableList : public QListWidget {
public:
    std::function<void(int from, int to)> moved;

protected:
    void dropEvent(QDropEvent* event) override {
        const QModelIndex target = indexAt(event->position().toPoint());
        const int gap =
            !target.isValid()
                ? count()
                : target.row() + (event->position().y() > visualRect(target).center().y() ? 1 : 0);
        const int from = currentRow();
        event->setDropAction(Qt::IgnoreAction);
        stopAutoScroll();
        setState(NoState);
        moved(from, gap > from ? gap - 1 : gap);
    }
};

} // namespace

SlideList::SlideList(Document& document, const Look& look) : document_(document), look_(look) {
    auto* list = new ReorderableList;
    list->moved = [this](int from, int to) { move(from, to); };
    list_ = list;
    list_->setObjectName("slideList");
    list_->setAccessibleName(Text::tr("Slides"));
    list_->setItemDelegate(new ThumbnailDelegate(list_));
    list_->setIconSize({look.px(144), look.px(81)});
    list_->setUniformItemSizes(true);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    list_->setDragDropMode(QAbstractItemView::InternalMove);
    list_->setContextMenuPolicy(Qt::ActionsContextMenu);
    auto* note = new QLabel(Text::tr("Set up a figure and add it as a slide. Help has example lectures."));
    note->setWordWrap(true);
    note->setMargin(look.px(10));
    setRole(note, "muted");
    emptyNote_ = note;

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, look.px(4), 0, look.px(6));
    column->addWidget(note);
    column->addWidget(list_, 1);
    addActionsAndButtons();

    thumbnailTimer_.setSingleShot(true);
    connect(&thumbnailTimer_, &QTimer::timeout, this, &SlideList::drawOneThumbnail);
    connect(list_->verticalScrollBar(), &QScrollBar::valueChanged, this,
            [this] { thumbnailTimer_.start(0); });
    connect(list_, &QListWidget::itemSelectionChanged, this, [this] {
        if (!list_->selectedItems().isEmpty())
            document_.openSlide(list_->row(list_->selectedItems().front()));
    });
    connect(list_, &QListWidget::itemDoubleClicked, this, &SlideList::editDetails);
    connect(&document, &Document::changed, this, &SlideList::refresh);
    connect(&document, &Document::stepChanged, this, [this] { thumbnailTimer_.start(thumbnailDelay); });
    refresh();
}

void SlideList::addActionsAndButtons() {
    const auto open = [this] { return document_.deck().open.slide; };
    addAction(Text::tr("Add as a slide…"), Qt::CTRL | Qt::Key_M, this, &SlideList::add);
    addAction(Text::tr("Details…"), Qt::Key_F2, this, &SlideList::editDetails);
    addAction(Text::tr("Duplicate"), Qt::CTRL | Qt::Key_D, this,
              [this] { insert(Text::tr("Duplicate a slide"), document_.slide(), true); });
    addAction(Text::tr("Delete"), Qt::CTRL | Qt::Key_Delete, this, &SlideList::remove);
    addAction(Text::tr("Move up"), Qt::ALT | Qt::Key_Up, this, [this, open] { move(open(), open() - 1); });
    addAction(Text::tr("Move down"), Qt::ALT | Qt::Key_Down, this,
              [this, open] { move(open(), open() + 1); });
    list_->addActions(actions());

    auto* grid = new QGridLayout;
    grid->setContentsMargins(look_.px(6), 0, look_.px(6), 0);
    grid->setSpacing(look_.px(4));
    for (int i = 0; i < 4; ++i) {
        QAction* action = actions()[i];
        auto* button = new QPushButton(action->text());
        setRole(button, "small");
        button->setFocusPolicy(Qt::TabFocus);
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
        grid->addWidget(button, i == 0 ? 0 : 1, std::max(0, i - 1), 1, i == 0 ? 3 : 1);
    }
    static_cast<QBoxLayout*>(layout())->addLayout(grid);
}

void SlideList::add() {
    constexpr int stepsWorthShowingWhole = 30;
    Slide slide{document_.setup(), document_.slide().title};
    if (document_.solution()->stepCount() > stepsWorthShowingWhole)
        slide.steps = {document_.step(), document_.step()};
    // A draft stays open, so that the next slide can be set up without changing this one.
    if (askSlideDetails(window(), slide, *document_.solution()))
        insert(Text::tr("Add a slide"), slide, document_.deck().open.isSlide());
}

void SlideList::editDetails() {
    if (Slide slide = document_.slide(); askSlideDetails(window(), slide, *document_.solution()))
        document_.editDeck(Text::tr("Change a slide's details"), [&](Deck& deck) { deck.current() = slide; });
}

void SlideList::insert(const QString& name, const Slide& slide, bool open) {
    document_.editDeck(name, [&](Deck& deck) {
        if (deck.slides.size() >= Deck::maxSlides)
            throw InputError(Text::tr("a deck holds at most %1 slides").arg(Deck::maxSlides));
        const int index = deck.open.isSlide() ? deck.open.slide + 1 : static_cast<int>(deck.slides.size());
        deck.slides.insert(deck.slides.begin() + index, slide);
        if (open)
            deck.open = {index};
    });
    if (!open)
        list_->scrollToBottom();
}

void SlideList::remove() {
    document_.editDeck(Text::tr("Delete a slide"), [](Deck& deck) {
        const Lesson& lesson = *deck.current().setup.lesson;
        deck.slides.erase(deck.slides.begin() + deck.open.slide);
        deck.open = {std::min(deck.open.slide, static_cast<int>(deck.slides.size()) - 1)};
        if (deck.slides.empty()) {
            deck.open.draft = lesson.info().id;
            deck.drafts.try_emplace(deck.open.draft, Slide{Setup::of(lesson)});
        }
    });
}

void SlideList::move(int from, int to) {
    document_.editDeck(Text::tr("Move a slide"), [=](Deck& deck) {
        const Slide slide = deck.slides.at(from);
        deck.slides.erase(deck.slides.begin() + from);
        deck.slides.insert(deck.slides.begin() + to, slide);
        deck.open = {to};
    });
}

void SlideList::refresh() {
    const Deck& deck = document_.deck();
    const int count = static_cast<int>(deck.slides.size());
    const QSignalBlocker quiet(list_);
    while (list_->count() > count)
        delete list_->takeItem(count);
    while (list_->count() < count) {
        QPixmap blank(list_->iconSize());
        blank.fill((*look_.theme)(Ink::Paper));
        list_->addItem(new QListWidgetItem(blank, {}));
    }
    drawn_.resize(count);
    for (int i = 0; i < count; ++i)
        if (const QString text = QString::number(i + 1) + "  " + deck.slides[i].shownTitle();
            list_->item(i)->text() != text) {
            list_->item(i)->setText(text);
            list_->item(i)->setToolTip(plainToolTip(deck.slides[i].shownTitle()));
        }
    const int open = deck.open.slide;
    list_->setCurrentRow(open, QItemSelectionModel::ClearAndSelect);
    emptyNote_->setVisible(count == 0);

    const std::array enabled{true, open >= 0, open >= 0, open >= 0, open > 0, open >= 0 && open + 1 < count};
    for (std::size_t i = 0; i < enabled.size(); ++i)
        actions()[static_cast<int>(i)]->setEnabled(enabled[i]);
    thumbnailTimer_.start(thumbnailDelay);
}

void SlideList::showEvent(QShowEvent* /*event*/) {
    thumbnailTimer_.start(0);
}

void SlideList::drawOneThumbnail() {
    const std::vector<Slide>& slides = document_.deck().slides;
    for (int i = 0; i < list_->count() && isVisible(); ++i) {
        if (!list_->visualItemRect(list_->item(i)).intersects(list_->viewport()->rect()) ||
            drawn_[i] == slides[i].setup)
            continue;
        drawn_[i] = slides[i].setup;
        // Drawn larger and shrunk, so that it is a picture of the slide and not a cramped figure.
        const QSize size = list_->iconSize() * devicePixelRatioF();
        const QImage picture = renderImage({slides[i], slides[i].setup.startSolving()},
                                           {.size = size * 2, .theme = look_.theme, .textScale = 1.3});
        QPixmap thumbnail =
            QPixmap::fromImage(picture.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
        thumbnail.setDevicePixelRatio(devicePixelRatioF());
        list_->item(i)->setIcon(thumbnail);
        return thumbnailTimer_.start(0);
    }
}

} // namespace barylab
