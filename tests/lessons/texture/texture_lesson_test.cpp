#include "tests/support/driver.h"
#include "tests/support/printing.h"
#include "widgets/document/files.h"

#include <QBuffer>
#include <QMessageBox>
#include <QPushButton>
#include <QTemporaryDir>

namespace barylab::testing {
namespace {

QJsonObject textureResult(const QString& preset, const QStringList& settings = {}, const Mistakes& on = {}) {
    return resultOf(setupOf("texture", preset, settings, on));
}

/// Red above blue.
QByteArray twoBands(const char* format) {
    QImage image(16, 32, QImage::Format_RGB32);
    for (int y = 0; y < 32; ++y)
        for (int x = 0; x < 16; ++x)
            image.setPixelColor(x, y, y < 16 ? Qt::red : Qt::blue);
    QBuffer buffer;
    image.save(&buffer, format, 100);
    return buffer.data();
}

} // namespace

TEST(TextureLesson, GivesTheBilinearLookUpWorkedByHand) {
    // (u, v) = (0.45, 0.65) is the place (1.3, 0.9) among the card's texels.
    const auto solution = setupOf("texture", "by-hand").solve();
    const QJsonObject result = solution->result();
    EXPECT_THAT(numbersIn(result["uv"]), closeTo({0.45, 0.65}));
    const std::array shares{0.07, 0.03, 0.63, 0.27};
    for (int i = 0; i < 4; ++i) {
        EXPECT_NEAR(result["texels"][i]["share"].toDouble(), shares[i], 1e-12);
        EXPECT_EQ(result["texels"][i]["texel"], (QJsonArray{1 + i % 2, i / 2}));
    }
    EXPECT_THAT(numbersIn(result["texture_color"]), closeTo({0.766, 0.634, 0.482}));
    EXPECT_THAT(numbersIn(result["color"]), closeTo({0.766, 0.634, 0.482}));
    EXPECT_EQ(solution->buffer(0).size(), QSize(10, 10));
    EXPECT_EQ(solution->buffer(0).pixelColor(4, 3), QColor(195, 162, 123));
}

TEST(TextureLesson, TheSlidersAndTheMistakesReachTheLookUp) {
    EXPECT_EQ(textureResult("by-hand", {}, {"v-flipped"})["texels"][0]["texel"], (QJsonArray{1, 2}));
    EXPECT_NEAR(textureResult("by-hand", {}, {"half-texel"})["texels"][0]["share"].toDouble(), 0.2 * 0.6,
                1e-12);
    EXPECT_THAT(numbersIn(textureResult("by-hand", {"filter=nearest", "bits=1"})["color"]),
                closeTo({1, 1, 0}));
    EXPECT_NEAR(textureResult("by-hand", {"filter=mipmap", "texture_size=80"})["level"].toDouble(), 3, 1e-9);
}

TEST(TextureLesson, APointOfTheTextureFindsItsPixelOrSaysWhyNot) {
    EXPECT_EQ(textureResult("by-hand", {"point.uv=0.81,0.12"})["pixel"], (QJsonArray{8, 8}));
    EXPECT_TRUE(textureResult("by-hand", {"point.uv=1.5,0.5"})["point"].isNull());
    const QJsonObject behind = textureResult("spherical", {"point.uv=0.02,0.3"});
    EXPECT_TRUE(behind["pixel"].isNull());
    EXPECT_LT(behind["point"]["position"][2].toDouble(), -0.7);
}

TEST(TextureLesson, ForwardMappingCountsItsHolesAndHasALimit) {
    EXPECT_EQ(textureResult("by-hand", {"direction=forward"})["holes"], 100 - 16);
    EXPECT_EQ(textureResult("by-hand", {"direction=forward", "texture_size=10"})["holes"], 0);
    EXPECT_THROW(textureResult("wrap", {"direction=forward", "texture_size=1024"}), InputError);
}

TEST(TextureLesson, EveryKindOfStepAddsUp) {
    const std::vector<QStringList> variations{{"point.uv=0.52,0.61"},
                                              {"point.uv=0.52,0.61", "direction=forward", "texture_size=64"},
                                              {"corners.2=2,1.5", "bump=0.1", "filter=mipmap"}};
    for (const QString preset : {"corners", "cylindrical", "seam", "wood"})
        for (const QStringList& settings : variations) {
            const auto solution = setupOf("texture", preset, settings).solve();
            for (int i = 0; i < solution->stepCount(); ++i)
                for (const Equation& line : solution->step(i, Numbers()).lines)
                    EXPECT_TRUE(line.addsUp()) << preset << " " << settings.join(' ') << " step " << i + 1;
        }
}

TEST(TextureLesson, ThePointCanBeDraggedInAllThreeSpaces) {
    Driver driver(setupOf("texture"));
    const auto u = [&] { return driver.result()["uv"][0].toDouble(); };
    for (const QString handle : {"(u, v)", "P", "Pixel"}) {
        const double before = u();
        const int column = driver.result()["pixel"][0].toInt();
        driver.dragHandle(handle, {-24, 0});
        EXPECT_LT(u(), before - 0.05) << handle;
        EXPECT_LT(driver.result()["pixel"][0].toInt(), column) << handle;
    }
    EXPECT_TRUE(driver.value("point").isNull()) << "the pixel has taken over again";
    const double before = u();
    driver.dragHandle("UV 1", {40, 0});
    EXPECT_GT(u(), before);
}

TEST(TextureLesson, ADamagedImageIsRefusedAndTheOldOneStays) {
    const QTemporaryDir folder;
    Driver driver(setupOf("texture", "by-hand"));
    for (const char* format : {"png", "jpeg", "bmp"}) {
        SCOPED_TRACE(format);
        const QString good = folder.filePath(QString("照片.") + format);
        const QString cut = folder.filePath(QString("cut.") + format);
        writeFile(good, twoBands(format));
        writeFile(cut, twoBands(format).chopped(16));
        driver.window.files().open(good);
        EXPECT_EQ(driver.result()["texture_size"], (QJsonArray{16, 32}));
        EXPECT_THAT(numbersIn(driver.result()["color"]), closeTo({1, 0, 0}, 0.02));

        const auto before = driver.document().setup();
        QString said;
        whenDialogOpens(
            [&](QWidget& dialog) {
                auto& box = dynamic_cast<QMessageBox&>(dialog);
                said = box.text();
                box.button(QMessageBox::Ok)->click();
            },
            "QMessageBox");
        driver.window.files().open(cut);
        EXPECT_TRUE(said.contains("cut.") && said.contains("ends before")) << said;
        EXPECT_TRUE(driver.document().setup() == before);
        EXPECT_EQ(runBarylab({"solve", "texture", "--set", "image=" + cut}).status, 2);
    }
}

TEST(TextureLesson, APointDraggedOffTheObjectStopsAtItsRim) {
    Driver driver(setupOf("texture"));
    driver.dragHandle("P", {-300, 0});
    EXPECT_NEAR(driver.result()["uv"][0].toDouble(), 0, 0.04);
}

} // namespace barylab::testing
