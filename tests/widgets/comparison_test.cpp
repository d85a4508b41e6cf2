#include "tests/support/driver.h"
#include "tests/support/printing.h"
#include "widgets/compare/comparison.h"
#include "widgets/compare/parting.h"
#include "widgets/compare/triptych.h"
#include "widgets/formula/writers.h"
#include "widgets/lessons/catalogue.h"

#include <rapidcheck.h>

namespace barylab::testing {
namespace {

QString writtenOut(const Solution& run, int step) {
    QStringList lines;
    for (const Equation& line : run.step(step, {}).lines)
        lines << toPlainText(line);
    return lines.join('\n');
}

/// Reads every step, with no short cut.
std::optional<StepKey> partingByReading(const Solution& one, const Solution& other) {
    std::optional<StepKey> key = std::min(one.key(0), other.key(0));
    while (key && agreeAt(one, other, *key, {}))
        key = keyAfter(one, other, *key);
    return key;
}

} // namespace

class EveryMistake : public ::testing::TestWithParam<const Lesson*> {};

TEST_P(EveryMistake, ShowsADifferenceAndAPartingOnItsPreset) {
    for (const Mistake& mistake : GetParam()->mistakes()) {
        SCOPED_TRACE(mistake.id.toStdString());
        EXPECT_NE(mistake.symptom, QString());
        EXPECT_TRUE(mistake.cure.endsWith('.'));
        const Comparison runs = Comparison::of(showcaseOf(*GetParam(), mistake), {});
        EXPECT_TRUE(runs.shows);
        EXPECT_GT(Triptych::of(*runs.right, *runs.wrong, {{410, 330}}).differingPixels, 0);
        EXPECT_TRUE(runs.parting);
        EXPECT_EQ(runs.parting, partingByReading(*runs.right, *runs.wrong));
        const std::optional<int> right = stepWithKey(*runs.right, runs.firstToShow());
        const std::optional<int> wrong = stepWithKey(*runs.wrong, runs.firstToShow());
        EXPECT_TRUE(right || wrong);
        if (right && wrong) {
            EXPECT_NE(writtenOut(*runs.right, *right), writtenOut(*runs.wrong, *wrong));
        }
    }
}

TEST_P(EveryMistake, ARunDoesNotDifferFromItself) {
    const auto setup = barylab::Setup::of(*GetParam());
    const auto one = setup.solve();
    const auto other = setup.solve();
    EXPECT_EQ(findParting(*one, *other, {}), std::nullopt);
    EXPECT_FALSE(endDifferently(*one, *other));
    EXPECT_EQ(Triptych::of(*one, *other, {{410, 330}}).differingPixels, 0);
}

INSTANTIATE_TEST_SUITE_P(Comparison, EveryMistake, ::testing::ValuesIn(allLessons()), [](const auto& lesson) {
    return lesson.param->info().id.replace('-', '_').toStdString();
});

TEST(Parting, NumbersAndVerdictsCountButWordsAndWorkingDoNot) {
    const Numbers n;
    const auto sum = [&](double a, double b, bool good, const QString& words) {
        return Step{
            words, words, {Equation(math("x_1")).is(n(a) + n(b)).gives(n(a + b)).verdict(good, words)}};
    };
    EXPECT_TRUE(findTheSame(sum(1, 2, true, "top edge"), sum(2, 1, true, "taken")));
    EXPECT_FALSE(findTheSame(sum(1, 2, true, "in"), sum(1, 2.01, true, "in")));
    EXPECT_FALSE(findTheSame(sum(1, 2, true, "in"), sum(-1, -2, true, "in")));
    EXPECT_FALSE(findTheSame(sum(1, 2, true, "in"), sum(1, 2, false, "in")));
}

TEST(Parting, RasterizePartsAtTheFirstSampleOnASharedEdge) {
    // The diagonal of this square runs through the centres (i + ½, i + ½), and no other edge meets one.
    const auto setup = setupOf(
        "rasterize", {}, {"triangles=[[[2,2,0.5],[6,2,0.5],[6,6,0.5]],[[2,2,0.5],[6,6,0.5],[2,6,0.5]]]"});
    for (const auto& [mistake, triangle] : {std::pair("no-edges", 0), std::pair("all-edges", 1)}) {
        auto mistaken = setup;
        mistaken.setMistake(mistake, true);
        const StepKey key = Comparison::of(mistaken, {}).firstToShow();
        EXPECT_EQ(std::tuple(key[0], key[1], key[2]), std::tuple(triangle, 2, 2)) << mistake;
    }
}

TEST(Parting, RasterizesShortCutSkipsNoDifference) {
    EXPECT_TRUE(rc::check([] {
        const auto half = [] {
            return QString::number(*rc::gen::resize(100, rc::gen::inRange(0, 13)) / 2.0);
        };
        const auto vertex = [&] {
            const QString x = half();
            const QString y = half();
            return QString("[%1,%2,%3]").arg(x, y, *rc::gen::element<QString>("0.25", "0.5", "0.75"));
        };
        QStringList triangles;
        for (int i = 0; i < 2; ++i)
            triangles << "[" + QStringList{vertex(), vertex(), vertex()}.join(',') + "]";
        const auto setup =
            setupOf("rasterize", {},
                    {"triangles=[" + triangles.join(',') + "]",
                     "method=" + *rc::gen::element<QString>("edges", "scanline"),
                     "stride=" + *rc::gen::element<QString>("line", "pixel", "row", "triangle")},
                    {*rc::gen::element<QString>("all-edges", "no-edges", "corner-sample", "no-depth-test",
                                                "wrong-clear")});
        const Comparison runs = Comparison::of(setup, {});
        RC_ASSERT(runs.parting == partingByReading(*runs.right, *runs.wrong));
    }));
}

} // namespace barylab::testing
