#include "app/compare/compare_dialog.h"
#include "app/compare/mistake_gallery.h"
#include "app/compare/mistake_links.h"
#include "tests/support/driver.h"
#include "tests/support/printing.h"
#include "widgets/compare/parting.h"

#include <QCheckBox>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QTemporaryDir>
#include <QTest>

namespace barylab::testing {
namespace {

constexpr int comparePatience = 60'000;

/// The open Compare dialog's view, once it has its pictures.
CompareView& finishedComparison(Driver& driver) {
    auto& view = driver.find<CompareView>("compareView");
    activate(*view.window());
    settle();
    EXPECT_TRUE(QTest::qWaitFor([&] { return !view.isBusy(); }, comparePatience));
    settle();
    return view;
}

bool offersAPreset(Driver& driver) {
    auto& links = driver.find<MistakeLinks>("mistakeLinks");
    EXPECT_TRUE(QTest::qWaitFor([&] { return !links.isChecking(); }, comparePatience));
    settle();
    return driver.find<QPushButton>("mistakeOffer").isVisible();
}

void clickCompareButton(Driver& driver, const QString& name) {
    auto& button = driver.find<QAbstractButton>(name);
    ASSERT_TRUE(button.isVisible()) << name;
    clickMouse(button, {10, button.height() / 2});
}

MistakeGallery& openGallery(Driver& driver) {
    driver.key(Qt::Key_G, Qt::ControlModifier);
    auto& gallery = driver.find<MistakeGallery>("mistakeGallery");
    activate(gallery);
    return gallery;
}

QStringList cardsOnShow(Driver& driver) {
    const auto& cards = driver.find<MistakeGallery>("mistakeGallery").cards();
    QStringList ids;
    for (int row = 0; row < std::ssize(cards); ++row)
        if (!driver.find<QListWidget>("galleryCards").isRowHidden(row))
            ids << cards[row].mistake.id;
    return ids;
}

} // namespace

TEST(CompareWindow, AMistakeWithNoEffectOffersItsPreset) {
    Driver driver(setupOf("ray-sphere"));
    EXPECT_FALSE(driver.find<QPushButton>("compare").isVisible());
    driver.toggle("mistakes.second-root-ignored");
    EXPECT_TRUE(driver.find<QPushButton>("compare").isVisible());
    ASSERT_TRUE(offersAPreset(driver));

    clickCompareButton(driver, "mistakeOffer");
    EXPECT_EQ(driver.document().setup(), setupOf("ray-sphere", "inside", {}, {"second-root-ignored"}));
    EXPECT_FALSE(offersAPreset(driver));
    driver.key(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_TRUE(offersAPreset(driver));
    driver.toggle("mistakes.second-root-ignored");
    EXPECT_FALSE(offersAPreset(driver));
}

TEST(CompareWindow, StepsBothRunsAndOpensThePartingInTheLesson) {
    Driver driver(setupOf("rasterize", "shared-edge", {}, {"no-edges"}));
    clickCompareButton(driver, "compare");
    CompareView& view = finishedComparison(driver);
    const StepKey parting = view.key();
    EXPECT_TRUE(view.accessibleDescription().contains("The runs part here"));

    pressKey(*view.window(), Qt::Key_Left);
    EXPECT_LT(view.key(), parting);
    EXPECT_TRUE(view.accessibleDescription().contains("The runs agree here"));
    clickCompareButton(driver, "compareForward");
    clickCompareButton(driver, "compareForward");
    EXPECT_GT(view.key(), parting);
    clickCompareButton(driver, "compareParting");
    EXPECT_EQ(view.key(), parting);
    EXPECT_FALSE(driver.document().undoStack().canUndo());

    clickCompareButton(driver, "compareOpen");
    EXPECT_EQ(driver.document().solution()->key(driver.document().step()), parting);
    EXPECT_TRUE(driver.document().solution()->step(driver.document().step(), {}).text.contains("edge"));
}

TEST(CompareWindow, OffersThePresetAndEnlargesAPicture) {
    Driver driver(setupOf("ray-sphere"));
    driver.key(Qt::Key_K, Qt::ControlModifier);
    CompareView& view = finishedComparison(driver);
    clickCompareButton(driver, "compareOffer");
    EXPECT_EQ(finishedComparison(driver).setup().preset, "inside");
    EXPECT_FALSE(driver.find<QPushButton>("compareOffer").isVisible());

    const double width = view.pictureBox(ComparisonLayout::Difference).width();
    EXPECT_GT(width, 400);
    pressKey(*view.window(), Qt::Key_3);
    EXPECT_GT(finishedComparison(driver).pictureBox(ComparisonLayout::Difference).width(), 2.5 * width);
    pressKey(*view.window(), Qt::Key_Escape);
    EXPECT_EQ(driver.document().setup(), setupOf("ray-sphere"));
}

TEST(CompareWindow, AClickOnTheDifferenceFollowsThatPixel) {
    Driver driver(setupOf("perspective", "floor", {}, {"screen-linear"}));
    clickCompareButton(driver, "compare");
    CompareView& view = finishedComparison(driver);
    const QSize size = view.triptych().value_or(Triptych()).right.size();
    const QRectF box = view.pictureBox(ComparisonLayout::Difference);
    clickMouse(view, (box.topLeft() + QPointF(box.width() * 0.4, box.height() * 0.7)).toPoint());
    finishedComparison(driver);
    clickCompareButton(driver, "compareFigures");
    finishedComparison(driver);
    EXPECT_EQ(view.triptych().value_or(Triptych()).right.width(),
              qRound(view.pictureBox(ComparisonLayout::Right).width()));

    clickCompareButton(driver, "compareOpen");
    const std::vector<double> pixel = numbersIn(driver.value("pixel"));
    EXPECT_NEAR(pixel.at(0), 0.4 * size.width(), 1.5);
    EXPECT_NEAR(pixel.at(1), 0.7 * size.height(), 1.5);
}

TEST(CompareWindow, TheGalleryLeadsFromASymptomToTheLesson) {
    Driver driver(setupOf("triangle"));
    MistakeGallery& gallery = openGallery(driver);
    EXPECT_TRUE(
        QTest::qWaitFor([&] { return gallery.cards().front().thumbnail.has_value(); }, comparePatience));
    EXPECT_FALSE(gallery.cards().front().thumbnail.value_or(QImage()).isNull());
    EXPECT_FALSE(gallery.cards().back().thumbnail) << "it is out of view";

    typeText(gallery, "dark speckles");
    ASSERT_EQ(cardsOnShow(driver).size(), 2);
    EXPECT_TRUE(cardsOnShow(driver).contains("no-offset") &&
                cardsOnShow(driver).contains("self-intersection"));
    typeText(gallery, " zebra");
    EXPECT_EQ(cardsOnShow(driver), QStringList());
    pressKey(gallery, Qt::Key_Return);
    EXPECT_EQ(gallery.findChild<QDialog*>(), nullptr);

    pressKey(gallery, Qt::Key_A, Qt::ControlModifier);
    typeText(gallery, "My texture bends");
    EXPECT_EQ(cardsOnShow(driver), QStringList({"screen-linear", "ndc-z", "no-perspective"}));
    clickMouse(*driver.find<QListWidget>("galleryCards").viewport(), {100, 100});
    pressKey(*finishedComparison(driver).window(), Qt::Key_Return);
    ASSERT_TRUE(QTest::qWaitFor([&] { return !driver.window.findChild<QDialog*>("mistakeGallery"); }));
    EXPECT_EQ(driver.document().setup().lesson->info().id, "perspective");
    EXPECT_EQ(driver.document().setup().mistakes, Mistakes{"screen-linear"});
}

TEST(CompareExport, ShowsThePartingUnlessAStepIsChosen) {
    const QTemporaryDir folder;
    const auto exported = [&](const QStringList& more) {
        const QString path = folder.filePath("compare.svg");
        const Ran ran = runBarylab(
            QStringList{"export", "ray-sphere", "--preset", "inside", "--what", "compare", "-o", path} +
            more);
        QFile file(path);
        return ran.status == 0 && file.open(QIODevice::ReadOnly) ? QString(file.readAll()) : ran.errors;
    };
    EXPECT_TRUE(exported({}).contains("needs a mistake"));
    const QString slide = exported({"--mistake", "second-root-ignored"});
    EXPECT_TRUE(slide.contains("The runs part here"));
    EXPECT_TRUE(slide.contains("try the larger one"));
    EXPECT_TRUE(
        exported({"--mistake", "second-root-ignored", "--step", "1"}).contains("The runs agree here"));
}

} // namespace barylab::testing
