#include "tests/support/printing.h"
#include "widgets/assets/model.h"
#include "widgets/document/files.h"
#include "widgets/style/progress.h"

#include <QDataStream>
#include <QFile>
#include <QStringEncoder>
#include <QTemporaryDir>

namespace barylab::testing {
namespace {

/// A tetrahedron on the unit axes, scaled by 1.5.
const QString tetrahedronObj =
    "v 0 0 0\nv 1.5 0 0\nv 0 1.5 0\nv 0 0 1.5\nf 1 3 2\nf 1 2 4\nf 1 4 3\nf 2 3 4\n";
const QString tetrahedronPlyHeader = "ply\nformat ascii 1.0\ncomment x\nelement vertex 4\nproperty float "
                                     "x\nproperty float y\nproperty float z\n"
                                     "element face 4\nproperty list uchar int vertex_indices\nend_header\n";
const QString tetrahedronPly =
    tetrahedronPlyHeader + "0 0 0\n1.5 0 0\n0 1.5 0\n0 0 1.5\n3 0 2 1\n3 0 1 3\n3 0 3 2\n3 1 2 3\n";
constexpr std::array<std::array<int, 3>, 4> tetrahedronFaces{{{0, 2, 1}, {0, 1, 3}, {0, 3, 2}, {1, 2, 3}}};
const double tetrahedronArea = 2.25 * (1.5 + std::sqrt(3) / 2);

float tetrahedronCoordinate(int vertex, int axis) {
    return vertex == axis + 1 ? 1.5F : 0;
}

QByteArray changed(QString text, const QString& from, const QString& to) {
    return text.replace(from, to).toUtf8();
}

QByteArray packed(QDataStream::ByteOrder order, const std::function<void(QDataStream&)>& write) {
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream.setByteOrder(order);
    stream.setFloatingPointPrecision(QDataStream::SinglePrecision);
    write(stream);
    return bytes;
}

QByteArray binaryPly(QDataStream::ByteOrder order) {
    const QString format = order == QDataStream::BigEndian ? "binary_big_endian" : "binary_little_endian";
    return changed(tetrahedronPlyHeader, "ascii", format) + packed(order, [](QDataStream& out) {
               out << std::bit_cast<float>(
                   0x0A00000AU); // all but zero, and starts with a line feed either way round
               for (int i = 1; i < 12; ++i)
                   out << tetrahedronCoordinate(i / 3, i % 3);
               for (const auto& [a, b, c] : tetrahedronFaces)
                   out << quint8{3} << a << b << c;
           });
}

QByteArray binaryStl() {
    return QByteArray("solid, yet binary").leftJustified(80) +
           packed(QDataStream::LittleEndian, [](QDataStream& out) {
               out << 4;
               for (const auto& face : tetrahedronFaces) {
                   for (int i = 0; i < 12; ++i)
                       out << (i < 3 ? 0.0F : tetrahedronCoordinate(face[i / 3 - 1], i % 3));
                   out << quint16{0};
               }
           });
}

QString textStl() {
    QString text = "solid t\n";
    for (const auto& face : tetrahedronFaces) {
        text += "facet normal 0 0 0\nouter loop\n";
        for (const int v : face)
            text += QString("vertex %1 %2 %3\n")
                        .arg(tetrahedronCoordinate(v, 0))
                        .arg(tetrahedronCoordinate(v, 1))
                        .arg(tetrahedronCoordinate(v, 2));
        text += "endloop\nendfacet\n";
    }
    return text + "endsolid t\n";
}

/// One right triangle of area ½, in two nodes: as it is, and mirrored and doubled along x.
QByteArray gltfJson(const QByteArray& uri) {
    return R"({"asset":{"version":"2.0"},"scene":0,"scenes":[{"nodes":[0,1]}],"nodes":[{"mesh":0},{"mesh":0,"scale":[-2,1,1]}],
      "meshes":[{"primitives":[{"attributes":{"POSITION":0},"material":0}]}],"materials":[{"pbrMetallicRoughness":{"baseColorFactor":[1,0.5,0,1]}}],
      "accessors":[{"bufferView":0,"componentType":5126,"count":3,"type":"VEC3"}],"bufferViews":[{"buffer":0,"byteLength":36}],
      "buffers":[{)" +
           uri + R"("byteLength":36}]})";
}

double areaOf(const LoadedModel& model) {
    Scene scene;
    for (const LoadedModel::Part& part : model.parts)
        scene.objects.push_back({.shape = Shape::Model, .model = part.mesh});
    return triangleArea(scene);
}

} // namespace

class Models : public ::testing::Test {
protected:
    /// Each under a new name, since the cache goes by name, size and time.
    std::shared_ptr<const LoadedModel> load(const QString& extension, const QByteArray& bytes) {
        const QString path = folder.filePath(QString("模型 %1.%2").arg(++count_).arg(extension));
        writeFile(path, bytes);
        return loadModel(path);
    }
    QString refusal(const QString& extension, const QByteArray& bytes) {
        try {
            load(extension, bytes);
        } catch (const InputError& error) {
            return error.message();
        }
        return "accepted";
    }

    QTemporaryDir folder;

private:
    int count_ = 0;
};

TEST_F(Models, LoadAsPeopleAndProgramsReallySaveThem) {
    std::vector<std::pair<QString, QByteArray>> files{
        {"OBJ", changed(tetrahedronObj, "\n", " # 注\n")},
        {"obj", "# \xd6\xd8\xd0\xc4\n" + tetrahedronObj.toUtf8() + "l 1 2\np 1\ng a\ns off"},
        {"obj", changed(tetrahedronObj, " ", ", ").replace("v,", "v").replace("f,", "f")},
        {"obj", changed(tetrahedronObj, "v 0 1.5 0", "v ０，１．５，０")},
        {"obj", changed(tetrahedronObj, "1.5", "+.15E1")},
        {"obj", changed(tetrahedronObj, "f 2 3 4", "vt 0 0\nvn 1 1 1\nf -3/1/1 -2/1/1 \\\n -1/-1/-1")},
        {"ply", binaryPly(QDataStream::LittleEndian)},
        {"ply", binaryPly(QDataStream::BigEndian)},
        {"stl", binaryStl()},
        {"stl", binaryStl() + "padding"}};
    for (const auto& [extension, text] :
         {std::pair("obj", tetrahedronObj), std::pair("ply", tetrahedronPly), std::pair("stl", textStl())}) {
        for (const auto encoding : {QStringConverter::Utf8, QStringConverter::Utf16LE})
            files.emplace_back(extension, QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(text));
        for (const char* ending : {"\r\n", "\r", " \n\n  \t"})
            files.emplace_back(extension, changed(text, "\n", ending));
        files.emplace_back(extension, changed(text, " ", "\t"));
        files.emplace_back(extension, changed(text, "1.5", "1,5"));
        files.emplace_back(extension, text.toUpper().trimmed().toUtf8());
    }
    for (const auto& [extension, bytes] : files) {
        SCOPED_TRACE(bytes.toPercentEncoding(" ").toStdString());
        const auto model = load(extension, bytes);
        EXPECT_EQ(model->parts.at(0).mesh->triangleCount(), 4);
        EXPECT_NEAR(areaOf(*model), tetrahedronArea, 1e-6);
        EXPECT_TRUE(model->warnings.isEmpty());
    }
}

TEST_F(Models, BrokenOnesAreRefusedWithTheCause) {
    const std::vector<std::tuple<QString, QByteArray, QString>> cases{
        {"obj", changed(tetrahedronObj, "f 2 3 4", "f 2 3 99"),
         "line 8: a face uses v number 99, but there are 4"},
        {"obj", changed(tetrahedronObj, "f 2 3 4", "f 0 1 2"), "line 8: a face uses v number 0"},
        {"obj", changed(tetrahedronObj, "f 2 3 4", "f 2 3"), "line 8: a face needs at least three"},
        {"obj", changed(tetrahedronObj, "v 1.5 0", "v nan 0"), "line 2: “nan” is not a number"},
        {"obj", changed(tetrahedronObj, "v 1.5 0", "v 1e60 0"), "beyond the limit"},
        {"obj", changed(tetrahedronObj, "v 1.5 0 0", "v 1.5 0"), "line 2: a number is missing"},
        {"obj", changed(tetrahedronObj, "1.5", "0"), "none of its triangles has any area"},
        {"obj", "v 0 0 0\nf" + QByteArray(" 1").repeated(2001), "limit of 2000 corners"},
        {"obj", "v 0 0 0\n" + ("f" + QByteArray(" 1").repeated(2000) + "\n").repeated(5010),
         "limit of 10000000 triangles"},
        {"obj", {}, "no triangles"},
        {"ply", changed(tetrahedronPly, "3 1 2 3\n", ""), "promises 4 face, and holds 3"},
        {"ply", changed(tetrahedronPly, "3 1 2 3\n", "3 1 2"), "a number is missing"},
        {"ply", changed(tetrahedronPly, "3 1 2 3", "3 1 2 9"), "vertex number 9"},
        {"ply", changed(tetrahedronPly, "vertex 4", "vertex 4000000000"), "cut short"},
        {"ply", binaryPly(QDataStream::LittleEndian).chopped(2), "promises 4 face, and holds 3"},
        {"stl", binaryStl().chopped(20), "promises 4 facet, and holds 3"},
        {"stl", changed(textStl(), "endsolid t\n", ""), "cut short"},
        {"gltf", gltfJson(R"("uri":"gone.bin",)"), "gone.bin"},
        {"glb", "glTF", "cannot be read as GLB"},
        {"fbx", "x", "unknown format"}};
    for (const auto& [extension, bytes, cause] : cases) {
        const QString message = refusal(extension, bytes);
        EXPECT_TRUE(message.contains(cause) && message.contains("模型")) << message << " lacks " << cause;
    }
    QFile huge(folder.filePath("huge.obj"));
    ASSERT_TRUE(huge.open(QIODevice::WriteOnly) && huge.resize(LoadedModel::maxBytes + 1));
    EXPECT_THROW(loadModel(huge.fileName()), InputError);
}

TEST_F(Models, ConcavePolygonsKeepTheirAreaFromAnyStartingCorner) {
    const QByteArray comb = "v 0 0 0\nv 5 0 0\nv 5 3 0\nv 4 3 0\nv 4 1 0\nv 3 1 0\nv 3 3 0\nv 2 3 0\nv 2 1 "
                            "0\nv 1 1 0\nv 1 3 0\nv 0 3 0\n";
    const QByteArray dart = "v 0 0 0\nv 2 1 0\nv 4 0 0\nv 2 4 0\n";
    const QByteArray ell = "v 0 0 0\nv 0 0 2\nv 0 1 2\nv 0 1 1\nv 0 2 1\nv 0 2 0\n";
    for (const auto& [vertices, area] : {std::pair(comb, 11.0), std::pair(dart, 6.0), std::pair(ell, 3.0)})
        for (qsizetype start = 0, count = vertices.count('\n'); start < count; ++start) {
            QByteArray face = "f";
            for (int i = 0; i < count; ++i)
                face += " " + QByteArray::number((start + i) % count + 1);
            EXPECT_NEAR(areaOf(*load("obj", vertices + face)), area, 1e-9) << face.toStdString();
        }
}

TEST_F(Models, GltfNodesArePlacedAndAMirroredOneKeepsItsFront) {
    const QByteArray buffer = packed(QDataStream::LittleEndian, [](QDataStream& out) {
        for (int i = 0; i < 9; ++i)
            out << (i == 3 || i == 7 ? 1.0F : 0.0F);
    });
    writeFile(folder.filePath("a b.bin"), buffer);
    const QByteArray json = gltfJson({}).leftJustified(800);
    const QByteArray glb = "glTF" +
                           packed(QDataStream::LittleEndian,
                                  [](QDataStream& out) { out << 2 << 12 + 8 + 800 + 8 + 36 << 800; }) +
                           "JSON" + json +
                           packed(QDataStream::LittleEndian, [](QDataStream& out) { out << 36; }) +
                           QByteArray("BIN\0", 4) + buffer;
    for (const auto& model :
         {load("gltf", gltfJson(R"("uri":"a%20b.bin",)")),
          load("gltf", "\xEF\xBB\xBF" + gltfJson(R"("uri":"a b.bin",)")), load("glb", glb)}) {
        EXPECT_NEAR(areaOf(*model), 1.5, 1e-9);
        EXPECT_EQ(model->parts.at(0).material->kd, Rgb(1, 0.5, 0));
        for (const auto& normal : model->parts[0].mesh->normals)
            EXPECT_EQ(normal.z(), 1);
    }
}

TEST_F(Models, MaterialsMakePartsAndWhatIsMissingIsAWarning) {
    writeFile(folder.filePath("My Colours.mtl"),
              "\xEF\xBB\xBFnewmtl red\r\n  KD 1 0 0 # c\r\nNs 50\r\nnewmtl blue\r\nKd 0 0 0,5\r\nmap_Kd "
              "C:\\gone\\wood.png\r\n");
    const QString coloured =
        "mtllib my colours.mtl\nusemtl red\n" + tetrahedronObj + "usemtl blue\nf 1 2 3\nf 1 1 2\n";
    const auto model = load("obj", coloured.toUtf8());
    ASSERT_EQ(model->parts.size(), 2U);
    EXPECT_EQ(model->parts[0].material->kd, Rgb(1, 0, 0));
    EXPECT_EQ(model->parts[0].material->shininess, 50);
    EXPECT_EQ(model->parts[1].material->kd, Rgb(0, 0, 0.5));
    EXPECT_EQ(model->warnings, QStringList({"texture left out: C:\\gone\\wood.png: no such file",
                                            "triangles with no area were skipped: 1"}));
    EXPECT_TRUE(load("obj", changed(coloured, "my colours", "gone"))
                    ->warnings.at(0)
                    .contains("gone.mtl: no such file"));
}

TEST_F(Models, ReadingReportsProgressAndCanBeCancelledAtEachStage) {
    const QByteArray large = tetrahedronObj.toUtf8().repeated(20000);
    for (const int stage : {1, 21, 85}) {
        const Progress cancel = [=](int done, int /*total*/) {
            if (done >= stage)
                throw Cancelled{};
        };
        const ProgressScope scope(cancel);
        EXPECT_THROW(load("obj", large), Cancelled);
    }
}

} // namespace barylab::testing
