#include "widgets/style/fonts.h"

#include <QCache>
#include <QFontMetricsF>
#include <QGlyphRun>
#include <QLocale>
#include <QPaintEngine>
#include <QPainter>
#include <QTextLayout>
#include <QThreadStorage>

namespace barylab {
namespace {

bool traditionalChinese() {
    return QLocale().script() == QLocale::TraditionalChineseScript;
}

QStringList familiesOf(Face face) {
    QStringList families;
    if (face == Face::Sans || face == Face::SansBold)
        families = {"Inter", "Segoe UI"};
    else if (face == Face::Mono || face == Face::MonoBold)
        families = {"DejaVu Sans Mono", "Consolas"};
    else
        families = {"STIXGeneral", "Cambria", "Times New Roman"};
    if (traditionalChinese())
        return families << "Noto Sans CJK TC"
                        << "Microsoft JhengHei";
    return families << "Noto Sans CJK SC"
                    << "Microsoft YaHei";
}

/// Shaping costs far more than drawing, and a drag draws mostly the same strings again.
struct Shaped {
    QList<QGlyphRun> runs;
    double width = 0;
    double ascent = 0;
};

/// This thread's recent results for a text in a type, and in a width if that matters.
template <class Result, class Make>
const Result& remembered(Type type, const QString& text, double width, const Make& make) {
    using Key = std::pair<std::pair<int, double>, QString>;
    static QThreadStorage<QCache<Key, Result>> caches;
    QCache<Key, Result>& cache = caches.localData();
    cache.setMaxCost(4000);
    const Key key{{(type.size * 8 + static_cast<int>(type.face)) * 2 + (traditionalChinese() ? 1 : 0), width},
                  text};
    if (const Result* known = cache.object(key))
        return *known;
    cache.insert(key, new Result(make()));
    return *cache.object(key);
}

Shaped shapeAnew(Type type, const QString& text) {
    QTextLayout layout(text, fontFor(type));
    QTextOption option;
    option.setFlags(QTextOption::IncludeTrailingSpaces);
    option.setUseDesignMetrics(true);
    layout.setTextOption(option);
    layout.setCacheEnabled(true);
    layout.beginLayout();
    const QTextLine line = layout.createLine();
    layout.endLayout();
    return {layout.glyphRuns(), line.naturalTextWidth(), line.ascent()};
}

const Shaped& shape(Type type, const QString& text) {
    return remembered<Shaped>(type, text, 0, [&] { return shapeAnew(type, text); });
}

QStringList wrapAnew(Type type, const QString& text, double width) {
    QTextLayout layout(QString(text).replace('\n', QChar::LineSeparator), fontFor(type));
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setUseDesignMetrics(true);
    layout.setTextOption(option);
    QStringList lines;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(width);
        lines << text.mid(line.textStart(), line.textLength()).trimmed();
    }
    layout.endLayout();
    return lines;
}

} // namespace

QFont fontFor(Type type) {
    const Face face = type.face;
    QFont font(familiesOf(face));
    font.setPixelSize(type.size);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    font.setItalic(face == Face::MathItalic || face == Face::MathBoldItalic);
    font.setBold(face == Face::MonoBold || face == Face::MathBold || face == Face::MathBoldItalic);
    if (face == Face::SansBold)
        font.setWeight(QFont::DemiBold);
    return font;
}

double textWidth(Type type, const QString& text) {
    return shape(type, text).width;
}

void drawText(QPainter& painter, QPointF origin, Type type, const QString& text) {
    if (const auto engine = painter.paintEngine()->type();
        engine != QPaintEngine::Raster && engine != QPaintEngine::Pdf) {
        // SVG needs the characters. A PDF finds them again from the glyphs.
        painter.setFont(fontFor(type));
        painter.drawText(origin, text);
        return;
    }
    const Shaped& shaped = shape(type, text);
    for (const QGlyphRun& run : shaped.runs)
        painter.drawGlyphRun(origin - QPointF(0, shaped.ascent), run);
}

QStringList wrapText(Type type, const QString& text, double width) {
    if (!text.contains('\n') && textWidth(type, text) <= width)
        return {text};
    return remembered<QStringList>(type, text, width, [&] { return wrapAnew(type, text, width); });
}

double paragraphHeight(Type type, const QString& text, double width) {
    return static_cast<double>(wrapText(type, text, width).size()) * lineSpacing(type);
}

QString elideText(Type type, const QString& text, double width) {
    if (textWidth(type, text) <= width)
        return text;
    return QFontMetricsF(fontFor(type)).elidedText(text, Qt::ElideRight, width);
}

} // namespace barylab
