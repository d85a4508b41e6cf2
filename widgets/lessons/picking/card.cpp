#include "widgets/explain/backdrop.h"
#include "widgets/figure/plane_view.h"
#include "widgets/lessons/picking/record.h"
#include "widgets/style/fonts.h"

namespace barylab::picking_lesson {
namespace {

constexpr double rowHeight = 24;
constexpr Qt::Alignment rowStart = Qt::AlignLeft | Qt::AlignVCenter;

/// A heading, a picture of the stage at hand, and under it what is known so far.
class Card {
public:
    Card(Figure& figure, const QRectF& box, const Record& record, const Moment& moment)
        : figure_(figure), record_(record), moment_(moment), free_(box.adjusted(10, 4, -10, -6)) {}

    void paint() {
        if (moment_.stage <= Stage::Ray)
            return paintClick();
        if (moment_.stage <= Stage::Nearest)
            return paintSearch();
        const picking::TriangleHit* triangle = record_.triangle();
        const QString name = objectTitle(record_.scene(), record_.hit->object);
        heading(triangle ? Text::tr("%1, triangle %2").arg(name).arg(triangle->index) : name);
        const bool finished =
            moment_.stage == Stage::Phong && moment_.index + 1 == record_.phong->stepCount();
        const QRectF picture = take(free_.height() - (triangle ? 4.5 : 3) * rowHeight);
        figure_.setArea(picture);
        if (triangle && moment_.stage == Stage::SurfaceTest)
            paintUnitTriangle(figure_, picture, record_.triangleTest, moment_.index);
        else if (triangle && (finished || moment_.stage != Stage::Phong))
            paintCloseUp(picture, *triangle);
        else
            paintSurface(picture);
        figure_.setArea(free_);
        if (triangle)
            paintWeights(triangle->weights);
        row([&](const Numbers& n) { return math("@r{t %1}", {n.equalTo(record_.hit->t)}); });
        row([&](const Numbers& n) { return vectorNamed("P", record_.hit->point, n); });
        if (finished)
            paintColour();
    }

private:
    static Formula vectorNamed(const QString& name, const Vec3& value, const Numbers& n) {
        const Equation line = Equation(math(name)).is(n.tuple(value));
        return math(name + line.links().back().relation + "%1", {line.links().back().formula});
    }

    QRectF take(double height) {
        const QRectF part(free_.topLeft(), QSizeF(free_.width(), height));
        free_.setTop(part.bottom());
        return part;
    }

    void heading(const QString& text) {
        const Type type{Face::SansBold, 13};
        const QRectF box = take(rowHeight + 2);
        figure_.text({box.left(), box.center().y()}, elideText(type, text, box.width()),
                     {type, Ink::Text, rowStart});
    }

    /// A formula that gives up size, and then decimals, until it fits.
    void fit(const QRectF& box, Qt::Alignment align, const std::function<Formula(const Numbers&)>& write) {
        const QPointF at(align & Qt::AlignLeft    ? box.left()
                         : align & Qt::AlignRight ? box.right()
                                                  : box.center().x(),
                         box.center().y());
        for (int decimals = figure_.numbers().decimals(); decimals >= 0; --decimals)
            for (const int size : {17, 15, 13})
                if (const Formula formula = write(Numbers(decimals));
                    typeset(formula, size, {}, figure_.style().smallestText).width <= box.width()) {
                    figure_.formula(at, formula, size, align);
                    return;
                }
    }

    void row(const std::function<Formula(const Numbers&)>& write) { fit(take(rowHeight), rowStart, write); }

    void paintClick() {
        heading(record_.cast ? Text::tr("The click, from −1 to 1") : Text::tr("The ray as given"));
        if (record_.cast) {
            const QRectF picture = take(std::min(free_.width(), free_.height() - 3 * rowHeight));
            figure_.setArea(picture);
            const PlaneView view(picture, {.size = {2.7, 2.7}});
            const QPolygonF screen =
                view.polygon(std::array{Vec2(-1, -1), Vec2(1, -1), Vec2(1, 1), Vec2(-1, 1)});
            figure_.fill(screen, Ink::Panel);
            figure_.outline(screen, {Ink::Faint});
            for (int axis = 0; axis < 2; ++axis) {
                const Vec2 along = Vec2::Unit(axis);
                figure_.arrow(view(-along), view(1.25 * along), {Ink::Faint});
                figure_.label(view(1.2 * along), math(axis == 0 ? "x" : "y"),
                              {.size = 15, .tint = Ink::Muted, .gap = 4});
                for (const double end : {-1, 1})
                    figure_.label(view(end * along), Numbers()(end),
                                  {.direction = {-1, 1}, .size = 13, .tint = Ink::Muted, .gap = 3});
            }
            figure_.marker(view(record_.cast->ndc), Ink::Ray);
            figure_.label(view(record_.cast->ndc), figure_.numbers().tuple(record_.cast->ndc),
                          {.size = 15, .tint = Ink::Ray, .gap = 6, .plate = true, .priority = 1});
            row([&](const Numbers& n) {
                return math("(i, j) = %1", {n.tuple(Vec2(record_.state.pixel.cast<double>()))});
            });
        }
        if (moment_.stage == Stage::Ray) {
            row([&](const Numbers& n) { return vectorNamed("O", record_.ray.origin, n); });
            row([&](const Numbers& n) {
                return vectorNamed("D", record_.ray.direction, n).tinted(Ink::Ray);
            });
        }
    }

    void paintSearch() {
        heading(Text::tr("The nearest hit on each object"));
        const int made = record_.visitsBy(moment_);
        const int count = static_cast<int>(record_.visits.size());
        const int room = std::min(count, static_cast<int>(free_.height() / (rowHeight + 4)));
        int best = -1;
        for (int i = 0; i < made; ++i)
            best = record_.visits[i].found.nearestSoFar ? i : best;
        const int first =
            std::max(0, (moment_.stage == Stage::Nearest && best >= 0 ? best + 1 : made) - room);
        for (int i = first; i < first + room; ++i) {
            const picking::ObjectSearched& found = record_.visits[i].found;
            const QRectF line = take(rowHeight + 4);
            if (i == best)
                figure_.rounded(line.adjusted(-5, 1, 5, -1), 5, Tint(Ink::Ray).faded(0.13));
            const Type type{i == best ? Face::SansBold : Face::Sans, 13};
            figure_.text({line.left(), line.center().y()},
                         elideText(type, objectTitle(record_.scene(), found.object), line.width() / 2 - 4),
                         {type, i < made ? Ink::Text : Ink::Faint, rowStart});
            if (i < made)
                fit(line.adjusted(line.width() / 2, 0, 0, 0), Qt::AlignRight | Qt::AlignVCenter,
                    [&](const Numbers& n) {
                        return found.nearest ? math("@r{t %1}", {n.equalTo(found.nearest->t)})
                                             : words(Text::tr("missed")).tinted(Ink::Muted);
                    });
        }
    }

    /// The triangle true to shape, cut into the three pieces whose areas are the weights.
    void paintCloseUp(const QRectF& picture, const picking::TriangleHit& triangle) {
        const Triangle2 flat = laidFlat(triangle.vertices);
        const Vec2 p = interpolate(triangle.weights, flat);
        const PlaneView view(picture.adjusted(20, 20, -20, -20),
                             windowAround(std::array{flat[0], flat[1], flat[2], p}, 0.02));
        const QPointF middle = view((flat[0] + flat[1] + flat[2]) / 3);
        for (int i = 0; i < 3; ++i) {
            const Vec2& from = flat[edgeStart(i)];
            const Vec2& to = flat[edgeEnd(i)];
            figure_.fill(view.polygon(std::array{p, from, to}), Tint(vertexInk(i)).faded(0.2));
            figure_.line(view(p), view(flat[i]), {Ink::Muted, 1, Stroke::Dashed});
            figure_.line(view(from), view(to), {vertexInk(i), 2});
        }
        for (int i = 0; i < 3; ++i) {
            figure_.marker(view(flat[i]), vertexInk(i));
            figure_.label(view(flat[i]), math("V_" + QString::number(i)),
                          {.direction = view(flat[i]) - middle, .size = 16, .tint = vertexInk(i), .gap = 5});
        }
        figure_.marker(view(p), Ink::Text);
        figure_.label(view(p), math("P"), {.size = 16, .gap = 5});
    }

    /// The tangent plane from the side of the light's path, where no vector is seen end-on.
    void paintSurface(const QRectF& picture) {
        const PhongRecord& lit = *record_.phong;
        const int step = moment_.stage == Stage::Phong ? moment_.index : 0;
        const Vec3& up = record_.hit->normal;
        const Vec3 path =
            lit.lights.empty() ? lit.point.toEye : lit.of<phong::LightFound>(lit.lightAt(step).value_or(0)).l;
        const Vec3 across = up.cross(path).norm() > 1e-6 ? up.cross(path).normalized() : up.unitOrthogonal();
        const Vec3 along = up.cross(across);
        const double length = std::min(picture.width() / 2 - 22, picture.height() * 0.55);
        const double unit = std::max(1.0, lit.point.position.norm());
        const Vec3 target = lit.point.position + 0.3 * unit * up;
        const SpaceView view(picture, {.eye = target + unit * (4 * across + 1.3 * up),
                                       .target = target,
                                       .up = up,
                                       .projection = Projection::Orthographic,
                                       .height = unit * picture.height() / length});
        std::vector<Vec3> disc;
        for (int angle = 0; angle < 360; angle += 10)
            disc.emplace_back(lit.point.position +
                              0.9 * unit *
                                  (std::cos(radians(angle)) * across + std::sin(radians(angle)) * along));
        figure_.fill(view.polygon(disc), Tint(QColor(lit.result.pixel)).faded(0.3));
        figure_.outline(view.polygon(disc), {Ink::Faint});
        paintPhongVectors(figure_, view, lit, step, length);
        view.marker(figure_, lit.point.position, Ink::Text, Marker::Disc, 3.5);
    }

    void paintWeights(const Vec3& weights) {
        const QRectF bar = take(rowHeight / 2).adjusted(0, 2, 0, -2);
        const QRectF numbers = take(rowHeight);
        const Vec3 shares = weights.cwiseMax(0) / weights.cwiseMax(0).sum();
        double left = bar.left();
        for (int i = 0; i < 3; ++i) {
            if (const double width = shares[i] * bar.width(); width > 2)
                figure_.rounded({left + 1, bar.top(), width - 2, bar.height()}, 2, vertexInk(i));
            left += shares[i] * bar.width();
            const double third = numbers.width() / 3;
            fit({numbers.left() + i * third + 2, numbers.top(), third - 4, rowHeight}, Qt::AlignCenter,
                [&](const Numbers& n) {
                    return math(QStringView(u"αβγ")[i] + QString("%1"), {n.equalTo(weights[i])})
                        .tinted(vertexInk(i));
                });
        }
    }

    void paintColour() {
        const QRectF line = take(rowHeight);
        const auto& encoded = std::get<phong::Encoded>(record_.phong->events.back());
        figure_.rounded({line.right() - 30, line.top() + 2, 30, rowHeight - 4}, 4, QColor(encoded.pixel()),
                        Ink::Rule);
        fit(line.adjusted(0, 0, -36, 0), rowStart,
            [&](const Numbers& n) { return vectorNamed("'RGB'", encoded.bytes.cast<double>(), n); });
    }

    Figure& figure_;
    const Record& record_;
    const Moment& moment_;
    QRectF free_;
};

} // namespace

void paintCard(Figure& figure, const QRectF& box, const Record& record, const Moment& moment) {
    const QRectF whole = figure.area();
    figure.setArea(box.adjusted(-1, -1, 1, 1));
    figure.rounded(box, 8, Ink::Paper, Ink::Rule);
    Card(figure, box, record, moment).paint();
    figure.setArea(whole);
}

} // namespace barylab::picking_lesson
