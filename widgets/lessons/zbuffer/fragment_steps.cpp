// One triangle's way to the pixel, as a graphics card takes it.
#include "widgets/explain/vertex_symbols.h"
#include "widgets/lessons/zbuffer/steps.h"

namespace barylab::zbuffer {
namespace {

using Corners = Eigen::Matrix<double, 4, 3>;

Corners asColumns(const Triangle3& triangle) {
    Corners corners = Corners::Ones();
    corners.topRows<3>() << triangle[0], triangle[1], triangle[2];
    return corners;
}

template <class Corner>
Vec3 alongAxis(const std::array<Corner, 3>& corners, int axis) {
    return {corners[0][axis], corners[1][axis], corners[2][axis]};
}

QString edgeSymbol(int from, int to, const QString& at) {
    return QString("E_{%1%2}(%3)").arg(vertexName(from), vertexName(to), at);
}

Formula edgeWorked(const Numbers& n, const Vec2& from, const Vec2& to, const Vec2& at) {
    return cross(n.column(to) - n.column(from), n.column(at) - n.column(from));
}

} // namespace

Step Explainer::transform() const {
    const auto& e = *visit_->find<history::TriangleTransformed>();
    const auto product = [&](const Mat4& matrix, const Corners& from, const Corners& to) {
        return std::vector{Equation(n.matrix(matrix) * n.matrix(from)).gives(n.matrix(to))};
    };
    if (moment_.stage == Stage::ToWorld)
        return {
            about(Text::tr("into the world")),
            Text::tr(
                "The model matrix M scales, turns and moves the vertices A, B and C, one in each column."),
            product(record_.begun(e.id.object).model, asColumns(e.local), asColumns(e.world))};
    if (moment_.stage == Stage::ToView)
        return {about(Text::tr("into view space")),
                Text::tr("The view matrix V puts the eye at the origin, looking down −z."),
                product(record_.posed().view, asColumns(e.world), asColumns(e.view))};
    Corners clip;
    clip << e.clip[0], e.clip[1], e.clip[2];
    return {about(Text::tr("into clip space")),
            state_.camera.projection == Projection::Perspective
                ? Text::tr("The projection matrix P leaves each vertex's distance in w, the last row.")
                : Text::tr("The projection matrix P scales the view's box to −1…1, and w stays 1."),
            product(record_.posed().projection, asColumns(e.view), clip)};
}

Step Explainer::clipping() const {
    const auto& clipped = *visit_->find<history::TriangleClipped>();
    Step step{about(Text::tr("clipping"))};
    bool beforeNear = false;
    for (int i = 0; i < 3; ++i) {
        const Vec4& v = visit_->find<history::TriangleTransformed>()->clip[i];
        const Formula z = math("z_{%1} %2", {vertexSymbol(i), n.equalTo(v.z())});
        using Volume = raster::ClipVolume;
        const bool tooNear = (clipped.outcodes[i] & (Volume::beyondNear | Volume::mirrored)) != 0;
        if (tooNear)
            step.lines.push_back(Equation(z)
                                     .then("<", math("−w %1", {n.equalTo(-v.w())}))
                                     .verdict(false, Text::tr("before the near plane")));
        else if ((clipped.outcodes[i] & Volume::beyondFar) != 0)
            step.lines.push_back(Equation(z)
                                     .then(">", math("w %1", {n.equalTo(v.w())}))
                                     .verdict(false, Text::tr("beyond the far plane")));
        else
            step.lines.push_back(Equation(n.decimal(-v.w()))
                                     .then("≤", z)
                                     .then("≤", n.decimal(v.w()))
                                     .verdict(true, Text::tr("inside")));
        beforeNear = beforeNear || tooNear;
    }
    if (beforeNear && record_.options.nearClipping == raster::NearClipping::Skipped)
        step.text = Text::tr("It should be cut at the near plane, but here it goes on with that vertex.");
    else if (clipped.planesCrossed != 0)
        step.text = Text::tr("It is cut to %1 corners, and the piece over our pixel is ABC from here on.")
                        .arg(clipped.polygon.size());
    else
        step.text =
            Text::tr("Every vertex has −w ≤ z ≤ w, between the near and far planes, so nothing is cut.");
    return step;
}

Step Explainer::divide() const {
    const auto& clipped = *visit_->find<history::TriangleClipped>();
    Step step{
        about(Text::tr("divide by w")),
        state_.camera.projection == Projection::Perspective
            ? Text::tr("Dividing by w makes far things small, and brings the view to −1…1 on every axis.")
            : Text::tr("With no perspective w is 1, and the division changes nothing.")};
    for (int i = 0; i < 3; ++i) {
        const Vec4& v = clipped.polygon[i == 0 ? 0 : clipped.piece + i].position;
        step.lines.push_back(Equation(vertexSymbol(i))
                                 .is(n.tuple(Vec3(v.head<3>())) / n.decimal(v.w()))
                                 .gives(n.tuple(visit_->find<history::TriangleProjected>()->ndc[i])));
    }
    return step;
}

Step Explainer::viewport() const {
    const auto& e = *visit_->find<history::TriangleProjected>();
    const auto line = [&](const char* symbol, const Formula& scale, int axis, bool flipped,
                          const Formula& result) {
        const Formula ones = n.tuple(Vec3(1, 1, 1));
        const Formula ndc = n.weights(alongAxis(e.ndc, axis));
        return Equation(math(symbol)).is(scale * (flipped ? ones - ndc : ones + ndc)).gives(result);
    };
    const bool larger = state_.convention == raster::DepthConvention::LargerIsNearer;
    return {
        about(Text::tr("onto the screen")),
        Text::tr(
            "For A, B and C in turn, −1…1 becomes pixels, with y running down, and a depth d from 0 to 1."),
        {line("x", n(state_.resolution.x() / 2.0), 0, false, n.weights(alongAxis(e.screen, 0))),
         line("y", n(state_.resolution.y() / 2.0), 1, true, n.weights(alongAxis(e.screen, 1))),
         line("d", Numbers::fraction(1, 2), 2, larger, depths_.weights(e.depths))}};
}

Step Explainer::facing() const {
    const auto& e = *visit_->find<history::FacingTested>();
    const auto& [a, b, c] = visit_->find<history::TriangleProjected>()->snapped;
    const QString side = e.front ? Text::tr("front") : Text::tr("back");
    return {
        about(Text::tr("culling")),
        e.mirrored
            ? Text::tr("The object is mirrored, so its fronts run clockwise and have a positive area.")
            : Text::tr("With y down a front has a negative area. The corners are snapped to 1/256 pixel."),
        {Equation(math(edgeSymbol(0, 1, "C")))
             .is(edgeWorked(n, a, b, c))
             .gives(n.decimal(e.signedDoubleArea)),
         Equation(n.decimal(e.signedDoubleArea))
             .then(e.clockwise ? ">" : "<", n(0))
             .verdict(!e.culled, (e.culled ? Text::tr("%1, culled") : Text::tr("%1, kept")).arg(side))}};
}

Step Explainer::coverage() const {
    const Triangle2& corners = visit_->find<history::TriangleProjected>()->snapped;
    const Vec3& values = visit_->find<history::CoverageTested>()->edgeValues;
    const bool clockwise = visit_->find<history::FacingTested>()->clockwise;
    Step step{about(Text::tr("coverage")),
              values.minCoeff() == 0
                  ? Text::tr("S lies on an edge, and the top-left rule gives it to this triangle.")
                  : Text::tr("Each is an edge, taken clockwise, crossed with the way from its start to S. "
                             "All are positive, so S is inside.")};
    for (int i = 0; i < 3; ++i) {
        const int from = clockwise ? edgeStart(i) : edgeEnd(i);
        const int to = clockwise ? edgeEnd(i) : edgeStart(i);
        const Vec2 edge = corners[to] - corners[from];
        const Vec2 toSample = record_.posed().sample - corners[from];
        step.lines.push_back(Equation(math(edgeSymbol(from, to, "S")).tinted(vertexInk(i)))

                                 .is(cross(n.tuple(edge), n.tuple(toSample)))
                                 .gives(n.decimal(values[i]).tinted(vertexInk(i))));
    }
    return step;
}

Step Explainer::weights() const {
    const auto& e = *visit_->find<history::WeightsFound>();
    const double sign = e.signedDoubleArea < 0 ? -1 : 1;
    const bool snapped = e.corners == visit_->find<history::TriangleProjected>()->snapped;
    return {about(Text::tr("weights")),
            snapped ? Text::tr("Each weight is the opposite edge's function, over twice the area.")
                    : Text::tr("Each weight is the opposite edge's function over twice the area, now from "
                               "the unsnapped corners."),
            {Equation(math("(@aα, @bβ, @cγ)"))
                 .is(n.weights(Vec3(sign * e.edgeValues)) / n.decimal(sign * e.signedDoubleArea))
                 .gives(n.weights(e.weights))}};
}

Step Explainer::depth() const {
    const history::DepthTested& e = *visit_->tested();
    Step step{about(Text::tr("depth"))};
    Equation exact(math("d"));
    if (const auto* found = visit_->find<history::WeightsFound>()) {
        const Vec3& d = visit_->find<history::TriangleProjected>()->depths;
        step.text =
            Text::tr("After the division by w, depth is linear on the screen, so the plain weights serve.");
        exact.is(weighted(depths_, found->inFloats, decimalsOf(depths_, d)));
    } else {
        const bool perspective = state_.camera.projection == Projection::Perspective;
        const auto measure = [&](double distance) {
            return perspective ? n(1) / n.decimal(distance) : n.decimal(distance);
        };
        const Formula front = measure(state_.camera.nearPlane);
        const Formula back = measure(state_.camera.farPlane);
        const bool smaller = state_.convention == raster::DepthConvention::SmallerIsNearer;
        step.text =
            perspective
                ? Text::tr("Depth says how far 1/t lies between the near plane's and the far plane's.")
                : Text::tr("Depth says how far t lies between the near and far planes.");
        exact.is((smaller ? measure(e.distance) - front : back - measure(e.distance)) / (back - front));
    }
    step.lines.push_back(exact.gives(depths_.decimal(e.exact)));
    const Formula held = math(e.exact < 0 || e.exact > 1 ? "'clamp'(d)" : "d");
    if (const int levels = raster::depthLevels(state_.depthFormat))
        step.lines.push_back(
            Equation(words(Text::tr("in %1 bits").arg(raster::depthBits(state_.depthFormat))))
                .then(":", math("'round'(%1 · %2)", {n(levels), held}) / n(levels))
                .gives(depths_.decimal(e.incoming)));
    else if (e.exact != e.incoming)
        step.lines.push_back(Equation(held).gives(depths_.decimal(e.incoming)));
    return step;
}

Step Explainer::test() const {
    const history::DepthTested& e = *visit_->tested();
    const raster::DepthTest kind = record_.options.depth.test;
    Step step{about(Text::tr("the depth test"))};
    if (kind == raster::DepthTest::Off)
        step.text = Text::tr("There is no test, so this fragment paints over whatever was there.");
    else if (e.incoming == e.stored)
        step.text =
            Text::tr("The buffer cannot tell the two depths apart, so the first stays, nearer or not.");
    else if (kind == raster::DepthTest::Reversed)
        step.text = Text::tr("The comparison is the wrong way round, so the farther of the two is kept.");
    else
        step.text =
            e.passed ? Text::tr("The fragment is nearer than what the buffer holds, so it takes the pixel.")
                     : Text::tr("Something nearer was drawn here before, so the fragment is thrown away.");
    step.lines.push_back(Equation(math("d %1", {depths_.equalTo(e.incoming)}))
                             .then(e.incoming < e.stored   ? "<"
                                   : e.incoming > e.stored ? ">"
                                                           : "=",
                                   math("d_{'stored'} %1", {depths_.equalTo(e.stored)}))
                             .verdict(e.passed, e.passed ? Text::tr("pass") : Text::tr("fail")));
    if (e.passed)
        step.lines.push_back(Equation(math("d_{'stored'}")).then("←", depths_.decimal(e.incoming).bold()));
    return step;
}

} // namespace barylab::zbuffer
