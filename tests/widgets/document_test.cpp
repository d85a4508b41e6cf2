#include "tests/support/driver.h"
#include "tests/support/printing.h"
#include "widgets/document/deck_format.h"
#include "widgets/document/files.h"
#include "widgets/lessons/catalogue.h"

#include <QDir>
#include <QStringEncoder>
#include <QTemporaryDir>

namespace barylab::testing {
namespace {

Deck sampleDeck() {
    Slide first{setupOf("triangle", "outside", {"a=0.1,1e-7"}, {"wrong-vertex"}),
                "重心 <b>",
                "line 1\nline 2",
                StepRange{1, 3},
                {"p"}};
    first.setup.step = 2;
    Deck deck{{first, {setupOf("moller-trumbore", "behind")}}};
    deck.openDraft({setupOf("triangle", {}, {"p=1,2"})});
    return deck;
}

QString complaintAbout(const QByteArray& bytes) {
    try {
        readDeck(bytes, allLessons());
    } catch (const InputError& error) {
        return error.message();
    }
    return "accepted";
}

} // namespace

TEST(DeckFormat, KeepsEverythingHoweverAnEditorResavesIt) {
    const Deck deck = sampleDeck();
    const QByteArray saved = writeDeck(deck);
    const QString text = QString::fromUtf8(saved);
    const auto encoded = [&](QStringConverter::Encoding encoding) {
        return QByteArray(QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(text));
    };
    for (const QByteArray& bytes :
         {saved, QByteArray(saved).replace("\n", "\r\n"), encoded(QStringConverter::Utf8),
          encoded(QStringConverter::Utf16LE), encoded(QStringConverter::Utf16BE)}) {
        const Deck loaded = readDeck(bytes, allLessons());
        EXPECT_TRUE(loaded.slides == deck.slides && loaded.drafts == deck.drafts && loaded.open == deck.open);
    }
}

TEST(DeckFormat, ValuesThatAreLeftOutComeFromThePreset) {
    const Deck deck = readDeck(
        R"({"format": "barylab", "version": 1, "slides": [{"lesson": "triangle", "values": {"p": [12, 3]}}]})",
        allLessons());
    EXPECT_THAT(numbersIn(resultOf(deck.current().setup)["weights"]), closeTo({-0.55, 1.05, 0.5}));
}

TEST(DeckFormat, DamageGetsAMessageThatNamesIt) {
    const QByteArray saved = writeDeck(sampleDeck());
    const auto with = [&](const char* from, const char* to) {
        return complaintAbout(QByteArray(saved).replace(from, to));
    };
    EXPECT_TRUE(complaintAbout(saved.left(300)).startsWith("damaged"));
    EXPECT_TRUE(complaintAbout({}).startsWith("damaged"));
    EXPECT_TRUE(complaintAbout(QByteArray(100000, '[')).startsWith("damaged"));
    EXPECT_TRUE(complaintAbout("{}").startsWith("not a Barylab document"));
    EXPECT_TRUE(with("重心", "\xd6\xd8\xd0\xc4").contains("save it as UTF-8"));
    EXPECT_TRUE(with("\"version\": 1", "\"version\": 2").startsWith("saved by a newer Barylab"));
    EXPECT_TRUE(with("\"moller-trumbore\"", "\"moller\"").startsWith("slide 2: unknown lesson “moller”"));
    EXPECT_TRUE(with("\"notes\"", "\"note\"").startsWith("slide 1: note: unknown key"));
    EXPECT_TRUE(
        with("\"cull\": false", "\"cull\": 7").startsWith("slide 2: values: cull: needs true or false"));
}

TEST(DeckFormat, DocumentsOfReleasedVersionsOpenWhole) {
    const QDir fixtures(BARYLAB_SOURCE_DIR "/tests/documents");
    const QFileInfoList files = fixtures.entryInfoList({"*.barylab"});
    ASSERT_FALSE(files.isEmpty());
    // Each value of the old file must come out again when it is saved now.
    const std::function<void(const QJsonValue&, const QJsonValue&)> expectKept = [&](const QJsonValue& old,
                                                                                     const QJsonValue& now) {
        for (const QString& key : old.toObject().keys())
            expectKept(old[key], now[key]);
        for (int i = 0; i < old.toArray().size(); ++i)
            expectKept(old[i], now[i]);
        if (!old.isObject() && !old.isArray()) {
            EXPECT_EQ(now, old);
        }
    };
    for (const QFileInfo& file : files) {
        SCOPED_TRACE(file.fileName());
        expectKept(QJsonDocument::fromJson(readFile(file.filePath(), maxDeckBytes))["slides"],
                   QJsonDocument::fromJson(writeDeck(loadDeck(file.filePath(), allLessons())))["slides"]);
    }
}

TEST(Files, AFailedWriteLeavesTheOldFileAndNoLitter) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("讲义.barylab");
    writeFile(path, "old");
    EXPECT_THROW(writeFile(path,
                           [](QIODevice& file) {
                               file.write("half of the new");
                               throw Error("interrupted");
                           }),
                 Error);
    EXPECT_EQ(readFile(path, 100), "old");
    EXPECT_EQ(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden).size(), 1);
}

TEST(Document, AStepKeepsItsPlaceThroughAStateThatLacksIt) {
    Document document(allLessons(), Deck::ofDraft(setupOf("triangle")));
    document.goToStep(6);
    document.edit({}, [](auto& setup) { setup.set("c", "5,0"); });
    EXPECT_EQ(document.solution()->stepCount(), 2);
    document.edit({}, [](auto& setup) { setup.set("c", "5,1"); });
    EXPECT_EQ(document.step(), 6);
}

} // namespace barylab::testing
