#include "app/commands/arguments.h"
#include "tests/support/driver.h"
#include "tests/support/printing.h"
#include "widgets/lessons/catalogue.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBrowser>

namespace barylab::testing {
namespace {

QString contentsOfPage(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

} // namespace

TEST(Manual, F1OpensTheLessonsPageAndItsLinksLeadOn) {
    Driver driver(setupOf("ray-box"));
    driver.key(Qt::Key_F1);
    auto* browser = driver.find<QWidget>("manual").findChild<QTextBrowser*>();
    EXPECT_EQ(browser->source().path(), "/manual/docs/lessons/ray-box.md");
    EXPECT_TRUE(browser->toPlainText().contains("no-swap"));
    EXPECT_FALSE(
        browser->document()->resource(QTextDocument::ImageResource, QUrl("../images/ray-box.png")).isNull());

    emit browser->anchorClicked(QUrl("../command-line.md#output-and-errors"));
    EXPECT_EQ(browser->source().path(), "/manual/docs/command-line.md");
    EXPECT_GT(browser->verticalScrollBar()->value(), 500);
    emit browser->anchorClicked(QUrl("file:///elsewhere/page.md"));
    EXPECT_EQ(browser->source().path(), "/manual/docs/command-line.md");
}

TEST(Manual, EveryLinkLeadsToAPageOrHeadingThatIsBuiltIn) {
    const QRegularExpression link(R"(\]\(([^)#\s&]*)#?([\w-]*)\))");
    int checked = 0;
    for (QDirIterator pages(":/manual", {"*.md"}, QDir::Files, QDirIterator::Subdirectories);
         pages.hasNext();) {
        const QFileInfo page(pages.next());
        for (const QRegularExpressionMatch& match : link.globalMatch(contentsOfPage(page.filePath()))) {
            const QString target = match.captured(1).isEmpty()
                                       ? page.filePath()
                                       : QDir::cleanPath(page.dir().filePath(match.captured(1)));
            ++checked;
            EXPECT_TRUE(QFile::exists(target) || target.endsWith("LICENSE"))
                << page.filePath() << " → " << target;
            const QRegularExpression heading("^#+ " + match.captured(2).replace('-', "\\W+") + "\\W*$",
                                             QRegularExpression::MultilineOption |
                                                 QRegularExpression::CaseInsensitiveOption);
            EXPECT_TRUE(match.captured(2).isEmpty() || contentsOfPage(target).contains(heading))
                << page.filePath() << " → " << match.captured();
        }
    }
    EXPECT_GT(checked, 80);
}

TEST(Manual, NamesEveryPresetMistakeCommandAndOption) {
    for (const Lesson* lesson : allLessons()) {
        const QString id = lesson->info().id;
        const QString page = contentsOfPage(":/manual/docs/lessons/" + id + ".md");
        EXPECT_TRUE(page.contains("../images/" + id + ".png")) << id;
        for (const Preset& preset : lesson->presets())
            EXPECT_TRUE(page.contains("`" + preset.id + "`")) << id << " " << preset.id;
        for (const Mistake& mistake : lesson->mistakes())
            EXPECT_TRUE(page.contains("`" + mistake.id + "`")) << id << " " << mistake.id;
    }
    const QString reference = contentsOfPage(":/manual/docs/command-line.md");
    const QString manPage = contentsOfPage(BARYLAB_SOURCE_DIR "/app/package/barylab.1");
    for (const QRegularExpressionMatch& match :
         QRegularExpression("^  (barylab ([a-z]+)|--[a-z-]+)", QRegularExpression::MultilineOption)
             .globalMatch(usage())) {
        EXPECT_TRUE(reference.contains(match.captured(1)) || match.captured(1) == "--output")
            << match.captured(1);
        EXPECT_TRUE(manPage.contains(QRegularExpression("\\.B[IR] \"?" + match.captured(2))))
            << match.captured(1);
    }
}

} // namespace barylab::testing
