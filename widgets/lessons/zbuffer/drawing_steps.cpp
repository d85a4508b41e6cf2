// The steps that draw the whole picture, and the one that turns to the chosen pixel.
#include "core/raster/primitive_trace.h"
#include "widgets/lessons/zbuffer/steps.h"

namespace barylab::zbuffer {

Step Explainer::clear() const {
    const auto memory = raster::bufferMemory(state_.resolution, state_.depthFormat);
    const Formula pixels = n(state_.resolution.x()) * n(state_.resolution.y());
    const auto size = [&](const QString& name, int bytesEach, std::int64_t bytes) {
        return Equation(words(name))
            .is(pixels * n(bytesEach))
            .gives(n(static_cast<double>(bytes)))
            .then({}, words(Text::tr("bytes")));
    };
    return {Text::tr("Clear the buffers"),
            record_.options.depth.clear == raster::DepthClear::Farthest
                ? Text::tr("Every pixel starts with the background and the farthest depth, %1, which any "
                           "surface beats.")
                      .arg(record_.posed().clearedDepth)
                : Text::tr("Every pixel starts at the nearest depth, %1, which suits only the reversed test.")
                      .arg(record_.posed().clearedDepth),
            {size(Text::tr("Colour buffer"), sizeof(Argb), memory.colour),
             size(Text::tr("Depth buffer"), raster::depthBits(state_.depthFormat) / 8, memory.depth)}};
}

Step Explainer::drawPrimitive() const {
    const auto trace = raster::tracePrimitive(record_.scene(), state_.camera, state_.resolution,
                                              moment_.index, record_.options);
    Step step{Text::tr("Draw %1").arg(record_.nameOf(trace.id))};
    const bool tested = !trace.box.empty() && !trace.culled;
    Equation pixels(words(Text::tr("pixels to test")));
    if (tested)
        pixels.is(n(trace.box.width()) * n(trace.box.height()))
            .gives(n(1.0 * trace.box.width() * trace.box.height()));
    else
        pixels.gives(n(0));
    if (!trace.id.triangle) {
        step.text =
            Text::tr("An exact sphere has no triangles: each pixel in its box solves for its own depth.");
    } else if (trace.outline.empty()) {
        step.text = Text::tr("It lies wholly outside the view, so clipping leaves nothing.");
    } else {
        step.text =
            trace.culled ? Text::tr("Its winding says that it is culled, so no pixel is visited.")
            : !tested    ? Text::tr("Its box holds no pixel's centre, so it draws nothing.")
            : trace.planesCrossed != 0
                ? Text::tr("Clipping cuts it first. Each pixel that the rest covers takes the depth test.")
                : Text::tr("Each pixel that it covers takes the depth test, whatever was drawn before.");
        std::vector<Formula> corners;
        for (int axis = 0; axis < 3; ++axis)
            for (const Vec3& corner : trace.outline)
                corners.push_back((axis == 2 ? depths_ : Numbers(1)).decimal(corner[axis]));
        step.lines.push_back(
            Equation(column({math("x"), math("y"), math("d")}))
                .then("=", matrix(static_cast<int>(trace.outline.size()), corners))
                .verdict(!trace.culled, trace.culled ? Text::tr("culled") : Text::tr("kept")));
    }
    step.lines.push_back(pixels);
    return step;
}

Step Explainer::drawObject() const {
    const history::ObjectBegun& drawn = record_.begun(moment_.index);
    const bool exact = record_.scene().objects[drawn.object].shape == Shape::ExactSphere;
    return {
        Text::tr("Draw %1").arg(record_.nameOf({drawn.object})),
        exact ? Text::tr(
                    "M places the unit sphere, and each pixel keeps it only where it is the nearest so far.")
              : Text::tr("M places its %1 triangles, and each pixel keeps them only where they are the "
                         "nearest so far.")
                    .arg(drawn.end - drawn.first),
        {Equation(math("M")).is(n.matrix(drawn.model))}};
}

Step Explainer::sample() const {
    const history::PixelPosed& posed = record_.posed();
    const Formula half = Numbers::fraction(1, 2);
    return {
        Text::tr("The history of pixel (%1, %2)").arg(posed.pixel.x()).arg(posed.pixel.y()),
        Text::tr("We go back to the cleared buffers, and follow only what lies over this pixel's centre S."),
        {Equation(math("@pS"))
             .is(tuple({n(posed.pixel.x()) + half, n(posed.pixel.y()) + half}))
             .gives(n.tuple(posed.sample)),
         Equation(math("d_{'stored'}")).then("←", n(posed.clearedDepth))}};
}

} // namespace barylab::zbuffer
