#include "widgets/lessons/zbuffer/steps.h"

namespace barylab::zbuffer {
namespace {

int paperLineOf(const Record& record, const Moment& moment) {
    using enum Stage;
    switch (moment.stage) {
    case Sample: return 1;
    case Nearest: return 3;
    case Corrected:
    case Normal: return 4;
    case VertexLit: return 5;
    case Blend:
    case Texel:
    case TexelProduct: return 6;
    case Phong: // which ends with the sum and the screen's colour
        return std::max(5, 8 + moment.index - record.lit.front().stepCount());
    case Written: return 7;
    default: return moment.stage <= Surface ? 0 : 2;
    }
}

int pipelineLineOf(Stage stage, bool passed) {
    using enum Stage;
    switch (stage) {
    case Clear:
    case Sample: return 0;
    case DrawPrimitive:
    case DrawObject: return 1;
    case ToWorld:
    case ToView:
    case ToClip: return 2;
    case Clipping:
    case Divide:
    case Viewport: return 3;
    case Facing: return 4;
    case Coverage:
    case SphereEquation:
    case SphereRoots: return 5;
    case Weights:
    case Depth: return 6;
    case Test: return passed ? 8 : 7;
    case Written: return 10;
    default: return 9;
    }
}

} // namespace

QStringList pseudocodeOf(const Record& record) {
    if (record.onPaper())
        return {Text::tr("write down each surface"),
                Text::tr("find the sight line"),
                Text::tr("find each surface's roots"),
                Text::tr("P ← the nearest root"),
                Text::tr("find the normal at P"),
                Text::tr("find V, L, R and the terms"),
                "I ← amb + diff + spec",
                Text::tr("write the colour")};
    const raster::DepthOptions& depth = record.options.depth;
    return {Text::tr("clear depth to %1").arg(raster::clearDepth(depth)),
            Text::tr("for each triangle"),
            " v ← P·V·M·v",
            " " + Text::tr("clip; divide by w"),
            " " + Text::tr("if culled: continue"),
            " " + Text::tr("for each pixel covered"),
            "  d ← α·dA + β·dB + γ·dC",
            "  " + (depth.test == raster::DepthTest::Off
                        ? Text::tr("with no test:")
                        : Text::tr("if d %1 depth[x, y]").arg(raster::keepsSmaller(depth) ? "<" : ">")),
            "   " + Text::tr("keep d and the fragment"),
            Text::tr("light each pixel's winner"),
            Text::tr("write the colour")};
}

Step Explainer::step() const {
    Step step = content();
    const bool passed = visit_ && visit_->tested() && visit_->tested()->passed;
    step.codeLine = record_.onPaper() ? paperLineOf(record_, moment_) : pipelineLineOf(moment_.stage, passed);
    return step;
}

Step Explainer::content() const {
    switch (moment_.stage) {
    case Stage::Clear: return clear();
    case Stage::DrawPrimitive: return drawPrimitive();
    case Stage::DrawObject: return drawObject();
    case Stage::Surface: return surface();
    case Stage::Sample: return record_.onPaper() ? sightLine() : sample();
    case Stage::BoxRoots: return boxRoots();
    case Stage::Miss: return miss();
    case Stage::ToWorld:
    case Stage::ToView:
    case Stage::ToClip: return transform();
    case Stage::Clipping: return clipping();
    case Stage::Divide: return divide();
    case Stage::Viewport: return viewport();
    case Stage::Facing: return facing();
    case Stage::Coverage: return coverage();
    case Stage::Weights: return weights();
    case Stage::PlaneRoot: return planeRoot();
    case Stage::SphereHeights: return sphereHeights();
    case Stage::SphereEquation: return sphereEquation();
    case Stage::SphereRoots: return sphereRoots();
    case Stage::Depth: return depth();
    case Stage::Test: return test();
    case Stage::Nearest: return nearest();
    case Stage::Corrected: return corrected();
    case Stage::Normal: return normal();
    case Stage::VertexLit: return vertexLit();
    case Stage::Blend: return blend();
    case Stage::Phong: return explainPhong(record_.lit.front(), moment_.index, n);
    case Stage::Texel:
    case Stage::TexelProduct: return texture();
    case Stage::Written: break;
    }
    return written();
}

QString Explainer::about(const QString& subject) const {
    return Text::tr("%1: %2").arg(record_.nameOf(visit_->id), subject);
}

Vec3 bytesOf(Argb colour) {
    return Vector3<int>(qRed(colour), qGreen(colour), qBlue(colour)).cast<double>();
}

} // namespace barylab::zbuffer
