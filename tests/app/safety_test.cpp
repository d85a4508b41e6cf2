// Documents from strangers, and machines that fail.
#include "tests/support/driver.h"
#include "tests/support/printing.h"
#include "widgets/document/deck_format.h"
#include "widgets/document/files.h"
#include "widgets/lessons/catalogue.h"

#include <QImage>
#include <QTemporaryDir>

namespace barylab::testing {

class Safety : public ::testing::Test {
protected:
    QString write(const QString& name, const QByteArray& bytes) const {
        writeFile(folder.filePath(name), bytes);
        return folder.filePath(name);
    }
    static QByteArray documentOf(const QByteArray& slides, int version = 1) {
        return R"({"format": "barylab", "version": )" + QByteArray::number(version) + R"(, "slides": [)" +
               slides + "]}";
    }

    QTemporaryDir folder;
};

TEST_F(Safety, SizesCountsAndNestingPastTheirLimitsAreRefused) {
    const QByteArray slide = R"({"lesson": "triangle"})";
    const QByteArray knot = R"({"shape": "knot", "detail": 512})";
    for (const auto& [bytes, cause] : std::vector<std::pair<QByteArray, QString>>{
             {documentOf(slide) + QByteArray(maxDeckBytes, ' '), "32 MB"},
             {documentOf(QByteArrayList(1001, slide).join(',')), "1 to 1000 items"},
             {documentOf(QByteArray(5000, '[') + QByteArray(5000, ']')), "nested"},
             {documentOf(R"({"lesson": "zbuffer", "values": {"scene.objects": [)" +
                         QByteArrayList(33, "{}").join(',') + "]}}"),
              "1 to 32 items"},
             {documentOf(R"({"lesson": "zbuffer", "values": {"scene.objects": [)" + knot + "," + knot +
                         "]}}"),
              "at most 1000000 triangles"}}) {
        const Ran ran = runBarylab({"solve", write("a.barylab", bytes)});
        EXPECT_EQ(ran.status, 2);
        EXPECT_TRUE(ran.errors.contains(cause)) << ran.errors;
    }
}

TEST_F(Safety, ADocumentCanNameOnlyRegularModelAndImageFiles) {
    QImage(2, 2, QImage::Format_RGB32).save(folder.filePath("diary.txt"), "png");
    QDir(folder.path()).mkpath("folder.obj");
    const auto warningFor = [&](const QByteArray& key, const QByteArray& path) {
        const QString document = write("a.barylab", documentOf(R"({"lesson": "zbuffer", "values": {")" + key +
                                                               R"(": ")" + path + "\"}}"));
        return runBarylab({"solve", document}).errors;
    };
    EXPECT_TRUE(warningFor("scene.objects.0.texture.image_file", "diary.txt").contains("must end in"));
    EXPECT_TRUE(warningFor("scene.model", "diary.txt").contains("must end in"));
    EXPECT_TRUE(warningFor("scene.model", "folder.obj").contains("not a regular file"));
    for (const char* remote : {"//elsewhere/share/a.obj", R"(\\\\elsewhere\\share\\a.obj)"})
        EXPECT_TRUE(warningFor("scene.model", remote).contains("another computer")) << remote;
}

TEST_F(Safety, ANewerDocumentIsNeitherOpenedNorSavedOver) {
    const QByteArray newer = documentOf(R"({"lesson": "from-the-future"})", deckFormatVersion + 1);
    const QString path = write("a.barylab", newer);
    for (const QString& source : {path, QString("triangle")}) {
        const Ran ran = runBarylab({"save", source, "-o", path});
        EXPECT_EQ(ran.status, 2);
        EXPECT_TRUE(ran.errors.contains("newer Barylab")) << ran.errors;
        EXPECT_EQ(readFile(path, 1000), newer);
    }
}

TEST_F(Safety, AFullDiskOrAKillDuringASaveLeavesTheOldFileWhole) {
    const QByteArray old = documentOf(R"({"lesson": "triangle"})");
    const QString path = write("a.barylab", old);
    // Past the limit on a file's size, a write kills the program, or fails if that signal is ignored.
    for (const auto& [trap, status] : {std::pair("trap '' XFSZ; ", 1), std::pair("", -1)}) {
        const Ran ran = runProgram("sh", {"-c", trap + QString(R"(ulimit -c 0; ulimit -f 2; exec "$@")"),
                                          "sh", barylabPath(), "save", "zbuffer", "-o", path});
        EXPECT_EQ(ran.status, status) << ran.errors;
        EXPECT_EQ(readFile(path, 1000), old);
    }
}

TEST_F(Safety, ADecimalCommaLocaleChangesNothing) {
    ASSERT_EQ(runProgram("localedef", {"-i", "de_DE", "-f", "UTF-8", folder.filePath("de_DE.UTF-8")}).status,
              0);
    const auto inGerman = [&](const QStringList& command) {
        return runProgram("env", QStringList{"LOCPATH=" + folder.path(), "LC_ALL=de_DE.UTF-8"} + command);
    };
    ASSERT_EQ(inGerman({"locale", "decimal_point"}).output, ",\n");
    const QString model = write("a.obj", "v 0 0 0\nv 2.5 0 0\nv 0 1.5 0.25\nf 1 2 3\n");
    for (const QStringList& source : {QStringList{"triangle", "--set", "p=4.25,1.5"},
                                      QStringList{"picking", "--set", "model=" + model}}) {
        const QStringList solve = QStringList{"solve", "--json", "--steps"} + source;
        EXPECT_EQ(inGerman(QStringList{barylabPath()} + solve).output, runBarylab(solve).output);
        const QString svg = folder.filePath("a.svg");
        const QStringList draw = QStringList{"export", "--what", "slide", "-o", svg} + source;
        ASSERT_EQ(runBarylab(draw).status, 0);
        const QByteArray plain = readFile(svg, 1 << 26);
        ASSERT_EQ(inGerman(QStringList{barylabPath()} + draw).status, 0);
        EXPECT_TRUE(readFile(svg, 1 << 26) == plain);
    }
}

TEST_F(Safety, AHandEditedDocumentGivesTheCleanResult) {
    const QString path =
        write("讲义 1.BARYLAB",
              "\xEF\xBB\xBF{\r\n\"format\": \"Barylab\", \"version\": \"1\",\r\n\"slides\": [{\"lesson\": "
              "\" Triangle \", \"values\": {\"p\": \"（１２，３）\", \"a.x\": \"0/1\"}}]}\r\n");
    EXPECT_THAT(numbersIn(runBarylab({"solve", path, "--json"}).json()["result"]["weights"]),
                closeTo({-0.55, 1.05, 0.5}));
}

TEST(SavedDocuments, ThereIsOneOfEveryLesson) {
    for (const Lesson* lesson : allLessons()) {
        const QString path =
            BARYLAB_SOURCE_DIR "/tests/documents/version-1-" + lesson->info().id + ".barylab";
        EXPECT_EQ(loadDeck(path, allLessons()).current().setup.lesson, lesson);
    }
}

} // namespace barylab::testing
