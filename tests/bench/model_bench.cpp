#include "tests/bench/groups.h"
#include "tests/bench/pick_bench.h"
#include "tests/support/driver.h"
#include "widgets/assets/model.h"

#include <QFile>
#include <QFileInfo>
#include <QTemporaryDir>
#include <QTextStream>
#include <benchmark/benchmark.h>

namespace barylab::testing {
namespace {

/// From dropping a file that has not been read before to its picture, with a click picked and shown.
void openAndPick(benchmark::State& state, const QString& path) {
    const QTemporaryDir folder;
    const QString copy = folder.filePath(QFileInfo(path).fileName());
    QFile::copy(path, copy);
    Driver driver(setupOf("picking"), {1920, 1080});
    for ([[maybe_unused]] auto iteration : state) {
        driver.window.files().open(copy);
        clickMouse(driver.canvas(), driver.canvas().rect().center() - QPoint(380, 0));
    }
    if (driver.value("scene.model").isNull())
        state.SkipWithError("the model was not opened");
}

void openMillionTriangleObj(benchmark::State& state) {
    static const QTemporaryDir folder;
    QFile file(folder.filePath("torus.obj"));
    if (!file.exists() && file.open(QIODevice::WriteOnly)) {
        QTextStream text(&file);
        const auto torus = generatedMesh(Shape::Torus, 1000);
        for (const auto& p : torus->positions)
            text << "v " << p.x() << ' ' << p.y() << ' ' << p.z() << '\n';
        for (const auto& [a, b, c] : torus->triangles)
            text << "f " << a + 1 << ' ' << b + 1 << ' ' << c + 1 << '\n';
    }
    file.close();
    openAndPick(state, file.fileName());
}
BENCHMARK(openMillionTriangleObj)
    ->Name("pick/open-and-pick/obj-1m")
    ->UseRealTime()
    ->Iterations(1)
    ->Repetitions(3);

} // namespace

void registerModelBenchmarks(const QString& path) {
    const std::string name = QFileInfo(path).completeBaseName().toStdString();
    const auto model = loadModel(path);
    const double scale = 2 / model->bounds.sizes().maxCoeff();
    Scene scene{.lights = {Light{}}};
    for (const LoadedModel::Part& part : model->parts)
        scene.objects.push_back({.shape = Shape::Model,
                                 .model = part.mesh,
                                 .position = -scale * model->bounds.center(),
                                 .scale = Vec3::Constant(scale)});
    registerRasterCase(name, [scene] { return scene; });
    auto largest =
        std::ranges::max(model->parts, {}, [](const auto& part) { return part.mesh->triangleCount(); }).mesh;
    registerPickCases(name, [largest] { return largest; });
    benchmark::RegisterBenchmark(("pick/open-and-pick/" + name).c_str(), openAndPick, path)
        ->UseRealTime()
        ->Iterations(1)
        ->Repetitions(3);
}

} // namespace barylab::testing
