#include "widgets/lessons/phong/record.h"

namespace barylab::phong_lesson {
namespace {

namespace history = raster::history;

raster::RenderOptions optionsFor(const State& state, const Mistakes& on) {
    using namespace phong;
    using raster::NormalTransform;
    return {
        .transparentBackground = !state.scene.ownBackground,
        .normalTransform = on.contains("no-inverse-transpose") ? NormalTransform::ModelMatrix
                                                               : NormalTransform::InverseTranspose,
        .lighting = {
            .terms = state.terms,
            .encoding = state.srgb ? Encoding::Srgb : Encoding::Linear,
            .normalLength = on.contains("not-renormalized") ? NormalLength::Kept : NormalLength::Renormalised,
            .lightVector = on.contains("light-reversed") ? LightVector::Reversed : LightVector::TowardsLight,
            .highlight = on.contains("unlit-highlight") ? Highlight::BothSides : Highlight::LitSideOnly,
            .cosines = on.contains("not-clamped") ? Cosines::Unclamped : Cosines::Clamped}};
}

/// Between the very corners that the rasterizer weighed, so that both ways must agree.
std::optional<Walk> walkTo(const Pixel& pixel) {
    const auto* weights = firstEvent<history::WeightsCorrected>(pixel.events);
    if (!weights)
        return {};
    const auto* normals = firstEvent<history::NormalInterpolated>(pixel.events);
    const auto* intensities = firstEvent<history::IntensityInterpolated>(pixel.events);
    const auto& clipped = *pixel.ofWinner<history::TriangleClipped>();
    const auto& projected = *pixel.ofWinner<history::TriangleProjected>();
    Walk walk{.weights = weights->corrected,
              .barycentric = normals ? normals->normal : intensities->encoded.intensity,
              .clipped = clipped.planesCrossed != 0};
    for (int i = 0; i < 3; ++i) {
        const Vec3& inTriangle = clipped.polygon[i == 0 ? 0 : clipped.piece + i].weights;
        walk.corners[i] = {pixel.ofWinner<history::WeightsFound>()->corners[i], projected.inverseW[i],
                           interpolate(inTriangle, normals ? normals->normals : intensities->intensities)};
    }
    scanline::interpolate(walk.corners, firstEvent<history::PixelPosed>(pixel.events)->sample,
                          recordInto(walk.events));
    return walk;
}

std::vector<Vec3> trueNormalsOf(const State& state, Drawing drawing) {
    drawing.options.normalTransform = raster::NormalTransform::InverseTranspose;
    std::vector<Vec3> normals;
    history::replay(
        drawing.scene, state.camera, state.resolution, state.pixel, drawing.options,
        Overloaded{[&](const history::PointLit& lit) { normals.push_back(lit.point.normal); }, NoObserver{}});
    return normals;
}

/// Where the rasterizer blends vertices or applies a texture, each term is its pixel with the others off.
phong::Summed sumOf(const Record& record) {
    if (!record.litAtVertices() && !record.multiplied())
        return *firstEvent<phong::Summed>(record.lit.front().events);
    const auto alone = [&](bool phong::Terms::*term) {
        const Drawing drawing = record.drawingOf(term);
        const State& state = record.state;
        return *history::replay(drawing.scene, state.camera, state.resolution, state.pixel, drawing.options)
                    .intensity;
    };
    return {alone(&phong::Terms::ambient), alone(&phong::Terms::diffuse), alone(&phong::Terms::specular),
            *record.pixel->result.intensity};
}

} // namespace

const scanline::Blend& Walk::blend(int index) const {
    return std::visit([](const auto& event) -> const scanline::Blend& { return event.blend; }, events[index]);
}

Record::Record(const State& given, const Mistakes& mistakes)
    : state(given), options(optionsFor(given, mistakes)) {
    const Drawing own = drawing();
    const Drawing other = drawing(
        state.model == phong::Model::Phong ? phong::Model::BlinnPhong : phong::Model::Phong, state.shading);
    const auto light = [&](int object, const phong::SurfacePoint& point) {
        lit.emplace_back(own.scene, own.scene.objects[object].material, point, own.options.lighting);
        rival.emplace_back(other.scene, other.scene.objects[object].material, point, other.options.lighting);
    };
    if (state.layout == Layout::OnePoint) {
        light(state.scene.chosenObject(), {Vec3::Zero(), state.normal, state.toEye});
    } else {
        pixel = Pixel{};
        pixel->result = history::replay(own.scene, state.camera, state.resolution, state.pixel, own.options,
                                        recordInto(pixel->events));
        for (const history::Event& event : pixel->events)
            if (const auto* found = std::get_if<history::PointLit>(&event))
                light(pixel->result.winner->object, found->point);
        walk = walkTo(*pixel);
        if (options.normalTransform == raster::NormalTransform::ModelMatrix)
            trueNormals = trueNormalsOf(state, own);
    }
    if (lit.empty())
        return;
    sum = sumOf(*this);
    if (const std::vector<Drawing> all = compared(); all.size() > 1)
        for (const Drawing& each : all)
            comparison.push_back(
                history::replay(each.scene, state.camera, state.resolution, state.pixel, each.options));
}

const Material& Record::material() const {
    return lit.empty() ? state.scene.scene.objects[state.scene.chosenObject()].material
                       : lit.front().material;
}

Drawing Record::drawing(phong::Model model, raster::Shading shading) const {
    Drawing result{state.scene.scene, options};
    result.options.lighting.model = model;
    result.options.shading = shading;
    if (model == phong::Model::BlinnPhong)
        for (Object& object : result.scene.objects)
            object.material.shininess *= state.blinnFactor;
    return result;
}

Drawing Record::drawingOf(bool phong::Terms::*term) const {
    Drawing result = drawing();
    result.options.lighting.terms = {false, false, false};
    result.options.lighting.terms.*term = state.terms.*term;
    return result;
}

std::vector<Drawing> Record::compared() const {
    using raster::Shading;
    if (state.layout == Layout::Models)
        return {drawing(phong::Model::Phong, state.shading),
                drawing(phong::Model::BlinnPhong, state.shading)};
    if (state.layout == Layout::Shadings)
        return {drawing(state.model, Shading::Flat), drawing(state.model, Shading::Gouraud),
                drawing(state.model, Shading::Phong)};
    return {drawing()};
}

int Record::chosenDrawing() const {
    return state.layout == Layout::Models     ? static_cast<int>(state.model)
           : state.layout == Layout::Shadings ? static_cast<int>(state.shading)
                                              : 0;
}

QString Record::drawingTitle(int index) const {
    return state.layout == Layout::Models ? modelTitle(static_cast<phong::Model>(index))
                                          : shadingTitle(static_cast<raster::Shading>(index));
}

} // namespace barylab::phong_lesson
