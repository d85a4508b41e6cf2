#include "app/export/export_file.h"
#include "tests/support/compare_images.h"
#include "tests/support/driver.h"
#include "tests/support/printing.h"
#include "widgets/document/files.h"

#include <QDir>
#include <QTemporaryDir>
#include <QXmlStreamReader>

namespace barylab::testing {

class Export : public ::testing::Test {
protected:
    static constexpr auto awkwardTitle = "<b>a & b</b> 50% $x_1$ %1";

    QString write(const QString& name, const Slide& slide, const ExportOptions& options = {}) const {
        return exportDeck(folder.filePath(name), Deck::ofSlide(slide), options).front();
    }
    static QString contentsOf(const QString& path) { return readFile(path, 1 << 26); }
    /// The text of each element of that name.
    static QStringList textsInSvg(const QString& path, const QString& element) {
        QStringList texts;
        QXmlStreamReader xml(contentsOf(path));
        while (!xml.atEnd())
            if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == element)
                texts << xml.readElementText();
        EXPECT_FALSE(xml.hasError()) << xml.errorString();
        return texts;
    }

    QTemporaryDir folder;
};

TEST_F(Export, ATitleComesOutAsTyped) {
    const Slide slide{setupOf("triangle"), awkwardTitle};
    const ExportOptions composed{{.part = Part::Slide}};
    const QString svg = write("a.svg", slide, composed);
    EXPECT_TRUE(textsInSvg(svg, "text").contains(awkwardTitle));
    EXPECT_EQ(textsInSvg(svg, "title"), QStringList{awkwardTitle});
    EXPECT_TRUE(runProgram("pdftotext", {"-layout", write("a.pdf", slide, composed), "-"})
                    .output.contains(awkwardTitle));
    EXPECT_TRUE(contentsOf(write("a.txt", slide)).startsWith(awkwardTitle));
    EXPECT_TRUE(contentsOf(write("a.md", slide)).startsWith(R"(# \<b\>a \& b\</b\> 50% \$x\_1\$ %1)"));
    EXPECT_TRUE(contentsOf(write("a.tex", slide))
                    .contains(R"(a \& b\textless{}/b\textgreater{} 50\% \$x\_1\$ \%1})"));
}

TEST_F(Export, OnlyShadedImagesAreEmbedded) {
    EXPECT_EQ(
        contentsOf(write("a.svg", {setupOf("triangle", "areas")}, {{.part = Part::Slide}})).count("<image"),
        0);
    EXPECT_EQ(contentsOf(write("a.svg", {setupOf("moller-trumbore")})).count("<image"), 0);
    EXPECT_EQ(contentsOf(write("a.svg", {setupOf("triangle", "gradient")})).count("<image"), 1);
}

TEST_F(Export, OutlinesNeedNoFontsAndLookTheSame) {
    const Slide slide{setupOf("triangle", "areas")};
    PictureOptions options{.part = Part::Slide, .size = {1280, 720}};
    const QImage png(write("a.png", slide, {options}));
    options.outlines = true;
    const QString svg = write("a.svg", slide, {options});
    EXPECT_TRUE(textsInSvg(svg, "text").isEmpty());
    ASSERT_EQ(
        runProgram("rsvg-convert", {"-w", "1280", "-h", "720", svg, "-o", folder.filePath("b.png")}).status,
        0);
    EXPECT_LT(shareDiffering(png, QImage(folder.filePath("b.png"))), 0.002);
}

TEST_F(Export, EveryPartCarriesTheMistakeMark) {
    for (const Part part : {Part::Figure, Part::Formula, Part::Plot, Part::Slide}) {
        const QString svg =
            write("a.svg", {setupOf("triangle", {}, {}, {"unsigned-areas"})}, {{.part = part}});
        EXPECT_TRUE(textsInSvg(svg, "text").join("").contains("Mistake on: Unsigned areas"));
    }
}

TEST_F(Export, ALargerSizeIsTheSamePictureDrawnAnew) {
    const Slide slide{setupOf("triangle", "areas")};
    const QImage small(write("a.png", slide, {{.size = {960, 540}}}));
    const QImage large(write("b.png", slide, {{.size = {3840, 2160}}}));
    EXPECT_EQ(large.size(), QSize(3840, 2160));
    EXPECT_LT(shareDiffering(small, large), 0.002);
}

TEST_F(Export, ThemesTransparencyAndCropping) {
    const Slide slide{setupOf("triangle", "areas")};
    EXPECT_EQ(QImage(write("a.png", slide, {{.theme = findTheme("dark")}})).pixelColor(1, 1),
              (*findTheme("dark"))(Ink::Paper));
    const QImage tight(write("a.png", slide, {{.part = Part::Formula, .crop = true, .transparent = true}}));
    EXPECT_EQ(tight.pixelColor(0, 0).alpha(), 0);
    EXPECT_LT(tight.height(), 800);
    EXPECT_GT(tight.height(), 100);
}

TEST_F(Export, ADeckGivesTheStepsThatEachSlideShows) {
    const Deck deck{
        {{setupOf("triangle"), {}, {}, StepRange{1, 2}}, {setupOf("moller-trumbore", "parallel")}}, {}, {0}};
    EXPECT_EQ(exportDeck(folder.filePath("a.svg"), deck, {{}, {.wholeDeck = true}}).size(), 2);
    EXPECT_EQ(
        exportDeck(folder.filePath("b.svg"), deck, {{}, {.kind = AllSteps{}, .wholeDeck = true}}).size(),
        2 + 6);
    EXPECT_TRUE(contentsOf(folder.filePath("b-0003.svg")).contains("Three equations"));
}

TEST_F(Export, CancellingLeavesExistingFilesAsTheyWere) {
    const ExportOptions options{{.size = {160, 90}}, {.kind = AllSteps{}}};
    const std::vector<std::pair<QString, QString>> cases{
        {"a.png", "a-0001.png"}, {"a.pdf", "a.pdf"}, {"a.gif", "a.gif"}, {"a.tex", "a.tex"}};
    for (const auto& [asked, existing] : cases) {
        writeFile(folder.filePath(existing), "old");
        const auto cancelLate = [](int done, int /*total*/) {
            if (done == 3)
                throw Error("cancelled");
        };
        EXPECT_THROW(
            exportDeck(folder.filePath(asked), Deck::ofDraft(setupOf("triangle")), options, cancelLate),
            Error);
        EXPECT_EQ(contentsOf(folder.filePath(existing)), "old");
    }
    EXPECT_EQ(QDir(folder.path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot).size(),
              std::ssize(cases));
}

} // namespace barylab::testing
