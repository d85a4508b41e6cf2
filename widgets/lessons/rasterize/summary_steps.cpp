#include "widgets/lessons/rasterize/steps.h"

namespace barylab::rasterize {

std::vector<Equation> Explainer::tallyLines(const grid::Tally& tally) const {
    const Formula visited = words(Text::tr("visited"));
    Equation covered(words(Text::tr("covered")));
    if (byScanlines())
        covered.is(visited);
    else
        covered.is(visited - words(Text::tr("outside"))).is(n(tally.visited) - n(tally.outside()));
    return {covered.gives(n(tally.covered)), Equation(words(Text::tr("written")))
                                                 .is(words(Text::tr("covered")) - words(Text::tr("hidden")))
                                                 .is(n(tally.covered) - n(tally.hidden()))
                                                 .gives(n(tally.written))};
}

Step Explainer::operator()(const grid::RowDone& row) const {
    return {Text::tr("Row %1 of triangle %2 is done").arg(row.place.y).arg(triangleNumber()),
            row.tally.covered == 0
                ? Text::tr("The triangle covers no sample of this row.")
                : Text::tr("A triangle is convex, so it covers one unbroken run of the row; the depth test "
                           "decides how much of it shows."),
            tallyLines(row.tally), line(byScanlines() ? Prepare : Loop)};
}

Step Explainer::operator()(const grid::TriangleDone& triangle) const {
    const double area = raster::toSquarePixels(shape().setup.doubleArea) / 2;
    QString text =
        Text::tr(
            "Its area is %1 square pixels, and it covers %2 samples of the grid. It is not needed again.")
            .arg(n.text(area))
            .arg(triangle.tally.covered);
    if (shape().setup.degenerate())
        text = Text::tr("A, B and C lie on one line, so the triangle has no inside and covers nothing.");
    return {Text::tr("Triangle %1 is done").arg(triangleNumber()), text, tallyLines(triangle.tally),
            line(EachTriangle)};
}

Step Explainer::operator()(const grid::Finished& finished) const {
    QString text = Text::tr(
        "Each pixel shows the nearest triangle that covers it, though the triangles were never sorted.");
    if (problem_.triangles.empty())
        text = Text::tr("There are no triangles, so the buffers stay as they were cleared.");
    else if (problem_.depth.test == raster::DepthTest::Off)
        text = Text::tr("With no depth test, each pixel shows the last triangle that covers it.");
    else if (problem_.depth.clear == raster::DepthClear::Nearest)
        text = Text::tr("No fragment is nearer than the nearest depth, so nothing was drawn.");
    else if (const auto faults = moment_.run.seamFaults.size(); faults > 0)
        text = (problem_.coverage.fillRule == raster::FillRule::AllEdges
                    ? Text::tr("Pixels on shared edges that were covered more than once: %1.")
                    : Text::tr("Pixels on shared edges that both sides missed: %1."))
                   .arg(faults);
    else if (problem_.coverage.sample == raster::SamplePosition::Corner)
        text = Text::tr("Each pixel shows what is at its top left corner, so the picture sits half a pixel "
                        "off its outline.");
    Step step{Text::tr("The picture is finished"), text, tallyLines(finished.tally), line(Write) + 1};
    step.lines.push_back(Equation(words(Text::tr("shown")))
                             .is(words(Text::tr("written")) - words(Text::tr("overwritten")))
                             .is(n(finished.tally.written) - n(finished.overwritten()))
                             .gives(n(finished.pixelsDrawn)));
    return step;
}

} // namespace barylab::rasterize
