#include "app/settings/language.h"
#include "tests/lessons/contract/contract.h"
#include "tests/support/text_recorder.h"
#include "widgets/formula/writers.h"
#include "widgets/lesson/paint_lesson.h"

#include <QPainter>
#include <QRegularExpression>

namespace barylab::testing {
namespace {

QString wordsOf(const Step& step) {
    QString all = step.title + "\n" + step.text;
    for (const Equation& line : step.lines)
        all += "\n" + toPlainText(line);
    return all;
}

void expectNoBrokenNumber(const QString& text) {
    static const QRegularExpression broken(R"(\bnan\b|\binf\b|[−-]0(\.0*)?(?![.\d])|%\d)",
                                           QRegularExpression::CaseInsensitiveOption);
    EXPECT_FALSE(broken.match(text).hasMatch()) << text;
}

/// The dotted keys of all numbers and vectors, with the first `items` of each list.
void collectNumericKeys(const Field& parent, const QString& key, QStringList& keys, int items) {
    if (std::holds_alternative<field::Numeric>(parent.kind))
        keys << key;
    if (const auto* record = std::get_if<field::Record>(&parent.kind))
        for (const Field& child : record->fields)
            collectNumericKeys(child, key.isEmpty() ? child.key : key + "." + child.key, keys, items);
    if (const auto* list = std::get_if<field::List>(&parent.kind))
        for (int i = 0; i < std::min(items, list->size); ++i)
            collectNumericKeys(list->item(i), key + "." + QString::number(i), keys, items);
}

void expectResultOrReason(Setup setup, const QString& key,
                          const std::function<std::vector<double>(const field::Numeric&)>& valuesFor) {
    std::shared_ptr<const Solution> solution;
    try {
        const Field target = findField(setup.fields(), key);
        assignNumbers(target, valuesFor(std::get<field::Numeric>(target.kind)));
        solution = setup.solve();
    } catch (const InputError& refusal) {
        EXPECT_FALSE(refusal.message().isEmpty());
        return;
    }
    const int last = solution->stepCount() - 1;
    for (int step = last; step >= 0; step -= 1 + last / 30)
        expectNoBrokenNumber(wordsOf(solution->step(step, Numbers())));
    TextRecorder recorder({160, 90});
    QPainter painter(&recorder);
    painter.scale(0.2, 0.2);
    paintLesson(painter, {0, 0, 800, 450}, {}, setup, *solution, last);
    for (const TextRecorder::Item& item : recorder.items)
        expectNoBrokenNumber(item.text);
}

} // namespace

TEST_P(Contract, StepsAreWholeAndTheirArithmeticGivesTheRecordedResults) {
    forEachSetup([](const Setup& setup) {
        const auto solution = setup.solve();
        for (const int index : sampledSteps(*solution, 150)) {
            const Step step = solution->step(index, Numbers());
            SCOPED_TRACE("step " + QString::number(index + 1) + ": " + wordsOf(step));
            EXPECT_FALSE(step.title.isEmpty() || step.text.isEmpty() || step.lines.empty());
            EXPECT_LE(step.codeLine, solution->pseudocode().size());
            for (const Equation& line : step.lines)
                EXPECT_TRUE(line.addsUp()) << toPlainText(line);
            expectNoBrokenNumber(wordsOf(step));
            const QString latex = toLatex(step.lines) + escapeLatex(step.title + step.text);
            EXPECT_FALSE(latex.contains(QRegularExpression(R"([^\x00-\x7fö–—“”])")))
                << "pdfLaTeX cannot read " << latex;
            EXPECT_EQ(solution->stepAt(solution->key(index)), index) << "keys must ascend";
        }
    });
}

TEST_P(Contract, EachMistakeChangesTheResultOfItsPreset) {
    ASSERT_FALSE(lesson().mistakes().empty());
    for (const Mistake& mistake : lesson().mistakes())
        EXPECT_NE(resultOf(setupOf(id(), mistake.shownBy, {}, {mistake.id})),
                  resultOf(setupOf(id(), mistake.shownBy)))
            << mistake.id;
}

TEST_P(Contract, SpeaksChinese) {
    static const QRegularExpression han(R"(\p{Han})");
    const auto backToEnglish = qScopeGuard([] { setLanguage("en"); });
    const QJsonObject english = resultOf(setupOf(id()));
    for (const char* language : {"zh_CN", "zh_TW"}) {
        setLanguage(language);
        EXPECT_EQ(resultOf(setupOf(id())), english) << "results are the same in every language";
        for (const Mistake& mistake : lesson().mistakes())
            EXPECT_TRUE(mistake.cause.contains(han)) << mistake.cause;
        forEachSetup([](const Setup& setup) {
            EXPECT_TRUE(setup.currentPreset().prompt.contains(han));
            const auto solution = setup.solve();
            for (const int index : sampledSteps(*solution, 20)) {
                const Step step = solution->step(index, Numbers());
                EXPECT_TRUE(step.text.contains(han)) << step.text;
                expectNoBrokenNumber(wordsOf(step));
            }
        });
    }
}

TEST_P(Contract, EveryParameterAtItsLimitsGivesAResultOrAReason) {
    Setup defaults = setupOf(id());
    QStringList keys;
    collectNumericKeys(defaults.fields(), {}, keys, 1);
    for (const QString& key : keys)
        for (const double wanted : {-1e300, 0.0, 1e300}) {
            SCOPED_TRACE(key + " towards " + QString::number(wanted));
            expectResultOrReason(defaults, key, [&](const field::Numeric& numeric) {
                return std::vector(numeric.values.size(),
                                   std::clamp(wanted, numeric.range.min, numeric.range.max));
            });
        }
}

/// Vertices on each other, a light or a camera inside an object, an eye on its target, and so on.
TEST_P(Contract, CoincidentPointsGiveAResultOrAReason) {
    Setup defaults = setupOf(id());
    QStringList keys;
    collectNumericKeys(defaults.fields(), {}, keys, 3);
    std::vector<std::pair<QString, std::vector<double>>> points;
    for (const QString& key : keys)
        if (const auto numeric = std::get<field::Numeric>(findField(defaults.fields(), key).kind);
            numeric.values.size() > 1 && !numeric.whole && numeric.range.min < 0 &&
            !key.startsWith("objects") && !key.startsWith("lights") && !key.endsWith("rotation") &&
            !key.endsWith("scale") && !key.endsWith("up"))
            points.emplace_back(key, numeric.values);
    for (std::size_t i = 0; i < points.size(); ++i)
        for (std::size_t j = 0; j < i; ++j)
            if (points[i].second.size() == points[j].second.size()) {
                SCOPED_TRACE(points[i].first + " on " + points[j].first);
                expectResultOrReason(defaults, points[i].first,
                                     [&](const field::Numeric&) { return points[j].second; });
            }
}

} // namespace barylab::testing
