// From the winning fragment to the point that Phong's steps light, and the pixel at the end.
#include "widgets/explain/texture_steps.h"
#include "widgets/explain/vertex_symbols.h"
#include "widgets/lessons/zbuffer/steps.h"

namespace barylab::zbuffer {

Step Explainer::corrected() const {
    const auto& e = *firstEvent<history::WeightsCorrected>(record_.events);
    const Formula onScreen = n.weights(e.onScreen);
    const Formula inverseW = n.tuple(visit_->find<history::TriangleProjected>()->inverseW);
    Step step{
        about(Text::tr("weights in space")),
        Text::tr(
            "Only the winner is lit. Its weights are each multiplied by 1/w, then scaled to add up to 1."),
        {Equation(math("(@aα, @bβ, @cγ)"))
             .is(channelwise(onScreen, inverseW) / dot(onScreen, inverseW))
             .gives(n.weights(e.corrected))}};
    if (visit_->find<history::TriangleClipped>()->planesCrossed != 0)
        step.lines.push_back(
            Equation(words(Text::tr("in the uncut triangle"))).then(":", n.weights(e.inTriangle).bold()));
    return step;
}

Step Explainer::normal() const {
    const phong::SurfacePoint& at = record_.lit.front().point;
    const Object& object = record_.scene().objects[visit_->id.object];
    const QString title = Text::tr("The normal at P");
    const Formula result = n.column(at.normal).tinted(Ink::Normal);
    Equation line(math("@nN"));
    if (const auto* sphere = visit_->find<history::SphereSolved>()) {
        const bool outside = visit_->tested()->distance == (*sphere->equation.roots)[0];
        if (!isRoundSphere(object)) {
            const Formula turned = math(outside ? "M^{−T} P′" : "−M^{−T} P′");
            return {title,
                    Text::tr("The unit sphere's point P′ is its own normal, and the inverse transpose brings "
                             "it back."),
                    {line.is(turned / length(turned)).gives(result)}};
        }
        const Formula p = n.column(state_.tidy(at.position));
        const Formula c = n.column(object.position);
        return {title,
                outside ? Text::tr("On a sphere the normal runs from the centre through P, and dividing by r "
                                   "makes it a unit vector.")
                        : Text::tr("The inside is seen, so the normal runs from P towards the centre."),
                {line.is(math(outside ? "P − C" : "C − P") / math("r"))
                     .is((outside ? p - c : c - p) / n.decimal(std::abs(object.scale.x())))
                     .gives(result)}};
    }
    const auto* blended = firstEvent<history::NormalInterpolated>(record_.events);
    if (!blended)
        return {
            title,
            Text::tr("Flat shading lights the whole triangle once, at its centroid, with the face's normal."),
            {line.gives(result).then(",", math("P = %1", {point(at.position)}))}};
    const auto& [a, b, c] = blended->normals;
    if (a == b && b == c)
        return {title,
                Text::tr("The face is flat, so it has one normal all over, on the side that is seen."),
                {line.gives(result)}};
    const Vec3& weights = firstEvent<history::WeightsCorrected>(record_.events)->inTriangle;
    return {title,
            Text::tr("Blending the vertices' normals by P's weights makes flat triangles look curved."),
            {line.is(weighted(n, weights, {n.column(a), n.column(b), n.column(c)})).gives(result)}};
}

Step Explainer::vertexLit() const {
    const PhongRecord& vertex = record_.lit[moment_.index];
    const auto sum = std::ranges::find_if(
        vertex.events, [](const phong::Event& e) { return std::holds_alternative<phong::Summed>(e); });
    Step step = explainPhong(vertex, static_cast<int>(sum - vertex.events.begin()), n);
    step.title = Text::tr("The light at vertex %1").arg(vertexName(moment_.index));
    step.text = Text::tr("Gouraud shading works out Phong's three terms only at the vertices.");
    return step;
}

Step Explainer::blend() const {
    const auto& e = *firstEvent<history::IntensityInterpolated>(record_.events);
    const auto& [a, b, c] = e.intensities;
    const Vec3& weights = firstEvent<history::WeightsCorrected>(record_.events)->inTriangle;
    return {Text::tr("Blend the three intensities"),
            Text::tr("The pixel is never lit itself, so a highlight between the vertices is lost."),
            {Equation(math("I"))
                 .is(weighted(n, weights, {n.column(a), n.column(b), n.column(c)}))
                 .gives(n.column(e.encoded.intensity))}};
}

Step Explainer::texture() const {
    const auto& e = *firstEvent<history::TexelMultiplied>(record_.events);
    return moment_.stage == Stage::Texel ? explainTexel(e.texel, stagesOf(e.texel)[moment_.index], n)
                                         : explainTexelProduct(e.texel, e.untextured, e.encoded.intensity, n);
}

Step Explainer::written() const {
    const history::Result& pixel = record_.result;
    const QString title = Text::tr("Pixel (%1, %2)").arg(state_.pixel.x()).arg(state_.pixel.y());
    const Equation depth = Equation(math("d_{'stored'}")).is(depths_.decimal(pixel.depth));
    Equation bytes(math("'RGB'"));
    if (const double white = record_.scene().white; pixel.winner && white != 1)
        bytes.is(math("'round'(255·I/%1)", {n(white)}));
    bytes.is(n.tuple(bytesOf(pixel.colour)));
    if (!pixel.winner)
        return {Text::tr("%1 shows the background").arg(title),
                Text::tr("No fragment passed here, so both buffers keep what they were cleared to."),
                state_.world.ownBackground ? std::vector{bytes, depth} : std::vector{depth}};
    const auto passes = std::ranges::count(pixel.fragments, true, &history::DepthTested::passed);
    return {Text::tr("%1 shows %2").arg(title, record_.nameOf(*pixel.winner)),
            Text::tr(
                "Fragments here: %1. Passed the depth test: %2. The last to pass gives the pixel its colour.")
                .arg(pixel.fragments.size())
                .arg(passes),
            {Equation(math("I")).gives(n.tuple(*pixel.intensity)), bytes,
             record_.onPaper() ? Equation(math("P")).is(point(visit_->tested()->point)) : depth}};
}

} // namespace barylab::zbuffer
