// The lesson that docs/adding-a-lesson.md builds, kept working.
#include "core/trace/observer.h"
#include "tests/support/driver.h"
#include "tests/support/printing.h"
#include "widgets/figure/plane_view.h"
#include "widgets/parameters/declare.h"
#include "widgets/parameters/json.h"

#include <QFile>
#include <QRegularExpression>

namespace barylab::segment {

enum class Shares { Opposite, Swapped };
struct Blended {
    Vec2 shares, point;
};

template <class Observer = NoObserver>
Vec2 blend(const Vec2& a, const Vec2& b, double t, Shares rule = Shares::Opposite, Observer&& observe = {}) {
    const Vec2 shares = rule == Shares::Opposite ? Vec2(1 - t, t) : Vec2(t, 1 - t);
    Vec2 point = shares[0] * a + shares[1] * b;
    observe(Blended{shares, point});
    return point;
}

struct State {
    Vec2 a{0, 0}, b{8, 4};
    double t = 0.25;
    bool operator==(const State&) const = default;
};

class SegmentSolution : public Solution {
public:
    SegmentSolution(State state, const Mistakes& on) : state_(std::move(state)) {
        blend(state_.a, state_.b, state_.t, on.contains("swapped") ? Shares::Swapped : Shares::Opposite,
              [this](const Blended& event) { found_ = event; });
    }
    int stepCount() const override { return 1; }
    StepKey key(int step) const override { return {step}; }
    Step step(int /*step*/, const Numbers& n) const override {
        const Formula sum =
            n(found_.shares[0]) * n.column(state_.a) + n(found_.shares[1]) * n.column(state_.b);
        return {Text::tr("Blend the ends"),
                Text::tr("Each end pulls by its share."),
                {Equation(math("P")).is(sum).gives(n.column(found_.point))},
                0};
    }
    QStringList pseudocode() const override { return {"P ← (1 − t)·A + t·B"}; }
    std::optional<Plot> plot(int /*step*/, const Numbers& /*n*/) const override { return {}; }
    QJsonObject result() const override { return {{"point", jsonArray(found_.point)}}; }
    void paint(Figure& figure, int /*step*/) const override {
        const PlaneView view(figure.area(), {true, {4, 2}, {12, 8}});
        figure.line(view(state_.a), view(state_.b), {Ink::Text, 2});
        figure.marker(view(found_.point), Ink::Accent);
        const auto moveB = [view](State& s, const Drag& drag) { s.b = view.toWorld(drag.to); };
        figure.handle({.name = "B", .at = view(state_.b), .tint = Ink::B, .drag = editing<State>(moveB)});
    }

private:
    State state_;
    Blended found_;
};

class SegmentLesson : public LessonOf<State> {
public:
    LessonInfo info() const override {
        return {"segment", Text::tr("A point on a segment"), Text::tr("Segment"), Topic::Triangles};
    }
    std::vector<Preset> presets() const override {
        return {preset("quarter", Text::tr("A quarter of the way"), Text::tr("Drag B."), [](State&) {})};
    }
    std::vector<Mistake> mistakes() const override {
        return {{.id = "swapped",
                 .title = Text::tr("Shares swapped"),
                 .cause = Text::tr("t is given to A, so P starts at the wrong end."),
                 .shownBy = "quarter"}};
    }

protected:
    Parameters parametersOf(State& s) const override {
        using namespace declare;
        return {{Text::tr("Points"),
                 {vector({"a", "A"}, s.a), vector({"b", "B"}, s.b),
                  number({"t", "t"}, s.t, {-9, 9}).slider({0, 1})}}};
    }
    std::shared_ptr<const Solution> solveState(const State& state, const Mistakes& on) const override {
        return std::make_shared<SegmentSolution>(state, on);
    }
};

} // namespace barylab::segment

namespace barylab::testing {

TEST(ExampleLesson, SolvesDragsAndUndoes) {
    const segment::SegmentLesson lesson;
    auto setup = barylab::Setup::of(lesson);
    EXPECT_TRUE(setup.solve()->step(0, Numbers()).lines.front().addsUp());
    Driver driver(setup);
    driver.dragHandle("B", {40, 0});
    EXPECT_GT(numbersIn(driver.result()["point"])[0], 2.1);
    driver.key(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_THAT(numbersIn(driver.result()["point"]), closeTo({2, 1}));
    setup.setMistake("swapped", true);
    EXPECT_THAT(numbersIn(resultOf(setup)["point"]), closeTo({6, 3}));
}

TEST(ExampleLesson, IsTheOneInTheManual) {
    const auto read = [](const QString& path) {
        QFile file(BARYLAB_SOURCE_DIR + path);
        return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    };
    int blocks = 0;
    for (const auto& match :
         QRegularExpression("```cpp\n([^`]*)```").globalMatch(read("/docs/adding-a-lesson.md"))) {
        EXPECT_TRUE(read("/tests/lessons/example/segment_lesson_test.cpp").contains(match.captured(1)));
        ++blocks;
    }
    EXPECT_EQ(blocks, 3);
}

} // namespace barylab::testing
