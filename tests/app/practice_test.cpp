#include "app/window/practice_dialog.h"
#include "tests/support/driver.h"
#include "tests/support/printing.h"
#include "widgets/lessons/catalogue.h"

#include <QCheckBox>
#include <QFile>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QSpinBox>
#include <QTemporaryDir>

namespace barylab::testing {
namespace {

/// A problem on weights whose answer is (3/8, 3/8, 1/4), asked to two places.
PosedProblem referenceProblem() {
    const Exercise weights = findExercise(allExercises(), "weights");
    Exercise fixed = weights;
    fixed.draft = [](Dice&, Level) { return Problem{setupOf("triangle"), "", {}, {{"weights", 2}}}; };
    return PosedProblem::pose(fixed, Level::Easy, 1);
}

QString textOfPdf(const QString& path) {
    return runProgram("pdftotext", {path, "-"}).output;
}

void clickButton(QWidget& parent, const QString& name) {
    auto* button = parent.findChild<QAbstractButton*>(name);
    ASSERT_NE(button, nullptr) << name;
    clickMouse(*button, {8, button->height() / 2});
}

} // namespace

TEST(Dice, GiveTheSameThrowsOnEveryPlatform) {
    // Worked out apart from any C++ library, from the standard's description of seed_seq.
    Dice dice{7, 8, 9};
    const std::array throws{dice.between(1, 6), dice.between(-100, 100), dice.between(0, 999'999)};
    EXPECT_THAT(throws, ::testing::ElementsAre(4, 93, 971008));
}

TEST(Marking, TakesAnswersAsPeopleTypeThem) {
    const PosedProblem problem = referenceProblem();
    for (const char* typed : {"3/8, 3/8, 1/4", "0.375 0.375 0.25", "(.38, .38, .25)", " [0.37; 0.38; 1 / 4] ",
                              "（０．３７５，３／８，０。２５）", "−3/−8, 37.5e-2, +.25"})
        EXPECT_EQ(problem.markTyped(0, typed).verdict, Marking::Right) << typed;
    EXPECT_EQ(problem.markTyped(0, "0.4, 0.4, 0.3").verdict, Marking::TooRough);
    EXPECT_EQ(problem.markTyped(0, "0.36, 0.38, 0.25").verdict, Marking::Wrong);
    for (const char* typed : {"", "0,375 0,375 0,25", "three eighths", "1/0, 1, 1", "0.375"})
        EXPECT_EQ(problem.markTyped(0, typed).verdict, Marking::Unreadable) << typed;
    const Marking negated = problem.markTyped(0, "−3/8, −3/8, −1/4");
    ASSERT_EQ(negated.mistakes.size(), 1U);
    EXPECT_EQ(negated.mistakes.front().id, "mixed-signs");
}

TEST(PracticeDialog, MarksNamesTheMistakeHintsAndOpensTheLesson) {
    Driver driver(setupOf("triangle"));
    driver.choose("Practice…");
    auto& dialog = driver.find<QDialog>("practiceDialog");
    activate(dialog);
    const PosedProblem problem = PosedProblem::pose(allExercises().front(), Level::Easy, 1);
    const auto answer = [&](const Answer& numbers) {
        dialog.findChild<QWidget*>("question0")->setFocus();
        pressKey(dialog, Qt::Key_A, Qt::ControlModifier);
        typeText(dialog, problem.written(0, numbers).replace(u'−', '-'));
        pressKey(dialog, Qt::Key_Return);
        return dialog.findChild<QLabel*>("verdict")->text();
    };
    EXPECT_TRUE(answer(problem.answers[0]).startsWith(u'✓'));
    clickButton(dialog, "hint");
    clickButton(dialog, "hint");
    const auto hints = dialog.findChildren<QWidget*>("hintStep");
    ASSERT_EQ(hints.size(), 2);
    EXPECT_EQ(hints[1]->accessibleName(), problem.workedSteps(Numbers())[1].title);

    const PosedProblem::Slip& slip = problem.slips.front();
    EXPECT_TRUE(answer(slip.answers[0]).contains(slip.mistake.title));
    clickButton(dialog, "seeMistake");
    EXPECT_EQ(driver.document().setup().mistakes, Mistakes{slip.mistake.id});
    EXPECT_THAT(numbersIn(driver.result()["weights"]), closeTo(slip.answers[0]));

    driver.choose("Practice…");
    activate(dialog);
    const QString before = dialog.findChild<QWidget*>("statement")->accessibleDescription();
    clickButton(dialog, "next");
    EXPECT_NE(dialog.findChild<QWidget*>("statement")->accessibleDescription(), before);
    EXPECT_TRUE(dialog.findChildren<QWidget*>("hintStep").isEmpty());
}

TEST(Worksheets, TheKeyHasTheAnswersAndTheSeedAndTheSheetHasNeither) {
    const QTemporaryDir folder;
    const QString sheet = folder.filePath("作业.pdf");
    const QString key = folder.filePath("key.pdf");
    const Ran ran = runBarylab({"worksheet", "--seed", "987654", "--variants", "2", "--level", "hard",
                                "--title", "<b>Quiz %1", "-o", sheet, "--answers", key});
    ASSERT_EQ(ran.status, 0) << ran.errors;
    const QString sheetText = textOfPdf(sheet).simplified();
    const QString keyText = textOfPdf(key).simplified();
    EXPECT_TRUE(sheetText.contains("<b>Quiz %1 · Variant 2"));
    EXPECT_TRUE(keyText.contains("987654"));
    EXPECT_FALSE(
        (sheetText + runProgram("pdfinfo", {"-meta", sheet}).output + runProgram("pdfinfo", {sheet}).output)
            .contains("987654"));
    const auto bare = [](QString text) { return text.remove(' '); };
    int longAnswers = 0;
    for (const Exercise& exercise : allExercises()) {
        const PosedProblem problem = PosedProblem::pose(exercise, Level::Hard, 987654, 2);
        EXPECT_TRUE(sheetText.contains(exercise.title)) << exercise.id;
        for (int i = 0; i < std::ssize(problem.answers); ++i)
            if (const QString written = problem.written(i, problem.answers[i]);
                written.contains('.') && written.size() > 8) {
                ++longAnswers;
                EXPECT_TRUE(bare(keyText).contains(bare(written))) << written;
                EXPECT_FALSE(bare(sheetText).contains(bare(written))) << written;
            }
    }
    EXPECT_GT(longAnswers, 1);
}

TEST(Worksheets, BadArgumentsAreRefusedAndLeaveNoFile) {
    const QTemporaryDir folder;
    const QString sheet = folder.filePath("a.pdf");
    for (const auto& [arguments, cause] : std::vector<std::pair<QStringList, QString>>{
             {{}, "--seed"},
             {{"--seed", "1", "--variants", "1001"}, "--variants"},
             {{"--seed", "1", "--topics", "weights,algebra"}, "algebra"},
             {{"--seed", "1", "--answers", folder.filePath("./a.pdf")}, "a file each"},
             {{"--seed", "1", "--answers", folder.filePath("gone/b.pdf")}, "gone"},
             {{"--seed", "1", "triangle"}, "triangle"}}) {
        const Ran ran = runBarylab(QStringList{"worksheet", "-o", sheet} + arguments);
        EXPECT_EQ(ran.status, 2) << cause;
        EXPECT_TRUE(ran.errors.contains(cause)) << ran.errors;
        EXPECT_FALSE(QFile::exists(sheet));
    }
}

TEST(Worksheets, TheDialogWritesTheChosenTopicsAndAKey) {
    const QTemporaryDir folder;
    Driver driver(setupOf("triangle"));
    whenDialogOpens([&](QWidget& dialog) {
        clickButton(dialog, "allOrNone");
        EXPECT_FALSE(dialog.findChild<QPushButton*>("save")->isEnabled());
        clickButton(dialog, "centers");
        answerFileDialog(folder.filePath("week 1.pdf"));
        clickButton(dialog, "save");
    });
    driver.choose("Worksheets…");
    const QString text = textOfPdf(folder.filePath("week 1.pdf"));
    EXPECT_EQ(text.count("1. Special points"), 30);
    EXPECT_FALSE(text.contains("Barycentric weights"));
    EXPECT_TRUE(textOfPdf(folder.filePath("week 1-key.pdf")).contains("Variant 30"));
}

TEST(PracticeDialog, KeepsItsProblemAndTheTypedAnswerWhenTheLookChanges) {
    Driver driver(setupOf("triangle"));
    driver.choose("Practice…");
    const auto box = [&] { return driver.find<QWidget>("question0").findChild<QLineEdit*>(); };
    driver.find<QSpinBox>("number").setValue(7);
    box()->setText("0.25, 0.5");
    for (const char* theme : {"Dark theme", "Light theme"}) {
        driver.choose(theme);
        EXPECT_EQ(driver.find<QSpinBox>("number").value(), 7);
        EXPECT_EQ(box()->text(), "0.25, 0.5");
    }
}

} // namespace barylab::testing
