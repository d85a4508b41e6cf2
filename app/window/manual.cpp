#include "app/window/manual.h"

#include "widgets/panels/look.h"
#include "widgets/style/text.h"

#include <QBoxLayout>
#include <QFile>
#include <QLabel>
#include <QPushButton>
#include <QRegularExpression>
#include <QResizeEvent>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace barylab {
namespace {

/// As a link names a heading: "Typing numbers" is #typing-numbers.
QString anchorOf(const QString& heading) {
    static const QRegularExpression punctuation(R"([^\w\- ])",
                                                QRegularExpression::UseUnicodePropertiesOption);
    return heading.toLower().remove(punctuation).replace(' ', '-');
}

class PageBrowser : public QTextBrowser {
protected:
    void doSetSource(const QUrl& name, QTextDocument::ResourceType /*type*/) override {
        document()->setLayoutEnabled(false); // or Qt lays the page out again for every word that it reads
        QTextBrowser::doSetSource(name, QTextDocument::MarkdownResource);
        restyle();
        document()->setLayoutEnabled(true);
        scrollToAnchor(name.fragment());
    }

    void resizeEvent(QResizeEvent* event) override {
        QTextBrowser::resizeEvent(event);
        if (event->size().width() != event->oldSize().width())
            restyle();
    }

    /// Only what is built in, whatever a page links to.
    QVariant loadResource(int type, const QUrl& name) override {
        QFile file(":" + source().resolved(name).path());
        if (!file.open(QIODevice::ReadOnly))
            return {};
        if (type != QTextDocument::ImageResource)
            return file.readAll();
        // The document's own scaling is not smooth.
        return QImage::fromData(file.readAll())
            .scaledToWidth(qRound(pictureWidth() * devicePixelRatioF()), Qt::SmoothTransformation);
    }

private:
    double pictureWidth() const { return std::max(100.0, width() - 2 * document()->documentMargin() - 16); }

    /// Markdown alone gives cramped tables, pictures at their full size, and headings without anchors.
    void restyle() {
        for (QTextFrame* frame : document()->rootFrame()->childFrames())
            if (auto* table = qobject_cast<QTextTable*>(frame)) {
                QTextTableFormat format = table->format();
                format.setBorderCollapse(true);
                format.setBorderBrush(palette().placeholderText());
                format.setCellPadding(4);
                format.setTopMargin(6);
                format.setBottomMargin(6);
                table->setFormat(format);
            }
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
            QTextCursor cursor(block);
            cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
            if (QTextBlockFormat spacing = block.blockFormat(); spacing.headingLevel() > 0) {
                QTextCharFormat anchor;
                anchor.setAnchor(true);
                anchor.setAnchorNames({anchorOf(block.text())});
                cursor.mergeCharFormat(anchor);
                QTextCharFormat size; // which code in a heading would lose
                size.setProperty(QTextFormat::FontSizeAdjustment, 4 - spacing.headingLevel());
                cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
                cursor.mergeCharFormat(size);
                spacing.setTopMargin(16);
                spacing.setBottomMargin(6);
                cursor.setBlockFormat(spacing);
            } else if (QTextImageFormat image = cursor.charFormat().toImageFormat(); image.isValid()) {
                image.setWidth(pictureWidth());
                cursor.setCharFormat(image);
            }
        }
    }
};

} // namespace

Manual::Manual(QWidget* parent) : QDialog(parent), browser_(new PageBrowser) {
    setObjectName("manual");
    setWindowTitle(Text::tr("Manual"));
    setAttribute(Qt::WA_DeleteOnClose);
    browser_->setAccessibleName(Text::tr("Manual"));
    browser_->document()->setDocumentMargin(16);
    browser_->document()->setUndoRedoEnabled(false);
    browser_->setOpenLinks(false);
    connect(browser_, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) {
        if (const QUrl page = browser_->source().resolved(link);
            page.scheme() == "qrc" && page.path().endsWith(".md"))
            browser_->setSource(page);
    });

    auto* row = new QHBoxLayout;
    const auto addButton = [&](const QString& text) {
        QPushButton* button = dialogButton("", text);
        row->addWidget(button);
        return button;
    };
    const bool chinese = QLocale().language() == QLocale::Chinese;
    QPushButton* back = addButton(Text::tr("Previous page"));
    back->setEnabled(false);
    connect(back, &QPushButton::clicked, browser_, &QTextBrowser::backward);
    connect(browser_, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
    connect(addButton(Text::tr("Contents")), &QPushButton::clicked, this,
            [this, chinese] { showPage(chinese ? "README.zh_CN.md" : "README.md"); });
    row->addStretch();
    if (chinese) {
        auto* note = new QLabel(Text::tr("The manual's pages are in English."));
        setRole(note, "muted");
        row->addWidget(note);
    }
    auto* column = new QVBoxLayout(this);
    column->addLayout(row);
    column->addWidget(browser_);
    browser_->setFocus();
    resize((QSize(66, 60) * font().pixelSize()).boundedTo(parent->size() - QSize(0, 40)));
}

void Manual::showPage(const QString& page) {
    show();
    activateWindow();
    browser_->setSource(QUrl("qrc:/manual/" + page));
}

} // namespace barylab
