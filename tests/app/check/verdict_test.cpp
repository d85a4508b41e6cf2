#include "app/check/scene_sheet.h"
#include "tests/app/check/checking.h"
#include "tests/app/check/student_scene.h"

#include <QJsonDocument>
#include <QPainter>

#include <random>

namespace barylab::testing {
namespace {

template <class Change>
QImage eachChannel(QImage image, const Change& change) {
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x) {
            const auto byte = [&](int (*channel)(QRgb)) {
                return std::clamp<int>(change(channel(image.pixel(x, y))), 0, 255);
            };
            image.setPixel(x, y, qRgb(byte(qRed), byte(qGreen), byte(qBlue)));
        }
    return image;
}

QImage studentImage(const barylab::Setup& setup, const QString& bug = {}) {
    const QString text = check::readableJson(check::sceneAsJson(setup, allLessons()));
    const QJsonValue json = QJsonDocument::fromJson(text.toUtf8()).object();
    return json["lesson"] == "whitted" ? student::trace(json, bug) : student::rasterize(json, bug);
}

} // namespace

TEST_F(Checking, NamesEachMistakeOfTheSixLessons) {
    for (const QString& id : lessons())
        for (const Mistake& mistake : findLesson(allLessons(), id).mistakes()) {
            const auto setup = shrunk(id, presetShowing(mistake));
            const QImage wrong = bufferOf(setup, {mistake.id});
            EXPECT_EQ(outcome(setup, wrong), mistake.id) << id;
        }
}

TEST_F(Checking, PassesRoundingAndNamesNothingForAnUnrelatedImage) {
    std::mt19937 dice(1); // NOLINT(cert-msc*)
    for (const QString& id : lessons()) {
        SCOPED_TRACE(id.toStdString());
        const auto setup = shrunk(id);
        const QImage right = bufferOf(setup);
        EXPECT_EQ(
            outcome(setup, eachChannel(right, [&](int v) { return v + static_cast<int>(dice() % 3) - 1; })),
            "match");
        EXPECT_EQ(outcome(setup, eachChannel(right, [&](int) { return static_cast<int>(dice() % 256); })),
                  "unknown");
        EXPECT_EQ(
            outcome(setup, eachChannel(right, [&](int v) { return v - static_cast<int>(dice() % 2) * 40; })),
            "unknown");
        EXPECT_EQ(outcome(setup, eachChannel(right, [](int v) { return v * 9 / 10; })), "unknown");
        for (const int grey : {0, 128})
            EXPECT_EQ(outcome(setup, eachChannel(right, [&](int) { return grey; })), "unknown");
        for (const QString& other : lessons())
            if (other != id) {
                EXPECT_EQ(outcome(setup, bufferOf(shrunk(other)).scaled(right.size())), "unknown") << other;
            }
        EXPECT_EQ(outcome(setup, right.copy(right.rect().translated(2, 0))), "unknown");
    }
}

TEST_F(Checking, NamesSlipsAloneAndWithAMistake) {
    const auto encoded = [](int v) { return qRound(255 * std::pow(v / 255.0, 1 / 2.2)); };
    for (const QString& id : lessons()) {
        SCOPED_TRACE(id.toStdString());
        const auto setup = shrunk(id);
        const QImage right = bufferOf(setup);
        EXPECT_EQ(outcome(setup, right.mirrored()), "upside-down");
        EXPECT_EQ(outcome(setup, right.rgbSwapped()), "swapped-channels");
        EXPECT_EQ(outcome(setup, eachChannel(right, encoded)), "gamma");
    }
    auto setup = shrunk("phong");
    EXPECT_EQ(outcome(setup, bufferOf(setup).mirrored(true, false)), "mirrored");
    EXPECT_EQ(outcome(setup, bufferOf(setup, {"light-reversed"}).mirrored().rgbSwapped()),
              "light-reversed+upside-down+swapped-channels");
    const QImage linear = bufferOf(setup);
    setup.set("srgb", "true");
    EXPECT_EQ(outcome(setup, linear), "gamma");
}

TEST_F(Checking, NamesTwoMistakesAndSaysWhenOneExplainsOnlyPart) {
    const auto setup = setupOf("texture", "corners");
    EXPECT_EQ(outcome(setup, bufferOf(setup, {"v-flipped", "no-perspective"})), "v-flipped+no-perspective");
    const auto blotted = [](QImage image) {
        QPainter(&image).fillRect(0, 0, 4, 4, Qt::magenta);
        return image;
    };
    EXPECT_EQ(outcome(setup, blotted(bufferOf(setup, {"v-flipped"}))), "v-flipped in part");
    EXPECT_EQ(outcome(setup, blotted(bufferOf(setup))), "unknown");
}

TEST_F(Checking, TheBackgroundIsBlackBehindATransparentBufferAndAnotherIsNamed) {
    auto setup = shrunk("zbuffer");
    setup.set("background", "null");
    const auto solution = setup.solve();
    const QImage buffer = solution->buffer(solution->stepCount() - 1);
    ASSERT_EQ(qAlpha(buffer.pixel(0, 0)), 0);
    EXPECT_EQ(outcome(setup, buffer), "match");
    EXPECT_EQ(outcome(setup, toQImage(check::flattened(buffer, qRgb(0, 0, 0)))), "match");
    EXPECT_EQ(outcome(setup, toQImage(check::flattened(buffer, qRgb(50, 80, 255)))), "background");
}

TEST_F(Checking, OnePixelOnTheGridCountsAndAHiddenMistakeIsOwnedUpTo) {
    const auto setup = setupOf("rasterize", "shared-edge");
    QImage image = bufferOf(setup, {"all-edges"});
    const check::Verdict verdict = check::checkImage(setup, saved(image), allLessons());
    ASSERT_TRUE(verdict.matches);
    EXPECT_EQ(verdict.unseen.at(0).mistake.id, "all-edges");
    EXPECT_EQ(outcome(setupOf("rasterize", verdict.unseen[0].shownBy.value().id),
                      bufferOf(setupOf("rasterize", verdict.unseen[0].shownBy->id), {"all-edges"})),
              "all-edges");
    image.setPixel(2, 2, image.pixel(1, 2));
    EXPECT_EQ(outcome(setup, image), "unknown");
}

TEST_F(Checking, AnotherBufferOfTheLessonIsCheckedAsWellAsItsColours) {
    auto setup = shrunk("zbuffer");
    const QImage colours = bufferOf(setup);
    setup.set("buffer", "depth");
    EXPECT_EQ(outcome(setup, colours), "match");
    EXPECT_EQ(outcome(setup, bufferOf(setup)), "match");
}

TEST_F(Checking, ASeparateRendererPassesFromTheNumbersAlone) {
    int checked = 0;
    for (const QString& id : lessons())
        for (const Preset& preset : findLesson(allLessons(), id).presets()) {
            if (!setupOf(id, preset.id).startSolving()->blueprint())
                continue;
            auto setup = shrunk(id, preset.id);
            if (preset.id == "reversed-z") // until then, its picture is rounding noise
                setup.set("nearer", "larger");
            EXPECT_EQ(outcome(setup, studentImage(setup)), "match") << id << " " << preset.id;
            ++checked;
        }
    EXPECT_GT(checked, 50);
}

TEST_F(Checking, ASeparateRenderersMistakesAreNamed) {
    for (const QString& id : lessons())
        for (const Mistake& mistake : findLesson(allLessons(), id).mistakes()) {
            if (mistake.id == "no-near-clipping") // what that draws depends on the rest of the renderer
                continue;
            const auto setup = shrunk(id, presetShowing(mistake));
            EXPECT_EQ(outcome(setup, studentImage(setup, mistake.id)), mistake.id) << id;
        }
    EXPECT_EQ(outcome(shrunk("whitted"), studentImage(shrunk("whitted"), "gamma")), "gamma");
}

} // namespace barylab::testing
