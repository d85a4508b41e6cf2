#include "widgets/lessons/phong/script.h"

namespace barylab::phong_lesson {
namespace {

/// The steps of one of a walk's three blends.
class BlendSteps {
public:
    BlendSteps(const Record& record, int index, const Numbers& numbers)
        : record_(record), index_(index), blend_(record.walk->blend(index)),
          edge_(std::get_if<scanline::EdgeDescended>(&record.walk->events[index])), n(numbers) {}

    Step crossing() const {
        const int axis = edge_ ? 1 : 0;
        const QString name = edge_ ? "y" : "x";
        const Formula from = n.decimal(blend_.from.screen[axis]);
        const Formula to = n.decimal(blend_.to.screen[axis]);
        const Formula s = n.decimal(blend_.screenShare);
        Equation share(math("s"));
        if (blend_.from.screen[axis] != blend_.to.screen[axis])
            share.is((math(name) - atStart(name)) / (atEnd(name) - atStart(name)))
                .is((n.decimal(blend_.result.screen[axis]) - from) / (to - from));
        share.gives(s);
        if (!edge_)
            return {title(Text::tr("how far")),
                    Text::tr("The pixel's centre lies a share s of the way from the left end to the right."),
                    {share}};
        return {title(Text::tr("how far")),
                Text::tr("The scanline through the pixel's centre cuts this edge a share s of the way down."),
                {share, Equation(atResult("x"))
                            .is(mixed(s, n.decimal(blend_.from.screen.x()), n.decimal(blend_.to.screen.x())))
                            .gives(n.decimal(blend_.result.screen.x()))}};
    }

    Step perspective() const {
        const Formula s = n.decimal(blend_.screenShare);
        const Formula end = n.decimal(blend_.to.inverseW);
        const Formula here = n.decimal(blend_.result.inverseW);
        return {title(Text::tr("perspective")),
                Text::tr("Far things shrink, so s on the screen is t on the surface; q = 1/w is linear on "
                         "the screen."),
                {Equation(atResult("q")).is(mixed(s, n.decimal(blend_.from.inverseW), end)).gives(here),
                 Equation(math("t"))
                     .is(math("s %1", {atEnd("q")}) / atResult("q"))
                     .is(s * end / here)
                     .gives(n.decimal(blend_.share))}};
    }

    Step value() const {
        const QString symbol = carriedSymbol(record_);
        const bool perspective = record_.state.camera.projection == Projection::Perspective;
        const bool intensity = record_.litAtVertices();
        const QString text =
            edge_ ? (intensity ? Text::tr("Gouraud shading mixes the intensities at the edge's two ends.")
                               : Text::tr("Phong shading mixes the normals at the edge's two ends."))
            : intensity
                ? Text::tr(
                      "A mix is never brighter than its ends, so a highlight between the vertices is lost.")
                : Text::tr("A mix of unit vectors is shorter than 1, so it must be normalised again.");
        Step step{
            title(intensity ? Text::tr("the intensity") : Text::tr("the normal")),
            text,
            {Equation(atResult(symbol))
                 .is(math(perspective ? "(1 − t)%1 + t%2" : "(1 − s)%1 + s%2",
                          {atStart(symbol), atEnd(symbol)}))
                 .is(mixed(n.decimal(blend_.share), n.column(blend_.from.value), n.column(blend_.to.value)))
                 .gives(n.column(blend_.result.value))}};
        if (!edge_ && !intensity)
            step.lines.push_back(
                Equation(length(atResult(symbol))).gives(n.decimal(blend_.result.value.norm())));
        return step;
    }

private:
    Formula mixed(const Formula& share, const Formula& from, const Formula& to) const {
        return (n(1) - share) * from + share * to;
    }
    Formula atStart(const QString& symbol) const {
        return edge_ ? atVertex(symbol, edge_->upper) : atBlend(symbol, 0);
    }
    Formula atEnd(const QString& symbol) const {
        return edge_ ? atVertex(symbol, edge_->lower) : atBlend(symbol, 1);
    }
    Formula atResult(const QString& symbol) const { return atBlend(symbol, index_); }
    QString title(const QString& part) const {
        return Text::tr("%1: %2").arg(index_ == 0   ? Text::tr("Down the left edge")
                                      : index_ == 1 ? Text::tr("Down the right edge")
                                                    : Text::tr("Across the scanline"),
                                      part);
    }

    const Record& record_;
    int index_;
    const scanline::Blend& blend_;
    const scanline::EdgeDescended* edge_;
    const Numbers& n;
};

Step barycentricStep(const Record& record, const Numbers& n) {
    const Walk& walk = *record.walk;
    const QString symbol = carriedSymbol(record);
    const auto& [a, b, c] = walk.corners;
    const Equation mix =
        Equation(
            math("@aα%1 + @bβ%2 + @cγ%3", {atVertex(symbol, 0), atVertex(symbol, 1), atVertex(symbol, 2)}))
            .is(weighted(n, walk.weights, columnsOf(n, std::array{a.value, b.value, c.value})))
            .gives(n.column(walk.barycentric));
    const QString piece =
        Text::tr("The triangle was clipped, so A, B and C are the corners of the piece that holds P.");
    if (record.state.layout != Layout::Triangle)
        return {record.litAtVertices() ? Text::tr("The intensity between the vertices")
                                       : Text::tr("The normal between the vertices"),
                walk.clipped
                    ? piece
                    : Text::tr("The values at the triangle's vertices are mixed by P's barycentric weights."),
                {mix}};
    const Vec3& walked = walk.blend(Walk::across).result.value;
    const bool same = (walked - walk.barycentric).norm() <= 1e-6 * std::max(1.0, walked.norm());
    return {
        Text::tr("The same, by barycentric weights"),
        walk.clipped
            ? piece
            : Text::tr("Three mixes of two values are one mix of three, which is how the picture was drawn."),
        {mix,
         Equation(atBlend(symbol, Walk::across))
             .is(n.tuple(walked))
             .verdict(same, same ? Text::tr("as along the scanline") : Text::tr("differs by rounding"))}};
}

} // namespace

Formula atBlend(const QString& symbol, int blend) {
    return math(symbol + std::array{"_{'left'}", "_{'right'}", "_P"}[blend]).tinted(Ink::Accent);
}

QString carriedSymbol(const Record& record) {
    return record.litAtVertices() ? "I" : "N";
}

Step explainWalk(const Record& record, const Stage& stage, const Numbers& numbers) {
    if (stage.kind == Stage::Barycentric)
        return barycentricStep(record, numbers);
    const BlendSteps steps(record, stage.subject, numbers);
    return stage.kind == Stage::Crossing      ? steps.crossing()
           : stage.kind == Stage::Perspective ? steps.perspective()
                                              : steps.value();
}

} // namespace barylab::phong_lesson
