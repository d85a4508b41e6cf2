#include "widgets/explain/texture_steps.h"
#include "widgets/explain/vertex_symbols.h"
#include "widgets/lessons/texture/record.h"

namespace barylab::texture {
namespace {

/// From a point of texture space to its pixel, and from a pixel to its point of texture space.
class MappingSteps {
public:
    MappingSteps(const Record& record, const Numbers& numbers) : record_(record), n(numbers) {}

    Step unused() const {
        return {Text::tr("This part of the texture is not used"),
                Text::tr("No triangle has these texture coordinates, so they appear nowhere on the object."),
                {Equation(math("(u, v)"))
                     .is(n.tuple(record_.state.point.uv))
                     .verdict(false, Text::tr("outside"))},
                -1,
                Text::tr("Is this part of the texture used?")};
    }

    Step landWeights() const {
        const Landing& landing = *record_.landing;
        return {
            Text::tr("Weights in texture space"),
            record_.forward()
                ? Text::tr("Forward mapping starts from a texel's centre. It lies in triangle ABC of texture "
                           "space, with these weights.")
                : Text::tr("The point lies in triangle ABC of texture space, with these weights."),
            {Equation(math("(u, v)"))
                 .is(n.tuple(landing.uv))
                 .is(blend(landing.weights, [&](int i) { return n.tuple(faceOf(landing).uvs[i]); })),
             Equation(math("(@aα, @bβ, @cγ)")).gives(n.weights(landing.weights))}};
    }

    Step landPosition() const {
        const Landing& landing = *record_.landing;
        const Triangle3 corners = record_.surface().mesh->triangle(landing.triangle);
        return {Text::tr("The point on the object"),
                Text::tr("The same weights on the same triangle, now with its vertices in space."),
                {Equation(math("@pP"))
                     .is(blend(landing.weights, [&](int i) { return n.column(corners[i]); }))
                     .gives(n.column(landing.position).tinted(pointInk))}};
    }

    Step landPixel() const {
        const Landing& landing = *record_.landing;
        const QString title = Text::tr("The point on the screen");
        const Equation clip = Equation(math("(x, y, z, w)")).is(n.tuple(landing.clip));
        if (!landing.pixel)
            return {title,
                    Text::tr("The point lies outside the camera's view, so it reaches no pixel."),
                    {Equation(clip).verdict(false, Text::tr("outside"))}};
        const Vec2 half = record_.state.resolution.cast<double>() / 2;
        const auto divided = [&](int i) { return n.decimal(landing.clip[i]) / n.decimal(landing.clip.w()); };
        Equation screen =
            Equation(math("@pP"))
                .is(tuple({n(half.x()) * (n(1) + divided(0)), n(half.y()) * (n(1) - divided(1))}))
                .gives(n.tuple(landing.screen));
        if (!record_.pixel)
            return {title,
                    Text::tr("Another part of the object is in front of the point, so no pixel shows it."),
                    {clip, screen.verdict(false, Text::tr("hidden"))}};
        return {
            title,
            Text::tr("The camera's matrices and the division by w put the point in a pixel, though seldom at "
                     "its centre."),
            {clip, screen}};
    }

    Step arrivals() const {
        const int count = record_.splat().arrivals;
        Equation line = Equation(words(Text::tr("texels that land here"))).gives(n(count));
        if (count > 0)
            return {Text::tr("What the pixel keeps"),
                    Text::tr("Of the texels that land in one pixel, only the nearest to the eye is kept. Any "
                             "others were sent for nothing."),
                    {line, Equation(math("(u, v)")).is(n.tuple(record_.dressed->lookup.uv))}};
        if (!record_.view().covers(*record_.pixel))
            return uncovered();
        return {
            Text::tr("A hole"),
            Text::tr("The object covers this pixel, but the texels round it land more than a pixel apart. "
                     "Inverse mapping asks for every pixel, and so leaves no holes."),
            {line.verdict(false, Text::tr("hole")),
             Equation(words(Text::tr("holes in the picture"))).is(n(record_.pictures->holes))},
            -1,
            Text::tr("What the pixel keeps")};
    }

    Step uncovered() const {
        return {Text::tr("The object misses this pixel"),
                Text::tr("No triangle covers its centre, so it keeps the background. Click on the object."),
                {Equation(math("@pP")).is(n.tuple(centre())).verdict(false, Text::tr("outside"))},
                -1,
                Text::tr("Is this pixel covered?")};
    }

    Step screenWeights() const {
        const Fragment& fragment = *record_.fragment;
        const Triangle2& corners = record_.view().face(fragment.triangle).screen;
        return {
            Text::tr("Weights on the screen"),
            Text::tr("Inverse mapping starts from the pixel's centre. It lies in triangle ABC of the screen, "
                     "with these weights."),
            {Equation(math("@pP")).is(n.column(centre())).is(blend(fragment.centre.onScreen, [&](int i) {
                return n.column(corners[i]);
            }))}};
    }

    Step weights() const {
        const auto& sample = record_.fragment->centre;
        Equation line(column({math("@a{α′}"), math("@b{β′}"), math("@c{γ′}")}));
        const Formula result = perVertex([&](int i) { return n.decimal(sample.weights[i]); });
        if (record_.affine)
            return {
                Text::tr("Weights on the object"),
                Text::tr("Mistake: the screen's weights are used as they are, so the texture bends at the "
                         "triangles' edges."),
                {line.is(column({math("@aα"), math("@bβ"), math("@cγ")})).gives(result)}};
        const Vec3& w = record_.view().face(record_.fragment->triangle).w;
        const auto overW = [&](int i) { return n.decimal(sample.onScreen[i]) / n.decimal(w[i]); };
        const auto tinted = [&](int i) { return overW(i).tinted(vertexInk(i)); };
        return {Text::tr("Weights on the object"),
                Text::tr("Each weight is divided by its vertex's distance w, and then all by their sum. This "
                         "undoes the perspective."),
                {Equation(math("(@a{α′}, @b{β′}, @c{γ′})"))
                     .is(tuple({tinted(0), tinted(1), tinted(2)}) / (tinted(0) + tinted(1) + tinted(2)))
                     .gives(result)}};
    }

    Step mapVertex(int vertex) const {
        Step step = explainMapping(face().mapped[vertex], n);
        step.title = Text::tr("Map vertex %1").arg(vertexName(vertex));
        return step;
    }

    Step seam() const {
        const Formula found = perVertex([&](int i) { return n.decimal(face().mapped[i].uv.x()); });
        if (record_.surface().layout.seam == Seam::Across)
            return {
                Text::tr("The seam"),
                Text::tr("Mistake: u jumps from 1 to 0 inside this triangle, so nearly the whole image is "
                         "squeezed into it, backwards."),
                {Equation(math("u")).is(found).verdict(false, Text::tr("across the seam"))}};
        return {
            Text::tr("The seam"),
            Text::tr("On the seam u is both 0 and 1. This triangle's middle has u = %1, so whole turns bring "
                     "its vertices to that side.")
                .arg(n.text(face().middleU)),
            {Equation(math("u"))
                 .is(found + perVertex([&](int i) { return n(face().turns[i]); }))
                 .gives(perVertex([&](int i) {
                     return n.decimal(face().pole == i ? face().mapped[i].uv.x() : face().mended[i].x());
                 }))}};
    }

    Step pole() const {
        const int pole = *face().pole;
        const auto u = [&](int i) { return n.decimal(face().mended[i].x()).tinted(vertexInk(i)); };
        return {
            Text::tr("The pole"),
            Text::tr("A vertex on the axis has no angle round it. Each triangle there gives it the mean u of "
                     "the other two."),
            {Equation(atVertex("u", pole))
                 .is((u(edgeStart(pole)) + u(edgeEnd(pole))) / n(2))
                 .gives(u(pole))}};
    }

    Step corners() const {
        const auto table = [&](const Triangle2& uvs) {
            std::vector<Formula> entries;
            for (int axis = 0; axis < 2; ++axis)
                for (int i = 0; i < 3; ++i)
                    entries.push_back(n.decimal(uvs[i][axis]).tinted(vertexInk(i)));
            return matrix(3, entries);
        };
        return {
            Text::tr("Between the four corners"),
            Text::tr("The mapping's unit square is stretched bilinearly to the corners in texture space, and "
                     "takes A, B and C with it."),
            {Equation(table(face().mended)).then("→", table(face().uvs).bold())}};
    }

    Step uv() const {
        const auto& sample = record_.fragment->centre;
        return {Text::tr("The texture coordinates"),
                Text::tr("Each vertex has a place in the image, and the point's weights blend the three."),
                {Equation(column({math("u"), math("v")}))
                     .is(blend(sample.weights, [&](int i) { return n.column(face().uvs[i]); }))
                     .gives(n.column(sample.uv).tinted(pointInk))}};
    }

    Step footprint() const {
        const Fragment& fragment = *record_.fragment;
        const auto line = [&](const QString& symbol, const Vec2& neighbour, const Vec2& difference) {
            return Equation(math(symbol))
                .is(n.tuple(neighbour) - n.tuple(fragment.centre.uv))
                .gives(n.tuple(difference));
        };
        return {Text::tr("The pixel's footprint"),
                Text::tr("The same is done one pixel to the right and one down. The two differences span the "
                         "patch of texture that this pixel covers."),
                {line("Δ_x", fragment.right.uv, fragment.footprint().right),
                 line("Δ_y", fragment.below.uv, fragment.footprint().down)}};
    }

private:
    const MappedSurface::Face& face() const { return record_.surface().faces[record_.fragment->triangle]; }
    const MappedSurface::Face& faceOf(const Landing& landing) const {
        return record_.surface().faces[landing.triangle];
    }
    Vec2 centre() const {
        return raster::toPixels(raster::samplePoint(record_.pixel->x(), record_.pixel->y()));
    }

    template <class Entry>
    static Formula perVertex(const Entry& entry) {
        return tuple({entry(0).tinted(Ink::A), entry(1).tinted(Ink::B), entry(2).tinted(Ink::C)});
    }

    template <class Value>
    Formula blend(const Vec3& weights, const Value& value) const {
        return weighted(n, weights, {value(0), value(1), value(2)});
    }

    const Record& record_;
    const Numbers& n;
};

Step stepWithoutLine(const Record& record, const Moment& moment, const Numbers& numbers) {
    const MappingSteps steps(record, numbers);
    switch (moment.stage) {
    case Stage::Unused: return steps.unused();
    case Stage::LandWeights: return steps.landWeights();
    case Stage::LandPosition: return steps.landPosition();
    case Stage::LandPixel: return steps.landPixel();
    case Stage::Arrivals: return steps.arrivals();
    case Stage::Uncovered: return steps.uncovered();
    case Stage::ScreenWeights: return steps.screenWeights();
    case Stage::Weights: return steps.weights();
    case Stage::MapVertex: return steps.mapVertex(moment.index);
    case Stage::Seam: return steps.seam();
    case Stage::Pole: return steps.pole();
    case Stage::Corners: return steps.corners();
    case Stage::Uv: return steps.uv();
    case Stage::Footprint: return steps.footprint();
    default: return explainShadingStep(record, moment, numbers);
    }
}

/// A line of pseudocode serves the stages from its own up to the next line's.
struct CodeLine {
    Stage from;
    QString text;
};

std::vector<CodeLine> codeFor(const Record& record) {
    std::vector<CodeLine> code;
    if (record.forward())
        code = {{Stage::Unused, Text::tr("for each texel:")},
                {Stage::LandWeights, "  " + Text::tr("α, β, γ ← weights of (u, v)")},
                {Stage::LandPosition, "  P ← αA + βB + γC"},
                {Stage::LandPixel, "  pixel ← project(P)"},
                {Stage::Arrivals, "  " + Text::tr("if nearest so far:")},
                {Stage::Locate, "    " + Text::tr("T ← the texel")}};
    else
        code = {
            {Stage::Unused, record.state.hasPoint ? "pixel ← project(P(u, v))" : Text::tr("for each pixel:")},
            {Stage::ScreenWeights, "  " + Text::tr("α, β, γ ← screen weights")},
            {Stage::Weights, record.affine ? "  α′ ← α, …" : "  α′ ← (α/wA) / sum, …"},
            {Stage::MapVertex, "  " + Text::tr("u, v ← blend of A, B, C")},
            {Stage::Footprint, "  " + Text::tr("Δx, Δy ← footprint")},
            {Stage::Locate, "  " + Text::tr("x, y ← place in texels")},
            {Stage::Filter, "  T ← filter(x, y)"}};
    const QString indent(record.forward() ? 4 : 2, ' ');
    if (record.finish().bumpDepth != 0)
        code.push_back({Stage::Slopes, indent + "N ← N − slopes·∇(u, v)"});
    code.push_back({Stage::Material, indent + (record.finish().coloured ? "ka, kd ← T" : "ka, kd ← plain")});
    code.push_back({Stage::Phong, indent + "pixel ← Phong(N, ka, kd)"});
    return code;
}

} // namespace

Step explainStep(const Record& record, const Moment& moment, const Numbers& numbers) {
    Step step = stepWithoutLine(record, moment, numbers);
    const auto reached = [&](const CodeLine& line) { return line.from <= moment.stage; };
    step.codeLine = static_cast<int>(std::ranges::count_if(codeFor(record), reached)) - 1;
    return step;
}

QStringList pseudocodeOf(const Record& record) {
    QStringList lines;
    for (const CodeLine& line : codeFor(record))
        lines << line.text;
    return lines;
}

} // namespace barylab::texture
