#include "widgets/assets/model_lines.h"
#include "widgets/assets/model_text.h"
#include "widgets/style/text.h"

#include <QStringConverter>
#include <QtEndian>

namespace barylab {

QByteArray tidyStl(QByteArray bytes) {
    constexpr qsizetype headerSize = 84;
    constexpr qsizetype facetSize = 50;
    // A binary file may begin with "solid" too. Its count of facets has a zero byte, which text lacks
    // unless a byte-order mark says UTF-16.
    if (bytes.size() >= headerSize && bytes.left(headerSize).contains('\0') &&
        !QStringConverter::encodingForData(bytes)) {
        const qint64 facets = qFromLittleEndian<quint32>(bytes.constData() + headerSize - 4);
        if (bytes.size() < headerSize + facets * facetSize)
            throw InputError(Text::tr("it is cut short: it promises %1 %2, and holds %3")
                                 .arg(facets)
                                 .arg("facet")
                                 .arg((bytes.size() - headerSize) / facetSize));
        checkTriangleCount(facets);
        bytes.truncate(headerSize + facets * facetSize);
        return bytes;
    }

    ModelLines lines(std::move(bytes));
    QByteArray output = "solid model\n";
    qint64 facets = 0;
    int corners = 0;
    bool ended = false;
    while (lines.next()) {
        ended = lines.startsWith("endsolid") || lines.startsWith("end");
        if (lines.startsWith("vertex")) {
            lines.readAsNumbers(1, 3);
            output += corners++ == 0 ? "facet normal 0 0 0\nouter loop\nvertex" : "\nvertex";
            for (const std::size_t word : {1, 2, 3})
                lines.appendNumber(output, word);
        } else if (lines.startsWith("endfacet")) {
            if (std::exchange(corners, 0) != 3)
                lines.fail(Text::tr("a facet needs exactly three corners"));
            output += "\nendloop\nendfacet\n";
            checkTriangleCount(++facets);
        }
    }
    if (facets == 0)
        throw InputError(Text::tr("it has no triangles"));
    if (!ended || corners != 0)
        throw InputError(Text::tr("it is cut short: it does not end with “endsolid”"));
    return output + "endsolid model\n";
}

} // namespace barylab
