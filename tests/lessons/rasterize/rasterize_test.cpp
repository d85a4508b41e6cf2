#include "app/export/export_file.h"
#include "tests/support/driver.h"
#include "tests/support/printing.h"
#include "widgets/document/files.h"
#include "widgets/formula/writers.h"
#include "widgets/lesson/paint_lesson.h"
#include "widgets/lessons/catalogue.h"

#include <QFile>
#include <QPainter>
#include <QPushButton>
#include <QTemporaryDir>

namespace barylab::testing {
namespace {

int cellsWith(const QJsonValue& rows, const QJsonValue& wanted) {
    int count = 0;
    for (const auto& row : rows.toArray())
        for (const auto& cell : row.toArray())
            count += cell == wanted ? 1 : 0;
    return count;
}

Setup rasterizing(const QString& triangles, const QString& grid = "8,8") {
    return setupOf("rasterize", {}, {"grid=" + grid, "triangles=" + triangles});
}

QString allWordsOf(const Solution& solution) {
    QString all;
    for (int i = 0; i < solution.stepCount(); ++i) {
        const Step step = solution.step(i, Numbers());
        all += step.title + "\n" + step.text + "\n";
        for (const Equation& line : step.lines)
            all += toPlainText(line) + "\n";
    }
    return all;
}

QString currentTitle(Driver& driver) {
    return driver.document().solution()->step(driver.document().step(), Numbers()).title;
}

QImage finalBuffer(const Solution& solution) {
    return solution.buffer(solution.stepCount() - 1);
}

/// The middle of a pixel of the default preset's colour buffer, found from two of its vertices.
QPoint placeOfPixel(Driver& driver, int x, int y) {
    const QPointF atOneOne = *driver.canvas().handlePosition("A1");
    const double cell = (driver.canvas().handlePosition("B1")->x() - atOneOne.x()) / 10;
    return (atOneOne + cell * QPointF(x - 0.5, y - 0.5)).toPoint();
}

} // namespace

TEST(RasterizeLesson, GivesTheFillRuleValuesOnTheCommandLine) {
    for (const QString method : {"edges", "scanline"}) {
        const Ran ran = runBarylab(
            {"solve", "rasterize", "--json", "--set", "grid=6,5", "--set", "method=" + method, "--set",
             "triangles=[[[0,0,0.3],[5,0,0.3],[5,5,0.3]],[[0,5,0.7],[0,0,0.7],[5,5,0.7]]]"});
        ASSERT_EQ(ran.status, 0) << ran.errors;
        const QJsonValue result = ran.json()["result"];
        EXPECT_EQ(cellsWith(result["owner"], 0), 15);
        EXPECT_EQ(cellsWith(result["owner"], 1), 10);
        EXPECT_EQ(cellsWith(result["coverage"], 1), 25);
        EXPECT_TRUE(result["owner"][0][5].isNull());
        EXPECT_THAT(numbersIn(result["depth"][2]), closeTo({0.7, 0.7, 0.3, 0.3, 0.3, 1}, 0));
    }
}

TEST(RasterizeLesson, TakesAnyCountOfTrianglesOnAnyGridFromAnyPreset) {
    for (const int count : {0, 1, 64})
        for (const QString preset : {"crossing", "edge-functions", "full-size"}) {
            const QString triangles = QStringList(count, "[[-5,-5,0.5],[20,-5,0.5],[-5,20,0.5]]").join(',');
            Driver driver(setupOf("rasterize", preset, {"grid=2,1", "triangles=[" + triangles + "]"}));
            EXPECT_EQ(cellsWith(driver.result()["coverage"], count), 2);
        }
}

TEST(RasterizeLesson, RefusesWhatIsOutOfRange) {
    EXPECT_THROW(rasterizing("[[[0,0,0],[5,0,2],[5,5,0]]]").solve(), InputError);
    EXPECT_THROW(rasterizing("[]", "129,1"), InputError);
    EXPECT_THROW(rasterizing("[" + QStringList(65, "[[0,0,0],[1,0,0],[0,1,0]]").join(',') + "]"), InputError);
}

TEST(RasterizeLesson, SaysWhenATriangleIsDegenerateOrSnapped) {
    const auto collinear = rasterizing("[[[0.5,0.5,0],[2.5,2.5,0],[6.5,6.5,0]]]").solve();
    EXPECT_EQ(cellsWith(collinear->result()["coverage"], 0), 64);
    EXPECT_TRUE(allWordsOf(*collinear).contains("covers nothing"));
    EXPECT_FALSE(allWordsOf(*collinear).contains("Snap"));
    EXPECT_TRUE(allWordsOf(*rasterizing("[[[0.1,0,0],[2,0,0],[0,2,0]]]").solve()).contains("(0.1015625, 0)"));
}

TEST(RasterizeLesson, ScanlineStepsNeverSpeakOfEdgeFunctions) {
    const QString words = allWordsOf(*setupOf("rasterize", "scanline").solve());
    EXPECT_FALSE(words.contains("edge function", Qt::CaseInsensitive));
    EXPECT_TRUE(words.contains("The span of row"));
}

TEST(RasterizeLesson, FillRuleMistakesTurnTheSharedEdgeRed) {
    const auto redArea = [](const Mistakes& mistakes) {
        const auto setup = setupOf("rasterize", "shared-edge", {}, mistakes);
        const auto solution = setup.solve();
        QImage image(830, 400, QImage::Format_RGB32);
        image.fill(Qt::white);
        QPainter painter(&image);
        paintLesson(painter, image.rect(), {}, setup, *solution, solution->stepCount() - 1);
        int red = 0;
        for (int y = 40; y < image.height(); ++y) // below the mistake mark
            for (int x = 0; x < image.width(); ++x)
                red += image.pixel(x, y) == themes().front()(Ink::Bad).rgb() ? 1 : 0;
        return red;
    };
    EXPECT_EQ(redArea({}), 0);
    for (const auto& [mistake, times] : {std::pair{"all-edges", 2}, {"no-edges", 0}}) {
        EXPECT_GT(redArea({mistake}), 5 * 35 * 35);
        EXPECT_EQ(resultOf(setupOf("rasterize", "shared-edge", {}, {mistake}))["coverage"][2][2], times);
    }
}

TEST(RasterizeLesson, NoOrderPaintsTheCycle) {
    const QImage right = finalBuffer(*setupOf("rasterize", "cycle").solve());
    auto painted = setupOf("rasterize", "cycle", {}, {"no-depth-test"});
    for (int swaps = 0; swaps < 6; ++swaps) { // alternate swaps visit all six orders
        EXPECT_NE(finalBuffer(*painted.solve()), right);
        std::get<field::List>(findField(painted.fields(), "triangles").kind).swap(swaps % 2, swaps % 2 + 1);
    }
}

TEST(RasterizeLesson, ReorderingChangesNothingEvenAfterSaving) {
    Driver driver(setupOf("rasterize", "reorder"));
    const QImage before = finalBuffer(*driver.document().solution());
    const QJsonValue owners = driver.result()["owner"];
    driver.click(driver.part<QPushButton>("triangles", 2)); // Earlier
    EXPECT_NE(driver.result()["owner"], owners);
    EXPECT_EQ(finalBuffer(*driver.document().solution()), before);

    const QTemporaryDir folder;
    const QString path = folder.filePath("order.svg");
    exportDeck(path, Deck::ofSlide({driver.document().setup()}), {});
    EXPECT_EQ(finalBuffer(*loadDeck(path, allLessons()).current().setup.solve()), before);
    QFile svg(path);
    ASSERT_TRUE(svg.open(QIODevice::ReadOnly));
    EXPECT_FALSE(svg.readAll().contains("<image"));
}

TEST(RasterizeLesson, AClickJumpsToItsPixelAndDragsAndStridesStayThere) {
    Driver driver(setupOf("rasterize"));
    EXPECT_GT(driver.document().solution()->stepCount(), 200);
    clickMouse(driver.canvas(), placeOfPixel(driver, 3, 5));
    EXPECT_THAT(numbersIn(driver.value("pixel")), closeTo({3, 5}, 0));
    EXPECT_EQ(currentTitle(driver), "Depth test at pixel (3, 5)");

    const auto colourNow = [&] {
        return driver.document().solution()->buffer(driver.document().step()).pixel(3, 5);
    };
    const QRgb unwritten = colourNow();
    driver.key(Qt::Key_Right);
    EXPECT_EQ(currentTitle(driver), "Write pixel (3, 5)");
    EXPECT_NE(colourNow(), unwritten);
    driver.key(Qt::Key_Left);
    EXPECT_EQ(colourNow(), unwritten);

    const int step = driver.document().step();
    driver.dragHandle("C1", {40, -30});
    EXPECT_NE(driver.document().step(), step);
    EXPECT_EQ(currentTitle(driver), "Depth test at pixel (3, 5)");
    const std::array titles{"Depth test at pixel (3, 5)", "Write pixel (3, 5)", "Row 5 of triangle 2 is done",
                            "Triangle 2 is done"};
    for (const int stride : {1, 2, 3, 0}) {
        driver.click(driver.part<QPushButton>("stride", stride));
        EXPECT_EQ(currentTitle(driver), titles[stride]);
    }
}

TEST(RasterizeLesson, DraggingKeepsASharedEdgeSharedAndMovesWholeTriangles) {
    Driver seam(setupOf("rasterize", "shared-edge"));
    seam.dragHandle("C2", {-50, 0});
    EXPECT_LT(seam.value("triangles.1.2.x").toDouble(), 5);
    EXPECT_EQ(seam.value("triangles.0.2"), seam.value("triangles.1.2"));

    Driver driver(setupOf("rasterize"));
    dragMouse(driver.canvas(), placeOfPixel(driver, 4, 2), placeOfPixel(driver, 2, 3));
    EXPECT_THAT(numbersIn(driver.value("triangles.0.0")), closeTo({-1, 2, 0.3}, 0));
    EXPECT_TRUE(driver.canvas().handlePosition("A1")) << "a vertex off the grid keeps its handle";
}

TEST(RasterizeLesson, TheLinkFollowsTheSteps) {
    Driver driver(setupOf("rasterize"));
    driver.document().goToKey({0, 2, 7}); // the first triangle, row 2, column 7
    driver.click(driver.find<QPushButton>("link0"));
    EXPECT_THAT(numbersIn(driver.value("p")), closeTo({7.5, 2.5}, 0));
    EXPECT_THAT(numbersIn(driver.value("b")), closeTo({11, 2}, 0));
}

TEST(RasterizeLesson, ATypedPixelOpensInTheTriangleLessonWithTheSameDepth) {
    Driver driver(setupOf("rasterize"));
    driver.type("pixel", 0, "3");
    const double depth = driver.result()["depth"][5][3].toDouble();
    driver.click(driver.find<QPushButton>("link0"));
    EXPECT_THAT(numbersIn(driver.value("p")), closeTo({3.5, 5.5}, 0));
    const std::vector<double> weights = numbersIn(driver.result()["weights"]);
    EXPECT_NEAR(weights[0] * 0.7 + weights[1] * 0.6 + weights[2] * 0.2, depth, 1e-11);
}

} // namespace barylab::testing
