#include "tests/support/presenting.h"
#include "tests/support/printing.h"
#include "tests/support/text_recorder.h"
#include "widgets/formula/writers.h"
#include "widgets/parameters/json.h"
#include "widgets/practice/prediction.h"

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QLineEdit>
#include <QRegularExpression>
#include <QTest>

namespace barylab::testing {
namespace {

/// All that the step panel tells a screen reader.
QString spokenIn(const QWidget& panel) {
    QString spoken;
    for (const QWidget* part : panel.findChildren<QWidget*>())
        spoken += part->accessibleName() + "\n" + part->accessibleDescription() + "\n";
    return spoken;
}

void predict(Driver& driver, const QString& typed) {
    typeText(driver.window, typed);
    driver.key(Qt::Key_Return);
}

Marking::Verdict verdictOn(const Setup& setup, int step, const QString& typed, int decimals = 3) {
    const auto question = Prediction::of(*setup.solve(), step, Numbers(decimals));
    if (!question)
        throw Error("the step asks nothing");
    return question->scheme(setup).markTyped(typed).verdict;
}

} // namespace

TEST(Masking, HidesSecretsAndUnknownValuesButNotNames) {
    const Mask mask{{0.375, -228.7}, {30, 11.25, 0.375}, {"inside"}};
    EXPECT_EQ(mask("Ray 2: t = 0.38, S = 11.25, u = 0.5"), "Ray 2: t = ?, S = 11.25, u = ?");
    EXPECT_EQ(mask("pixel (228, 7) is Inside, 25 %"), "pixel (?, 7) is ?, ? %");
    EXPECT_EQ(mask("1/w and 2S, 3.75×10⁻¹"), "1/w and 2S, ?");
    EXPECT_EQ(mask("(30, 31)"), "(30, ?)");
    const Numbers n;
    EXPECT_EQ(toPlainText(mask(math("V_0 = %1 %2", {n.tuple(Vec3(30, 0.375, -1e-7)), badge(true, "hit")}))),
              "V_0 = (30, ?, ?)?");
    EXPECT_EQ(toPlainText(mask(n(30) * n(1.0 / 3))), "30 · ?");
}

TEST(Masking, BetweenQuestionsKeepsOnlyWhatHasBeenFound) {
    const auto solution = setupOf("triangle").solve();
    const QString labels = "11.25, 0.375, 0.25";
    EXPECT_EQ(maskAfter(*solution, 1, Numbers())(labels), "11.25, ?, ?");
    EXPECT_EQ(maskAfter(*solution, 2, Numbers())(labels), "11.25, 0.375, ?");
    EXPECT_EQ(maskAfter(*solution, 6, Numbers())(labels), labels);
}

TEST(Predicting, JudgesAtTheDecimalsOnShow) {
    const auto setup = setupOf("triangle", {}, {"a=0,0", "b=3,0", "c=0,3", "p=1,1"});
    EXPECT_EQ(verdictOn(setup, 2, "1/3"), Marking::Right);
    EXPECT_EQ(verdictOn(setup, 2, "０．３３３"), Marking::Right);
    EXPECT_EQ(verdictOn(setup, 2, ".33"), Marking::TooRough);
    EXPECT_EQ(verdictOn(setup, 2, ".33", 2), Marking::Right);
    EXPECT_EQ(verdictOn(setup, 2, "0.334"), Marking::Wrong);
    EXPECT_EQ(verdictOn(setup, 2, "a third"), Marking::Unreadable);
    EXPECT_EQ(verdictOn(setup, 2, "1, 3"), Marking::Unreadable);
}

TEST(Predicting, AStudentTypesEachResultInTurn) {
    Driver driver(setupOf("triangle"));
    const Document& document = driver.document();
    const QWidget& panel = driver.find<QWidget>("stepPanel");
    driver.click(driver.find<QWidget>("predict"));
    ASSERT_EQ(document.step(), 0);
    EXPECT_FALSE(spokenIn(panel).contains("30"));
    for (QAbstractButton* button : panel.findChildren<QAbstractButton*>())
        if (button->text() == "Copy LaTeX")
            driver.click(*button);
    EXPECT_TRUE(QApplication::clipboard()->text().contains('?'));
    EXPECT_FALSE(QApplication::clipboard()->text().contains("30"));

    predict(driver, "60");
    EXPECT_TRUE(document.isAsking());
    EXPECT_TRUE(driver.find<QLabel>("predictionFeedback").text().startsWith("✗"));
    predict(driver, "30");
    EXPECT_FALSE(document.isAsking());
    EXPECT_TRUE(spokenIn(panel).contains("= 30"));

    driver.key(Qt::Key_Right);
    EXPECT_TRUE(document.isAsking());
    driver.key(Qt::Key_Right); // gives up
    EXPECT_EQ(document.step(), 1);
    EXPECT_TRUE(spokenIn(panel).contains("= 11.25"));
    driver.key(Qt::Key_Right);
    driver.key(Qt::Key_Left);
    EXPECT_FALSE(document.isAsking());
    driver.key(Qt::Key_Right);
    EXPECT_EQ(driver.window.findChild<QWidget*>("alpha"), nullptr); // its slider would tell
    predict(driver, "3/8");
    EXPECT_FALSE(document.isAsking());
    EXPECT_TRUE(driver.document().undoStack().isClean());

    driver.key(Qt::Key_Home);
    EXPECT_TRUE(document.isAsking());
    driver.key(Qt::Key_P, Qt::ControlModifier);
    EXPECT_FALSE(document.isPredicting());
    EXPECT_NE(driver.window.findChild<QWidget*>("alpha"), nullptr);
    EXPECT_FALSE(driver.find<QLineEdit>("prediction").isVisible());
}

TEST(Predicting, AWrongAnswerIsToldItsMistakeAndATestTakesYesOrNo) {
    Driver driver(setupOf("triangle", {}, {"p=9,3"}));
    Document& document = driver.document();
    driver.key(Qt::Key_Home);
    driver.choose("Predict next");
    predict(driver, "7.5"); // PBC has the area −7.5
    EXPECT_TRUE(driver.find<QLabel>("predictionFeedback")
                    .text()
                    .contains(document.setup().lesson->mistakes().front().title));
    predict(driver, "−7.5");
    EXPECT_FALSE(document.isAsking());

    document.goToStep(7);
    EXPECT_FALSE(spokenIn(driver.find<QWidget>("stepPanel")).contains(QRegularExpression("outside|<|≥")));
    driver.click(driver.find<QWidget>("predictYes"));
    EXPECT_TRUE(document.isAsking());
    driver.key(Qt::Key_N);
    EXPECT_FALSE(document.isAsking());
}

TEST(Predicting, TheQuestionFollowsADragAndANewLessonStartsAtItsFirstStep) {
    Driver driver(setupOf("triangle"));
    Document& document = driver.document();
    driver.key(Qt::Key_P, Qt::ControlModifier);
    driver.dragHandle("C", {0, 60});
    EXPECT_TRUE(document.isAsking());
    driver.click(driver.find<QWidget>("prediction"));
    predict(driver, "30");
    EXPECT_TRUE(document.isAsking());
    driver.click(driver.find<QWidget>("reveal"));
    driver.dragHandle("C", {0, -30});
    EXPECT_FALSE(document.isAsking());

    driver.openLesson("ray-sphere");
    EXPECT_EQ(document.step(), 0);
    EXPECT_FALSE(document.isAsking()); // symbols alone
    driver.key(Qt::Key_P);
    ASSERT_TRUE(QTest::qWaitFor([&] { return document.isAsking(); }));
    predict(driver, "(3, -6, 2)");
    EXPECT_EQ(document.step(), 1);
    EXPECT_FALSE(document.isAsking());
}

TEST(Predicting, TheLecturerRevealsWithTheClicker) {
    Driver driver(Deck{{{setupOf("triangle"), "Areas", {}, StepRange{1, 2}},
                        {setupOf("ray-sphere"), "Coefficients", {}, StepRange{2, 2}}},
                       {},
                       {0}});
    Presenter& presenter = startPresenting(driver);
    const auto projected = [&] {
        QWidget& explanation = *presenter.findChild<QWidget*>("explanation");
        TextRecorder recorder(explanation.size());
        explanation.render(&recorder);
        QStringList texts;
        for (const TextRecorder::Item& item : recorder.items)
            texts << item.text;
        return texts;
    };
    pressKey(presenter, Qt::Key_Q);
    EXPECT_EQ(presenter.document().step(), 2);
    EXPECT_FALSE(projected().contains("0.375"));
    pressKey(presenter, Qt::Key_PageDown);
    EXPECT_TRUE(projected().contains("0.375"));

    pressKey(presenter, Qt::Key_PageDown);
    for (const QString coefficient : {"5", "−30", "40"}) {
        EXPECT_FALSE(projected().contains(coefficient));
        pressKey(presenter, Qt::Key_PageDown);
        EXPECT_TRUE(projected().contains(coefficient));
    }
    pressKey(presenter, Qt::Key_PageUp);
    EXPECT_TRUE(projected().contains("0.375"));
    EXPECT_FALSE(driver.document().isPredicting());
}

TEST(Predicting, TakesALevelThatIsRoundedFromTheNumbersOnShow) {
    const auto setup = setupOf("texture", "mipmap");
    const int last = setup.solve()->stepCount() - 1;
    EXPECT_EQ(verdictOn(setup, last, "122, 122, 150"), Marking::Right);
    EXPECT_EQ(verdictOn(setup, last, "123, 123, 150"), Marking::Right);
    EXPECT_NE(verdictOn(setup, last, "120, 120, 150"), Marking::Right);
}

TEST(Predicting, KeepsTheUnitAndTheParametersInView) {
    const auto setup = setupOf("zbuffer");
    auto question = Prediction::of(*setup.solve(), 0, Numbers());
    ASSERT_TRUE(question);
    EXPECT_TRUE(toPlainText(question->shown.lines.back()).endsWith("? bytes"));
    const QJsonValue pixel = toJson(findField(barylab::Setup(setup).fields(), "pixel"));
    const QString place = QString("(%1, %2)").arg(pixel[0].toInt()).arg(pixel[1].toInt());
    EXPECT_EQ(question->mask(place), "(?, ?)");
    showGivens(question->mask, setup);
    EXPECT_EQ(question->mask(place), place);
}

} // namespace barylab::testing
