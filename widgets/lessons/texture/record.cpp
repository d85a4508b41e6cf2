#include "widgets/lessons/texture/record.h"

#include "core/scene/test_card.h"
#include "widgets/explain/texture_steps.h"
#include "widgets/style/recent.h"

namespace barylab::texture {
namespace {

using raster::texturing::Interpolation;

bool isProcedural(Source source) {
    return source < Source::Card;
}

std::shared_ptr<const Pictures> picturesOf(const State& state, const Mistakes& on,
                                           Interpolation interpolation) {
    SurfaceLayout layout = state.layout;
    layout.seam = on.contains("across-seam") ? Seam::Across : Seam::Mended;
    Finish finish = state.finish;
    finish.texture = textureOf(state);
    finish.sampler.rows = on.contains("v-flipped") ? RowOrder::AsStored : RowOrder::Flipped;
    finish.sampler.centres =
        on.contains("half-texel") ? TexelCentres::AtWholeNumbers : TexelCentres::AtHalves;

    static Recent<SurfaceLayout, std::shared_ptr<const MappedSurface>> surfaces;
    const auto surface = surfaces.get(layout, [&] { return std::make_shared<MappedSurface>(layout); });
    auto key = std::tuple(surface, finish, state.camera, state.resolution, interpolation, state.direction);
    static Recent<decltype(key), std::shared_ptr<const Pictures>> latest;
    return latest.get(key, [&] {
        Pictures pictures{UvView(surface, state.camera, state.resolution, interpolation), finish};
        pictures.inverse = drawInverse(pictures.view, finish, screenBackground);
        if (state.direction == Direction::Forward) {
            pictures.splats = splatTexels(pictures.view, finish.texture->size());
            pictures.forward = drawForward(pictures.view, finish, pictures.splats, screenBackground);
            pictures.holes = holeCount(pictures.view, pictures.splats);
        }
        return std::make_shared<Pictures>(std::move(pictures));
    });
}

} // namespace

std::shared_ptr<const Texture> textureOf(const State& state) {
    const int side = state.textureSize;
    if (isProcedural(state.source))
        return patternTexture(static_cast<Pattern>(state.source), side, state.bits);
    const auto file = state.source == Source::File ? state.file.texture : nullptr;
    using Shared = std::shared_ptr<const Texture>;
    static Recent<std::tuple<Shared, int, int>, Shared> latest;
    return latest.get({file, side, state.bits}, [&] {
        return std::make_shared<Texture>(file ? file->reduced(side, state.bits)
                                              : testCard(side).reduced(side, state.bits));
    });
}

Record::Record(const State& given, const Mistakes& mistakes)
    : state(given), affine(mistakes.contains("no-perspective")),
      pictures(picturesOf(given, mistakes,
                          affine ? Interpolation::ScreenLinear : Interpolation::PerspectiveCorrect)) {
    if (state.hasPoint)
        followPoint();
    else
        pixel = state.pixel;
    if (pixel)
        followPixel();
    listMoments();
}

void Record::followPoint() {
    Vec2 uv = state.point.uv;
    if (forward()) {
        const Vec2i texel = uv.cwiseProduct(texture().size().cast<double>()).array().floor().cast<int>();
        uv = raster::texturing::centreOfTexel(texel, texture().size());
    }
    twins = view().landAll(uv);
    if (twins.empty())
        return;
    const auto meant = std::ranges::min_element(twins, {}, [&](const Landing& place) {
        if (state.point.placed)
            return (place.position - state.point.place).norm();
        return view().sees(place) ? 0.0 : 1.0;
    });
    landing = *meant;
    twins.erase(meant);
    if (view().sees(*landing))
        pixel = landing->pixel;
}

void Record::followPixel() {
    if (!forward()) {
        fragment = view().fragmentAt(*pixel);
        if (fragment)
            dressed = dress(view(), finish(), *fragment);
    } else if (splat().arrivals > 0) {
        const Landing kept = landingOf(view(), splat(), texture());
        landing = landing.value_or(kept);
        dressed = dress(view(), finish(), kept);
    }
    if (!dressed)
        return;
    phong.emplace(finish().lights(), dressed->material, dressed->point);
    const LevelLookup& fine = dressed->lookup.fine;
    if (isProcedural(state.source) && fine.level == 0) {
        const Vec2i fromBottom(fine.texels[0].x(), fine.size.y() - 1 - fine.texels[0].y());
        patternUv = raster::texturing::centreOfTexel(fromBottom, fine.size);
        pattern = patternAt(static_cast<Pattern>(state.source), patternUv);
    }
}

void Record::listMoments() {
    const auto addIf = [&](bool wanted, std::initializer_list<Stage> stages) {
        for (const Stage stage : stages)
            if (wanted)
                moments.push_back({stage});
    };
    addIf(state.hasPoint && !landing, {Stage::Unused});
    addIf(landing.has_value(), {Stage::LandWeights, Stage::LandPosition, Stage::LandPixel});
    addIf(pixel && forward(), {Stage::Arrivals});
    addIf(pixel && !forward() && !fragment, {Stage::Uncovered});
    if (fragment) {
        const MappedSurface::Face& face = surface().faces[fragment->triangle];
        addIf(true, {Stage::ScreenWeights, Stage::Weights});
        if (surface().closed()) {
            for (int vertex = 0; vertex < 3; ++vertex)
                moments.push_back({Stage::MapVertex, vertex});
            const auto [low, high] =
                std::minmax({face.mended[0].x(), face.mended[1].x(), face.mended[2].x()});
            addIf(state.layout.hasSeam() && (!face.turns.isZero() || high - low > 0.5), {Stage::Seam});
            addIf(face.pole.has_value(), {Stage::Pole});
            addIf(state.layout.corners != squareOfUvs(), {Stage::Corners});
        }
        addIf(true, {Stage::Uv, Stage::Footprint});
    }
    if (!dressed)
        return;
    if (finish().coloured)
        for (const LookupStage stage : stagesOf(dressed->lookup)) {
            moments.push_back(
                {stage <= LookupStage::Place ? Stage::Locate : Stage::Filter, static_cast<int>(stage)});
            addIf(pattern && stage == LookupStage::Place, {Stage::Pattern, Stage::Stored});
        }
    addIf(dressed->bump.has_value(), {Stage::Slopes, Stage::Tilt});
    addIf(true, {Stage::Material});
    for (int step = 0; step < phong->stepCount(); ++step)
        moments.push_back({Stage::Phong, step});
}

} // namespace barylab::texture
