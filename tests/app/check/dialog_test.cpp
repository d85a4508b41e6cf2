#include "app/window/check_dialog.h"
#include "tests/app/check/checking.h"
#include "tests/support/drop.h"
#include "widgets/document/files.h"

#include <QJsonDocument>
#include <QLabel>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTabWidget>

namespace barylab::testing {
namespace {

QString headlineIn(Driver& driver) {
    return driver.find<QLabel>("checkHeadline").text();
}

void clickPixel(Driver& driver, check::PixelPanes::Pane pane, QPointF share) {
    auto& panes = dynamic_cast<check::PixelPanes&>(driver.find<QWidget>("checkPanes"));
    const QRectF box = panes.paneRect(pane);
    clickMouse(panes, (box.topLeft() + QPointF(share.x() * box.width(), share.y() * box.height())).toPoint());
}

void answerWith(const QString& text) {
    whenDialogOpens(
        [text](QWidget& dialog) {
            for (QAbstractButton* button : dynamic_cast<QMessageBox&>(dialog).buttons())
                if (button->text() == text)
                    button->click();
        },
        "QMessageBox");
}

} // namespace

TEST_F(Checking, ADroppedImageIsCheckedAndAClickOpensThePixelsSteps) {
    const auto setup = setupOf("rasterize", "shared-edge");
    Driver driver(setup);
    dropFile(driver.window, saved(bufferOf(setup, {"no-edges"}), "mine.ppm"));
    EXPECT_EQ(headlineIn(driver), "Likely mistake: > on every edge");

    clickPixel(driver, check::PixelPanes::Difference, {3.5 / 6, 3.5 / 6});
    EXPECT_EQ(driver.value("pixel"), QJsonValue(QJsonArray{3, 3}));
    const StepKey key = driver.document().solution()->key(driver.document().step());
    EXPECT_EQ(std::pair(key[1], key[2]), std::pair(3, 3));
    EXPECT_TRUE(driver.document().setup().mistakes.isEmpty());

    driver.choose("Check my renderer…");
    clickPixel(driver, check::PixelPanes::Theirs, {1.5 / 6, 1.5 / 6});
    EXPECT_EQ(driver.document().setup().mistakes, Mistakes{"no-edges"});

    // The lesson now has the mistake on, but the mended image is still the right one.
    driver.choose("Check my renderer…");
    saved(bufferOf(setup), "mine.ppm");
    driver.find<QPushButton>("checkAgain").click();
    EXPECT_EQ(headlineIn(driver), "Your image matches.");
}

TEST_F(Checking, ADroppedBufferIsCheckedAgainstItsOwnSceneButAFigureOfThatSizeOpens) {
    const QStringList wrong{"export", "perspective", "--preset", "wall", "--mistake", "ndc-z", "-o"};
    ASSERT_EQ(runBarylab(wrong + QStringList{path("figure.png"), "--size", "240x240"}).status, 0);
    ASSERT_EQ(runBarylab(wrong + QStringList{path("buffer.png"), "--buffer"}).status, 0);
    Driver driver(setupOf("triangle"));
    dropFile(driver.window, path("figure.png"));
    EXPECT_EQ(driver.document().setup().mistakes, Mistakes{"ndc-z"});
    EXPECT_EQ(driver.window.findChild<QDialog*>("checkDialog"), nullptr);
    driver.openLesson("triangle");
    dropFile(driver.window, path("buffer.png"));
    EXPECT_EQ(headlineIn(driver), "Likely mistake: NDC z in place of w");
}

TEST_F(Checking, TheTextureLessonAsksWhatADroppedImageIs) {
    Driver driver(setupOf("texture"));
    const QString file = saved(bufferOf(setupOf("texture")));
    answerWith("Check my renderer");
    dropFile(driver.window, file);
    EXPECT_EQ(headlineIn(driver), "Your image matches.");
    EXPECT_NE(driver.value("source"), "image");
    answerWith("Use as the texture");
    dropFile(driver.window, file);
    EXPECT_EQ(driver.value("source"), "image");
}

TEST_F(Checking, TheDialogShowsAndSavesTheNumbersOfTheOpenLesson) {
    Driver driver(setupOf("triangle"));
    driver.choose("Check my renderer…");
    EXPECT_TRUE(driver.find<QLabel>("checkDetails").text().contains("Texture mapping"));
    driver.document().openLesson(findLesson(allLessons(), "whitted"));
    EXPECT_TRUE(driver.find<QLabel>("checkDetails").text().contains("800 × 600"));
    driver.find<QDialog>("checkDialog").findChild<QTabWidget*>()->setCurrentIndex(1);
    EXPECT_TRUE(driver.find<QPlainTextEdit>("checkNumbers").toPlainText().contains("\"max_depth\": 5"));
    answerFileDialog(path("scene"));
    driver.find<QPushButton>("checkSave").click();
    EXPECT_EQ(QJsonValue(QJsonDocument::fromJson(readFile(path("scene.json"), 1 << 20)).object()),
              runBarylab({"scene", "whitted"}).json());
}

} // namespace barylab::testing
