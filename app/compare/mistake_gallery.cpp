#include "app/compare/mistake_gallery.h"

#include "app/compare/compare_dialog.h"

#include <QBoxLayout>
#include <QEvent>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPainter>
#include <QRegularExpression>
#include <QStyledItemDelegate>

namespace barylab {
namespace {

constexpr QSizeF cardSize(304, 258);
constexpr QRectF thumbnailBox(11, 11, 282, 176);

class CardPainter : public QStyledItemDelegate {
public:
    CardPainter(const std::vector<MistakeGallery::Card>& cards, const Look& look, QObject* parent)
        : QStyledItemDelegate(parent), cards_(cards), look_(look) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return (cardSize * look_.scale).toSize();
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const MistakeGallery::Card& card = cards_[index.row()];
        painter->save();
        painter->translate(option.rect.topLeft());
        painter->scale(look_.scale, look_.scale);
        Figure figure(*painter, {{}, cardSize}, look_.figureStyle());
        const bool chosen = option.state.testAnyFlags(QStyle::State_Selected | QStyle::State_MouseOver);
        figure.rounded(figure.area().adjusted(5, 5, -5, -5), 6, Ink::Paper, chosen ? Ink::Accent : Ink::Rule);
        if (card.thumbnail && !card.thumbnail->isNull()) {
            const QRectF box = fittedInto(thumbnailBox, *card.thumbnail);
            figure.image(box, *card.thumbnail, 2 * card.thumbnail->width() > box.width());
            figure.outline(box, {Ink::Rule});
        } else {
            figure.rounded(thumbnailBox, 3, Ink::Grid);
        }
        const Qt::Alignment topLeft = Qt::AlignLeft | Qt::AlignTop;
        const QRectF words(15, thumbnailBox.bottom() + 7, cardSize.width() - 30, 36);
        figure.paragraph(words, card.mistake.symptom, {{Face::SansBold, 13}, Ink::Text, topLeft});
        const Type sourceType{Face::Sans, 12};
        const QString source = card.lesson->info().shortTitle + " · " + card.mistake.title;
        figure.text(words.bottomLeft() + QPointF(0, 3), elideText(sourceType, source, words.width()),
                    {sourceType, Ink::Muted, topLeft});
        painter->restore();
    }

private:
    const std::vector<MistakeGallery::Card>& cards_;
    Look look_;
};

/// Whether every word of the query is somewhere on the card. Chinese has no spaces, so each of its
/// characters counts as a word.
bool cardMatches(const MistakeGallery::Card& card, const QString& query) {
    static const QRegularExpression word(R"((?=\p{L})\p{Han}|(?:(?!\p{Han})[\p{L}\p{N}])+)");
    const Mistake& mistake = card.mistake;
    const LessonInfo lesson = card.lesson->info();
    const QString text = QStringList{mistake.symptom, mistake.title,     mistake.cause, mistake.id,
                                     lesson.title,    lesson.shortTitle, lesson.id}
                             .join(' ');
    for (auto words = word.globalMatch(query.normalized(QString::NormalizationForm_KC)); words.hasNext();)
        if (!text.contains(words.next().captured(), Qt::CaseInsensitive))
            return false;
    return true;
}

} // namespace

MistakeGallery::MistakeGallery(Document& document, const Look& look, QWidget* parent)
    : QDialog(parent), document_(document), look_(look), list_(new QListWidget), count_(new QLabel) {
    setObjectName("mistakeGallery");
    setWindowTitle(Text::tr("Mistakes by symptom"));
    setAttribute(Qt::WA_DeleteOnClose);
    for (const Lesson* lesson : document.catalogue())
        for (const Mistake& mistake : lesson->mistakes()) {
            cards_.push_back({lesson, mistake});
            (new QListWidgetItem(mistake.symptom, list_))->setToolTip(plainToolTip(mistake.cause));
        }
    list_->setObjectName("galleryCards");
    list_->setAccessibleName(windowTitle());
    list_->setItemDelegate(new CardPainter(cards_, look, list_));
    list_->setViewMode(QListView::IconMode);
    list_->setMovement(QListView::Static);
    list_->setResizeMode(QListView::Adjust);
    list_->setVerticalScrollMode(QListView::ScrollPerPixel);
    list_->setMouseTracking(true);
    list_->viewport()->installEventFilter(this);
    for (const auto signal : {&QListWidget::clicked, &QListWidget::activated})
        connect(list_, signal, this, [this](const QModelIndex& index) { compare(index.row()); });

    auto* query = new QLineEdit;
    query->setObjectName("galleryFilter");
    query->setPlaceholderText(Text::tr("What looks wrong? Try “texture bends” or “speckles”"));
    query->setAccessibleName(query->placeholderText());
    query->setClearButtonEnabled(true);
    connect(query, &QLineEdit::textChanged, this, &MistakeGallery::filter);
    connect(query, &QLineEdit::returnPressed, this, [this] { compare(list_->currentRow()); });
    count_->setObjectName("galleryCount");
    setRole(count_, "muted");

    auto* row = new QHBoxLayout;
    row->addWidget(query, 1);
    row->addWidget(count_);
    auto* column = new QVBoxLayout(this);
    column->addLayout(row);
    column->addWidget(list_, 1);
    resize(roomyDialogSize(*parent));
    filter({});
    query->setFocus();
}

bool MistakeGallery::eventFilter(QObject* watched, QEvent* event) {
    // Scrolling, filtering and resizing all end in a paint, and so does a thumbnail's arrival.
    if (event->type() == QEvent::Paint)
        drawNextThumbnail();
    return QDialog::eventFilter(watched, event);
}

void MistakeGallery::filter(const QString& query) {
    int shown = 0;
    list_->setCurrentRow(-1);
    for (int row = 0; row < list_->count(); ++row) {
        const bool matches = cardMatches(cards_[row], query);
        list_->setRowHidden(row, !matches);
        if (matches && ++shown == 1)
            list_->setCurrentRow(row);
    }
    count_->setText(shown == 0 ? Text::tr("No mistake fits. Try fewer words.")
                               : Text::tr("%1 of %2 mistakes").arg(shown).arg(cards_.size()));
}

void MistakeGallery::drawNextThumbnail() {
    for (int row = 0; row < list_->count() && !drawing_; ++row) {
        const Card& card = cards_[row];
        if (card.thumbnail || !list_->visualItemRect(list_->item(row)).intersects(list_->viewport()->rect()))
            continue;
        const auto deliver = [this, row](const QImage& thumbnail) {
            cards_[row].thumbnail = thumbnail;
            drawing_ = false;
            list_->viewport()->update();
        };
        const Triptych::Options options{thumbnailBox.size(), look_.scale * devicePixelRatioF(),
                                        look_.figureStyle()};
        drawing_ = true;
        task_.start(
            [deliver, options, wrong = showcaseOf(*card.lesson, card.mistake)] {
                Setup right = wrong;
                right.mistakes.clear();
                return [deliver, image = Triptych::of(*right.solve(), *wrong.solve(), options).wrong] {
                    deliver(image);
                };
            },
            [deliver](const QString& /*message*/) { deliver({}); }); // Compare will give the message
    }
}

void MistakeGallery::compare(int row) {
    // Some styles report one click as both a click and an activation.
    if (row < 0 || findChild<QDialog*>("compareDialog"))
        return;
    auto* dialog =
        new CompareDialog(document_, look_, showcaseOf(*cards_[row].lesson, cards_[row].mistake), this);
    connect(dialog, &QDialog::accepted, this, &QDialog::accept);
    dialog->open();
}

} // namespace barylab
