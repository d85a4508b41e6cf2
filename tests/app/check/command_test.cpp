#include "tests/app/check/checking.h"
#include "widgets/document/files.h"

#include <QStringEncoder>

namespace barylab::testing {
namespace {

QByteArray ppmOf(const QImage& image, bool binary, int maxValue) {
    QByteArray bytes = QString("P%1\n# mine\n%2 %3 # size\n%4\n")
                           .arg(binary ? 6 : 3)
                           .arg(image.width())
                           .arg(image.height())
                           .arg(maxValue)
                           .toLatin1();
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x)
            for (const int shift : {16, 8, 0}) {
                const int value = static_cast<int>(image.pixel(x, y) >> shift & 255) * maxValue / 255;
                if (binary && maxValue > 255)
                    bytes += static_cast<char>(value >> 8);
                bytes += binary ? QByteArray(1, static_cast<char>(value)) : QByteArray::number(value) + "\n";
            }
    return bytes;
}

} // namespace

TEST_F(Checking, ReadsPpmAsProgramsAndWindowsWriteIt) {
    // The channels 10 and 13 are the bytes of a line's end.
    const auto setup = setupOf("rasterize", {}, {"colors=[[0.0392,0.051,0.0392]]"});
    const QImage right = bufferOf(setup);
    std::vector<QByteArray> files;
    for (const bool binary : {false, true})
        for (const int maxValue : {15, 255, 1000, 65535}) {
            files.push_back(ppmOf(right, binary, maxValue));
            files.push_back(ppmOf(right, binary, maxValue).replace("\n", "\r\n"));
        }
    files.push_back(ppmOf(right, true, 255).replace("size\n255\n", "size\r\n255\r\n"));
    files.push_back(ppmOf(right, true, 255) + "\n");
    QStringEncoder powerShell(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);
    const QByteArray wide = powerShell(QString::fromLatin1(files[1]));
    files.push_back(wide);
    for (std::size_t i = 0; i < files.size(); ++i) {
        writeFile(path("mine.ppm"), files[i]);
        EXPECT_EQ(outcomeOf(setup, path("mine.ppm")), "match") << i;
    }
    EXPECT_EQ(outcomeOf(setup, saved(right, "mine.bmp")), "match");
    EXPECT_EQ(outcomeOf(setup, saved(right.convertToFormat(QImage::Format_RGBA64))), "match");
}

TEST_F(Checking, ABadImageIsRefusedWithTheCauseAndTheSize) {
    const QImage right = bufferOf(setupOf("rasterize"));
    const auto bytesOf = [&](const QImage& image, const QString& name) {
        return readFile(saved(image, name), 1 << 20);
    };
    for (const auto& [bytes, cause] : std::vector<std::pair<QByteArray, QString>>{
             {"", "empty"},
             {"GIF89a", "not a PNG"},
             {"P6 2000000000 2000000000 255\n", "is 2000000000 × 2000000000"},
             {"P3 12 10 0", "“0”"},
             {"P3 12 10 255 300", "“300” where a whole number from 0 to 255"},
             {"P3 12 10 255 0.5", "“0.5”"},
             {ppmOf(right, false, 255).chopped(8), "ends before"},
             {ppmOf(right, true, 255).chopped(1), "ends before"},
             {ppmOf(right, true, 255) + "more", "more pixels"},
             {bytesOf(right, "a.png").chopped(20), "ends before"},
             {bytesOf(right, "a.png").replace("IDAT", "IDAX"), "cannot be decoded"},
             {bytesOf(right, "a.bmp").chopped(20), "ends before"},
             {bytesOf(right.scaled(24, 20), "a.png"), "is 24 × 20"}}) {
        writeFile(path("bad.png"), bytes);
        const Ran ran = runBarylab({"check", "rasterize", "--image", path("bad.png")});
        EXPECT_EQ(ran.status, 2);
        EXPECT_EQ(ran.errors.count('\n'), 1) << ran.errors;
        EXPECT_TRUE(ran.errors.contains("bad.png") && ran.errors.contains(cause) &&
                    ran.errors.contains("12 × 10"))
            << ran.errors;
    }
}

TEST_F(Checking, TheCommandsGoFromTheSceneToAVerdict) {
    const QString wrong = path("wrong.png");
    ASSERT_EQ(runBarylab({"export", "perspective", "--mistake", "linear-w", "--buffer", "-o", wrong}).status,
              0);
    const Ran ran =
        runBarylab({"check", "perspective", "--image", wrong, "--json", "-o", path("difference.png")});
    EXPECT_EQ(ran.status, 0);
    EXPECT_EQ(ran.errors, QString());
    EXPECT_EQ(ran.json()["matches"], false);
    EXPECT_EQ(ran.json()["likely_mistake"], "linear-w");
    EXPECT_EQ(QImage(path("difference.png")).size(), QSize(240, 240));
    EXPECT_TRUE(
        runBarylab({"check", wrong, "--image", wrong}).output.startsWith("Likely mistake: Interpolating w"));

    const QJsonValue asked =
        runBarylab({"check", "perspective", "--mistake", "linear-w", "--image", wrong, "--json"}).json();
    EXPECT_EQ(asked["matches"], true);
    EXPECT_TRUE(asked["likely_mistake"].isNull());
    EXPECT_EQ(runBarylab({"scene", "perspective", "--set", "chequers=5"}).json()["chequers"], 5);

    EXPECT_EQ(runBarylab({"check", "perspective"}).status, 2);
    EXPECT_EQ(runBarylab({"check", "perspective", "--image", wrong, "-o", wrong}).status, 2);
    EXPECT_TRUE(runBarylab({"check", "triangle", "--image", wrong}).errors.contains("rasterize"));
    EXPECT_TRUE(runBarylab({"scene", "phong", "--preset", "one-point"}).errors.contains("another preset"));
}

} // namespace barylab::testing
