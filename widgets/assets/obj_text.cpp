#include "widgets/assets/model.h"
#include "widgets/assets/model_lines.h"
#include "widgets/assets/model_text.h"
#include "widgets/style/text.h"

#include <charconv>

namespace barylab {
namespace {

/// How many of v, vt or vn there are, and the highest that a face has asked for.
struct ObjList {
    const char* keyword;
    std::size_t numbers;
    qint64 count = 0;
    qint64 highest = 0;
    int highestLine = 0;
};
using ObjLists = std::array<ObjList, 3>;

QString missingItem(const ObjList& list, qint64 index) {
    return Text::tr("a face uses %1 number %2, but there are %3")
        .arg(list.keyword)
        .arg(index)
        .arg(list.count);
}

/// A corner is v, v/vt, v//vn or v/vt/vn. Negative indices, which count back, are made absolute.
void appendCorner(QByteArray& output, std::string_view corner, ObjLists& lists, const ModelLines& lines) {
    output += ' ';
    while (corner.ends_with('/'))
        corner.remove_suffix(1);
    const char* at = corner.data();
    const char* const end = at + corner.size();
    for (ObjList& list : lists) {
        if (at == end || *at != '/' || &list == lists.data()) {
            qint64 index = 0;
            at = std::from_chars(at, end, index).ptr;
            if (at != end && *at != '/')
                break;
            if (index == 0 || index < -list.count)
                lines.fail(missingItem(list, index));
            index += index < 0 ? list.count + 1 : 0;
            if (index > list.highest) {
                list.highest = index;
                list.highestLine = lines.lineNumber();
            }
            std::array<char, 24> digits{};
            output.append(digits.data(),
                          std::to_chars(digits.data(), digits.data() + digits.size(), index).ptr -
                              digits.data());
        }
        if (at == end)
            return;
        output += *at++;
    }
    lines.fail(Text::tr("“%1” is not a face's corner")
                   .arg(QString::fromUtf8(corner.data(), std::ssize(corner)).left(40)));
}

void appendNamed(QByteArray& output, std::string_view keyword, const ModelLines& lines) {
    output.append(keyword.data(), std::ssize(keyword))
        .append(' ')
        .append(lines.rest().data(), std::ssize(lines.rest()))
        .append('\n');
}

} // namespace

void checkTriangleCount(qint64 triangles) {
    if (triangles > LoadedModel::maxTriangles)
        throw InputError(Text::tr("more than the limit of %1 triangles").arg(LoadedModel::maxTriangles));
}

void checkCornerCount(qint64 corners) {
    if (corners > LoadedModel::maxCorners)
        throw InputError(
            Text::tr("a polygon has more than the limit of %1 corners").arg(LoadedModel::maxCorners));
}

TidyObj tidyObj(QByteArray bytes) {
    ModelLines lines(std::move(bytes));
    TidyObj obj{"# Assimp refuses a file that is very short.\n"};
    QByteArray& output = obj.text;
    output.reserve(lines.size() + 1024);
    ObjLists lists{{{"v", 3}, {"vt", 2}, {"vn", 3}}};
    qint64 triangles = 0;
    // All else is left out: lines, points and curves are not drawn, and parts go by material, not by group.
    while (lines.next()) {
        const auto list =
            std::ranges::find_if(lists, [&](const ObjList& kind) { return lines.startsWith(kind.keyword); });
        if (list != lists.end()) {
            lines.readAsNumbers(1, list->numbers);
            output += list->keyword;
            const bool onlyU = list->numbers == 2 && lines.words().size() == 2;
            for (std::size_t i = 1; i <= (onlyU ? 1 : list->numbers); ++i)
                lines.appendNumber(output, i);
            output += onlyU ? " 0\n" : "\n";
            ++list->count;
        } else if (lines.startsWith("f")) {
            lines.readAsNumbers(1, LoadedModel::maxCorners);
            const auto corners = std::ssize(lines.words()) - 1;
            if (corners < 3)
                lines.fail(Text::tr("a face needs at least three corners"));
            checkCornerCount(corners);
            checkTriangleCount(triangles += corners - 2);
            output += 'f';
            for (int i = 1; i <= corners; ++i)
                appendCorner(output, lines.words()[i], lists, lines);
            output += '\n';
        } else if (lines.startsWith("usemtl") && !lines.rest().empty()) {
            appendNamed(output, "usemtl", lines);
        } else if (lines.startsWith("mtllib") && !lines.rest().empty()) {
            appendNamed(output, "mtllib", lines);
            obj.materialFiles << QString::fromUtf8(lines.rest().data(), std::ssize(lines.rest()));
        }
    }
    for (const ObjList& list : lists)
        if (list.highest > list.count)
            throw InputError(
                Text::tr("line %1: %2").arg(list.highestLine).arg(missingItem(list, list.highest)));
    if (triangles == 0)
        throw InputError(Text::tr("it has no triangles"));
    return obj;
}

QByteArray tidyMtl(QByteArray bytes) {
    ModelLines lines(std::move(bytes));
    QByteArray output;
    const std::array<std::pair<const char*, const char*>, 4> numeric{
        {{"ka", "Ka"}, {"kd", "Kd"}, {"ks", "Ks"}, {"ns", "Ns"}}};
    while (lines.next()) {
        if (lines.startsWith("newmtl"))
            appendNamed(output, "newmtl", lines);
        if (lines.startsWith("map_kd") && !output.isEmpty())
            appendNamed(output, "map_Kd", lines);
        const auto kind =
            std::ranges::find_if(numeric, [&](const auto& names) { return lines.startsWith(names.first); });
        if (kind == numeric.end() || output.isEmpty())
            continue;
        const std::size_t count = lines.startsWith("ns") ? 1 : 3;
        lines.readAsNumbers(1, count);
        output += kind->second;
        for (std::size_t i = 1; i <= count; ++i)
            lines.appendNumber(output, lines.words().size() == 2 ? 1 : i); // one number is a grey
        output += '\n';
    }
    return output + '\n';
}

} // namespace barylab
