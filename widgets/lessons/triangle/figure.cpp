#include "widgets/lessons/triangle/layers.h"

namespace barylab::triangle {
namespace {

constexpr double cardWidth = 216;
constexpr double snapDistance = 9;

PlaneWindow fittedWindow(const Record& record) {
    const State& state = record.state;
    std::vector<Vec2> points = shownSpecialPoints(record);
    if (record.centers && state.showCircles && state.showCenter[static_cast<int>(Center::Circumcenter)]) {
        const SpecialPoint& circle = (*record.centers)[Center::Circumcenter];
        for (const double sign : {-0.8, 0.8}) // the margin holds the rest
            points.emplace_back(circle.point + Vec2::Constant(sign * *circle.radius));
    }
    // A sliver's centres are too far off to be worth following.
    if (record.centers)
        std::erase_if(points, [&](const Vec2& point) {
            return (point - state.vertices[0]).norm() > 2 * record.centers->sides.sum();
        });
    points.insert(points.end(), state.vertices.begin(), state.vertices.end());
    points.push_back(state.p);
    if (state.map.on) {
        points.insert(points.end(), record.mappedVertices.begin(), record.mappedVertices.end());
        points.push_back(record.mappedP);
    }
    return windowAround(points, state.showRegions ? 0.4 : 0.16);
}

/// Where a dragged point lands: on a nearby special point, on the grid, or on a round number.
Vec2 landing(const State& state, const PlaneView& view, const Drag& drag, std::span<const Vec2> magnets) {
    const Vec2 point = view.toWorld(drag.to);
    if (state.snapToPoints && !drag.free)
        for (const Vec2& magnet : magnets)
            if ((magnet - point).norm() * view.scale() < snapDistance)
                return magnet;
    const double grid = view.gridSpacing() / 2;
    const Vec2 placed = state.snapToGrid && !drag.free ? Vec2((point / grid).array().round() * grid) : point;
    return placed.unaryExpr([=](double value) { return roundToHand(value, grid / 4.9); });
}

class Painter {
public:
    Painter(Figure& figure, const Record& record, int step)
        : figure_(figure), record_(record), state_(record.state), step_(step), n(figure.numbers()),
          // The card takes a corner, so the triangle sits a little to the left of it.
          view_(figure.area().adjusted(16, 0, -std::min(cardWidth * 0.7, figure.area().width() / 5), -6),
                state_.view.fixed ? state_.view : fittedWindow(record)) {}

    void paint() {
        if (record_.result.weights)
            paintBackground();
        view_.drawGrid(figure_);
        if (record_.result.weights)
            paintLayers();
        else
            paintCollinear();
        paintCurrentStep();
        paintTriangle(state_.vertices, state_.p, "");
        if (state_.map.on)
            paintMapped();
        view_.drawTicks(figure_);
        paintCard();
        addHandles();
    }

private:
    QPointF at(int vertex) const { return view_(state_.vertices[vertex]); }
    QPolygonF part(const Triangle2& vertices, const Vec2& p, int opposite) const {
        return {view_(p), view_(vertices[edgeStart(opposite)]), view_(vertices[edgeEnd(opposite)])};
    }

    /// The vertex opposite the edge whose function is shown as a field, or a number that is no vertex's.
    int shownField() const {
        const auto* measured = record_.eventAt<bary::Measured<double>>(step_);
        const bool stepsEdge =
            measured && measured->vertex != bary::whole && state_.method == bary::Method::EdgeFunctions;
        return stepsEdge ? measured->opposite : static_cast<int>(state_.edgeField) - 1;
    }

    /// These cover the whole figure, so they are opaque, which is quick, and lie under the grid.
    void paintBackground() {
        if (state_.showRegions)
            paintSignRegions(figure_, view_, record_);
        if (const int field = shownField(); field >= 0 && field < 3)
            paintEdgeField(figure_, view_, record_, field);
    }

    void paintLayers() {
        if (state_.showColours)
            paintColours(figure_, view_, record_);
        if (state_.showAreas)
            for (int i = 0; i < 3; ++i)
                paintArea(i);
        if (state_.showLevels)
            paintLevels(figure_, view_, record_);
        for (int i = 0; i < 3; ++i)
            if (i == shownField() || state_.edgeField == EdgeField::All)
                paintEdgeValue(figure_, view_, record_, i);
        if (state_.compareFloat)
            paintMagnifiedSliver();
        paintSpecialPoints(figure_, view_, record_, record_.sequelAt(step_));
    }

    void paintArea(int i) {
        const QPolygonF polygon = part(state_.vertices, state_.p, i);
        const bool negative = (record_.areas[i] < 0) != (record_.areas.sum() < 0) && record_.areas[i] != 0;
        if (!state_.showColours)
            figure_.fill(polygon, Tint(vertexInk(i)).faded(negative ? 0.08 : 0.16));
        // Hatching marks a piece that is taken away, so colour is not the only cue.
        const double height = 2 * std::abs(record_.areas[i]) * view_.scale() * view_.scale() /
                              QLineF(polygon[0], polygon[2]).length();
        const int hatches = negative ? qRound(std::min(80.0, height / 9)) : 0;
        for (int k = 1; k < hatches; ++k) {
            const double share = 1.0 * k / hatches;
            figure_.line(polygon[1] + (polygon[2] - polygon[1]) * share,
                         polygon[1] + (polygon[0] - polygon[1]) * share, {Tint(vertexInk(i)).faded(0.6)});
        }
        figure_.line(view_(state_.p), at(i), {Ink::Muted, 1, Stroke::Dashed});
        if (!record_.knowsWeight(i, step_ + 1) || record_.areas[i] == 0)
            return;
        const QPointF middle = (polygon[0] + polygon[1] + polygon[2]) / 3;
        LabelStyle style{
            .direction = {}, .size = 19, .tint = vertexInk(i), .plate = negative || state_.showColours};
        // Beside a copy the triangle is small, and has room for one label a part.
        const bool cramped = state_.map.on;
        if (record_.knowsWeight(i, step_)) {
            style.size = cramped ? 15 : style.size;
            figure_.label(middle - QPointF(0, cramped ? 0 : 10),
                          math("%1%2", {weightSymbol(i), n.equalTo((*record_.result.weights)[i])}), style);
            if (cramped)
                return;
        }
        style.size = 15;
        style.priority = -1;
        figure_.label(middle + QPointF(0, 12), math("S %1", {n.equalTo(record_.areas[i])}), style);
    }

    /// A sliver looks like a line, so it is drawn again stretched across AB, with where float puts P.
    void paintMagnifiedSliver() {
        const auto& [a, b, c] = state_.vertices;
        const Vec2 foot = footOn(a, b, c);
        const double thinness = (c - foot).norm() / (b - a).norm();
        if (thinness > 0.02 || !record_.floatWeights)
            return;
        const double factor = tickSpacing(0.25 / thinness);
        const Triangle2 stretched{a, b, foot + factor * (c - foot)};
        figure_.fill(view_.polygon(stretched), Tint(Ink::Accent).faded(0.07));
        figure_.polyline({at(0), view_(stretched[2]), at(1)}, {Ink::Muted, 1, Stroke::Dashed});
        figure_.label(view_(stretched[2]), words(Text::tr("stretched %1 times").arg(n.text(factor))),
                      {.direction = {-1, 0}, .tint = Ink::Muted});
        const auto mark = [&](const Vec3& weights, const char* name, Ink ink, Marker shape, double side) {
            figure_.marker(view_(interpolate(weights, stretched)), ink, shape);
            figure_.label(view_(interpolate(weights, stretched)), words(name),
                          {.direction = {side, 0}, .tint = ink, .gap = 6});
        };
        mark(*record_.result.weights, "double", Ink::Text, Marker::Ring, 1);
        mark(*record_.floatWeights, "float", Ink::Bad, Marker::Cross, -1);
    }

    void paintCollinear() {
        const auto& [a, b, c] = state_.vertices;
        view_.drawLine(figure_, a, a == b ? c : b, {Ink::Faint, 1, Stroke::Dashed});
    }

    void paintCurrentStep() {
        const auto* measured = record_.eventAt<bary::Measured<double>>(step_);
        if (record_.eventAt<bary::Divided<double>>(step_))
            measured = record_.eventAt<bary::Measured<double>>(step_ - 1);
        if (measured) {
            const bool whole = measured->vertex == bary::whole;
            const Tint tint = whole ? Ink::Accent : vertexInk(measured->vertex);
            const QPolygonF polygon =
                whole ? view_.polygon(state_.vertices) : part(state_.vertices, state_.p, measured->opposite);
            figure_.fill(polygon, state_.showColours ? Tint(Ink::Paper).faded(0.55) : tint.faded(0.22));
            const bool fromA = whole || state_.method == bary::Method::Cramer;
            const Vec2 origin = fromA ? state_.vertices[0]
                                : state_.method == bary::Method::AreaRatios
                                    ? state_.p
                                    : state_.vertices[edgeStart(measured->opposite)];
            arrows_ = {{view_(origin), view_(origin + measured->u)},
                       {view_(origin), view_(origin + measured->v)}};
        }
        const Sequel* sequel = record_.sequelAt(step_);
        const bool checksCramer =
            sequel && sequel->subject == Subject::Rebuild && state_.method == bary::Method::Cramer;
        if ((record_.eventAt<bary::SystemPosed<double>>(step_) || checksCramer) && record_.result.weights) {
            const auto& [a, b, c] = state_.vertices;
            const Vec2 corner = a + (*record_.result.weights)[1] * (b - a);
            arrows_ = {{at(0), view_(corner)}, {view_(corner), view_(record_.rebuilt)}};
            figure_.label(arrows_[0].center(), math("@bβ(B − A)"),
                          {.direction = {0, 1}, .size = 16, .plate = true});
            figure_.label(arrows_[1].center(), math("@cγ(C − A)"),
                          {.direction = {1, 0}, .size = 16, .plate = true});
        }
        if (sequel && !record_.rebuildsP) {
            figure_.line(view_(state_.p), view_(record_.rebuilt), {Ink::Bad, 1, Stroke::Dashed});
            figure_.marker(view_(record_.rebuilt), Ink::Bad, Marker::Cross);
            figure_.label(view_(record_.rebuilt), math("αA + βB + γC"),
                          {.size = 16, .tint = Ink::Bad, .plate = true});
        }
    }

    void paintTriangle(const Triangle2& vertices, const Vec2& p, const QString& prime) {
        const QPolygonF corners = view_.polygon(vertices);
        const QPointF middle = (corners[0] + corners[1] + corners[2]) / 3;
        for (int i = 0; i < 3; ++i) {
            figure_.line(corners[edgeStart(i)], corners[edgeEnd(i)], {vertexInk(i), 2.5});
            figure_.label(corners[i], math(vertexName(i) + prime),
                          {.direction = corners[i] - middle + QPointF(0, -1),
                           .size = 24,
                           .tint = vertexInk(i),
                           .gap = 12,
                           .priority = 2});
            if (state_.showAttribute && prime.isEmpty())
                figure_.label(corners[i], math("f %1", {n.equalTo(state_.attribute[i])}),
                              {.direction = {0, corners[i].y() - middle.y()},
                               .size = 16,
                               .tint = vertexInk(i),
                               .gap = 14});
        }
        for (const QLineF& arrow : std::exchange(arrows_, {}))
            figure_.arrow(arrow.p1(), arrow.pointAt(1 - 7 / std::max(arrow.length(), 7.0)), {Ink::Text, 2});
        figure_.label(view_(p), math("P" + prime),
                      {.size = 24, .gap = 11, .plate = state_.showColours, .priority = 3});
    }

    void paintMapped() {
        for (int i = 0; i < 3 && state_.showAreas; ++i) {
            figure_.fill(part(record_.mappedVertices, record_.mappedP, i), Tint(vertexInk(i)).faded(0.16));
            figure_.line(view_(record_.mappedP), view_(record_.mappedVertices[i]),
                         {Ink::Muted, 1, Stroke::Dashed});
        }
        paintTriangle(record_.mappedVertices, record_.mappedP, "′");
        for (int i = 0; i < 3; ++i)
            figure_.marker(view_(record_.mappedVertices[i]), vertexInk(i), Marker::Ring);
    }

    /// One bar for each weight, growing from zero. Returns where the next row of the card starts.
    double paintBars(const QRectF& card, double top, const Vec3& weights) {
        const double low = std::min(0.0, weights.minCoeff());
        const double high = std::max(1.0, weights.maxCoeff());
        const auto x = [&](double weight) { return card.left() + 34 + (weight - low) / (high - low) * 100; };
        for (int i = 0; i < 3; ++i, top += 19) {
            figure_.formula({card.left() + 19, top + 8}, weightSymbol(i), 17);
            figure_.rounded({QPointF(x(0), top + 4), QPointF(x(1), top + 14)}, 2, Ink::Grid);
            const bool known = record_.knowsWeight(i, step_);
            if (known && weights[i] != 0)
                figure_.rounded(QRectF(QPointF(x(0), top + 4), QPointF(x(weights[i]), top + 14)).normalized(),
                                2, vertexInk(i));
            figure_.text({card.right() - 12, top + 9}, known ? n.text(weights[i]) : "?",
                         {{Face::SansBold, 13}, vertexInk(i), Qt::AlignRight | Qt::AlignVCenter});
        }
        return top;
    }

    void paintCard() {
        const auto& weights = record_.result.weights;
        const bool complete = weights && record_.sequelAt(step_);
        const bool colour = complete && state_.showColours;
        const bool attribute = complete && state_.showAttribute;
        const bool single = complete && state_.compareFloat && record_.floatWeights;
        const double width = cardWidth + 9 * std::max(0, n.decimals() - 4);
        const QRectF card(figure_.area().right() - width - 10, figure_.area().top() + 10, width,
                          100 + (colour ? 22 : 0) + (attribute ? 22 : 0) + (single ? 76 : 0));
        figure_.card(card);
        figure_.formula({card.center().x(), card.top() + 19}, math("P = @a{αA} + @b{βB} + @c{γC}"), 18);
        if (!weights) {
            figure_.paragraph(card.adjusted(12, 42, -12, 0),
                              Text::tr("No weights: A, B and C lie on one line."), {{}, Ink::Bad});
            return;
        }
        double top = paintBars(card, card.top() + 35, *weights) + 2;
        const Qt::Alignment left = Qt::AlignLeft | Qt::AlignVCenter;
        if (colour) {
            figure_.rounded({card.left() + 12, top + 2, 16, 16}, 3, toQColor(record_.colour), Ink::Rule);
            const Rgb& c = record_.colour;
            figure_.text({card.left() + 34, top + 10},
                         QString("RGB (%1, %2, %3)").arg(toByte(c[0])).arg(toByte(c[1])).arg(toByte(c[2])),
                         {{}, Ink::Text, left});
            top += 22;
        }
        if (attribute) {
            figure_.formula({card.left() + 14, top + 10}, math("f(P) %1", {n.equalTo(record_.attribute)}), 17,
                            left);
            top += 22;
        }
        if (single) {
            figure_.text({card.left() + 12, top + 9}, Text::tr("The same code in float:"),
                         {{Face::Sans, 12}, Ink::Muted, left});
            paintBars(card, top + 17, *record_.floatWeights);
        }
    }

    void addHandles() {
        figure_.region(view_.navigation<State>(figure_.area()));
        const auto add = [&](const QString& name, const Vec2& point, const Tint& tint,
                             const std::vector<Vec2>& magnets, auto move) {
            figure_.handle(
                {.name = name,
                 .at = view_(point),
                 .tint = tint,
                 .radius = 7.5,
                 .keyStep = view_.gridSpacing() / 10 * view_.scale(),
                 .drag = editing<State>([view = view_, magnets, move](State& state, const Drag& drag) {
                     move(state, landing(state, view, drag, magnets));
                     state.view = view.pinned();
                 })});
        };
        for (int i = 0; i < 3; ++i)
            add(vertexName(i), state_.vertices[i], vertexInk(i), {},
                [i](State& state, const Vec2& to) { state.vertices[i] = to; });
        if (state_.map.on)
            add("P′", record_.mappedP, Ink::Muted, {},
                [unshifted = Vec2(record_.mappedP - state_.map.shift)](State& state, const Vec2& to) {
                    state.map.shift = to - unshifted;
                });
        std::vector<Vec2> magnets = shownSpecialPoints(record_);
        magnets.insert(magnets.end(), state_.vertices.begin(), state_.vertices.end());
        for (int i = 0; i < 3 && record_.centers; ++i)
            magnets.push_back(record_.centers->midpoints[i].point);
        add("P", state_.p, Ink::Text, magnets, [](State& state, const Vec2& to) { state.p = to; });
    }

    Figure& figure_;
    const Record& record_;
    const State& state_;
    int step_;
    const Numbers& n;
    PlaneView view_;
    std::vector<QLineF> arrows_; ///< of the current step, kept to be drawn over the edges
};

} // namespace

void paintFigure(Figure& figure, const Record& record, int step) {
    Painter(figure, record, step).paint();
}

} // namespace barylab::triangle
