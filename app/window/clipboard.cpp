#include "app/window/clipboard.h"

#include "app/export/worked_solution.h"
#include "widgets/panels/background_job.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace barylab {

bool copyToClipboard(QWidget* parent, const Deck& deck, Format format, const ExportOptions& options) {
    auto data = std::make_unique<QMimeData>();
    const auto render = [&](const Progress& /*progress*/) {
        Pages pages(deck, options.sequence);
        const Page page = pages.at(pages.range().first);
        if (isWorkedSolution(format))
            data->setText(workedSolution(pages, format, options.picture.decimals));
        else if (format == Format::Svg)
            data->setData("image/svg+xml", renderSvg(page, options.picture));
        else if (format == Format::Pdf)
            data->setData("application/pdf", renderPdf(page, options.picture));
        else
            data->setImageData(renderImage(page, options.picture));
    };
    if (!runWithProgress(parent, Text::tr("Exporting…"), render))
        return false;
    QGuiApplication::clipboard()->setMimeData(data.release());
    return true;
}

} // namespace barylab
