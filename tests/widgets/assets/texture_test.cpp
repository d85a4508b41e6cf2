#include "core/raster/pixel_history.h"
#include "core/raster/renderer.h"
#include "tests/support/driver.h"
#include "tests/support/printing.h"
#include "widgets/assets/texture_file.h"
#include "widgets/document/files.h"
#include "widgets/explain/scene_fields.h"
#include "widgets/lessons/catalogue.h"

#include <QBuffer>
#include <QTemporaryDir>

#include <set>

namespace barylab::testing {

/// The square 0…2 × 0…2, covered once by a 2×2 texture: red and green above, blue and white below.
class TexturedSquare : public ::testing::Test {
protected:
    TexturedSquare() {
        QImage image(2, 2, QImage::Format_RGB32);
        for (int i = 0; i < 4; ++i)
            image.setPixelColor(i % 2, i / 2, std::array{Qt::red, Qt::green, Qt::blue, Qt::white}[i]);
        image.save(folder.filePath("纹理.png"));
        writeFile(folder.filePath("a.mtl"),
                  "newmtl paint\nKd 0.8 0.8 0.8\nKs 0.2 0.2 0.2\nNs 5\nmap_Kd D:\\maps\\纹理.PNG\n");
        writeFile(model, "mtllib a.mtl\nusemtl paint\nv 0 0 0\nv 2 0 0\nv 2 2 0\nv 0 2 0\nvt 0 0\nvt 1 0\nvt "
                         "1 1\nvt 0 1\nf 1/1 2/2 3/3 4/4\n");
    }

    QTemporaryDir folder;
    QString model = folder.filePath("a.obj");
};

TEST_F(TexturedSquare, ItsTexelsTintAllButTheHighlight) {
    const auto colourAt = [&](const QString& xy) {
        // Lit and seen head on, so I = T∘(ka + kd) + ks = T + 0.2.
        return numbersIn(
            resultOf(setupOf("picking", {},
                             {"model=" + model, R"(lights=[{"kind": "directional", "position": [0, 0, 1]}])",
                              "ray.origin=" + xy + ",5", "ray.direction=0,0,-1"}))["color"]);
    };
    EXPECT_THAT(colourAt("0.5,1.5"), closeTo({1.2, 0.2, 0.2}));
    EXPECT_THAT(colourAt("0.5,0.5"), closeTo({0.2, 0.2, 1.2}));
    EXPECT_THAT(colourAt("0.75,1.5"), closeTo({0.95, 0.45, 0.2}));
    EXPECT_THAT(colourAt("0.25,1.5"), closeTo({0.95, 0.45, 0.2})) << "the image repeats";
}

TEST_F(TexturedSquare, EachPixelOfTheFrameIsTheOneThatItsHistoryGives) {
    const auto loaded = loadModel(model);
    const LoadedModel::Part& part = loaded->parts.at(0);
    const Scene scene{.objects = {{.shape = Shape::Model,
                                   .model = part.mesh,
                                   .position = {1, -1, 0},
                                   .rotation = {-50, 10, 0},
                                   .scale = {-1, 2, 1},
                                   .material = *part.material,
                                   .texture = part.texture}},
                      .lights = {Light{}}};
    const Vec2i size(61, 47);
    raster::Renderer renderer;
    const Image<Argb> frame = renderer.render(scene, {}, size, {}).colour;
    std::set<Argb> colours;
    for (int y = 0; y < size.y(); ++y)
        for (int x = 0; x < size.x(); ++x) {
            const Argb replayed = raster::history::replay(scene, {}, size, {x, y}, {}).colour;
            colours.insert(replayed);
            for (const int shift : {0, 8, 16})
                ASSERT_NEAR(replayed >> shift & 255, frame(x, y) >> shift & 255, 1) << x << ", " << y;
        }
    EXPECT_GT(colours.size(), 300U);
}

TEST_F(TexturedSquare, StepsAddUpInEveryLessonThatTakesModels) {
    int lessons = 0;
    for (const Lesson* lesson : allLessons()) {
        auto setup = setupOf(lesson->info().id);
        const Field all = setup.fields();
        const auto& fields = std::get<field::Record>(all.kind).fields;
        if (std::ranges::find(fields, "model", &Field::key) == fields.end())
            continue;
        SCOPED_TRACE(lesson->info().id);
        ++lessons;
        setup.set("model", model);
        const auto solution = setup.solve();
        for (int i = 0; i < std::min(solution->stepCount(), 200); ++i)
            for (const Equation& line : solution->step(i, Numbers()).lines)
                EXPECT_TRUE(line.addsUp()) << "step " << i + 1;
    }
    EXPECT_GE(lessons, 3);
}

TEST(Textures, ThePixelsStepsAddUpUnderEveryShading) {
    const QStringList phongShadings{"shading=flat", "shading=gouraud", "shading=phong"};
    for (const auto& [lesson, preset, variants] :
         {std::tuple("zbuffer", "two-spheres-and-cube", phongShadings),
          std::tuple("phong", "shadings", phongShadings),
          std::tuple("whitted", "spheres",
                     QStringList{"texture.mapping=planar", "texture.mapping=spherical"})})
        for (const QString& variant : variants) {
            SCOPED_TRACE((lesson + (" " + variant)).toStdString());
            auto setup = setupOf(lesson, preset, {variant});
            const auto plain = setup.solve();
            const int objects = std::get<field::List>(findField(setup.fields(), "objects").kind).size;
            for (int i = 0; i < objects; ++i) {
                setup.set(QString("objects.%1.texture.source").arg(i), "wood");
                setup.set(QString("objects.%1.texture.tiles").arg(i), "3");
            }
            const auto wooden = setup.solve();
            EXPECT_NE(wooden->result()["color"], plain->result()["color"]);
            EXPECT_GE(wooden->stepCount(), plain->stepCount() + 4);
            for (int i = 0; i < wooden->stepCount(); ++i) {
                EXPECT_TRUE(i == 0 || wooden->key(i - 1) < wooden->key(i)) << "step " << i + 1;
                for (const Equation& line : wooden->step(i, Numbers()).lines)
                    EXPECT_TRUE(line.addsUp()) << "step " << i + 1;
            }
        }
}

TEST(Textures, DamagedOrHugeOnesAreRefused) {
    QBuffer wide;
    QImage image(Texture::maxSide + 1, 1, QImage::Format_Mono);
    image.fill(0);
    image.save(&wide, "png");
    EXPECT_THROW(decodeTexture(wide.data()), InputError);
    EXPECT_THROW(decodeTexture("<svg/>"), InputError);
}

} // namespace barylab::testing
