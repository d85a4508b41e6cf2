#include "app/present/presenter.h"
#include "app/settings/language.h"
#include "app/window/example_decks.h"
#include "tests/support/driver.h"
#include "tests/support/presenting.h"
#include "tests/support/printing.h"
#include "tests/support/text_recorder.h"
#include "widgets/lessons/catalogue.h"
#include "widgets/panels/controls/editor.h"

#include <QApplication>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QTest>

#include <set>

namespace barylab::testing {
namespace {

Deck shortLecture() {
    return {{{setupOf("triangle", "areas"), "Areas", "Ask the room.", StepRange{1, 2}, {"alpha"}},
             {setupOf("moller-trumbore"), "Rays", {}, StepRange{4, 5}}},
            {},
            {0}};
}

QString titlesOf(const Deck& deck) {
    QStringList titles;
    for (const Slide& slide : deck.slides)
        titles << slide.title;
    return titles.join(' ');
}

} // namespace

TEST(Slides, AreAddedReorderedDuplicatedAndDeletedWithUndo) {
    Driver driver(setupOf("triangle"));
    const Deck& deck = driver.document().deck();
    for (const QString title : {"<b>1</b>", "2"}) {
        whenDialogOpens([&](QWidget& dialog) {
            QTest::keyClicks(dialog.findChild<QLineEdit*>(), title);
            QTest::keyClicks(dialog.findChild<QPlainTextEdit*>(), "notes");
            dialog.findChildren<QSpinBox*>().back()->setValue(3);
            dialog.findChild<QListWidget*>()->item(3)->setCheckState(Qt::Checked);
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        driver.key(Qt::Key_M, Qt::ControlModifier);
        driver.dragHandle("P", {30, -10});
    }
    ASSERT_EQ(titlesOf(deck), "<b>1</b> 2");
    EXPECT_TRUE((deck.slides[0] == Slide{setupOf("triangle"), "<b>1</b>", "notes", StepRange{0, 2}, {"p"}}))
        << "a later drag must not change it";

    auto& list = driver.find<QListWidget>("slideList");
    const auto thumbnail = [&](int row) { return list.item(row)->icon().pixmap(list.iconSize()).toImage(); };
    EXPECT_TRUE(QTest::qWaitFor([&] { return !thumbnail(1).allGray() && thumbnail(0) != thumbnail(1); }));
    clickMouse(*list.viewport(), list.visualItemRect(list.item(1)).center());
    driver.key(Qt::Key_Up, Qt::AltModifier);
    EXPECT_EQ(titlesOf(deck), "2 <b>1</b>");
    driver.key(Qt::Key_D, Qt::ControlModifier);
    EXPECT_EQ(titlesOf(deck), "2 2 <b>1</b>");
    for (int i = 0; i < 3; ++i)
        driver.key(Qt::Key_Delete, Qt::ControlModifier);
    EXPECT_EQ(list.count(), 0);
    for (int i = 0; i < 5; ++i)
        driver.key(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(titlesOf(deck), "<b>1</b> 2");
}

TEST(Presenting, WorksByKeysAloneAndLeavesTheDeckAsItWas) {
    Driver driver(shortLecture());
    const QPointer presenter = &startPresenting(driver);
    Document& shown = presenter->document();
    const auto after = [&](Qt::Key key) {
        pressKey(*presenter, key);
        return std::pair(shown.deck().open.slide, shown.step());
    };
    EXPECT_TRUE(presenter->isFullScreen());
    EXPECT_EQ(after(Qt::Key_PageUp), std::pair(0, 1));
    EXPECT_EQ(after(Qt::Key_PageDown), std::pair(0, 2));
    EXPECT_EQ(after(Qt::Key_Space), std::pair(1, 4));
    EXPECT_EQ(after(Qt::Key_Right), std::pair(1, 5));
    EXPECT_EQ(after(Qt::Key_Down), std::pair(1, 5));
    EXPECT_EQ(after(Qt::Key_Left), std::pair(1, 4));
    EXPECT_EQ(after(Qt::Key_Up), std::pair(0, 2));

    after(Qt::Key_B);
    EXPECT_EQ(presenter->grab().toImage().pixelColor(presenter->rect().center()), QColor(Qt::black));
    EXPECT_EQ(after(Qt::Key_PageDown), std::pair(0, 2)) << "the first key only lifts the blank";

    EXPECT_TRUE(presenter->findChild<QWidget*>("alpha")->isVisible());
    EXPECT_FALSE(presenter->findChild<QWidget*>("beta"));
    for (const Qt::Key key : {Qt::Key_Tab, Qt::Key_Right, Qt::Key_Escape, Qt::Key_2})
        after(key);
    EXPECT_FALSE(shown.setup().values == shortLecture().slides[0].setup.values);
    EXPECT_EQ(shown.setup().mistakes, Mistakes{"wrong-vertex"});
    EXPECT_EQ(after(Qt::Key_R), std::pair(0, 2));
    EXPECT_EQ(shown.solution()->result(), resultOf(shortLecture().slides[0].setup));

    after(Qt::Key_1);
    pressKey(*presenter, Qt::Key_Escape);
    EXPECT_TRUE(presenter.isNull());
    EXPECT_TRUE(driver.document().deck().slides == shortLecture().slides);
    EXPECT_FALSE(driver.window.isWindowModified());
}

TEST(Presenting, ThePenDrawsAndTheFigureCanBeDraggedOnceItIsPutDown) {
    Driver driver(shortLecture());
    Presenter& presenter = startPresenting(driver);
    auto& canvas = static_cast<Canvas&>(*presenter.findChild<QWidget*>("canvas"));
    const QPoint p = canvas.handlePosition("P")->toPoint();
    const QJsonObject before = presenter.document().solution()->result();
    const auto isRedAt = [&](QPoint point) {
        const QColor colour = presenter.grab().toImage().pixelColor(canvas.mapTo(&presenter, point));
        return colour.red() > 200 && colour.green() < 80;
    };
    pressKey(presenter, Qt::Key_P);
    dragMouse(canvas, p, p + QPoint(100, 0));
    EXPECT_TRUE(isRedAt(p + QPoint(70, 0)));
    EXPECT_EQ(presenter.document().solution()->result(), before);
    pressKey(presenter, Qt::Key_E);
    EXPECT_FALSE(isRedAt(p + QPoint(70, 0)));
    pressKey(presenter, Qt::Key_L);
    dragMouse(canvas, p, {100, 100});
    EXPECT_TRUE(isRedAt({108, 100}));
    pressKey(presenter, Qt::Key_L);
    dragMouse(canvas, p, p + QPoint(100, 0));
    EXPECT_NE(presenter.document().solution()->result(), before);
}

TEST(Presenting, TheExampleLecturesHaveNoFormulaUnder24Pixels) {
    for (const ExampleDeck& example : exampleDecks()) {
        Driver driver(example.build(allLessons()));
        Presenter& presenter = startPresenting(driver);
        ASSERT_EQ(presenter.size(), QSize(1920, 1080));
        QWidget& explanation = *presenter.findChild<QWidget*>("explanation");
        for (std::size_t slide = 0; slide < example.items.size(); ++slide) {
            pressKey(presenter, Qt::Key_End);
            TextRecorder recorder(explanation.size());
            explanation.render(&recorder);
            ASSERT_FALSE(recorder.items.empty());
            for (const TextRecorder::Item& text : recorder.items)
                ASSERT_GE(text.pixelSize, 24) << presenter.document().slide().title << ": " << text.text;
            pressKey(presenter, Qt::Key_PageDown);
        }
    }
}

TEST(ExampleLectures, AreWholeInEveryLanguageAndUseEveryLesson) {
    const auto backToEnglish = qScopeGuard([] { setLanguage("en"); });
    for (const Language& language : languages) {
        setLanguage(language.id);
        ASSERT_EQ(exampleDecks().size(), 3U);
        std::set<const Lesson*> used;
        for (const ExampleDeck& example : exampleDecks())
            for (Slide slide : example.build(allLessons()).slides) {
                used.insert(slide.setup.lesson);
                EXPECT_EQ(slide.notes.contains(QRegularExpression(R"(\p{Han})")),
                          language.id != QString("en"))
                    << slide.notes;
                EXPECT_TRUE(!slide.steps || slide.steps->count() > 0) << slide.title;
                for (const QString& key : slide.controls)
                    EXPECT_NO_THROW(findField(asRecord(controlsOf(slide.setup)), key)) << key;
            }
        EXPECT_EQ(used.size(), allLessons().size());
    }
}

TEST(Presenting, ALessonWithoutSlidesHasItsControlsAndItsPlotAtHand) {
    Driver driver(setupOf("tessellation", "too-coarse"));
    Presenter& presenter = startPresenting(driver);
    QWidget& side = *presenter.findChild<QWidget*>("sidePanel");
    EXPECT_TRUE(side.isHidden());
    pressKey(presenter, Qt::Key_C);
    EXPECT_NE(side.findChild<QWidget*>("level"), nullptr);
    const QImage withCode = side.grab().toImage();
    pressKey(presenter, Qt::Key_G);
    EXPECT_NE(side.grab().toImage(), withCode);
    pressKey(presenter, Qt::Key_G);
    EXPECT_EQ(side.grab().toImage(), withCode);
}

TEST(LessonList, ItsRowsDoNotOverlap) {
    Driver driver(setupOf("whitted"));
    const auto& list = driver.find<QListWidget>("lessonList");
    for (int row = 0; row < list.count(); ++row)
        EXPECT_GE(list.visualItemRect(list.item(row)).height(), list.fontMetrics().height() + 6) << row;
}

TEST(TextSize, TheLargestThatIsOfferedLetsTheWindowFitTheScreen) {
    for (const QSize screen : {QSize(1280, 720), QSize(1600, 900), QSize(1920, 1080)}) {
        const Preferences large{.look = {.scale = Preferences::largestTextFor(screen) / 100.0}};
        EXPECT_GT(large.look.scale, 1.2);
        const Driver driver(Deck::ofDraft(setupOf("texture")), screen, large);
        EXPECT_EQ(driver.window.minimumSizeHint().expandedTo(screen), screen);
    }
}

} // namespace barylab::testing
