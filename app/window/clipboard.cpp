#include "app/window/clipboard.h"

#include "app/export/worked_solution.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace barylab {

void copyToClipboard(const Deck& deck, Format format, const ExportOptions& options) {
    Pages pages(deck, options.sequence);
    const Page page = pages.at(pages.range().first);
    auto data = std::make_unique<QMimeData>();
    if (isWorkedSolution(format)) {
        data->setText(workedSolution(pages, format, options.picture.decimals));
    } else if (format == Format::Svg) {
        data->setData("image/svg+xml", renderSvg(page, options.picture));
    } else if (format == Format::Pdf) {
        data->setData("application/pdf", renderPdf(page, options.picture));
    } else {
        data->setImageData(renderImage(page, options.picture));
    }
    QGuiApplication::clipboard()->setMimeData(data.release());
}

} // namespace barylab
