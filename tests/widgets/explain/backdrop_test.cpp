#include "widgets/explain/backdrop.h"

#include <QPainter>
#include <gtest/gtest.h>

namespace barylab {
namespace {

QImage backdropOf(const EditableScene& value, const Camera& camera, QSize size,
                  const FigureStyle& style = {}) {
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    Figure figure(painter, image.rect(), style);
    paintBackdrop(figure, SpaceView(image.rect(), camera), value);
    painter.end();
    return image;
}

const Camera squareOn{.projection = Projection::Orthographic};

} // namespace

TEST(Backdrop, ExportsAreAntialiasedAndSeamlessAcrossBands) {
    const QImage image = backdropOf({{{{.shape = Shape::ExactSphere}}}}, squareOn, {8192, 512});
    double covered = 0;
    int partly = 0;
    for (int y = 0; y < image.height(); ++y)
        for (int x = 3900; x < 4300; ++x) {
            const int alpha = qAlpha(image.pixel(x, y));
            covered += alpha / 255.0;
            partly += alpha % 255 != 0 ? 1 : 0;
        }
    EXPECT_NEAR(covered, std::numbers::pi * 128 * 128, 20);
    EXPECT_GT(partly, 400);
}

TEST(Backdrop, IsTransparentUnlessTheSceneAsksForAColour) {
    EditableScene value{{.objects = {{}}, .background = {0, 0, 1}}};
    EXPECT_EQ(backdropOf(value, {}, {40, 40}).pixel(0, 0), 0U);
    value.ownBackground = true;
    EXPECT_EQ(backdropOf(value, {}, {40, 40}).pixel(0, 0), 0xFF0000FF);
}

TEST(Backdrop, HoldsASceneOfAnySize) {
    for (const double size : {1e-6, 1.0, 1e6}) {
        const EditableScene value{{{{.scale = Vec3::Constant(size)}}}};
        EXPECT_EQ(qAlpha(backdropOf(value, {.eye = {0, 0, 5 * size}}, {40, 40}).pixel(20, 20)), 255) << size;
    }
}

TEST(Backdrop, UsesTheScenePainterOrElseCore) {
    const EditableScene value{{{{}}}};
    const auto red = [](const Scene&, const Camera&, QSize size) {
        QImage image(size, QImage::Format_RGB32);
        image.fill(Qt::red);
        return image;
    };
    const auto failing = [](const Scene&, const Camera&, QSize) { return QImage(); };
    EXPECT_EQ(backdropOf(value, {}, {40, 40}, {.scenePainter = red}).pixel(20, 20), 0xFFFF0000);
    EXPECT_EQ(backdropOf(value, {}, {40, 40}, {.scenePainter = failing}).pixel(20, 20),
              0xFF333333); // ka = 0.2
}

} // namespace barylab
