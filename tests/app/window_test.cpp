#include "app/settings/language.h"
#include "tests/support/driver.h"
#include "tests/support/printing.h"
#include "widgets/formula/writers.h"
#include "widgets/panels/step_panel.h"

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QMimeData>
#include <QSlider>
#include <QTest>

namespace barylab::testing {
namespace {

const Step& shownStep(Driver& driver) {
    return static_cast<StepPanel&>(driver.find<QSplitter>("stepPanel")).shownStep();
}

} // namespace

TEST(Window, DraggingMidWayUpdatesTheStepInPlaceAndIsOneUndo) {
    Driver driver(setupOf("triangle", "areas"));
    driver.key(Qt::Key_Home);
    for (int i = 0; i < 3; ++i)
        driver.key(Qt::Key_Right);
    driver.key(Qt::Key_Left);
    ASSERT_EQ(shownStep(driver).title, "The weight of A");
    const QPointF start = *driver.canvas().handlePosition("P");

    driver.dragHandle("P", {250, -120});
    EXPECT_LT(QLineF(*driver.canvas().handlePosition("P"), start + QPointF(250, -120)).length(), 5);
    EXPECT_EQ(driver.document().step(), 2);
    EXPECT_TRUE(shownStep(driver).text.contains("negative"));
    const QJsonValue dragged = driver.value("p");
    EXPECT_EQ(driver.part<QLineEdit>("p").text().toDouble(), dragged[0].toDouble());

    driver.key(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_TRUE(toPlainText(shownStep(driver).lines[0]).endsWith("= 0.375"));
    EXPECT_FALSE(driver.document().undoStack().canUndo());
    driver.key(Qt::Key_Y, Qt::ControlModifier);
    EXPECT_EQ(driver.value("p"), dragged);
}

TEST(Window, SlidersMoveValuesAndSteps) {
    Driver driver(setupOf("triangle"));
    auto& alpha = driver.part<QSlider>("alpha");
    const QPoint knob(alpha.width() * alpha.value() / alpha.maximum(), alpha.height() / 2);
    dragMouse(alpha, knob, knob + QPoint(35, 0));
    EXPECT_GT(driver.result()["weights"][0].toDouble(), 0.7);
    EXPECT_EQ(driver.document().undoStack().count(), 1);

    auto& steps = driver.find<QSlider>("stepSlider");
    dragMouse(steps, {steps.width() - 8, steps.height() / 2}, steps.rect().center());
    EXPECT_EQ(driver.document().step(), 5);
}

TEST(Window, PlayRunsToTheEndAndStops) {
    Driver driver(setupOf("triangle"));
    driver.find<QComboBox>("speed").setCurrentIndex(4);
    std::vector<int> visited;
    QObject::connect(&driver.document(), &Document::stepChanged,
                     [&] { visited.push_back(driver.document().step()); });
    driver.key(Qt::Key_P);
    ASSERT_TRUE(QTest::qWaitFor([&] { return !visited.empty() && visited.back() == 10; }));
    QTest::qWait(60);
    EXPECT_THAT(visited, ::testing::ElementsAre(0, 2, 4, 6, 8, 10));
}

TEST(Window, HandlesMoveFromTheKeyboard) {
    Driver driver(setupOf("triangle"));
    driver.key(Qt::Key_Tab);
    driver.key(Qt::Key_Tab);
    EXPECT_EQ(driver.canvas().accessibleName(), "Figure: B");
    driver.key(Qt::Key_Left);
    driver.key(Qt::Key_Up, Qt::ShiftModifier);
    EXPECT_THAT(numbersIn(driver.value("b")), closeTo({9.9, 0.5}));
    driver.key(Qt::Key_Escape);
    driver.key(Qt::Key_Left);
    EXPECT_EQ(driver.document().step(), 9);
}

TEST(Window, PanAndZoomMoveTheViewAndNotThePoints) {
    Driver driver(setupOf("triangle"));
    const QJsonObject before = driver.result();
    const auto position = [&](const char* name) { return *driver.canvas().handlePosition(name); };
    const QLineF base(position("A"), position("B"));
    dragMouse(driver.canvas(), {60, 60}, {90, 40});
    EXPECT_LT(QLineF(position("A"), base.p1() + QPointF(30, -20)).length(), 0.01);
    driver.key(Qt::Key_Minus, Qt::ControlModifier);
    EXPECT_NEAR(QLineF(position("A"), position("B")).length(), 0.8 * base.length(), 0.01);
    EXPECT_EQ(driver.result(), before);
}

TEST(Window, EachLessonKeepsItsStateWhileAnotherIsOpen) {
    Driver driver(setupOf("triangle"));
    driver.type("p", 0, "7");
    driver.toggle("mistakes.mixed-signs");
    driver.document().goToStep(4);
    const auto left = driver.document().setup();
    ASSERT_EQ(left.mistakes, Mistakes{"mixed-signs"});
    driver.openLesson("moller-trumbore");
    EXPECT_EQ(driver.result()["t"], 2.5);
    driver.openLesson("triangle");
    EXPECT_TRUE(driver.document().setup() == left);
}

TEST(Window, BadTypingGetsAMessageAndChangesNothing) {
    Driver driver(setupOf("moller-trumbore", {}, {"direction=0,0,-2"}));
    const std::vector<std::pair<QString, QString>> cases{
        {"0", "cannot be zero"}, {"1e20", "out of range"}, {"1,5", "has a comma"}, {"abc", "not a number"}};
    for (const auto& [typed, message] : cases) {
        driver.type("direction", 2, typed);
        EXPECT_TRUE(driver.find<QLabel>("notice").text().contains(message)) << typed;
        EXPECT_EQ(driver.part<QLineEdit>("direction", 2).text(), "-2");
    }
    EXPECT_FALSE(driver.document().undoStack().canUndo());
}

TEST(Window, CopiesFiguresAndSolutions) {
    Driver driver(setupOf("triangle"));
    driver.key(Qt::Key_C, Qt::ControlModifier);
    EXPECT_EQ(QApplication::clipboard()->image().width(), 1920);
    driver.choose("Copy the figure as SVG");
    EXPECT_TRUE(QApplication::clipboard()->mimeData()->data("image/svg+xml").contains("<svg"));
    driver.choose("Copy the figure as PDF");
    EXPECT_TRUE(QApplication::clipboard()->mimeData()->data("application/pdf").startsWith("%PDF"));
    driver.choose("Copy the worked solution as Markdown");
    EXPECT_TRUE(QApplication::clipboard()->text().contains("## 3. The weight of A"));
}

TEST(Window, SwitchesLanguageAndThemeWhileRunning) {
    Driver driver(setupOf("triangle"));
    driver.type("p", 0, "7");
    driver.choose("简体中文");
    EXPECT_EQ(shownStep(driver).title, "对颜色插值");
    EXPECT_TRUE(
        QMessageBox({}, {}, {}, QMessageBox::Cancel).findChild<QAbstractButton*>()->text().contains("取消"))
        << "Qt's own dialogs";
    driver.choose("繁體中文");
    EXPECT_EQ(shownStep(driver).title, "對顏色內插");
    driver.choose("English");
    driver.choose("Dark theme");
    EXPECT_EQ(driver.canvas().grab().toImage().pixelColor(2, 2), (*findTheme("dark"))(Ink::Paper));
    EXPECT_EQ(Preferences::load().look.theme, findTheme("dark"));
    driver.choose("Light theme");
    driver.key(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(driver.value("p")[0], 4.5);
}

TEST(Language, FollowsTheSystem) {
    EXPECT_EQ(languageFor({"zh-Hans-CN"}), "zh_CN");
    EXPECT_EQ(languageFor({"zh-HK"}), "zh_TW");
    EXPECT_EQ(languageFor({"de-DE", "zh-TW"}), "zh_TW");
    EXPECT_EQ(languageFor({"en-GB", "zh-CN"}), "en");
}

TEST(FirstStart, InvitesADragUntilThereHasBeenOne) {
    const Deck deck = Deck::ofDraft(setupOf("triangle"));
    const QImage plain = Driver(deck).canvas().grab().toImage();
    Driver driver(deck, {1280, 720}, {.invitesDrag = true});
    EXPECT_NE(driver.canvas().grab().toImage(), plain);
    driver.dragHandle("P", {30, 0});
    driver.key(Qt::Key_Z, Qt::ControlModifier);
    dragMouse(driver.canvas(), {5, 5}, {5, 5}); // away from the handle, which hovering would ring
    EXPECT_EQ(driver.canvas().grab().toImage(), plain);
    EXPECT_FALSE(Preferences::load().invitesDrag);
}

} // namespace barylab::testing
