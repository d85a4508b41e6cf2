#include "widgets/formula/node.h"
#include "widgets/formula/typeset.h"

#include <QPainter>

namespace barylab {
namespace {

constexpr double lineGap = 0.5 * FittedEquations::baseSize;
constexpr double equationGap = 1.6 * FittedEquations::baseSize;

using Links = std::vector<Typeset>;

Links typesetLinks(const Equation& equation) {
    constexpr int size = FittedEquations::baseSize;
    Links links;
    for (const Equation::Link& link : equation.links()) {
        Typeset box;
        if (!link.relation.isEmpty())
            box.append(typeset(glyphs(link.relation, node::Role::Relation), size), 0.08 * size);
        box.append(typeset(link.formula, size), links.empty()             ? 0
                                                : link.relation.isEmpty() ? 0.7 * size
                                                                          : 0.08 * size);
        links.push_back(box);
    }
    return links;
}

std::vector<Links> typesetAll(std::span<const Equation> equations) {
    std::vector<Links> all;
    for (const Equation& equation : equations)
        all.push_back(typesetLinks(equation));
    return all;
}

struct Placement {
    const Typeset* link;
    double x;
};
struct Line {
    std::vector<Placement> placements;
    double width = 0, ascent = 0, descent = 0;

    void place(const Typeset& link, double x) {
        placements.push_back({&link, x});
        width = x + link.width;
        ascent = std::max(ascent, link.ascent);
        descent = std::max(descent, link.descent);
    }
};

/// With `shareLines`, an equation that fits whole beside the one before goes there.
std::vector<Line> breakLines(const std::vector<Links>& equations, double width, bool shareLines) {
    std::vector<Line> lines;
    for (const Links& links : equations) {
        double whole = 0;
        for (const Typeset& link : links)
            whole += link.width;
        const bool beside = shareLines && !lines.empty() && lines.back().width + equationGap + whole <= width;
        if (!beside)
            lines.emplace_back();
        lines.back().place(links.front(), beside ? lines.back().width + equationGap : 0);
        for (const Typeset& link : std::span(links).subspan(1)) {
            double x = lines.back().width;
            if (x + link.width > width) {
                // A continuation lines up under the first relation, where there is room for that.
                x = std::max(0.0, std::min({links.front().width, width / 4, width - link.width}));
                lines.emplace_back();
            }
            lines.back().place(link, x);
        }
    }
    return lines;
}

QSizeF sizeOf(const std::vector<Line>& lines) {
    QSizeF size(0, -lineGap);
    for (const Line& line : lines)
        size = {std::max(size.width(), line.width), size.height() + lineGap + line.ascent + line.descent};
    return size;
}

Typeset assemble(const std::vector<Line>& lines) {
    Typeset box;
    double y = 0;
    for (const Line& line : lines) {
        for (const Placement& placement : line.placements)
            box.add(*placement.link, {placement.x, y + line.ascent});
        y += line.ascent + line.descent + lineGap;
    }
    return box;
}

} // namespace

FittedEquations fitEquations(std::span<const Equation> equations, QSizeF space, double largestScale) {
    const std::vector<Links> links = typesetAll(equations);
    // Few distinct scales, so that a drag does not make the type breathe or refill the glyph cache.
    constexpr int lastTry = 30;
    for (int attempt = 0;; ++attempt) {
        const double scale = largestScale * std::pow(0.95, attempt);
        for (const bool shareLines : {false, true}) {
            const auto lines = breakLines(links, space.width() / scale, shareLines);
            const QSizeF size = sizeOf(lines) * scale;
            if ((size.width() <= space.width() && size.height() <= space.height()) || attempt == lastTry)
                return {assemble(lines), scale};
        }
    }
}

double leastHeight(std::span<const Equation> equations, double width, double scale) {
    const std::vector<Links> links = typesetAll(equations);
    return std::max(0.0, sizeOf(breakLines(links, width / scale, true)).height() * scale);
}

void FittedEquations::paint(QPainter& painter, const Theme& theme, QPointF topLeft) const {
    painter.save();
    painter.translate(topLeft);
    painter.scale(scale, scale);
    box.paint(painter, theme, {});
    painter.restore();
}

} // namespace barylab
