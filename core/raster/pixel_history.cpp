#include "core/raster/pixel_history.h"

#include "core/raster/assembly.h"
#include "core/raster/binning.h"
#include "core/raster/fragment-inl.h"
#include "core/raster/sphere_fragments-inl.h"

#include <set>
#include <stdexcept>

namespace barylab::raster::history {
namespace {

namespace formulas = barylab::HWY_NAMESPACE;

/// One member of a piece's three projected corners.
Vec3 ofCorners(const Piece& piece, double Projected::*member) {
    return {piece.projected[0].*member, piece.projected[1].*member, piece.projected[2].*member};
}

/// The primitives whose boxes hold the pipeline's one pixel, in order. Those that will be culled are
/// part of the story too.
std::set<int> primitivesOverPixel(Pipeline pipeline) {
    pipeline.options.culling = Culling::None;
    Bins bins;
    bins.fill(pipeline);
    std::set<int> primitives;
    for (const Batch& batch : bins.batches)
        for (const int entry : batch.tiles.front())
            primitives.insert(entry < 0 ? batch.ownTriangles[~entry].primitive : entry);
    return primitives;
}

class PixelReplay {
public:
    PixelReplay(const Pipeline& pipeline, const Vec2i& pixel,
                const std::function<void(const Event&)>& listener)
        : pipeline_(pipeline), x_(pixel.x()), y_(pixel.y()), sightLine_(pipeline.sightLine(x_, y_)),
          observe_(listener),
          result_{.depth = clearDepth(pipeline.options.depth), .colour = pipeline.background} {}

    Result run() {
        observe_(PixelPosed{{x_, y_},
                            toPixels(samplePoint(x_, y_)),
                            sightLine_,
                            pipeline_.view,
                            pipeline_.projection,
                            result_.depth});
        const std::set<int> candidates = primitivesOverPixel(pipeline_);
        for (const DrawCall& call : pipeline_.calls) {
            observe_(ObjectBegun{call.object, call.model, call.first, call.end});
            const std::size_t before = result_.fragments.size();
            if (call.mesh)
                std::for_each(candidates.lower_bound(call.first), candidates.lower_bound(call.end),
                              [&](int primitive) { drawTriangle(call, primitive - call.first); });
            else
                drawSphere(call);
            observe_(ObjectFinished{call.object, static_cast<int>(result_.fragments.size() - before)});
        }
        if (result_.winner)
            shadeWinner();
        observe_(PixelWritten{result_.winner, result_.depth, result_.colour});
        return result_;
    }

private:
    /// What shading needs to know about the fragment that leads.
    struct Leader {
        const DrawCall* call = nullptr;
        phong::SurfacePoint point; ///< a triangle's lacks its normal
        bool front = true;
        WeightsCorrected weights;
    };

    void drawSphere(const DrawCall& call) {
        const SphereSetup sphere(pipeline_, call);
        const auto line = formulas::localLine<double>(sphere, x_, y_);
        const Ray localRay{formulas::toVec3(line.origin), formulas::toVec3(line.direction)};
        SphereSolved solved{call.object, localRay, solveUnitSphere(localRay)};
        if (const auto& roots = solved.equation.roots)
            solved.points = {sightLine_.at((*roots)[0]), sightLine_.at((*roots)[1])};
        observe_(solved);
        const auto fragment =
            formulas::sphereFragment(sphere, line, formulas::unitSphereChord(line.origin, line.direction));
        if (fragment.side != 0 &&
            testDepth({call.object}, call.first, fragment.distance, static_cast<float>(fragment.depth))) {
            leader_.call = &call;
            leader_.point = {sightLine_.at(fragment.distance), formulas::toVec3(fragment.normal).normalized(),
                             -sightLine_.direction};
        }
    }

    void drawTriangle(const DrawCall& call, int triangle) {
        const ClippedTriangle clipped(pipeline_, call, triangle);
        for (int i = 0; i < clipped.pieceCount(); ++i)
            if (const Piece piece = clipped.piece(i); setUp(piece.fixed).covers(x_, y_)) {
                tellWayToScreen(call, triangle, clipped, piece);
                drawPiece(call, triangle, piece);
            }
    }

    void tellWayToScreen(const DrawCall& call, int triangle, const ClippedTriangle& clipped,
                         const Piece& piece) {
        const PrimitiveId id{call.object, triangle};
        const Triangle3 local = call.mesh->triangle(triangle);
        const Triangle3 world = transformed(local, call.model);
        const auto& clip = clipped.original();
        observe_(TriangleTransformed{id,
                                     local,
                                     world,
                                     transformed(world, pipeline_.view),
                                     {clip[0].position, clip[1].position, clip[2].position},
                                     areaNormal(world).normalized()});
        observe_(TriangleClipped{id,
                                 clipped.outcodes(),
                                 clipped.planesCrossed(),
                                 {clipped.polygon().begin(), clipped.polygon().end()},
                                 piece.index});
        const auto& [a, b, c] = piece.projected;
        observe_(
            TriangleProjected{id,
                              {a.ndc, b.ndc, c.ndc},
                              {a.screen, b.screen, c.screen},
                              {toPixels(piece.fixed[0]), toPixels(piece.fixed[1]), toPixels(piece.fixed[2])},
                              ofCorners(piece, &Projected::depth),
                              ofCorners(piece, &Projected::inverseW)});
    }

    void drawPiece(const DrawCall& call, int triangle, const Piece& piece) {
        using formulas::tripleOf;
        const PrimitiveId id{call.object, triangle};
        const TriangleSetup setup = setUp(piece.fixed);
        const bool culled = pipeline_.culls(piece.front);
        observe_(FacingTested{id, toSquarePixels(signedDoubleArea(piece.fixed)), setup.clockwise,
                              call.mirrored, piece.front, culled});
        if (culled)
            return;

        const EdgeValues edges = setup.at(x_, y_);
        observe_(CoverageTested{
            id, {toSquarePixels(edges[0]), toSquarePixels(edges[1]), toSquarePixels(edges[2])}});

        const auto vertex = [&](int i) { return piece.projected[i].snapped(Vec3::Zero()); };
        const Triangle2 corners = weightCorners(vertex(0), vertex(1), vertex(2));
        const formulas::WeightPlanes planes(corners, boundingBox(piece.fixed));
        const auto inFloats = planes.at(planes.across(x_), planes.down(y_));
        Vec3 parts;
        for (int i = 0; i < 3; ++i)
            parts[i] =
                edgeFunction(corners[edgeStart(i)], corners[edgeEnd(i)], toPixels(samplePoint(x_, y_)));
        const double whole = edgeFunction(corners[0], corners[1], corners[2]);
        const Vec3 onScreen = parts / whole;
        observe_(WeightsFound{id, corners, parts, whole, onScreen, {inFloats.x, inFloats.y, inFloats.z}});

        const float depth = formulas::blend(inFloats, tripleOf<float>(ofCorners(piece, &Projected::depth)));
        const auto corrected = formulas::perspectiveCorrected(
            tripleOf<double>(onScreen), tripleOf<double>(ofCorners(piece, &Projected::inverseW)));
        const double distance =
            formulas::blend(corrected, tripleOf<double>(ofCorners(piece, &Projected::distance)));
        if (!testDepth(id, call.first + triangle, distance, depth))
            return;

        const Vec3 inPiece = formulas::toVec3(corrected);
        const auto& [a, b, c] = piece.corners;
        leader_ = {&call,
                   {sightLine_.at(distance), Vec3::Zero(), -sightLine_.direction},
                   piece.front,
                   {onScreen, inPiece, interpolate(inPiece, std::array{a.weights, b.weights, c.weights})}};
    }

    bool testDepth(const PrimitiveId& id, int primitive, double distance, float exact) {
        const double incoming = formulas::bufferedDepth(exact, pipeline_.depthSteps);
        const bool passed = passesDepthTest(incoming, result_.depth, pipeline_.options.depth);
        result_.fragments.push_back(
            {id, primitive, sightLine_.at(distance), distance, exact, incoming, result_.depth, passed});
        observe_(result_.fragments.back());
        if (passed) {
            result_.winner = id;
            result_.depth = incoming;
        }
        return passed;
    }

    /// Leaves the point's light in the result.
    Rgb light(const phong::SurfacePoint& point, std::optional<int> vertex = {}) {
        const Material& material = pipeline_.scene.objects[result_.winner->object].material;
        std::vector<phong::Event> terms;
        const phong::Result lit =
            phong::shade(pipeline_.scene, material, point, pipeline_.options.lighting, recordInto(terms));
        observe_(PointLit{vertex, point, std::move(terms), lit});
        result_.intensity = lit.intensity;
        result_.colour = lit.pixel;
        return lit.intensity;
    }

    void modulate(const std::optional<Texel>& texel) {
        if (!texel)
            return;
        const phong::Encoded encoded =
            phong::encode(texel->lookup.colour.cwiseProduct(*result_.intensity), pipeline_.scene.white,
                          pipeline_.options.lighting.encoding);
        observe_(TexelMultiplied{*texel, *result_.intensity, encoded});
        result_.intensity = encoded.intensity;
        result_.colour = encoded.pixel();
    }

    void shadeWinner() {
        const auto texel =
            texelAt(pipeline_.scene, *result_.winner, leader_.point.position, leader_.weights.inTriangle);
        leader_.point.texel = texel;
        if (!result_.winner->triangle) {
            light(leader_.point);
            return;
        }
        const auto vertices =
            vertexPoints(pipeline_, *leader_.call, *result_.winner->triangle, leader_.front);
        if (pipeline_.options.shading == Shading::Flat) {
            light(vertices[0]);
            modulate(texel);
            return;
        }
        observe_(leader_.weights);
        const Vec3& weights = leader_.weights.inTriangle;
        if (pipeline_.options.shading == Shading::Gouraud) {
            const std::array<Rgb, 3> lit{light(vertices[0], 0), light(vertices[1], 1), light(vertices[2], 2)};
            const phong::Encoded encoded = phong::encode(interpolate(weights, lit), pipeline_.scene.white,
                                                         pipeline_.options.lighting.encoding);
            observe_(IntensityInterpolated{lit, encoded});
            result_.intensity = encoded.intensity;
            result_.colour = encoded.pixel();
            modulate(texel);
            return;
        }
        const std::array normals{vertices[0].normal, vertices[1].normal, vertices[2].normal};
        leader_.point.normal = interpolate(weights, normals);
        observe_(NormalInterpolated{leader_.call->forNormals, normals, leader_.point.normal});
        light(leader_.point);
    }

    const Pipeline& pipeline_;
    int x_, y_;
    Ray sightLine_;
    const std::function<void(const Event&)>& observe_;
    Result result_;
    Leader leader_;
};

} // namespace

Result replayAndTell(const Scene& scene, const Camera& camera, const Vec2i& screenSize, const Vec2i& pixel,
                     const RenderOptions& options, const std::function<void(const Event&)>& listener) {
    if (!PixelBox{0, 0, screenSize.x(), screenSize.y()}.contains(pixel.x(), pixel.y()))
        throw std::invalid_argument("the pixel is not on the screen");
    RenderOptions onePixel = options;
    onePixel.region = {pixel.x(), pixel.y(), pixel.x() + 1, pixel.y() + 1};
    const Pipeline pipeline(scene, camera, screenSize, onePixel);
    return PixelReplay(pipeline, pixel, listener).run();
}

} // namespace barylab::raster::history
