// What every topic for practice must hold to.
#include "app/settings/language.h"
#include "tests/support/driver.h"
#include "tests/support/printing.h"
#include "tests/support/text_recorder.h"
#include "widgets/document/deck_format.h"
#include "widgets/formula/writers.h"
#include "widgets/lessons/catalogue.h"
#include "widgets/practice/posed_problem.h"

#include <QPainter>
#include <QRegularExpression>
#include <QScopeGuard>

namespace barylab::testing {

class Practice : public ::testing::TestWithParam<QString> {
protected:
    static void forEachProblem(int seeds, const std::function<void(const PosedProblem&)>& check) {
        const Exercise exercise = findExercise(allExercises(), GetParam());
        for (int seed = 1; seed <= seeds && !HasFailure(); ++seed) {
            SCOPED_TRACE("seed " + std::to_string(seed));
            check(PosedProblem::pose(exercise, seed % 2 == 0 ? Level::Easy : Level::Hard, seed));
        }
    }
};

namespace {

QString givenText(const Problem& problem) {
    QStringList lines;
    for (const Equation& line : problem.given)
        lines << toPlainText(line);
    return lines.join('\n');
}

/// As a student would give it: typed as the key prints it, or chosen.
Marking answerWith(const PosedProblem& problem, int question, const Answer& answer) {
    return problem.questions[question].choices.isEmpty()
               ? problem.markTyped(question, problem.written(question, answer))
               : problem.mark(question, answer);
}

QStringList exerciseIds() {
    QStringList ids;
    for (const Exercise& exercise : allExercises())
        ids << exercise.id;
    return ids;
}

} // namespace

TEST_P(Practice, TheKeyIsAcceptedAndEachMistakeIsRejectedAndNamed) {
    std::set<QString> different;
    forEachProblem(1000, [&](const PosedProblem& problem) {
        EXPECT_NO_THROW(problem.setup.lesson->check(problem.setup.values));
        different.insert(problem.text + givenText(problem));
        EXPECT_FALSE(givenText(problem).contains(u'≈')) << "what is given is given exactly";
        for (int i = 0; i < std::ssize(problem.questions); ++i) {
            EXPECT_EQ(answerWith(problem, i, problem.answers[i]).verdict, Marking::Right);
            Answer off = problem.answers[i];
            off.back() += 4 * std::pow(10.0, -problem.questions[i].decimals);
            EXPECT_NE(problem.mark(i, off).verdict, Marking::Right);
            for (const PosedProblem::Slip& slip : problem.slips)
                if (!slip.answers[i].empty()) {
                    const Marking marking = answerWith(problem, i, slip.answers[i]);
                    EXPECT_EQ(marking.verdict, Marking::Mistaken) << slip.mistake.id;
                    EXPECT_TRUE(marking.message.contains(slip.mistake.title)) << marking.message;
                }
        }
    });
    EXPECT_GT(different.size(), 400U) << "a class needs many different problems";
}

TEST_P(Practice, ItsStepsAddUpAndItsLessonOpensOnTheSameNumbers) {
    forEachProblem(20, [](const PosedProblem& problem) {
        const std::vector<Step> steps = problem.workedSteps(Numbers());
        EXPECT_THAT(steps.size(), ::testing::AllOf(::testing::Ge(2U), ::testing::Le(30U)));
        for (const Step& step : steps)
            for (const Equation& line : step.lines)
                EXPECT_TRUE(line.addsUp()) << step.title;
        barylab::Setup edited = problem.setup;
        clampToRanges(edited.fields());
        EXPECT_TRUE(edited == problem.setup) << "every value is within its parameter's range";
    });
}

TEST_P(Practice, IsTheSameProblemInChinese) {
    static const QRegularExpression han(R"(\p{Han})");
    const auto backToEnglish = qScopeGuard([] { setLanguage("en"); });
    std::vector<std::vector<Answer>> english;
    forEachProblem(4, [&](const PosedProblem& problem) { english.push_back(problem.answers); });
    for (const char* language : {"zh_CN", "zh_TW"}) {
        setLanguage(language);
        std::vector<std::vector<Answer>> chinese;
        forEachProblem(4, [&](const PosedProblem& problem) {
            EXPECT_TRUE(problem.text.contains(han) && problem.topic.contains(han)) << problem.text;
            chinese.push_back(problem.answers);
        });
        EXPECT_EQ(chinese, english);
    }
}

INSTANTIATE_TEST_SUITE_P(Topics, Practice, ::testing::ValuesIn(exerciseIds()), [](const auto& named) {
    return QString(named.param).replace('-', '_').toStdString();
});

} // namespace barylab::testing
