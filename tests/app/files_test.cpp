#include "tests/support/driver.h"
#include "tests/support/drop.h"
#include "tests/support/printing.h"
#include "widgets/document/files.h"
#include "widgets/document/picture_state.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QMessageBox>
#include <QProcess>
#include <QSpinBox>
#include <QStandardPaths>
#include <QTest>

namespace barylab::testing {
namespace {

/// Presses a button of the next message box, and keeps what it said.
void answerMessage(QMessageBox::StandardButton button, QString* said = nullptr) {
    whenDialogOpens([=](QWidget& dialog) {
        auto& box = dynamic_cast<QMessageBox&>(dialog);
        if (said)
            *said = box.text();
        QTest::mouseClick(box.button(button), Qt::LeftButton);
    });
}

} // namespace

TEST(WindowFiles, SavesAndReopensEverything) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("第一讲.barylab");
    Driver writer(setupOf("moller-trumbore"));
    writer.dragHandle("V1", {20, 10});
    const auto otherLesson = writer.document().setup();
    writer.openLesson("triangle");
    writer.dragHandle("P", {40, -30});
    writer.key(Qt::Key_Left);
    EXPECT_TRUE(writer.window.isWindowModified());
    answerFileDialog(folder.filePath("第一讲"));
    writer.key(Qt::Key_S, Qt::ControlModifier);
    EXPECT_FALSE(writer.window.isWindowModified());
    EXPECT_EQ(Preferences::load().recentFiles.value(0), path);

    Driver reader(setupOf("triangle"));
    answerFileDialog(path);
    reader.key(Qt::Key_O, Qt::ControlModifier);
    EXPECT_TRUE(reader.document().setup() == writer.document().setup());
    reader.openLesson("moller-trumbore");
    EXPECT_TRUE(reader.document().setup() == otherLesson);
    reader.openLesson("triangle");
    EXPECT_TRUE(reader.document().setup() == writer.document().setup());
}

TEST(WindowFiles, ADamagedFileOrAnUnwritablePathLeavesTheWorkAlone) {
    const QTemporaryDir folder;
    writeFile(folder.filePath("bad.barylab"), "{");
    Driver driver(setupOf("triangle"));
    driver.dragHandle("P", {40, -30});
    const auto work = driver.document().setup();
    QString said;
    answerMessage(QMessageBox::Ok, &said);
    dropFile(driver.window, folder.filePath("bad.barylab"));
    EXPECT_TRUE(said.contains("bad.barylab: damaged")) << said;

    driver.window.files().adopt(folder.filePath("gone/a.barylab"), true);
    answerMessage(QMessageBox::Ok, &said);
    driver.key(Qt::Key_S, Qt::ControlModifier);
    EXPECT_TRUE(said.contains("its folder does not exist")) << said;
    EXPECT_TRUE(driver.document().setup() == work);
    EXPECT_TRUE(driver.window.isWindowModified());
}

TEST(WindowFiles, AsksBeforeLosingChanges) {
    Driver driver(setupOf("triangle"));
    driver.type("p", 0, "7");
    answerMessage(QMessageBox::Cancel);
    EXPECT_FALSE(driver.window.close());
    answerMessage(QMessageBox::Cancel);
    driver.key(Qt::Key_N, Qt::ControlModifier);
    EXPECT_EQ(driver.value("p")[0], 7);
    answerMessage(QMessageBox::Discard);
    driver.key(Qt::Key_N, Qt::ControlModifier);
    EXPECT_EQ(driver.value("p")[0], 4.5);
}

TEST(WindowFiles, AFigureExportedFromTheDialogIsLiveAgainWhenDropped) {
    const QTemporaryDir folder;
    Driver driver(setupOf("triangle"));
    driver.dragHandle("C", {40, 30});
    const QJsonObject exported = driver.result();
    whenDialogOpens([&](QWidget& dialog) {
        auto* preview = dialog.findChild<QLabel*>("preview");
        EXPECT_TRUE(QTest::qWaitFor([&] { return !preview->pixmap().isNull(); }));
        const QImage figureOnly = preview->pixmap().toImage();
        QTest::keyClick(dialog.findChild<QComboBox*>("what"), Qt::Key_End);
        QTest::keyClick(dialog.findChild<QComboBox*>("size"), Qt::Key_Down);
        EXPECT_TRUE(QTest::qWaitFor([&] { return preview->pixmap().toImage() != figureOnly; }));
        answerFileDialog(folder.filePath("figure"));
        QTest::keyClick(&dialog, Qt::Key_Return);
    });
    driver.key(Qt::Key_E, Qt::ControlModifier);
    EXPECT_EQ(QImage(folder.filePath("figure.png")).size(), QSize(1920, 1440));

    // The next export starts from the same choices, in the same folder.
    whenDialogOpens([&](QWidget& dialog) {
        answerFileDialog("again");
        QTest::keyClick(&dialog, Qt::Key_Return);
    });
    activate(driver.window);
    driver.key(Qt::Key_E, Qt::ControlModifier);
    EXPECT_EQ(QImage(folder.filePath("again.png")), QImage(folder.filePath("figure.png")));

    driver.dragHandle("C", {40, 30});
    driver.openLesson("moller-trumbore");
    dropFile(driver.window, folder.filePath("figure.png"));
    EXPECT_EQ(driver.result(), exported);
    EXPECT_TRUE(driver.window.files().path().isEmpty()) << "a save must never overwrite the picture";
}

TEST(WindowFiles, ALongExportShowsProgressAndCanBeCancelled) {
    const QTemporaryDir folder;
    Driver driver(setupOf("triangle"));
    whenDialogOpens([&](QWidget& dialog) {
        dialog.findChild<QComboBox*>("sequence")->setCurrentText("Sweep a parameter");
        dialog.findChild<QSpinBox*>("count")->setValue(2000);
        whenDialogOpens([&](QWidget& chooser) {
            whenDialogOpens(
                [&](QWidget& progress) {
                    EXPECT_TRUE(
                        QTest::qWaitFor([&] { return progress.property("value").toInt() > 0; }, 30'000));
                    QTest::mouseClick(progress.findChild<QAbstractButton*>(), Qt::LeftButton);
                },
                "QProgressDialog");
            typePath(chooser, folder.filePath("frames.png"));
        });
        QTest::keyClick(&dialog, Qt::Key_Return);
        QTest::keyClick(&dialog, Qt::Key_Escape);
    });
    driver.key(Qt::Key_E, Qt::ControlModifier);
    EXPECT_TRUE(QDir(folder.path()).isEmpty(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot));
}

TEST(WindowFiles, ADroppedModelIsFramedAndADocumentFindsItAgain) {
    const QTemporaryDir folder;
    QDir(folder.path()).mkpath("lecture/模型");
    const auto path = [&](const char* name) { return folder.filePath(name); };
    // A square a thousandth of a unit wide, far from the usual camera's line of sight.
    writeFile(path("lecture/模型/tiny.obj"),
              "v 7 7 0\nv 7.001 7 0\nv 7.001 7.001 0\nv 7 7.001 0\nf 1 2 3 4\n");
    Driver driver(setupOf("picking"));
    dropFile(driver.window, path("lecture/模型/tiny.obj"));
    clickMouse(driver.canvas(), {300, 220});
    const QJsonObject picked = driver.result();
    EXPECT_EQ(picked["triangles"], 2);
    EXPECT_THAT(numbersIn(picked["point"]), closeTo({7.0005, 7.0005, 0}, 5e-4));

    saveDeck(path("lecture/a.barylab"), driver.document().deck());
    EXPECT_TRUE(readFile(path("lecture/a.barylab"), 1 << 20).contains(R"("model": "模型/tiny.obj")"));
    ASSERT_TRUE(QDir().rename(path("lecture"), path("moved")));
    EXPECT_EQ(runBarylab({"solve", path("moved/a.barylab"), "--json"}).json()["result"], picked);

    // A picture names only the file, which is not beside it.
    ASSERT_EQ(runBarylab({"export", path("moved/a.barylab"), "--size", "160x90", "-o", path("a.svg")}).status,
              0);
    EXPECT_TRUE(stateInPicture(readFile(path("a.svg"), 1 << 24)).contains(R"("model": "tiny.obj")"));
    const Ran without = runBarylab({"save", path("a.svg"), "-o", path("b.barylab")});
    EXPECT_EQ(without.status, 0);
    EXPECT_TRUE(without.errors.contains("warning") && without.errors.contains("tiny.obj: no such file"))
        << without.errors;

    Driver reader(setupOf("triangle"));
    whenDialogOpens(
        [&](QWidget& question) {
            answerFileDialog(path("moved/模型/tiny.obj"));
            QTest::keyClick(&question, Qt::Key_Return);
        },
        "QMessageBox");
    reader.window.files().open(path("b.barylab"));
    EXPECT_EQ(reader.result(), picked);
}

TEST(WindowFiles, UnsavedWorkComesBackAfterAKill) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("lecture.barylab");
    saveDeck(path, Deck::ofSlide({setupOf("triangle")}));
    const QDir copies(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery");
    QProcess program;
    program.start(barylabPath(), {path, "--set", "p=7,1"});
    ASSERT_TRUE(
        QTest::qWaitFor([&] { return !QDir(copies.path()).entryList({"*.barylab"}).isEmpty(); }, 30'000));
    EXPECT_FALSE(Recovery::findOrphan()) << "the work of a running program is its own";
    program.kill();
    ASSERT_TRUE(program.waitForFinished());
    {
        Driver driver(setupOf("moller-trumbore"));
        QString said;
        answerMessage(QMessageBox::Open, &said);
        driver.window.files().offerRecovery();
        EXPECT_TRUE(said.contains("lecture.barylab")) << said;
        EXPECT_THAT(numbersIn(driver.value("p")), closeTo({7, 1}));
        EXPECT_EQ(driver.window.files().path(), path);
        EXPECT_TRUE(driver.window.isWindowModified());
    }
    EXPECT_FALSE(Recovery::findOrphan());
}

} // namespace barylab::testing
