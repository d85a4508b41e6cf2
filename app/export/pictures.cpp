#include "app/export/pictures.h"

#include "app/export/compose.h"
#include "app/export/outline_device.h"
#include "widgets/document/picture_state.h"
#include "widgets/panels/plot/plot_painter.h"

#include <QBuffer>
#include <QImageWriter>
#include <QPdfWriter>
#include <QRegularExpression>
#include <QSvgGenerator>

namespace barylab {
namespace {

/// Two pixels to the point, which makes 1920×1080 the usual 13⅓-inch slide.
constexpr int pdfResolution = 144;

/// Paints the `box` of a page at the origin of a vector device.
void paintVectors(QPainter& painter, const Page& page, const PictureOptions& options, const QRect& box) {
    const auto paint = [&](QPainter& target) {
        if (!options.transparent)
            target.fillRect(QRect({}, box.size()), (*options.theme)(Ink::Paper));
        target.translate(-box.topLeft());
        paintPage(target, page, options);
    };
    painter.save();
    painter.setRenderHint(QPainter::LosslessImageRendering);
    if (OutlineDevice outlines(painter, box.size()); options.outlines)
        paintOn(outlines, paint);
    else
        paint(painter);
    painter.restore();
}

void writePdfPages(QIODevice& output, int count, const std::function<Page(int)>& pageAt,
                   const PictureOptions& options) {
    QPdfWriter pdf(&output);
    pdf.setResolution(pdfResolution);
    pdf.setCreator("Barylab");
    Page page;
    QRect box;
    const auto prepare = [&](int index) {
        page = pageAt(index);
        box = outputBox(page, options);
        const QPageSize size(QSizeF(box.size()) * 72 / pdfResolution, QPageSize::Point, {},
                             QPageSize::ExactMatch);
        pdf.setPageLayout({size, QPageLayout::Portrait, {}});
    };
    prepare(0);
    pdf.setTitle(page.slide.shownTitle());
    paintOn(pdf, [&](QPainter& painter) {
        paintVectors(painter, page, options, box);
        for (int index = 1; index < count; ++index) {
            prepare(index);
            pdf.newPage();
            paintVectors(painter, page, options, box);
        }
    });
}

QByteArray collect(const std::function<void(QIODevice&)>& write) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    write(buffer);
    return buffer.data();
}

} // namespace

QImage renderImage(const Page& page, const PictureOptions& options) {
    if (options.buffer) {
        QImage image = page.solution->buffer(page.step());
        if (image.isNull())
            throw InputError(Text::tr("this lesson has no rendered image for --buffer"));
        return image;
    }
    const QRect box = outputBox(page, options);
    QImage image(box.size(),
                 options.transparent ? QImage::Format_ARGB32_Premultiplied : QImage::Format_RGB32);
    image.fill(options.transparent ? Qt::transparent : (*options.theme)(Ink::Paper));
    paintOn(image, [&](QPainter& painter) {
        painter.translate(-box.topLeft());
        paintPage(painter, page, options);
    });
    return image;
}

QByteArray renderPng(const Page& page, const PictureOptions& options) {
    QImage image = renderImage(page, options);
    embedInPng(image, page.slide);
    if (options.buffer)
        markAsBuffer(image);
    return collect([&](QIODevice& output) {
        QImageWriter writer(&output, "png");
        writer.setCompression(35); // of 100: figures are mostly flat colour, and higher takes twice as long
        if (!writer.write(image))
            throw Error(writer.errorString());
    });
}

QByteArray renderSvg(const Page& page, const PictureOptions& options) {
    static const QRegularExpression notInXml(R"([\x00-\x1f\x{fffe}\x{ffff}])");
    const QRect box = outputBox(page, options);
    QByteArray svg = collect([&](QIODevice& output) {
        QSvgGenerator generator;
        generator.setOutputDevice(&output);
        generator.setResolution(96);
        generator.setSize(box.size());
        generator.setViewBox(QRect({}, box.size()));
        // QSvgGenerator does not escape these.
        generator.setTitle(page.slide.shownTitle().remove(notInXml).toHtmlEscaped());
        generator.setDescription(page.solution->step(page.step(), Numbers(options.decimals))
                                     .title.remove(notInXml)
                                     .toHtmlEscaped());
        paintOn(generator, [&](QPainter& painter) { paintVectors(painter, page, options, box); });
    });
    // QSvgGenerator names only the first family, which leaves a viewer to guess at Chinese.
    for (const auto& [face, generic] : {std::pair(Face::Sans, "sans-serif"),
                                        std::pair(Face::Mono, "monospace"), std::pair(Face::Math, "serif")}) {
        const QStringList families = fontFor({face}).families();
        svg.replace(("font-family=\"" + families.front() + "\"").toUtf8(),
                    ("font-family=\"" + families.join(", ") + ", " + generic + "\"").toUtf8());
    }
    embedInSvg(svg, page.slide);
    return svg;
}

QByteArray renderPdf(const Page& page, const PictureOptions& options) {
    return collect([&](QIODevice& output) {
        writePdfPages(
            output, 1, [&](int) { return page; }, options);
    });
}

void writePdf(QIODevice& output, Pages& pages, const PictureOptions& options, const Progress& progress) {
    const StepRange range = pages.range();
    const auto pageAt = [&](int index) {
        progress(index, range.count());
        return pages.at(range.first + index);
    };
    writePdfPages(output, range.count(), pageAt, options);
}

} // namespace barylab
