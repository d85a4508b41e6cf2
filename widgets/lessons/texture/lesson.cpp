#include "widgets/explain/image_pane.h"
#include "widgets/explain/resolution_field.h"
#include "widgets/explain/texture_fields.h"
#include "widgets/lesson/view_fields.h"
#include "widgets/lessons/texture/record.h"

namespace barylab {
namespace texture {
namespace {

constexpr int longestSide = 1024;
constexpr int mostTexelsSent = 4 << 20;
constexpr Range cornerRange{-16, 16};

Section textureSection(State& s) {
    using namespace declare;
    const auto opened = [&s] {
        s.source = Source::File;
        s.textureSize = std::min(s.file.texture->size().maxCoeff(), longestSide);
    };
    return {Text::tr("Texture"),
            {choice({"source", Text::tr("Texture")}, s.source,
                    {{"chequer", Text::tr("Chequer")},
                     {"wood", Text::tr("Wood")},
                     {"marble", Text::tr("Marble")},
                     {"card", Text::tr("Test card")},
                     {"image", Text::tr("Your image")}}),
             imageField(s.file, opened).shownIf(s.source == Source::File), imageReferenceField(s.file),
             integer({"texture_size", Text::tr("Texels a side"),
                      Text::tr("Along the longer side. Your image is never enlarged.")},
                     s.textureSize, {1, longestSide})
                 .slider({1, longestSide}, field::Look::LogSlider),
             integer({"bits", Text::tr("Bits a channel")}, s.bits, {1, 8}).slider({1, 8}),
             filterField(s.finish.sampler.filter), wrapField(s.finish.sampler.wrap)}};
}

Section mappingSection(State& s) {
    using namespace declare;
    const bool solid = s.layout.solid != Solid::Quad;
    return {Text::tr("Mapping"),
            {choice({"shape", Text::tr("Shape")}, s.layout.solid,
                    {{"quad", Text::tr("Quad")},
                     {"cylinder", Text::tr("Cylinder")},
                     {"sphere", Text::tr("Sphere")},
                     {"box", Text::tr("Box")},
                     {"torus", Text::tr("Torus")}}),
             choice({"mapping", Text::tr("Mapping"), Text::tr("How a point of the object gets its (u, v).")},
                    s.layout.mapping,
                    {{"planar", Text::tr("Planar")},
                     {"cylindrical", Text::tr("Cylindrical")},
                     {"spherical", Text::tr("Spherical")}})
                 .shownIf(solid),
             integer({"detail", Text::tr("Detail"), Text::tr("Segments in half a turn.")}, s.layout.detail,
                     {2, 32})
                 .slider({2, 32})
                 .shownIf(solid),
             choice({"direction", Text::tr("Direction"),
                     Text::tr("From pixel to texel, or from texel to pixel.")},
                    s.direction,
                    {{"inverse", Text::tr("Inverse mapping")}, {"forward", Text::tr("Forward mapping")}}),
             flag({"show_triangles", Text::tr("Triangles")}, s.showTriangles)}};
}

Section placesSection(State& s) {
    using namespace declare;
    Field pixel = vector({"pixel", Text::tr("Pixel"), Text::tr("Column and row, from 0 at the top left.")},
                         s.pixel, {0, longestSide - 1});
    std::get<field::Numeric>(pixel.kind).set = [&s](const std::vector<double>& typed) {
        if (const Vec2i chosen = Vec2(typed.data()).cast<int>(); chosen != s.pixel)
            s.choosePixel(chosen);
    };
    const auto corner = [&s](int i) {
        return vector({QString::number(i), QString("UV %1").arg(i + 1)}, s.layout.corners[i], cornerRange);
    };
    return {
        Text::tr("Coordinates"),
        {std::move(pixel),
         record(
             {"point", Text::tr("Point"), Text::tr("A point of texture space, which overrides the pixel.")},
             {vector({"uv", "(u, v)"}, s.point.uv, {-1000, 1000}),
              vector({"place", Text::tr("Place"),
                      Text::tr("Of the places on the object with this (u, v), the nearest is meant.")},
                     s.point.place, {-2, 2})
                  .optional(s.point.placed)
                  .hidden()})
             .optional(s.hasPoint)
             .shownIf(s.hasPoint),
         fixedList({"corners", Text::tr("Corners"),
                    Text::tr("Where the mapping's corners lie in texture space, anticlockwise from (0, 0).")},
                   4, corner),
         resolution(s.resolution, s.pixel, longestSide)},
        true};
}

Section lightSection(State& s) {
    using namespace declare;
    Finish& finish = s.finish;
    return {Text::tr("Bumps and light"),
            {number({"bump", Text::tr("Bump depth"),
                     Text::tr("The height of white above black; 0 for no bumps.")},
                    finish.bumpDepth, {-1, 1})
                 .slider({-0.2, 0.2}),
             flag({"colored", Text::tr("The texel is kd")}, finish.coloured),
             vector({"to_light", Text::tr("To the light")}, finish.toLight),
             number({"ks", Text::tr("Specular")}, finish.ks, {0, 1}).slider({0, 1})},
            finish.bumpDepth == 0};
}

class TextureLesson : public LessonOf<State> {
public:
    LessonInfo info() const override {
        return {"texture", Text::tr("Texture mapping"), Text::tr("Textures"), Topic::Surfaces};
    }

    std::vector<Preset> presets() const override { return texturePresets(); }

    std::vector<Mistake> mistakes() const override {
        return {
            {.id = "v-flipped",
             .title = Text::tr("v flipped"),
             .cause = Text::tr("v runs up but an image's rows count down, so the texture is upside down."),
             .shownBy = "corners",
             .symptom = Text::tr("My texture is upside down"),
             .cure = Text::tr("Find the image's row from 1 − v.")},
            {.id = "no-perspective",
             .title = Text::tr("No perspective correction"),
             .cause = Text::tr("Screen weights are used as they are, so the texture bends at the diagonal."),
             .shownBy = "corners",
             .symptom = Text::tr("My texture bends along the diagonal"),
             .cure = Text::tr("Interpolate u/w, v/w and 1/w, then divide by the last.")},
            {.id = "across-seam",
             .title = Text::tr("Interpolating across the seam"),
             .cause = Text::tr(
                 "u runs from nearly 1 back to 0 inside one strip of triangles, which shows the whole "
                 "image backwards."),
             .shownBy = "seam",
             .symptom = Text::tr("A squashed stripe runs down my texture"),
             .cure = Text::tr("Duplicate the vertices on the seam, so that u runs on to 1 there.")},
            {.id = "half-texel",
             .title = Text::tr("Half-texel offset"),
             .cause = Text::tr(
                 "Texels' centres are taken to be at whole numbers, so the image shifts by half a texel."),
             .shownBy = "by-hand",
             .symptom = Text::tr("My texture is slightly shifted"),
             .cure = Text::tr("Subtract ½ from the texel coordinates before choosing the four neighbours.")}};
    }

protected:
    Parameters parametersOf(State& s) const override {
        return {textureSection(s),
                mappingSection(s),
                lightSection(s),
                placesSection(s),
                {Text::tr("Camera"),
                 {declare::camera({"camera", Text::tr("Camera")}, s.camera), declare::planeWindow(s.view),
                  declare::camera(
                      {"outside", Text::tr("View"), Text::tr("The camera that shows the object.")}, s.outside)
                      .hidden()},
                 true}};
    }

    void checkState(const State& state) const override {
        checkCamera("camera", state.camera);
        checkCamera("outside", state.outside);
        checkDirection("to_light", state.finish.toLight);
        checkPixel(state.pixel, state.resolution);
        if (state.direction == Direction::Forward &&
            raster::texturing::texelsCovered(MappedSurface(state.layout), textureOf(state)->size()) >
                mostTexelsSent)
            within("direction", [] {
                throw InputError(
                    Text::tr("forward mapping sends at most %1 texels; use fewer texels or fewer repeats")
                        .arg(mostTexelsSent));
            });
    }

    std::shared_ptr<const Solution> solveState(const State& state, const Mistakes& on) const override {
        return texture::solve(state, on);
    }
};

} // namespace
} // namespace texture

const Lesson& textureLesson() {
    static const texture::TextureLesson lesson;
    return lesson;
}

} // namespace barylab
