#include "widgets/assets/model_lines.h"
#include "widgets/assets/model_text.h"
#include "widgets/style/text.h"

#include <QHash>

namespace barylab {
namespace {

struct PlyProperty {
    int countSize = 0; ///< in bytes; 0 unless it is a list
    int itemSize = 0;
    bool isCorners = false;
};
struct PlyElement {
    QByteArray name;
    qint64 count = 0;
    std::vector<PlyProperty> properties;
};
struct PlyHeader {
    QByteArray text;
    QByteArray format;
    std::vector<PlyElement> elements;
};

QByteArray lowerWord(const ModelLines& lines, std::size_t index) {
    const std::string_view word = index < lines.words().size() ? lines.words()[index] : std::string_view();
    return QByteArray(word.data(), std::ssize(word)).toLower();
}

PlyHeader readPlyHeader(ModelLines& lines) {
    static const QHash<QByteArray, int> sizes{{"char", 1},  {"uchar", 1},   {"int8", 1},   {"uint8", 1},
                                              {"short", 2}, {"ushort", 2},  {"int16", 2},  {"uint16", 2},
                                              {"int", 4},   {"uint", 4},    {"int32", 4},  {"uint32", 4},
                                              {"float", 4}, {"float32", 4}, {"double", 8}, {"float64", 8}};
    const QString malformed = Text::tr("this is not a line of a PLY header");
    if (!lines.next() || !lines.startsWith("ply"))
        lines.fail(malformed);
    PlyHeader header;
    while (lines.next() && !lines.startsWith("end_header")) {
        if (lines.startsWith("format")) {
            header.format = lowerWord(lines, 1);
            continue;
        }
        if (lines.startsWith("element")) {
            bool valid = false;
            header.elements.push_back({lowerWord(lines, 1), lowerWord(lines, 2).toUInt(&valid)});
            if (!valid)
                lines.fail(malformed);
        } else if (lines.startsWith("property")) {
            const bool list = lowerWord(lines, 1) == "list";
            const PlyProperty property{list ? sizes.value(lowerWord(lines, 2)) : 0,
                                       sizes.value(lowerWord(lines, list ? 3 : 1)),
                                       lowerWord(lines, 4).startsWith("vertex_ind")};
            if (header.elements.empty() || property.itemSize == 0 ||
                (list && (property.countSize == 0 || property.countSize > 4)))
                lines.fail(malformed);
            header.elements.back().properties.push_back(property);
        } else {
            continue;
        }
        for (std::size_t i = 0; i < lines.words().size(); ++i)
            header.text += lowerWord(lines, i) + (i + 1 < lines.words().size() ? ' ' : '\n');
    }
    const auto isEmpty = [](const PlyElement& element) {
        return element.count > 0 && element.properties.empty();
    };
    if (!QByteArrayList{"ascii", "binary_little_endian", "binary_big_endian"}.contains(header.format) ||
        std::ranges::any_of(header.elements, isEmpty))
        throw InputError(Text::tr("its PLY header is incomplete"));
    return header;
}

[[noreturn]] void failCutShort(const PlyElement& element, qint64 found) {
    throw InputError(Text::tr("it is cut short: it promises %1 %2, and holds %3")
                         .arg(element.count)
                         .arg(QString(element.name))
                         .arg(found));
}

void countFace(qint64 corners, qint64& triangles) {
    if (corners < 3)
        throw InputError(Text::tr("a face needs at least three corners"));
    checkCornerCount(corners);
    checkTriangleCount(triangles += corners - 2);
}

QByteArray tidyPlyRecords(ModelLines& lines, const PlyHeader& header) {
    QByteArray output;
    qint64 triangles = 0;
    for (const PlyElement& element : header.elements)
        for (qint64 record = 0; record < element.count; ++record) {
            if (!lines.next())
                failCutShort(element, record);
            lines.readAsNumbers(0, element.properties.size());
            const qsizetype start = output.size();
            std::size_t word = 0;
            for (const PlyProperty& property : element.properties) {
                const qint64 items = property.countSize > 0 ? lowerWord(lines, word).toUInt() : 0;
                if (property.isCorners)
                    countFace(items, triangles);
                for (qint64 i = 0; i <= items; ++i)
                    lines.appendNumber(output, word++);
            }
            output.remove(start, 1).append('\n');
        }
    return output;
}

void checkPlyRecords(QByteArrayView data, const PlyHeader& header) {
    const bool bigEndian = header.format == "binary_big_endian";
    qint64 at = 0;
    qint64 triangles = 0;
    for (const PlyElement& element : header.elements)
        for (qint64 record = 0; record < element.count; ++record)
            for (const PlyProperty& property : element.properties) {
                qint64 items = property.countSize == 0 ? 1 : 0;
                for (int i = 0; i < property.countSize && at + property.countSize <= data.size(); ++i)
                    items = items << 8 |
                            static_cast<uchar>(data[at + (bigEndian ? i : property.countSize - 1 - i)]);
                at += property.countSize + items * property.itemSize;
                if (at > data.size())
                    failCutShort(element, record);
                if (property.isCorners)
                    countFace(items, triangles);
            }
}

} // namespace

QByteArray tidyPly(QByteArray bytes) {
    const qsizetype end = bytes.indexOf("\nend_header");
    const bool binary = end >= 0 && bytes.left(end).contains("format binary");
    const qsizetype dataStart = binary ? bytes.indexOf('\n', end + 1) + 1 : 0;
    ModelLines lines(binary ? bytes.left(dataStart) : std::exchange(bytes, {}));
    const PlyHeader header = readPlyHeader(lines);
    const QByteArray opening = "ply\nformat " + header.format + " 1.0\n";
    if (!binary)
        return opening + header.text + "end_header\n" + tidyPlyRecords(lines, header);
    checkPlyRecords(QByteArrayView(bytes).sliced(dataStart), header);
    // Assimp takes data that starts with a line-feed byte for part of the header, so a harmless byte goes
    // first.
    return bytes.replace(0, dataStart,
                         opening + "element edge 1\nproperty uchar red\n" + header.text + "end_header\nx");
}

} // namespace barylab
