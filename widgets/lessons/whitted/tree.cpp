#include "widgets/lessons/whitted/record.h"

#include <ranges>

namespace barylab::whitted_lesson {
namespace {

constexpr Qt::Alignment fromLeft = Qt::AlignLeft | Qt::AlignVCenter;

/// The pixel, and from it a column for each depth. A ray's first child stays in its row, and its second takes
/// the next that is free.
class TreeDiagram {
public:
    TreeDiagram(Figure& figure, const QRectF& box, const Record& record, int step)
        : figure_(figure), record_(record), step_(step), type_(figure.legible({Face::Sans, 12})),
          legend_(box.topLeft(), QSizeF(box.width(), 20)), body_(box.adjusted(0, 22, 0, 0)),
          rows_(record.nodes.size()) {
        const double side =
            std::clamp(body_.height() - 40, 10.0, record.state.sampleCount() > 1 ? 84.0 : 48.0);
        pixel_ = {body_.left() + std::max(0.0, 40 - side / 2), body_.top() + (side > 60 ? 2 : 7), side, side};
        body_.setLeft(pixel_.right() + (side > 60 ? 0 : 4));
        place(0, 0);
        const int rowCount = std::ranges::max(freeRow_);
        int depth = 1;
        for (const Node& node : record.nodes)
            depth = std::max(depth, node.stoppedBy ? 0 : node.path.depth);
        cell_ = {std::min((body_.width() - 14) / depth, 200.0), std::min(body_.height() / rowCount, 76.0)};
    }

    void paint() {
        paintLegend();
        for (int i = 0; i < std::ssize(record_.nodes); ++i)
            if (record_.nodes[i].bornAt <= step_)
                paintEdge(i);
        for (int i = 0; i < std::ssize(record_.nodes); ++i)
            if (record_.nodes[i].bornAt <= step_ && !record_.nodes[i].stoppedBy)
                paintNode(i);
        paintPixel();
    }

private:
    std::vector<int> tracedChildren(int index) const {
        std::vector<int> children = record_.nodes[index].children;
        std::erase_if(children, [&](int child) { return record_.nodes[child].stoppedBy.has_value(); });
        return children;
    }

    /// Puts a ray and its line of first children in one row, no higher than `row`.
    void place(int index, int row) {
        std::vector<int> line{index};
        while (!tracedChildren(line.back()).empty())
            line.push_back(tracedChildren(line.back()).front());
        for (const int member : line)
            row = std::max(row, freeRow_[record_.nodes[member].path.depth - 1]);
        for (const int member : line) {
            rows_[member] = row;
            freeRow_[record_.nodes[member].path.depth - 1] = row + 1;
        }
        for (const int member : std::views::reverse(line))
            if (const std::vector<int> children = tracedChildren(member); children.size() == 2)
                place(children[1], row + 1);
    }

    QRectF boxOf(int index) const {
        const QPointF corner((record_.nodes[index].path.depth - 1) * cell_.width(),
                             rows_[index] * cell_.height());
        const double margin = std::min(2.0, cell_.height() / 12);
        return QRectF(body_.topLeft() + corner, cell_)
            .adjusted(std::min(20.0, cell_.width() / 4), margin, 0, -margin);
    }

    void paintLegend() {
        QPointF at(legend_.left() + 2, legend_.center().y());
        const auto entry = [&](const QString& name, double width, const auto& sign) {
            if (at.x() + width + 5 + textWidth(type_, name) > legend_.right())
                return;
            sign();
            at.rx() =
                figure_.text(at + QPointF(width + 5, 0), name, {type_, Ink::Muted, fromLeft}).right() + 13;
        };
        for (const auto& [kind, name] : {std::pair(NodeKind::Diffuse, Text::tr("diffuse")),
                                         {NodeKind::Mirror, Text::tr("mirror")},
                                         {NodeKind::Transmitting, Text::tr("transmitting")},
                                         {NodeKind::Stopped, Text::tr("stopped")}})
            entry(name, 8, [&, sign = kind] {
                figure_.marker(at + QPointF(4, 0), sign == NodeKind::Stopped ? Ink::Bad : Ink::Text,
                               markerOf(sign), 3.5);
            });
        entry(Text::tr("local, returned"), 24, [&] {
            swatch({at + QPointF(0, -5), QSizeF(10, 10)}, Ink::Rule);
            swatch({at + QPointF(12, -6), QSizeF(12, 12)}, Ink::Muted);
        });
        for (const auto& [stroke, name] : {std::pair(Stroke{reflectedInk, 2.4}, Text::tr("reflected")),
                                           {{transmittedInk, 2.4}, Text::tr("transmitted")},
                                           {{Ink::Light, 1.4, Stroke::Dashed}, Text::tr("shadow ray")}})
            entry(name, 15, [&, line = stroke] { figure_.line(at, at + QPointF(15, 0), line); });
    }

    void paintEdge(int index) {
        const Node& node = record_.nodes[index];
        const Stroke stroke{inkOf(node.path.branch),
                            std::min(1.4 * rayWidth(node) - 0.4, std::max(1.0, cell_.height() / 3))};
        if (node.stoppedBy) {
            const QRectF from = boxOf(node.parent);
            const double side = node.path.branch == whitted::Branch::Reflected ? 1 : -1;
            const QPointF start(from.right(), from.center().y() + 0.32 * side * from.height());
            figure_.line(start, start + QPointF(7, 0), {stroke.tint, 1.2});
            figure_.marker(start + QPointF(10, 0), Ink::Bad, Marker::Cross,
                           index == record_.moments[step_].node ? 4.5 : std::min(2.5, cell_.height() / 8));
            return;
        }
        const QRectF to = boxOf(index);
        const QPointF end(to.left(), to.center().y());
        if (node.parent < 0)
            return figure_.line({pixel_.right(), end.y()}, end, stroke);
        const QRectF from = boxOf(node.parent);
        const double drop = rows_[index] == rows_[node.parent] ? 0 : 0.3 * from.height();
        const QPointF start(from.right(), from.center().y() + drop);
        const double middle = (start.x() + end.x()) / 2;
        figure_.polyline({start, {middle, start.y()}, {middle, end.y()}, end}, stroke);
    }

    void swatch(const QRectF& box, const Tint& fill) { figure_.rounded(box, 2, fill, Ink::Faint); }

    void paintNode(int index) {
        const Node& node = record_.nodes[index];
        const QRectF box = boxOf(index);
        const bool current = index == record_.moments[step_].node;
        const StepKey key = record_.moments[node.castAt].key;
        figure_.region({.area = box, .click = [key](Values&, QPointF) { return std::optional(key); }});
        const bool cast = node.castAt <= step_;
        const bool returned = node.returnedAt <= step_;
        if (box.height() < 13 || box.width() < 44) {
            const Tint fill = returned ? Tint(record_.shown(node.returned->colour)) : Tint(Ink::Paper);
            return figure_.rounded(box, 2, fill, current ? Ink::Accent : Ink::Faint);
        }
        figure_.rounded(box, 5, current ? Tint(figure_.theme().wash(Ink::Accent, 0.14)) : Tint(Ink::Panel),
                        current ? Ink::Accent : Ink::Rule);

        const double lineHeight = 1.16 * type_.size;
        const int lines = box.height() >= 4 * lineHeight && box.width() >= 110 ? 4
                          : box.height() >= 2.1 * lineHeight                   ? 2
                                                                               : 1;
        const double spacing = std::min((box.height() - 2) / lines, 17.0);
        const auto lineAt = [&](int line, double indent) {
            return QPointF(box.left() + indent, box.center().y() + (line - (lines - 1) / 2.0) * spacing);
        };
        if (cast)
            figure_.marker(lineAt(0, 9), node.hit ? Ink::Text : Ink::Faint, markerOf(node.kind), 3.3);

        // With four lines each colour has its numbers; with fewer, its swatch ends the first.
        const double size = std::min(lines == 4 ? 12.0 : 14.0, box.height() - 4);
        const auto colour = [&](int line, const Rgb& value, double side, double fromRight, Ink ink) {
            const QPointF centre = lines == 4 ? lineAt(line, 10) : lineAt(0, box.width() - fromRight);
            swatch({centre - QPointF(side, side) / 2, QSizeF(side, side)}, record_.shown(value));
            if (lines == 4)
                firstThatFits(lineAt(line, 20), box.width() - 22,
                              {QString("%1  %2  %3")
                                   .arg(value.x(), 0, 'f', 2)
                                   .arg(value.y(), 0, 'f', 2)
                                   .arg(value.z(), 0, 'f', 2)},
                              ink);
        };
        if (node.litAt <= step_ && node.hit)
            colour(2, node.returned->local, size - 3, 1.5 * size + 3.5, Ink::Muted);
        if (returned)
            colour(node.hit ? 3 : 2, node.returned->colour, size, size / 2 + 3, Ink::Text);

        const QString number = QString::number(node.number);
        const QString weight = Numbers(2).text(node.path.weight.maxCoeff());
        const double room = box.width() - 20 - (lines == 4 ? 0 : 2 * size);
        if (lines == 1) {
            if (box.height() >= lineHeight)
                firstThatFits(lineAt(0, 17), room, {number + ":  w " + weight, weight, "#" + number},
                              Ink::Text);
            return;
        }
        const QString name = cast ? number + "  " + record_.titleOf(node) : number;
        firstThatFits(lineAt(0, 17), room, {room > 55 ? elideText(type_, name, room) : name, number},
                      Ink::Text);
        const QString angles = node.bend && node.bentAt <= step_ ? anglesOf(*node.bend) : QString();
        firstThatFits(lineAt(1, 5), box.width() - 8,
                      {"w " + weight + "   " + angles, weight + " " + angles, "w " + weight, weight},
                      Ink::Muted);
    }

    static QString anglesOf(const whitted::Refracted& bend) {
        const QString in = QString::number(qRound(bend.degreesIn())) + "°";
        return bend.cosOut ? in + "→" + QString::number(qRound(bend.degreesOut())) + "°"
                           : Text::tr("%1, total").arg(in);
    }

    void firstThatFits(QPointF at, double width, const QStringList& texts, Ink ink) {
        const auto text =
            std::ranges::find_if(texts, [&](const QString& t) { return textWidth(type_, t) <= width; });
        if (text != texts.end())
            figure_.text(at, *text, {type_, ink, fromLeft});
    }

    /// The pixel, enlarged, with a dot for each sample in its own colour.
    void paintPixel() {
        const State& state = record_.state;
        const bool finished = record_.moments[step_].stage == Stage::Pixel;
        const bool summed = record_.nodes[0].returnedAt <= step_;
        const bool alone = state.sampleCount() == 1;
        const bool known = alone ? summed : record_.moments[step_].stage >= Stage::Mean;
        figure_.rounded(pixel_, 3, known ? Tint(record_.shown(record_.pixel.colour)) : Tint(Ink::Paper),
                        Ink::Accent);
        const double spacing = pixel_.width() / state.options.samplesAcross;
        for (int i = 0; i < state.sampleCount() && !alone; ++i) {
            const Vec2 share = whitted::samplePlace(i, state.options.samplesAcross);
            const QPointF at = pixel_.topLeft() + pixel_.width() * QPointF(share.x(), share.y());
            const bool chosen = i == state.chosenSample();
            figure_.marker(
                at, chosen && !summed ? Tint(Ink::Rule) : Tint(record_.shown(record_.pixel.samples[i])),
                Marker::Disc, 0.3 * spacing);
            if (chosen)
                figure_.circle(at, 0.3 * spacing + 2, {Ink::Accent, 2.2});
            figure_.region({.area = {at - QPointF(spacing, spacing) / 2, QSizeF(spacing, spacing)},
                            .click = clicking<State>([i](State& s, QPointF) { s.sample = i; })});
        }
        const QPointF below(pixel_.center().x(), pixel_.bottom() + 11);
        figure_.text(below, QString("(%1, %2)").arg(state.pixel.x()).arg(state.pixel.y()),
                     {type_, Ink::Muted});
        const auto& bytes = record_.pixel.encoded.bytes;
        if (finished)
            figure_.text(below + QPointF(0, 16),
                         QString("%1 %2 %3").arg(bytes.x()).arg(bytes.y()).arg(bytes.z()),
                         {{Face::SansBold, 12}});
    }

    Figure& figure_;
    const Record& record_;
    int step_;
    Type type_;
    QRectF legend_, body_, pixel_;
    QSizeF cell_;
    std::vector<int> rows_;
    std::array<int, whitted::deepest> freeRow_{}; ///< in each column
};

} // namespace

void paintTree(Figure& figure, const QRectF& box, const Record& record, int step) {
    TreeDiagram(figure, box, record, step).paint();
}

} // namespace barylab::whitted_lesson
