// Core's ray tracer beside POV-Ray, on one scene written out for it: depth 5 and two threads each.
#include "core/raytrace/whitted.h"
#include "tests/reference/image_difference.h"

#include <QFile>
#include <QImage>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <benchmark/benchmark.h>
#include <tbb/global_control.h>

#include <sstream>

namespace barylab {
namespace {

const Vec2i tracedSize(1920, 1080);
const Camera tracedCamera{.eye = {0.1, 2.3, 6.5}, .target = {0, 0.7, 0}, .fieldOfView = 32};
constexpr whitted::Options tracedOptions{.maxDepth = 5, .threshold = 0};
constexpr int tracedThreads = 2;

struct TracedScene {
    Scene scene;
    std::vector<whitted::Optics> optics;
};

/// Glass, a mirror and a matte ball over a chequered floor.
TracedScene sphereGarden() {
    const Material shiny{Rgb::Zero(), Rgb::Zero(), Rgb::Constant(0.6), 80};
    return {{.objects = {{.shape = Shape::Plane, .scale = {12, 1, 12}, .material = {.ks = Rgb::Zero()}},
                         {.shape = Shape::ExactSphere, .position = {-1.2, 1.05, 0.6}, .material = shiny},
                         {.shape = Shape::ExactSphere, .position = {1.2, 1.05, -0.6}, .material = shiny},
                         {.shape = Shape::ExactSphere,
                          .position = {0.6, 0.45, 1.6},
                          .scale = Vec3::Constant(0.4),
                          .material = {{0.2, 0.05, 0.05}, {0.7, 0.2, 0.1}}}},
             .lights = {{.position = {4, 7, 5}}},
             .background = {0.3, 0.5, 0.8}},
            {{.ownKr = true, .squares = 24},
             {true, Rgb::Constant(0.1), Rgb::Constant(0.85)},
             {true, Rgb::Constant(0.8)},
             {.ownKr = true}}};
}

/// The mirror becomes a torus of 100,000 triangles.
TracedScene meshGarden() {
    TracedScene traced = sphereGarden();
    traced.scene.objects[2] = {.shape = Shape::Torus,
                               .detail = 317,
                               .position = {1.2, 1.3, -0.6},
                               .rotation = {60, -20, 0},
                               .scale = Vec3::Constant(1.4),
                               .material = {{0.1, 0.08, 0.02}, {0.4, 0.3, 0.1}, Rgb::Constant(0.5), 80}};
    traced.optics[2].kr = Rgb::Constant(0.5);
    return traced;
}

std::string povVector(const Vec3& v) {
    std::ostringstream out;
    out.precision(17);
    out << '<' << v.x() << ',' << v.y() << ',' << v.z() << '>';
    return out.str();
}

void writePovShape(std::ostream& out, const Object& object) {
    const auto mesh = meshOf(object);
    if (!mesh) {
        out << "sphere { 0, 1\n";
        return;
    }
    out << "mesh2 {\n";
    for (const auto& [name, vectors] :
         {std::pair("vertex_vectors", &mesh->positions), std::pair("normal_vectors", &mesh->normals)}) {
        out << name << " { " << vectors->size();
        for (const auto& vector : *vectors)
            out << ",\n" << povVector(vector.cast<double>());
        out << " }\n";
    }
    out << "face_indices { " << mesh->triangleCount();
    for (const auto& [a, b, c] : mesh->triangles)
        out << ",\n<" << a << ',' << b << ',' << c << '>';
    out << " }\n";
}

/// Holds for these scenes, where ks and kt are grey, and glass has no kd.
void writePovObject(std::ostream& out, const Object& object, const whitted::Optics& optics) {
    const Material& material = object.material;
    writePovShape(out, object);
    if (optics.squares > 0)
        out << "pigment { checker rgb " << povVector(material.kd) << " rgb "
            << povVector(whitted::Optics::darkSquare * material.kd) << " translate -0.5 * y scale "
            << 2.0 / optics.squares << " }\n";
    else
        out << "pigment { rgb " << povVector(material.kd) << " transmit " << optics.kt.x() << " }\n";
    out << "finish { diffuse 1 ambient rgb "
        << povVector(material.ka.cwiseQuotient(material.kd.cwiseMax(1e-9))) << " phong " << material.ks.x()
        << " phong_size " << material.shininess << " reflection rgb " << povVector(optics.kr) << " }\n"
        << "interior { ior " << optics.index << " }\n"
        << "scale " << povVector(object.scale) << " rotate " << povVector(object.rotation) << " translate "
        << povVector(object.position) << " }\n";
}

std::string povText(const TracedScene& traced) {
    const double aspect = static_cast<double>(tracedSize.x()) / tracedSize.y();
    const auto towards = [&](const Vec2& ndc) { return rayThrough(tracedCamera, ndc, aspect).direction; };
    std::ostringstream out;
    out.precision(17);
    out << "#version 3.7;\nglobal_settings { assumed_gamma 1 adc_bailout 1e-6 max_trace_level "
        << tracedOptions.maxDepth << " }\n"
        << "background { rgb " << povVector(traced.scene.background) << " }\n"
        << "camera { location " << povVector(tracedCamera.eye) << " direction " << povVector(towards({0, 0}))
        << " right " << povVector(towards({1, 0}) - towards({-1, 0})) << " up "
        << povVector(towards({0, 1}) - towards({0, -1})) << " }\n";
    for (const Light& light : traced.scene.lights)
        out << "light_source { " << povVector(light.position) << " rgb " << povVector(light.intensity)
            << " }\n";
    for (std::size_t i = 0; i < traced.optics.size(); ++i)
        writePovObject(out, traced.scene.objects[i], traced.optics[i]);
    return out.str();
}

/// As in POV-Ray's trace time, the BVH has been built beforehand.
void timeTracer(benchmark::State& state, TracedScene (*make)()) {
    const tbb::global_control threads(tbb::global_control::max_allowed_parallelism, tracedThreads);
    const TracedScene traced = make();
    const whitted::World world(traced.scene, traced.optics);
    for ([[maybe_unused]] auto iteration : state)
        benchmark::DoNotOptimize(whitted::render(world, {tracedCamera, tracedSize}, tracedOptions));
}

int pixelsUnlike(const QImage& theirs, const TracedScene& traced) {
    const auto ours =
        whitted::render({traced.scene, traced.optics}, {tracedCamera, tracedSize}, tracedOptions).colour;
    int count = 0;
    for (int y = 0; y < ours.height(); ++y)
        for (int x = 0; x < ours.width(); ++x)
            count += reference::channelDifference(ours(x, y), theirs.pixel(x, y)) > 2 ? 1 : 0;
    return count;
}

void timePovRay(benchmark::State& state, TracedScene (*make)()) {
    const TracedScene traced = make();
    const QTemporaryDir folder;
    if (QFile file(folder.filePath("scene.pov")); file.open(QIODevice::WriteOnly))
        file.write(povText(traced).c_str());
    for ([[maybe_unused]] auto iteration : state) {
        QProcess povray;
        povray.setWorkingDirectory(folder.path());
        povray.start("povray", {"scene.pov", "+Oscene.ppm", "+FP", "File_Gamma=1", "-D", "-A",
                                QString("+W%1").arg(tracedSize.x()), QString("+H%1").arg(tracedSize.y()),
                                QString("+WT%1").arg(tracedThreads)});
        povray.waitForFinished(-1);
        const auto seconds = QRegularExpression(R"(Trace Time:.*\(([\d.]+) seconds\))")
                                 .match(QString(povray.readAllStandardError()));
        const QImage picture(folder.filePath("scene.ppm"));
        if (!seconds.hasMatch() || picture.isNull())
            return state.SkipWithError("povray drew no picture; is it installed?");
        state.SetIterationTime(seconds.captured(1).toDouble());
        // Rays at an edge may go either way, but no more than one pixel in 1,000 may differ by over 2/255.
        const int differing = pixelsUnlike(picture, traced);
        state.counters["pixels_differing"] = differing;
        if (differing > tracedSize.prod() / 1000)
            return state.SkipWithError("the two pictures differ");
    }
}

[[maybe_unused]] const bool tracedCasesRegistered = [] {
    for (const auto& [name, make] :
         {std::pair("whitted/spheres", &sphereGarden), std::pair("whitted/mesh", &meshGarden)}) {
        benchmark::RegisterBenchmark(name, timeTracer, make)->UseRealTime()->Unit(benchmark::kMillisecond);
        benchmark::RegisterBenchmark((name + std::string("/peer:POV-Ray")).c_str(), timePovRay, make)
            ->UseManualTime()
            ->Iterations(1)
            ->Unit(benchmark::kMillisecond);
    }
    return true;
}();

} // namespace
} // namespace barylab
