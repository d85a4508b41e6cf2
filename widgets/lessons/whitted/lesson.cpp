#include "widgets/explain/image_pane.h"
#include "widgets/explain/lens_field.h"
#include "widgets/lessons/whitted/record.h"

namespace barylab {
namespace whitted_lesson {
namespace {

using namespace declare;

constexpr int longestSide = 4096;
constexpr int mostSamples = 40'000'000;

Field opticsField(Naming naming, whitted::Optics& o) {
    return record(
        std::move(naming),
        {coefficient({"kr", Text::tr("Own kr"),
                      Text::tr("The share of the reflected ray's colour; null follows ks.")},
                     o.kr)
             .drawnAs("k_r", reflectedInk)
             .optional(o.ownKr),
         vector({"kt", Text::tr("Transmitted kt"), Text::tr("The share of the transmitted ray's colour.")},
                o.kt, {0, 1})
             .slider({0, 1}, field::Look::Coefficient)
             .drawnAs("k_t", transmittedInk),
         number({"index", Text::tr("Index"),
                 Text::tr("Of refraction: 1.33 for water, 1.5 for glass, 2.42 for diamond.")},
                o.index, {0.1, 10})
             .slider({1, 2.5}),
         integer({"squares", Text::tr("Chequer"), Text::tr("Squares along each side; 0 for none.")},
                 o.squares, {0, 1000})
             .slider({0, 40})});
}

void removeOptics(SceneOptics& optics, int index) {
    std::shift_left(optics.begin() + index, optics.end(), 1);
    optics.back() = {};
}

/// Saved apart from the scene, which other lessons can then read.
Field opticsList(State& s) {
    int size = EditableScene::maxObjects;
    while (size > std::ssize(s.world.scene.objects) && s.optics[size - 1] == whitted::Optics())
        --size;
    return make(
        {"optics", Text::tr("Optics"),
         Text::tr("kr, kt, the index and the chequer of each object, in the scene's order.")},
        field::List{size, 0, EditableScene::maxObjects, [&s](int i) { return opticsField({}, s.optics[i]); },
                    [] {}, [&s](int i) { removeOptics(s.optics, i); },
                    [&s](int i, int j) { std::swap(s.optics[i], s.optics[j]); }, &s.world.selectedObject});
}

/// The shared editor, whose objects take their optics along when they are removed or reordered.
Section objectsWithOptics(State& s) {
    Section section = objectsSection(s.world);
    auto& objects = std::get<field::List>(std::ranges::find(section.fields, "objects", &Field::key)->kind);
    objects.remove = [&s, remove = objects.remove](int i) {
        remove(i);
        removeOptics(s.optics, i);
    };
    objects.swap = [&s, swap = objects.swap](int i, int j) {
        swap(i, j);
        std::swap(s.optics[i], s.optics[j]);
    };
    section.fields.push_back(opticsList(s).hidden());
    return section;
}

Section recursionSection(State& s) {
    return {Text::tr("Recursion"),
            {integer({"depth", Text::tr("Depth"),
                      Text::tr("The deepest ray that is traced. The primary ray has depth 1.")},
                     s.options.maxDepth, {1, whitted::deepest})
                 .slider({1, whitted::deepest}),
             number({"threshold", Text::tr("Threshold"),
                     Text::tr("A ray whose weight is below this is not traced.")},
                    s.options.threshold, {0, 1})
                 .slider({0, 0.5}),
             flag({"shadows", Text::tr("Shadow rays")}, s.options.shadows)}};
}

Section lightRaysSection(State& s) {
    return {Text::tr("Direction"),
            {flag({"from_light", Text::tr("Trace from the light"),
                   Text::tr("Follows rays from the first light, and counts those that reach the eye.")},
                  s.fromLight),
             integer({"light_rays", Text::tr("Rays sent")}, s.lightRays, {1, 100'000})
                 .slider({100, 100'000}, field::Look::LogSlider)
                 .shownIf(s.fromLight),
             number({"eye_radius", Text::tr("Eye's radius"),
                     Text::tr("A ray that comes this near to the eye counts as seen.")},
                    s.eyeRadius, {1e-9, 1e9})
                 .slider({0.02, 1})
                 .shownIf(s.fromLight)}};
}

Section pictureSection(State& s) {
    constexpr int across = whitted::mostSamplesAcross;
    return {Text::tr("The picture"),
            {vector({"pixel", Text::tr("Pixel"), Text::tr("Column and row, from 0 at the top left.")},
                    s.pixel, {0, longestSide - 1}),
             vector({"resolution", Text::tr("Resolution")}, s.resolution, {1, longestSide}),
             integer({"samples", Text::tr("Rays a side"),
                      Text::tr("A pixel is the mean of this many rays squared.")},
                     s.options.samplesAcross, {1, across})
                 .slider({1, across}),
             integer({"sample", Text::tr("Sample"), Text::tr("Whose tree is shown, row by row from 0.")},
                     s.sample, {0, across * across - 1})
                 .shownIf(s.sampleCount() > 1),
             choice({"transparency", Text::tr("Transparency")}, s.options.transparency,
                    {{"refracted", Text::tr("Refracted")}, {"simple", Text::tr("Simple")}}),
             flag({"compare", Text::tr("Both side by side")}, s.compare)}};
}

void frameModel(State& s, const Eigen::AlignedBox3d& bounds) {
    s.optics = {};
    s.world.ownBackground = true;
    s.world.scene.background = {0.16, 0.22, 0.32}; // dark, since kr follows ks and adds it to the model
    s.camera = framedOn(bounds);
    s.view = sideViewOf(s.camera);
    s.pixel = s.resolution / 2;
    s.eyeRadius = std::clamp(roundToHand(viewHeight(s.camera) / 16, viewHeight(s.camera) / 200), 1e-9, 1e9);
}

class WhittedLesson : public LessonOf<State> {
public:
    LessonInfo info() const override {
        return {"whitted", Text::tr("Whitted ray tracing: a tree of rays"), Text::tr("Whitted ray tracing"),
                Topic::Light};
    }

    std::vector<Preset> presets() const override {
        return {
            preset("spheres", Text::tr("Glass and mirror spheres"),
                   Text::tr("Click any pixel, then step from the start to watch its tree grow and sum back."),
                   [](State&) {}),
            preset("from-the-light", Text::tr("Why trace from the eye?"),
                   Text::tr("Shrink the eye. How many of the light's rays still reach it?"),
                   [](State& s) {
                       s.fromLight = true;
                       s.world.scene.lights[0].position = {0.6, 3.4, 1.6};
                       s.view.target = {0, 1.9, 1.8};
                   }),
            preset("shadow", Text::tr("One ray and its shadow ray"),
                   Text::tr("Drag the light until this point can see it. Which terms come back?"),
                   scenes::shadow),
            preset("mirror", Text::tr("In the mirror"),
                   Text::tr("Set the depth to 1, then to 2. What does each level add?"), scenes::mirror),
            preset("textured", Text::tr("A texture in the mirror"),
                   Text::tr("Step through the tree. At which of its points is a texel looked up?"),
                   [](State& s) {
                       scenes::mirror(s);
                       s.optics[0].squares = 0;
                       s.world.scene.objects[0].texturing = {.source = Texturing::Source::Wood, .tiles = 2};
                       s.world.scene.objects[3].texturing.source = Texturing::Source::Marble;
                       s.pixel = {555, 345};
                   }),
            preset("facing-mirrors", Text::tr("Facing mirrors"),
                   Text::tr("Raise the depth, then the threshold. Which of them ends the corridor?"),
                   scenes::facingMirrors),
            preset("rod-in-water", Text::tr("A rod in water"),
                   Text::tr("The rod is straight. Slide the index down to 1 and watch the bend go."),
                   scenes::rodInWater),
            preset("total-reflection", Text::tr("Total internal reflection"),
                   Text::tr("Lower the index. When does this ray get out through the back of the block?"),
                   scenes::glassBlock),
            preset("simple-transparency", Text::tr("Transparency without refraction"),
                   Text::tr("Click the same place in both pictures. Which ball turns the floor upside down?"),
                   [](State& s) {
                       s.options.transparency = whitted::Transparency::Simple;
                       s.options.threshold = 0.02;
                       s.compare = true;
                       s.pixel = {285, 330};
                   }),
            preset("threshold", Text::tr("Pruning the tree"),
                   Text::tr("Raise the threshold. How many rays can go before the picture changes?"),
                   [](State& s) {
                       s.optics[0].kr = Rgb::Constant(0.25);
                       s.optics[1].kr = Rgb::Constant(0.3);
                       s.optics[1].kt = Rgb::Constant(0.65);
                       s.options.maxDepth = 8;
                       s.options.threshold = 0.002;
                       s.pixel = {330, 330};
                   }),
            preset("supersampling", Text::tr("Supersampling"),
                   Text::tr("Click the samples of the enlarged pixel, then go back to one ray a side."),
                   [](State& s) {
                       s.resolution = {96, 72};
                       s.options.samplesAcross = 3;
                       s.pixel = {76, 45};
                       s.sample = 4;
                       s.view = {.eye = {10.5, 4.6, 3.4}, .target = {0, 1.4, 1.7}, .fieldOfView = 27};
                   }),
        };
    }

    std::vector<Mistake> mistakes() const override {
        return {
            {.id = "ratio-not-inverted",
             .title = Text::tr("Index ratio not inverted"),
             .cause =
                 Text::tr("A ray that leaves the glass is bent as if it were entering, so the ball no longer "
                          "acts as a lens."),
             .shownBy = "spheres",
             .symptom = Text::tr("My glass ball does not turn the scene over"),
             .cure = Text::tr("When a ray leaves the glass, swap the two indices and flip the normal.")},
            {.id = "no-total-reflection",
             .title = Text::tr("Total reflection ignored"),
             .cause = Text::tr(
                 "Past the critical angle the transmitted share is dropped instead of reflected, which "
                 "leaves dark patches."),
             .shownBy = "total-reflection",
             .symptom = Text::tr("Dark patches inside my glass"),
             .cure = Text::tr("When no refracted ray exists, give its share to the reflected ray.")},
            {.id = "self-intersection",
             .title = Text::tr("Self-intersection"),
             .cause = Text::tr(
                 "New rays start right on the surface, and rounding lets many of them hit it again at once."),
             .shownBy = "spheres",
             .symptom = Text::tr("Dark speckles all over my picture"),
             .cure = Text::tr(
                 "Start each new ray a little way off the surface, on the side that it leaves by.")}};
    }

protected:
    Parameters parametersOf(State& s) const override {
        const int chosen = s.world.chosenObject();
        Parameters sections{
            recursionSection(s),
            {Text::tr("Optics"),
             {opticsField({"surface", objectTitle(s.world.scene, chosen)}, s.optics[chosen]).derived()}},
            pictureSection(s),
            materialSection(s.world),
            textureSection(s.world),
            lightsSection(s.world),
            objectsWithOptics(s),
            modelSection(s.world, [&s](const Eigen::AlignedBox3d& bounds) { frameModel(s, bounds); }),
            {Text::tr("Camera"),
             {lens({"camera", Text::tr("Camera")}, s.camera),
              lens({"view", Text::tr("View"), Text::tr("The camera that the rays are seen through.")}, s.view)
                  .hidden()},
             true}};
        sections.insert(sections.begin() + (s.fromLight ? 0 : 3), lightRaysSection(s));
        return sections;
    }

    void checkState(const State& s) const override {
        checkScene(s.world);
        checkCamera("camera", s.camera);
        checkCamera("view", s.view);
        checkPixel(s.pixel, s.resolution);
        if (s.resolution.prod() * s.sampleCount() > mostSamples)
            within("samples", [] {
                throw InputError(Text::tr("a picture may have at most %1 primary rays; lower the resolution")
                                     .arg(mostSamples));
            });
        const std::vector<Light>& lights = s.world.scene.lights;
        if (s.fromLight && (lights.empty() || lights[0].kind != LightKind::Point))
            within("from_light", [] { throw InputError(Text::tr("the first light must be a point light")); });
    }

    std::shared_ptr<const Solution> solveState(const State& state, const Mistakes& on) const override {
        return state.fromLight ? solveFromLight(state, on) : solveFromEye(state, on);
    }
};

} // namespace
} // namespace whitted_lesson

const Lesson& whittedLesson() {
    static const whitted_lesson::WhittedLesson lesson;
    return lesson;
}

} // namespace barylab
