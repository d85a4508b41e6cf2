#include "app/window/check_dialog.h"

#include "app/check/report.h"
#include "app/check/scene_sheet.h"
#include "app/window/dialogs.h"
#include "widgets/document/files.h"
#include "widgets/panels/background_job.h"
#include "widgets/style/fonts.h"

#include <QBoxLayout>
#include <QDropEvent>
#include <QFileDialog>
#include <QJsonArray>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTabBar>
#include <QTabWidget>

namespace barylab {
namespace {

constexpr int longestListShown = 64;

QLabel* checkLabel(const char* name) {
    QLabel* label = plainLabel();
    label->setObjectName(name);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    return label;
}

QPushButton* addCheckButton(QBoxLayout& row, const char* name, const QString& text,
                            const std::function<void()>& pressed) {
    QPushButton* button = dialogButton(name, text, pressed);
    row.addWidget(button);
    return button;
}

} // namespace

CheckDialog::CheckDialog(Document& document, const Look& look, QString folder, QWidget* parent)
    : QDialog(parent), document_(document), folder_(std::move(folder)), tabs_(new QTabWidget) {
    setObjectName("checkDialog");
    setWindowTitle(Text::tr("Check my renderer"));
    setAcceptDrops(true);
    tabs_->setDocumentMode(true);
    tabs_->tabBar()->setDrawBase(false);
    tabs_->tabBar()->setExpanding(false);
    tabs_->tabBar()->setAccessibleName(windowTitle());
    tabs_->addTab(imagePage(look), Text::tr("Your image"));
    tabs_->addTab(numbersPage(look), Text::tr("The scene's numbers"));
    (new QVBoxLayout(this))->addWidget(tabs_);
    resize(QSize(look.px(1120), look.px(620)).boundedTo(parent->size()));
    connect(tabs_, &QTabWidget::currentChanged, this, &CheckDialog::showNumbers);
    // Numbers that are out of date must not stay on show, and a drag must not wait for new ones.
    connect(&document_, &Document::changed, this, [this] {
        tabs_->setCurrentIndex(0);
        if (isVisible())
            followLesson();
    });
}

QWidget* CheckDialog::imagePage(const Look& look) {
    headline_ = checkLabel("checkHeadline");
    details_ = checkLabel("checkDetails");
    pixel_ = checkLabel("checkPixel");
    setRole(headline_, "title");
    setRole(pixel_, "muted");
    panes_ = new check::PixelPanes(look);
    panes_->cursorMoved = [this](const Vec2i& pixel) { describePixel(pixel); };
    panes_->chosen = [this](const Vec2i& pixel, check::PixelPanes::Pane pane) {
        openPixel(pixel, pane == check::PixelPanes::Theirs);
    };
    auto* row = new QHBoxLayout;
    row->addWidget(pixel_, 1);
    again_ = addCheckButton(*row, "checkAgain", Text::tr("Check again"), [this] { checkFile(path_); });
    setRole(addCheckButton(*row, "checkChoose", Text::tr("Choose an image…"),
                           [this] {
                               const QString path = QFileDialog::getOpenFileName(
                                   this, {}, folder_,
                                   "PNG, PPM, BMP (*." + check::imageExtensions().join(" *.") + ")");
                               if (!path.isEmpty())
                                   checkFile(path);
                           }),
            "primary");
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->addWidget(headline_);
    column->addWidget(details_);
    column->addWidget(panes_, 1);
    column->addLayout(row);
    return page;
}

QWidget* CheckDialog::numbersPage(const Look& look) {
    numbers_ = new QPlainTextEdit;
    numbers_->setObjectName("checkNumbers");
    numbers_->setAccessibleName(Text::tr("The scene's numbers"));
    numbers_->setReadOnly(true);
    numbers_->document()->setDefaultFont(fontFor({Face::Mono, look.px(13)}));
    auto* row = new QHBoxLayout;
    row->addWidget(new QLabel(Text::tr("Long lists are cut short here. The file has them whole.")), 1);
    setRole(addCheckButton(*row, "checkSave", Text::tr("Save as JSON…"), [this] { saveNumbers(); }),
            "primary");
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->addWidget(numbers_, 1);
    column->addLayout(row);
    return page;
}

void CheckDialog::say(const QString& headline, const QStringList& details) {
    headline_->setText(headline);
    details_->setText(details.join('\n'));
    pixel_->setText(verdict_ ? Text::tr("Click a pixel to open its steps.") : QString());
    again_->setEnabled(!path_.isEmpty());
    panes_->setVerdict(verdict_);
}

void CheckDialog::followLesson() {
    if (verdict_ && verdict_->setup.lesson == document_.setup().lesson)
        return;
    verdict_.reset();
    const QString title = document_.setup().lesson->info().title;
    if (const auto blueprint = document_.solution()->blueprint())
        return say(
            title,
            {Text::tr("Write a renderer from the scene's numbers, and have it save an image of %1 × %2 "
                      "pixels.")
                 .arg(blueprint->resolution.x())
                 .arg(blueprint->resolution.y())});
    if (checkable_.empty())
        checkable_ = check::checkableLessons(document_.catalogue());
    QStringList lines{Text::tr("There is no picture to check here. Open one of these lessons:")};
    for (const Lesson* lesson : checkable_)
        lines << "• " + lesson->info().title;
    say(title, lines);
}

void CheckDialog::showEvent(QShowEvent* event) {
    QDialog::showEvent(event);
    if (!event->spontaneous())
        followLesson();
}

void CheckDialog::checkFile(const QString& path) {
    path_ = path;
    folder_ = QFileInfo(path).path();
    tabs_->setCurrentIndex(0);
    Setup setup = document_.setup();
    setup.mistakes.clear();
    try {
        std::shared_ptr<const check::Verdict> verdict;
        if (!runWithProgress(this, Text::tr("Checking %1…").arg(QFileInfo(path).fileName()),
                             [&](const Progress&) {
                                 verdict = std::make_shared<check::Verdict>(
                                     check::checkImage(setup, path_, document_.catalogue()));
                             }))
            return;
        verdict_ = verdict;
        say(check::headline(*verdict_), check::details(*verdict_));
        panes_->setFocus();
    } catch (const Error& error) {
        verdict_.reset();
        say(Text::tr("The image cannot be checked."), {error.message()});
    }
}

void CheckDialog::describePixel(const Vec2i& pixel) {
    const auto bytes = [&](const Image<Argb>& image) {
        const Argb colour = image(pixel.x(), pixel.y());
        return QString("(%1, %2, %3)").arg(qRed(colour)).arg(qGreen(colour)).arg(qBlue(colour));
    };
    pixel_->setText(Text::tr("Pixel (%1, %2): yours is %3, and Barylab's is %4.")
                        .arg(QString::number(pixel.x()), QString::number(pixel.y()), bytes(verdict_->theirs),
                             bytes(verdict_->ours)) +
                    "\n" +
                    (verdict_->mistakes.isEmpty()
                         ? Text::tr("Click a pixel to open its steps.")
                         : Text::tr("Click a pixel to open its steps; in your image, with the mistake on.")));
}

void CheckDialog::openPixel(const Vec2i& pixel, bool withMistakes) {
    reportingErrors(this, [&] {
        Slide draft{verdict_->setup};
        draft.setup.set("pixel", QString("%1,%2").arg(pixel.x()).arg(pixel.y()));
        draft.setup.mistakes = withMistakes ? verdict_->mistakes : Mistakes();
        draft.setup.step.reset();
        hide(); // it would cover the lesson; the command brings it back as it was
        if (!document_.openDraft(Text::tr("Open in its lesson"), draft))
            return;
        if (const auto step = document_.solution()->blueprint()->pixelStep)
            document_.goToKey(*step);
        parentWidget()->activateWindow();
    });
}

QJsonObject CheckDialog::sceneNumbers() {
    QJsonObject json;
    runWithProgress(this, Text::tr("The scene's numbers"), [&, setup = document_.setup()](const Progress&) {
        json = check::sceneAsJson(setup, document_.catalogue());
    });
    return json;
}

void CheckDialog::showNumbers() {
    if (tabs_->currentIndex() == 0)
        return;
    try {
        QJsonObject json = sceneNumbers();
        QString rules;
        for (const auto& rule : json.take("rules").toArray())
            rules += "• " + rule.toString() + "\n";
        numbers_->setPlainText(rules + "\n" + check::readableJson(json, longestListShown));
    } catch (const Error& error) {
        numbers_->setPlainText(error.message());
    }
}

void CheckDialog::saveNumbers() {
    reportingErrors(this, [this] {
        const QJsonObject json = sceneNumbers();
        const QString path =
            askSavePath(this, folder_ + "/" + document_.setup().lesson->info().id + ".json", "JSON", "json");
        if (!path.isEmpty())
            runWithProgress(this, Text::tr("The scene's numbers"),
                            [&](const Progress&) { writeFile(path, check::readableJson(json).toUtf8()); });
    });
}

void CheckDialog::dragEnterEvent(QDragEnterEvent* event) {
    if (!droppedFile(*event).isEmpty())
        event->acceptProposedAction();
}

void CheckDialog::dropEvent(QDropEvent* event) {
    QMetaObject::invokeMethod(
        this, [this, path = droppedFile(*event)] { checkFile(path); }, Qt::QueuedConnection);
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

} // namespace barylab
