#include "widgets/explain/resolution_field.h"
#include "widgets/lesson/view_fields.h"
#include "widgets/lessons/zbuffer/record.h"

namespace barylab {
namespace zbuffer {
namespace {

using namespace declare;

/// Another view of the state, which files leave out.
template <int Size, class Store>
Field derivedVector(Naming naming, const Eigen::Matrix<double, Size, 1>& value, Range range, Store store) {
    const auto set = [store](const std::vector<double>& typed) {
        store(Eigen::Matrix<double, Size, 1>(typed.data()));
    };
    return make(std::move(naming), field::Numeric{{value.begin(), value.end()}, set, range}).derived();
}

/// A pixel that the new screen lacks keeps its place in the picture.
Section pixelSection(State& s) {
    const Vec2 point = s.looksDownZ() ? Vec2(s.tidy(s.rayOfPixel().origin).head<2>()) : Vec2::Zero();
    return {Text::tr("Pixel"),
            {vector({"pixel", Text::tr("Pixel"), Text::tr("Column and row, from 0 at the top left.")},
                    s.pixel, {0, longestSide - 1}),
             derivedVector(
                 {"point", Text::tr("World x, y"), Text::tr("Chooses the pixel by its place in the world.")},
                 point, coordinates, [&s](const Vec2& typed) { s.aimAt(typed); })
                 .shownIf(s.looksDownZ()),
             choice({"method", Text::tr("Explain"), Text::tr("Both tell of the same replay of the pixel.")},
                    s.method, {{"pipeline", Text::tr("Pipeline")}, {"paper", Text::tr("On paper")}}),
             choice({"stride", Text::tr("Step by"),
                     Text::tr("How the picture is drawn before the pixel's history.")},
                    s.stride,
                    {{"triangle", Text::tr("Triangle")},
                     {"object", Text::tr("Object")},
                     {"pixel", Text::tr("Pixel")}}),
             flag({"outside", Text::tr("See the camera from outside")}, s.outside)}};
}

Section depthSection(State& s) {
    constexpr Range distances{1e-12, 1e12};
    return {Text::tr("Depth buffer"),
            {choice({"depth_format", Text::tr("Bits")}, s.depthFormat, formatOptions()),
             number({"near", Text::tr("Near plane")}, s.camera.nearPlane, distances)
                 .slider({0.001, 100}, field::Look::LogSlider)
                 .derived(),
             number({"far", Text::tr("Far plane")}, s.camera.farPlane, distances)
                 .slider({1, 1e5}, field::Look::LogSlider)
                 .derived(),
             choice({"nearer", Text::tr("Nearer means"),
                     Text::tr("Which end of the depth range is the viewer's.")},
                    s.convention, {{"smaller", Text::tr("Smaller z")}, {"larger", Text::tr("Larger z")}}),
             flag({"cull_back_faces", Text::tr("Cull back faces")}, s.cullBackFaces)}};
}

/// Textbooks give a sphere by its radius, and a box by its extent.
Section solidsSection(State& s) {
    Object& object = s.world.scene.objects[s.world.chosenObject()];
    const auto corner = [&object](Naming naming, bool least) {
        const Eigen::AlignedBox3d box = extentOf(object);
        const Vec3 other = least ? box.max() : box.min();
        return derivedVector(std::move(naming), least ? box.min() : box.max(), {-5e8, 5e8},
                             [&object, other](const Vec3& typed) {
                                 object.position = (typed + other) / 2;
                                 object.scale = (typed - other).cwiseAbs() / 2;
                             })
            .shownIf(isUprightBox(object));
    };
    Section section = objectsSection(s.world);
    section.fields.push_back(
        derivedVector(
            {"radius", Text::tr("Radius"), Text::tr("Sets all three scales of the selected object.")},
            Eigen::Matrix<double, 1, 1>(std::abs(object.scale.x())),
            {EditableScene::smallestScale, coordinates.max},
            [&object](const auto& typed) { object.scale.setConstant(typed[0]); })
            .shownIf(isRoundSphere(object)));
    section.fields.push_back(
        corner({"box_min", Text::tr("From"), Text::tr("The selected box's least x, y and z.")}, true));
    section.fields.push_back(
        corner({"box_max", Text::tr("To"), Text::tr("The selected box's greatest x, y and z.")}, false));
    section.fields.push_back(action({"fit_camera", Text::tr("Fit the camera to the objects")}, [&s] {
                                 s.fitCamera();
                             }).shownIf(s.looksDownZ()));
    return section;
}

Section sharedMaterialSection(State& s) {
    Section section = materialSection(s.world);
    section.fields.push_back(action({"share_material", Text::tr("Give it to every object")}, [&s] {
        const Material material = s.scene().objects[s.world.chosenObject()].material;
        for (Object& object : s.world.scene.objects)
            object.material = material;
    }));
    return section;
}

Section showSection(State& s) {
    return {Text::tr("Show"),
            {choice({"buffer", Text::tr("Buffer")}, s.buffer, bufferOptions()),
             choice({"plot", Text::tr("Plot")}, s.plot,
                    {{"precision", Text::tr("Precision over distance")},
                     {"depth", Text::tr("Depth over distance")},
                     {"row", Text::tr("Depth along the row")}}),
             flag({"show_buffers", Text::tr("Small pictures of all buffers")}, s.showBuffers),
             imageWindowField(s.window),
             camera({"view", Text::tr("View"),
                     Text::tr("The camera that looks on from outside; null fits the frustum.")},
                    s.view)
                 .optional(s.hasView)
                 .hidden()}};
}

class ZBufferLesson : public LessonOf<State> {
public:
    LessonInfo info() const override {
        return {"zbuffer", Text::tr("A scene in the Z-buffer"), Text::tr("Z-buffer scene"), Topic::Pixels};
    }

    std::vector<Preset> presets() const override { return allPresets(); }

    std::vector<Mistake> mistakes() const override {
        return {
            {.id = "no-near-clipping",
             .title = Text::tr("No near-plane clipping"),
             .cause = Text::tr("A vertex behind the eye is divided by a negative w, and lands mirrored."),
             .shownBy = "near-plane",
             .symptom = Text::tr("Triangles vanish or flip when I get close"),
             .cure = Text::tr("Clip each triangle against the near plane before dividing by w.")},
            {.id = "reversed-culling",
             .title = Text::tr("Reversed culling"),
             .cause = Text::tr(
                 "The front faces are thrown away, so each object shows the inside of its far side."),
             .shownBy = "scene",
             .symptom = Text::tr("My objects look inside out"),
             .cure = Text::tr("Flip the sign of the winding test, remembering that y runs down the screen.")},
            {.id = "reversed-depth-test",
             .title = Text::tr("Reversed depth test"),
             .cause = Text::tr(
                 "The test and the cleared value are the wrong way round, so the farthest fragment wins."),
             .shownBy = "scene",
             .rivalGroup = "depth-test",
             .symptom = Text::tr("Far things show in front of near ones"),
             .cure = Text::tr("Clear to the farthest depth, and keep a fragment only if it is nearer.")},
            {.id = "painters-order",
             .title = Text::tr("Painter's order"),
             .cause = Text::tr("With no depth test the last triangle drawn wins, however far away it is."),
             .shownBy = "linked-rings",
             .rivalGroup = "depth-test",
             .symptom = Text::tr("What is in front depends on the drawing order"),
             .cure = Text::tr("Keep a depth for each pixel, and test every fragment against it.")}};
    }

protected:
    Parameters parametersOf(State& s) const override {
        Parameters sections{
            pixelSection(s),
            depthSection(s),
            showSection(s),
            solidsSection(s),
            sharedMaterialSection(s),
            textureSection(s.world),
            lightsSection(s.world),
            modelSection(s.world,
                         [&s](const Eigen::AlignedBox3d& bounds) {
                             s.camera = framing(State().camera, bounds);
                             s.method = Method::Pipeline;
                             s.window = {};
                             s.hasView = false;
                             s.view = {};
                         }),
            {Text::tr("Camera"),
             {resolution(s.resolution, s.pixel, longestSide),
              camera({"camera", Text::tr("Camera")}, s.camera),
              choice({"shading", Text::tr("Shading")}, s.shading,
                     {{"flat", Text::tr("Flat")}, {"gouraud", "Gouraud"}, {"phong", "Phong"}})},
             true}};
        // An exercise is about its numbers, so those come before the buffer's settings.
        if (s.method == Method::Paper)
            std::rotate(sections.begin() + 1, sections.begin() + 3, sections.end() - 1);
        return sections;
    }

    void checkState(const State& s) const override {
        checkScene(s.world);
        checkCamera("camera", s.camera);
        if (s.hasView)
            checkCamera("view", s.view);
        checkPixel(s.pixel, s.resolution);
    }

    std::shared_ptr<const Solution> solveState(const State& state, const Mistakes& on) const override {
        return zbuffer::solve(state, on);
    }
};

} // namespace

std::vector<field::Option> bufferOptions() {
    return {{"color", Text::tr("Colour")},      {"depth", Text::tr("Depth")},
            {"overdraw", Text::tr("Overdraw")}, {"ids", Text::tr("Triangle id")},
            {"normals", Text::tr("Normals")},   {"weights", Text::tr("Weights")}};
}

std::vector<field::Option> formatOptions() {
    return {{"float", Text::tr("Float")}, {"bits24", "24"}, {"bits16", "16"}, {"bits8", "8"}};
}

} // namespace zbuffer

const Lesson& zbufferLesson() {
    static const zbuffer::ZBufferLesson lesson;
    return lesson;
}

} // namespace barylab
