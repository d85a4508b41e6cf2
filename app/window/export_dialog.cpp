#include "app/window/export_dialog.h"

#include "app/export/compose.h"
#include "app/export/export_file.h"
#include "app/export/worked_solution.h"
#include "app/window/clipboard.h"
#include "app/window/dialogs.h"
#include "widgets/panels/background_job.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QLabel>
#include <QPainter>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSlider>
#include <QStackedWidget>

namespace barylab {
namespace {

constexpr int previewedSteps = 20;

QBrush chequers(const Theme& theme) {
    QImage tile(16, 16, QImage::Format_RGB32);
    tile.fill(theme(Ink::Paper));
    QPainter painter(&tile);
    painter.fillRect(0, 0, 8, 8, theme(Ink::Rule));
    painter.fillRect(8, 8, 8, 8, theme(Ink::Rule));
    painter.end();
    return tile;
}

QImage framed(const QImage& image, const Theme& theme) {
    QImage shown(image.size(), QImage::Format_RGB32);
    QPainter painter(&shown);
    painter.fillRect(shown.rect(), chequers(theme));
    painter.drawImage(0, 0, image);
    painter.setPen(theme(Ink::Faint));
    painter.drawRect(shown.rect().adjusted(0, 0, -1, -1));
    painter.end();
    return shown;
}

} // namespace

ExportDialog::ExportDialog(const Deck& deck, const Look& look, const ExportChoices& initial, QWidget* parent)
    : QDialog(parent), deck_(deck), folder_(initial.folder) {
    setObjectName("exportDialog");
    setWindowTitle(Text::tr("Export"));
    previewTimer_.setSingleShot(true);
    connect(&previewTimer_, &QTimer::timeout, this, &ExportDialog::preview);
    form_ = new ExportForm(deck, initial, [this] { previewTimer_.start(); });
    form_->setFixedWidth(look.px(340));

    picture_ = new QLabel;
    picture_->setObjectName("preview");
    picture_->setAlignment(Qt::AlignCenter);
    picture_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    text_ = new QPlainTextEdit;
    text_->setReadOnly(true);
    previews_ = new QStackedWidget;
    for (QWidget* view : std::initializer_list<QWidget*>{picture_, text_}) {
        view->setAccessibleName(Text::tr("Preview"));
        previews_->addWidget(view);
    }
    page_ = new QSlider(Qt::Horizontal);
    page_->setAccessibleName(Text::tr("Page to preview"));
    connect(page_, &QSlider::valueChanged, &previewTimer_, qOverload<>(&QTimer::start));
    status_ = plainLabel("muted");
    problem_ = plainLabel("error");
    problem_->setObjectName("problem");
    problem_->hide();

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    copy_ = buttons->addButton(Text::tr("Copy"), QDialogButtonBox::ActionRole);
    save_ = buttons->addButton(Text::tr("Export…"), QDialogButtonBox::AcceptRole);
    setRole(save_, "primary");
    connect(buttons, &QDialogButtonBox::accepted, this, &ExportDialog::save);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(copy_, &QPushButton::clicked, this, &ExportDialog::copy);

    auto* right = new QVBoxLayout;
    right->addWidget(previews_, 1);
    for (QWidget* widget : std::initializer_list<QWidget*>{page_, status_, problem_, buttons})
        right->addWidget(widget);
    auto* row = new QHBoxLayout(this);
    row->setSpacing(look.px(16));
    row->addWidget(form_, 0, Qt::AlignTop);
    row->addLayout(right, 1);
    save_->setDefault(true);
    resize(QSize(look.px(1040), look.px(540)).boundedTo(parent->size()));
}

void ExportDialog::resizeEvent(QResizeEvent* /*event*/) {
    previewTimer_.start();
}

struct ExportDialog::Preview {
    Format format;
    StepRange range;
    QString status;
    QString text;   ///< of a worked solution
    QImage picture; ///< of any other format
};

// NOLINTNEXTLINE(performance-unnecessary-value-param): members of `options` are changed below
ExportDialog::Preview ExportDialog::previewOf(const Deck& deck, Format format, ExportOptions options,
                                              int page, QSize room) {
    Pages pages(deck, options.sequence);
    checkExport(format, pages, options);
    const StepRange range = pages.range();
    if (isWorkedSolution(format)) {
        options.sequence.frames = {0, std::min(range.last, previewedSteps - 1)};
        Pages first(deck, options.sequence);
        return {format, range,
                Text::tr("Showing %1 of %2 steps").arg(first.range().count()).arg(range.count()),
                workedSolution(first, format, options.picture.decimals)};
    }
    page = std::clamp(page, range.first, range.last);
    const Page shown = pages.at(page);
    const QSize size = outputBox(shown, options.picture).size();
    // A page looks the same at every size, so the preview is the page drawn small.
    options.picture.size = options.picture.size.scaled(room, Qt::KeepAspectRatio).expandedTo({1, 1});
    return {format,
            range,
            Text::tr("Page %1 of %2, %3 × %4 pixels")
                .arg(page + 1)
                .arg(range.last + 1)
                .arg(size.width())
                .arg(size.height()),
            {},
            framed(renderImage(shown, options.picture), *options.picture.theme)};
}

void ExportDialog::preview() {
    try {
        previewing_.start(
            [this, deck = deck_, format = form_->format(), options = form_->options(), page = page_->value(),
             room = previews_->size() * devicePixelRatioF()] {
                return [this, found = previewOf(deck, format, options, page, room)] { showPreview(found); };
            },
            [this](const QString& message) { showProblem(message); });
    } catch (const Error& error) {
        previewing_.cancel();
        showProblem(error.message());
    }
}

void ExportDialog::showPreview(const Preview& found) {
    const bool written = isWorkedSolution(found.format);
    previews_->setCurrentIndex(written ? 1 : 0);
    const QSignalBlocker quiet(page_);
    page_->setRange(found.range.first, found.range.last);
    page_->setVisible(found.range.count() > 1 && !written);
    copy_->setEnabled(written || (found.range.count() == 1 && !isVideo(found.format)));
    save_->setEnabled(true);
    status_->setText(found.status);
    text_->setPlainText(found.text);
    QPixmap picture = QPixmap::fromImage(found.picture);
    picture.setDevicePixelRatio(devicePixelRatioF());
    picture_->setPixmap(picture);
    problem_->clear();
    problem_->hide();
}

void ExportDialog::showProblem(const QString& message) {
    problem_->setText(message);
    problem_->show();
    copy_->setEnabled(false);
    save_->setEnabled(false);
    status_->clear();
    picture_->clear();
    text_->clear();
}

void ExportDialog::save() {
    const QString extension = extensionOf(form_->format());
    const QString path =
        askSavePath(this, folder_ + "/" + deck_.current().setup.lesson->info().id + "." + extension,
                    extension.toUpper(), extension);
    if (path.isEmpty())
        return;
    reportingErrors(this, [&] {
        const ExportOptions options = form_->options();
        const QStringList paths = exportedPaths(path, Pages(deck_, options.sequence));
        const auto taken = std::ranges::find_if(
            paths, [&](const QString& one) { return one != path && QFileInfo::exists(one); });
        if (taken != paths.end() && !mayReplace(this, *taken))
            return;
        if (!runWithProgress(this, Text::tr("Exporting…"),
                             [&](const Progress& progress) { exportDeck(path, deck_, options, progress); }))
            return;
        folder_ = QFileInfo(path).path();
        const auto name = [](const QString& file) { return QFileInfo(file).fileName(); };
        outcome_ = Text::tr("Exported %1")
                       .arg(name(paths.front()) + (paths.size() > 1 ? " … " + name(paths.back()) : ""));
        accept();
    });
}

void ExportDialog::copy() {
    reportingErrors(this, [this] {
        if (!copyToClipboard(this, deck_, form_->format(), form_->options()))
            return;
        outcome_ = Text::tr("Copied to the clipboard");
        accept();
    });
}

} // namespace barylab
