#include "app/export/export_file.h"
#include "tests/lessons/contract/contract.h"
#include "tests/support/compare_images.h"
#include "widgets/document/deck_format.h"
#include "widgets/document/files.h"

#include <QTemporaryDir>

namespace barylab::testing {

TEST_P(Contract, SavingAndLoadingLosesNothing) {
    forEachSetup([](Setup setup) {
        setup.step = 0;
        const QByteArray saved = writeDeck(Deck::ofSlide({setup}));
        const Deck loaded = readDeck(saved, allLessons());
        EXPECT_TRUE(loaded.current().setup == setup);
        // Read over another preset, which would show through any value that has no parameter.
        const QByteArray rebased =
            QByteArray(saved).replace(("\"preset\": \"" + setup.preset).toUtf8(),
                                      ("\"preset\": \"" + setup.lesson->presets().front().id).toUtf8());
        EXPECT_EQ(resultOf(readDeck(rebased, allLessons()).current().setup), resultOf(setup));
    });
}

TEST_P(Contract, SvgAndPdfLookLikeThePngAndPicturesReopen) {
    const QTemporaryDir folder;
    const auto path = [&](const char* name) { return folder.filePath(name); };
    const ExportOptions options{{.part = Part::Slide, .size = {1200, 672}}};
    const auto check = [&](const Setup& setup) {
        for (const char* name : {"page.png", "page.svg", "page.pdf"})
            exportDeck(path(name), Deck::ofSlide({setup}), options);
        ASSERT_EQ(
            runProgram("rsvg-convert", {"-w", "1200", "-h", "672", path("page.svg"), "-o", path("svg.png")})
                .status,
            0);
        ASSERT_EQ(runProgram("pdftoppm", {"-r", "144", "-singlefile", path("page.pdf"), path("pdf")}).status,
                  0);
        const QImage png(path("page.png"));
        ASSERT_EQ(png.size(), options.picture.size);
        QImage blank = png;
        blank.fill(Qt::white);
        ASSERT_GT(shareDiffering(png, blank), 0.02) << "the page is nearly empty";
        EXPECT_LT(shareDiffering(png, QImage(path("svg.png"))), 0.003);
        EXPECT_LT(shareDiffering(png, QImage(path("pdf.ppm"))), 0.003);
        for (const char* name : {"page.png", "page.svg"})
            EXPECT_EQ(resultOf(loadDeck(path(name), allLessons()).current().setup), resultOf(setup));
    };
    forEachSetup(check, false);
}

} // namespace barylab::testing
