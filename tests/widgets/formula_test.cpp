#include "tests/support/printing.h"
#include "widgets/formula/numbers.h"
#include "widgets/formula/typeset.h"
#include "widgets/formula/writers.h"

namespace barylab {

TEST(Numbers, AreExactWhereTheyCanBeAndNeverBroken) {
    const Numbers n;
    const std::vector<std::pair<double, QString>> cases{
        {22.5, "22.5"},          {0.1 + 0.2, "0.3"},     {-0.0, "0"},          {0.30004, "0.300"},
        {-1e-7, "−1×10⁻⁷"},      {0.0042149, "0.00421"}, {3.2e12, "3.2×10¹²"}, {std::nan(""), "undefined"},
        {HUGE_VAL, "undefined"}, {-2.0006, "−2.001"}};
    for (const auto& [value, text] : cases)
        EXPECT_EQ(n.text(value), text);
    EXPECT_EQ(Numbers(0).text(-0.4), "−0.4");
    EXPECT_EQ(Numbers(6).text(std::numbers::pi), "3.141593");
}

TEST(Equation, UsesApproximatelyOnlyWhereTheRoundedNumbersDoNotAddUp) {
    const Numbers n;
    EXPECT_EQ(toPlainText(Equation(math("x")).is(n(0.5) + n(0.25)).gives(n, 0.75)), "x = 0.5 + 0.25 = 0.75");
    EXPECT_EQ(toPlainText(Equation(math("x")).is(n(1.0004) + n(2.0004)).gives(n, 3.0008)),
              "x ≈ 1.000 + 2.000 ≈ 3.001");
    EXPECT_EQ(toPlainText(Equation(math("x")).is(n(20) / n(60)).gives(n, 1.0 / 3)),
              "x = 20 / 60 = 1/3 ≈ 0.333");
}

TEST(Equation, NoticesAResultThatItsArithmeticDoesNotGive) {
    const Numbers n;
    EXPECT_TRUE(Equation(n(2) * n(-3)).gives(n, -6).addsUp());
    EXPECT_FALSE(Equation(n(2) * n(-3)).gives(n, 6).addsUp());
}

TEST(Formula, PutsBracketsWhereTheyAreNeeded) {
    const Numbers n;
    EXPECT_EQ(toPlainText(n(1) - (n(2) + n(-3)) * n(4)), "1 − (2 + (−3)) · 4");
    EXPECT_EQ(toPlainText(cross(math("B − A"), math("E_{AB}(P − A)"))), "(B − A) × E_AB(P − A)");
}

TEST(Formula, WritesLatexAndKeepsUsersTextAsText) {
    const std::vector lines{Equation(math("@aα")).is(math("E_{BC}") / math("'det'"))};
    EXPECT_EQ(toLatex(lines), "\\begin{aligned}\n\\alpha  & = \\frac{E_{BC}}{\\mathrm{det}}\n\\end{aligned}");
    EXPECT_EQ(escapeLatex("<b>a & b</b> 50% $x_1$"),
              R"(\textless{}b\textgreater{}a \& b\textless{}/b\textgreater{} 50\% \$x\_1\$)");
}

TEST(Typeset, BreaksAtRelationsBeforeItShrinks) {
    const Numbers n;
    const std::vector lines{
        Equation(math("x")).is(n(1234.5) + n(6789.25)).is(n(4011.875) * n(2)).gives(n, 8023.75)};
    const FittedEquations wide = fitEquations(lines, {1000, 200});
    const FittedEquations narrow = fitEquations(lines, {220, 200});
    const FittedEquations cramped = fitEquations(lines, {220, 30});
    EXPECT_EQ(narrow.scale, 1);
    EXPECT_GT(narrow.size().height(), 2 * wide.size().height());
    EXPECT_LE(cramped.size().width(), 220);
    EXPECT_LE(cramped.size().height(), 30);
}

TEST(Equation, RoundingTheShownNumbersMayMissTheResult) {
    const Numbers n;
    const auto line = [&](double share, int level) {
        return toPlainText(Equation(rounded(n(255) * n(share))).gives(n(level)));
    };
    EXPECT_EQ(line(0.4804, 123), "round(255 · 0.480) ≈ 123");
    EXPECT_EQ(line(0.4796, 122), "round(255 · 0.480) = 122");
}

} // namespace barylab
