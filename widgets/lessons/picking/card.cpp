#include "widgets/explain/backdrop.h"
#include "widgets/figure/plane_view.h"
#include "widgets/lessons/picking/panes.h"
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
        if (moment_.inChain() || moment_.stage == Stage::Local)
            return paintChain();
        if (moment_.stage <= Stage::Cost)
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
        return named(math(name), n.tuple(value));
    }

    QRectF take(double height) {
        const QRectF part(free_.topLeft(), QSizeF(free_.width(), height));
        free_.setTop(part.bottom());
        return part;
    }

    void heading(const QString& text) {
        const QRectF box = take(rowHeight + 2);
        figure_.heading({box.left(), box.center().y()}, text, box.width());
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

    /// A name on the left, and on the right a value if it is known yet.
    void entry(const QRectF& line, const QString& name, double nameWidth, bool current,
               const std::function<Formula(const Numbers&)>& write) {
        if (current)
            figure_.rounded(line.adjusted(-5, 1, 5, -1), 5, Tint(Ink::Ray).faded(0.13));
        const Type type{current ? Face::SansBold : Face::Sans, 13};
        figure_.text({line.left(), line.center().y()}, elideText(type, name, nameWidth - 4),
                     {type, write ? Ink::Text : Ink::Faint, rowStart});
        if (write)
            fit(line.adjusted(nameWidth, 0, 0, 0), Qt::AlignRight | Qt::AlignVCenter, write);
    }

    /// The one click in each space that it has reached.
    void paintChain() {
        using namespace unproject;
        struct Space {
            QString name;
            Stage first, known;
            Eigen::VectorXd value;
        };
        const bool byOrigin = record_.clicked() && !record_.perspective();
        const auto aim = [&](const Ray& ray) -> Eigen::VectorXd {
            return byOrigin ? ray.origin : ray.direction;
        };
        std::vector<Space> spaces;
        if (record_.clicked())
            spaces = {
                {Text::tr("screen"), Stage::Click, Stage::Click, record_.link<ClickPlaced>().point.head<2>()},
                {"NDC", Stage::Ndc, Stage::Ndc, record_.link<ViewportUndone>().ndc.head<2>()},
                {Text::tr("view"), Stage::Projection, Stage::ViewRay,
                 aim(record_.link<ProjectionUndone>().ray)}};
        spaces.push_back(
            {Text::tr("world"), Stage::ViewMatrix, Stage::Ray, aim(record_.written(record_.ray))});
        if (record_.state.until != Until::Ray)
            spaces.push_back(
                {Text::tr("local"), Stage::Local, Stage::Local,
                 aim(record_.written(moment_.inChain() ? Ray()
                                                       : record_.visits[moment_.index].local.localRay))});

        if (record_.clicked()) {
            const bool onScreen = moment_.stage <= Stage::Ndc;
            heading(onScreen ? Text::tr("The pixel that was clicked") : Text::tr("What the camera sees"));
            const QRectF picture = take(
                std::min(0.75 * free_.width(), free_.height() - (1.0 * spaces.size() + 1.1) * rowHeight));
            figure_.setArea(picture.adjusted(-8, -1, 8, 1));
            if (onScreen)
                paintPixelGrid(figure_, record_);
            else
                paintCameraPicture(figure_, fitted(picture, record_.state.screen().aspect()), record_,
                                   moment_);
            figure_.setArea(free_.adjusted(-8, 0, 8, 0));
        }
        heading(!record_.clicked() ? Text::tr("D in each space")
                : byOrigin         ? Text::tr("The click, then the origin O")
                                   : Text::tr("The click, then the direction D"));
        for (std::size_t i = 0; i < spaces.size(); ++i) {
            const Space& space = spaces[i];
            const bool current = moment_.stage >= space.first &&
                                 (i + 1 == spaces.size() || moment_.stage < spaces[i + 1].first);
            std::function<Formula(const Numbers&)> write;
            if (moment_.stage >= space.known)
                write = [&](const Numbers& n) { return n.tuple(space.value).tinted(Ink::Ray); };
            entry(take(rowHeight), space.name, 50, current, write);
        }
    }

    void paintTally() {
        const Tally tally = record_.tallyAt(moment_);
        figure_.line(free_.topLeft() + QPointF(0, 3), free_.topRight() + QPointF(0, 3), {Ink::Rule});
        take(6);
        for (const auto& [name, count] : {std::pair(Text::tr("volumes tested"), tally.volumes),
                                          {Text::tr("volumes rejected"), tally.rejected},
                                          {Text::tr("triangles tested"), tally.triangles}})
            entry(take(rowHeight), name, 0.66 * free_.width(), false,
                  [value = count](const Numbers& n) { return n(value); });
    }

    Formula outcomeOf(int index, const Numbers& n) const {
        const Visit& visit = record_.visits[index];
        if (index == record_.visitsBy(moment_)) {
            const auto& nearest = visit.probes[moment_.probe].nearest;
            return nearest ? math("@r{t ≤ %1}", {n.decimal(nearest->t)}) : math("@m…");
        }
        if (visit.found.nearest)
            return math("@r{t %1}", {n.equalTo(visit.found.nearest->t)});
        return words(!visit.shown       ? Text::tr("not shown")
                     : visit.rejected() ? Text::tr("rejected")
                                        : Text::tr("missed"))
            .tinted(Ink::Muted);
    }

    void paintSearch() {
        heading(Text::tr("The nearest hit on each object"));
        const int made = record_.visitsBy(moment_);
        const int count = static_cast<int>(record_.visits.size());
        const int begun = moment_.atObject() ? moment_.index + 1 : made;
        const int room =
            std::min(count, static_cast<int>((free_.height() - 3 * rowHeight - 6) / (rowHeight + 2)));
        int best = -1;
        for (int i = 0; i < made; ++i)
            best = record_.visits[i].found.nearestSoFar ? i : best;
        const int first = std::max(0, (!moment_.atObject() && best >= 0 ? best + 1 : begun) - room);
        for (int i = first; i < first + room; ++i) {
            std::function<Formula(const Numbers&)> write;
            if (i < begun)
                write = [&](const Numbers& n) { return outcomeOf(i, n); };
            entry(take(rowHeight + 2), objectTitle(record_.scene(), record_.visits[i].found.object),
                  free_.width() / 2, i == best, write);
        }
        paintTally();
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
