#include "widgets/lessons/texture/state.h"

namespace barylab::texture {
namespace {

Preset presetOf(const QString& id, const QString& title, const QString& prompt, void (*change)(State&)) {
    return {id, title, prompt, [change] {
                State state;
                change(state);
                return Values::of(std::move(state));
            }};
}

/// The quad as a floor that runs away from the eye.
void layFloor(State& s) {
    s.camera = {.eye = {0, -1.25, 0.3}, .target = {0, -0.55, 0}, .up = {0, 0, 1}, .fieldOfView = 44};
    s.outside = {.eye = {1.3, -2.8, 4}, .up = {0, 0, 1}, .fieldOfView = 32};
    s.finish.ks = 0;
}

void layChequeredFloor(State& s) {
    layFloor(s);
    s.source = Source::Chequer;
    s.layout.corners = squareOfUvs(0, 5);
    s.textureSize = 32;
    s.pixel = {56, 20};
}

void wrapRound(State& s, Solid solid, UvMapping mapping) {
    s.layout = {.solid = solid, .mapping = mapping};
    const double away = solid == Solid::Sphere || solid == Solid::Torus ? 1 : solid == Solid::Box ? 1.6 : 1.4;
    s.camera = {.eye = away * Vec3(1, 1.4, 3), .fieldOfView = 38};
    s.outside = {.eye = away * Vec3(-1.2, 1.6, 4.2), .fieldOfView = 32};
    s.textureSize = 64;
    s.resolution = {128, 128};
    s.pixel = {60, 72};
}

void carve(State& s, Solid solid, UvMapping mapping, Source source) {
    wrapRound(s, solid, mapping);
    s.source = source;
    s.textureSize = 256;
}

} // namespace

std::vector<Preset> texturePresets() {
    return {
        presetOf("corners", Text::tr("A picture on a quad"),
                 Text::tr("Drag a corner in the texture, or the point in any of the three views."),
                 [](State&) {}),
        presetOf("by-hand", Text::tr("A bilinear look-up by hand"),
                 Text::tr("16 texels on 100 pixels. Work out the four shares before you step."),
                 [](State& s) {
                     s.camera = {.projection = Projection::Orthographic, .height = 2};
                     s.textureSize = 4;
                     s.resolution = {10, 10};
                     s.pixel = {4, 3};
                     s.finish.toLight = {0, 0, 1};
                     s.finish.ks = 0;
                 }),
        presetOf("magnified", Text::tr("Texels larger than pixels"),
                 Text::tr("The nearest texel makes blocks. What does the bilinear filter make?"),
                 [](State& s) {
                     s.layout.corners = {{{0.25, 0.5}, {0.75, 0.5}, {0.75, 1}, {0.25, 1}}};
                     s.finish.sampler.filter = TextureFilter::Nearest;
                     s.textureSize = 32;
                 }),
        presetOf("wrap", Text::tr("Beyond the image's edge"),
                 Text::tr("u and v run from −1 to 2. Try the three wrap modes."),
                 [](State& s) {
                     s.layout.corners = squareOfUvs(-1, 2);
                     s.finish.sampler.wrap = TextureWrap::Mirror;
                     s.resolution = {192, 192};
                     s.pixel = {140, 56};
                 }),
        presetOf("aliasing", Text::tr("Pixels larger than texels"),
                 Text::tr("Drag the pixel up the floor and watch its footprint. Does bilinear help?"),
                 [](State& s) {
                     layChequeredFloor(s);
                     s.finish.sampler.filter = TextureFilter::Nearest;
                 }),
        presetOf("mipmap", Text::tr("Mipmaps"),
                 Text::tr("Drag the pixel up the floor. Which levels does it use?"),
                 [](State& s) {
                     layChequeredFloor(s);
                     s.finish.sampler.filter = TextureFilter::Mipmap;
                     s.pixel = {56, 27};
                 }),
        presetOf("holes", Text::tr("Forward mapping leaves holes"),
                 Text::tr("Click a hole. How many texels does it take to close them all?"),
                 [](State& s) {
                     layFloor(s);
                     s.camera = {
                         .eye = {0, -1.9, 1.1}, .target = {0, -0.3, 0}, .up = {0, 0, 1}, .fieldOfView = 56};
                     s.direction = Direction::Forward;
                     s.textureSize = 64;
                     s.pixel = {52, 34};
                 }),
        presetOf("planar", Text::tr("Planar mapping"),
                 Text::tr("Turn the object. What happens to the image at the sides, and behind?"),
                 [](State& s) { wrapRound(s, Solid::Sphere, UvMapping::Planar); }),
        presetOf("cylindrical", Text::tr("Cylindrical mapping"),
                 Text::tr("It fits like a label on a tin. Why is the lid streaked?"),
                 [](State& s) {
                     wrapRound(s, Solid::Cylinder, UvMapping::Cylindrical);
                     s.finish.sampler.wrap = TextureWrap::Clamp;
                 }),
        presetOf("spherical", Text::tr("Spherical mapping and its poles"),
                 Text::tr("Drag the pixel towards the pole. How wide does its footprint grow?"),
                 [](State& s) {
                     wrapRound(s, Solid::Sphere, UvMapping::Spherical);
                     s.layout.detail = 8;
                     s.camera.eye = {0.6, 2.6, 2.2};
                     s.outside.eye = {-1.2, 3.2, 3.1};
                     s.showTriangles = true;
                     s.pixel = {65, 27};
                 }),
        presetOf("seam", Text::tr("The seam"),
                 Text::tr("Here u jumps from 1 to 0. Switch on the mistake that interpolates across it."),
                 [](State& s) {
                     wrapRound(s, Solid::Sphere, UvMapping::Spherical);
                     s.layout.detail = 6;
                     s.camera.eye = {-0.6, 0.6, -3.3};
                     s.outside.eye = {1, 1.2, -4.4};
                     s.finish.toLight = {1, 2, -4};
                     s.showTriangles = true;
                     s.pixel = {70, 60};
                 }),
        presetOf("wood", Text::tr("Procedural wood"),
                 Text::tr("No image file: each texel comes from a formula. Step to it."),
                 [](State& s) { carve(s, Solid::Box, UvMapping::Planar, Source::Wood); }),
        presetOf("marble", Text::tr("Procedural marble"),
                 Text::tr("Lower the bits, then the texels a side. Which loss shows first?"),
                 [](State& s) { carve(s, Solid::Sphere, UvMapping::Spherical, Source::Marble); }),
        presetOf("bump", Text::tr("Bump mapping"),
                 Text::tr("Only the normals change. Look at the outline, then make the depth negative."),
                 [](State& s) {
                     wrapRound(s, Solid::Sphere, UvMapping::Spherical);
                     s.layout.corners = {{{0, 0}, {4, 0}, {4, 2}, {0, 2}}};
                     s.resolution = {192, 192};
                     s.pixel = {82, 80};
                     s.finish.coloured = false;
                     s.finish.bumpDepth = 0.03;
                     s.finish.toLight = {-2, 2, 3};
                 }),
    };
}

} // namespace barylab::texture
