#include "tests/support/driver.h"
#include "tests/support/printing.h"
#include "widgets/document/files.h"
#include "widgets/lessons/catalogue.h"

#include <QDir>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace barylab::testing {

class Commands : public ::testing::Test {
protected:
    QString path(const QString& name) const { return folder_.filePath(name); }
    QStringList files() const {
        return QDir(folder_.path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
    }
    static Ran succeed(const QStringList& arguments) {
        Ran ran = runBarylab(arguments);
        EXPECT_EQ(ran.status, 0) << arguments.join(' ');
        EXPECT_EQ(ran.errors, QString());
        return ran;
    }

private:
    QTemporaryDir folder_;
};

TEST_F(Commands, ListDescribesEveryLesson) {
    const QJsonArray lessons = succeed({"list", "--json"}).json()["lessons"].toArray();
    ASSERT_EQ(lessons.size(), std::ssize(allLessons()));
    const QJsonValue triangle = lessons[0];
    EXPECT_EQ(triangle["id"], "triangle");
    EXPECT_EQ(triangle["presets"][0], "gradient");
    EXPECT_EQ(triangle["mistakes"][0], "unsigned-areas");
    EXPECT_EQ(triangle["parameters"][1]["key"], "b");
    EXPECT_EQ(triangle["parameters"][1]["default"], QJsonValue(QJsonArray{10, 0}));
    EXPECT_EQ(triangle["parameters"][1]["max"], 1e9);
    EXPECT_TRUE(succeed({"list"}).output.contains("moller-trumbore"));
}

TEST_F(Commands, SolveAppliesOptionsInTheirOwnOrder) {
    const QJsonValue json = succeed({"solve", "--mistake", "unsigned-areas", "--set", "p=12,3", "triangle",
                                     "--preset", "areas", "--json", "--steps"})
                                .json();
    EXPECT_THAT(numbersIn(json["result"]["weights"]), closeTo({0.55, 1.05, 0.5}));
    EXPECT_EQ(json["steps"].toArray().size(), json["step_count"].toInt());
    EXPECT_TRUE(json["steps"].toArray()[2].toObject()["latex"].toString().contains("\\frac{16.5}{30}"));
    EXPECT_TRUE(QString(succeed({"solve", "triangle", "--lang", "zh-tw"}).output).startsWith("重心座標"));
}

TEST_F(Commands, SaveChangesOneSlideAndKeepsTheOthers) {
    const QString deck = path("讲义 1.barylab");
    saveDeck(deck, {{{setupOf("triangle"), "one", "notes"}, {setupOf("moller-trumbore")}}, {}, {0}});
    succeed({"save", deck, "--slide", "2", "--set", "origin=1,0,4", "-o", deck});
    EXPECT_EQ(succeed({"solve", deck, "--slide", "2", "--json"}).json()["result"]["t"], 2);
    EXPECT_EQ(succeed({"solve", deck, "--json"}).json()["lesson"], "triangle");
    EXPECT_EQ(loadDeck(deck, allLessons()).slides[0].notes, "notes");
}

TEST_F(Commands, BadInputGetsOneMessageAndStatusTwo) {
    writeFile(path("damaged.barylab"), "{\"format\": ");
    writeFile(path("plain.png"), "\x89PNG");
    const std::vector<std::pair<QStringList, QString>> cases{
        {{"solve", "triangel"}, "unknown lesson “triangel”"},
        {{"triangel"}, "unknown lesson “triangel”"},
        {{"solve", "triangle", "--set", "q=1"}, "q: unknown key"},
        {{"solve", "triangle", "--set", "p=1e99,0"}, "p: 1e99 is out of range"},
        {{"solve", "triangle", "--preset", "x"}, "unknown preset"},
        {{"solve", "triangle", "--mistake", "x"}, "unknown mistake"},
        {{"solve", "triangle", "--slide", "2"}, "--slide: 2 is out of range"},
        {{"solve", "triangle", "--lang", "fr"}, "unknown language"},
        {{"solve", "triangle", "--size", "4:3"}, "--size does not go with"},
        {{"solve", "triangle", "--frobnicate"}, "frobnicate"},
        {{"solve", "moller-trumbore", "--set", "direction=0,0,0"}, "direction: a direction cannot be zero"},
        {{"solve", path("damaged.barylab")}, "damaged.barylab: damaged"},
        {{"solve", path("plain.png")}, "plain.png: this picture holds no Barylab state"},
        {{"solve", path("gone.barylab")}, "gone.barylab: no such file"},
        {{"export", "triangle"}, "-o"},
        {{"export", "triangle", "-o", path("a.doc")}, "a.doc: unknown format"},
        {{"export", "triangle", "-o", path("no/a.png")}, "a.png: its folder does not exist"},
        {{"export", "triangle", "-o", path("a.png"), "--size", "9000x100"}, "--size: 9000 is out of range"},
        {{"export", "triangle", "-o", path("a.png"), "--step", "99"}, "there is no step 99"},
        {{"export", "triangle", "-o", path("a.png"), "--orbit"}, "no 3D view"},
        {{"export", "triangle", "-o", path("a.png"), "--sweep", "p.x=0:1", "--count", "2001"},
         "a range or a coarser stride"},
        {{"export", "triangle", "-o", path("a.png"), "--sweep", "method=0:1"},
         "method: this is not a number"},
        {{"save", "triangle", "-o", path("a.png")}, "must end in .barylab"}};
    for (const auto& [arguments, message] : cases) {
        const Ran ran = runBarylab(arguments);
        EXPECT_EQ(ran.status, 2) << arguments.join(' ');
        EXPECT_TRUE(ran.errors.contains(message) && ran.errors.count('\n') == 1 && ran.output.isEmpty())
            << ran.errors;
    }
    EXPECT_EQ(files(), QStringList({"damaged.barylab", "plain.png"}));
}

TEST_F(Commands, AnExportedPictureSolvesToTheSameResultWithoutTheNotes) {
    saveDeck(path("deck.barylab"),
             Deck::ofSlide({setupOf("triangle", {}, {"p=1/3,0.7"}, {"mixed-signs"}), "title", "secret"}));
    const QByteArray expected = succeed({"solve", path("deck.barylab"), "--json"}).output;
    for (const QString name : {"图.PNG", "图.svg"}) {
        succeed({"export", path("deck.barylab"), "--step", "3", "--size", "320x240", "-o", path(name)});
        EXPECT_EQ(succeed({"solve", path(name), "--json"}).output, expected);
        const Slide slide = loadDeck(path(name), allLessons()).current();
        EXPECT_EQ(slide.setup.step, 2);
        EXPECT_EQ(slide.title + slide.notes, "title");
    }
}

TEST_F(Commands, StepsBecomeNumberedFilesOrPages) {
    succeed({"export", "triangle", "--preset", "collinear", "--step", "all", "--size", "320x180", "-o",
             path("a.png")});
    succeed({"export", "triangle", "--step", "all", "-o", path("a.pdf")});
    EXPECT_EQ(files(), QStringList({"a-0001.png", "a-0002.png", "a.pdf"}));
    EXPECT_TRUE(QString(runProgram("pdfinfo", {path("a.pdf")}).output)
                    .simplified()
                    .contains("Pages: 11 Encrypted: no Page size: 960 x 540"));
    const QString fonts = runProgram("pdffonts", {path("a.pdf")}).output;
    EXPECT_TRUE(fonts.contains("STIX") && !fonts.contains(QRegularExpression(R"(Identity-H\s+no)"))) << fonts;
}

TEST_F(Commands, APartOfAnAnimationIsTheSameAsInTheWhole) {
    for (const QStringList& motion :
         {QStringList{"triangle", "--sweep", "p.x=0:10"}, QStringList{"moller-trumbore", "--orbit"}}) {
        const QStringList common = QStringList{"export", "--count", "4", "--size", "320x180"} + motion;
        succeed(common + QStringList{"-o", path("whole.png")});
        succeed(common + QStringList{"--frames", "3:4", "-o", path("part.png")});
        EXPECT_FALSE(QFile::exists(path("part-0001.png")));
        EXPECT_EQ(readFile(path("part-0003.png"), 1 << 20), readFile(path("whole-0003.png"), 1 << 20));
        EXPECT_NE(QImage(path("whole-0003.png")), QImage(path("whole-0004.png")));
    }
}

TEST_F(Commands, VideosComeFromFfmpegOrAMessageSaysThatItIsMissing) {
    for (const QString name : {"-a:b.gif", "a.mp4"}) {
        succeed({"export", "triangle", "--sweep", "p.x=0:10", "--count", "5", "--size", "321x181", "-o",
                 path(name)});
        const Ran probe = runProgram("ffprobe", {"-v", "error", "-count_frames", "-show_entries",
                                                 "stream=nb_read_frames", "-of", "csv=p=0", path(name)});
        EXPECT_EQ(probe.output.trimmed(), "5");
    }
    const QByteArray before = readFile(path("a.mp4"), 1 << 20);
    const Ran without = runProgram(
        "env", {"PATH=" + path("nowhere"), barylabPath(), "export", "triangle", "-o", path("a.mp4")});
    EXPECT_EQ(without.status, 1);
    EXPECT_TRUE(without.errors.contains("need ffmpeg"));
    EXPECT_EQ(readFile(path("a.mp4"), 1 << 20), before);
    EXPECT_EQ(files().size(), 2);
}

} // namespace barylab::testing
