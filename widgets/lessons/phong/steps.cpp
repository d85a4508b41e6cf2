#include "widgets/explain/texture_steps.h"
#include "widgets/explain/vertex_symbols.h"
#include "widgets/lessons/phong/script.h"

namespace barylab::phong_lesson {
namespace {

namespace history = raster::history;

Step backgroundStep(const Record& record, const Numbers& n) {
    return {
        Text::tr("No surface here"),
        Text::tr("This pixel shows the background, so there is nothing to light. Drag P on to an object."),
        {Equation(math("(x, y)"))
             .is(n.tuple(Vec2(record.state.pixel.cast<double>())))
             .verdict(false, Text::tr("background"))}};
}

Step surfaceStep(const Record& record, const Numbers& n) {
    const Ray& sight = firstEvent<history::PixelPosed>(record.pixel->events)->sightLine;
    const auto& fragment = *record.pixel->ofWinner<history::DepthTested>();
    return {Text::tr("The point at pixel (%1, %2)").arg(record.state.pixel.x()).arg(record.state.pixel.y()),
            Text::tr("The nearest surface along this pixel's line of sight belongs to “%1”.")
                .arg(objectTitle(record.state.scene.scene, fragment.id.object)),
            {Equation(math("P"))
                 .is(math("@rO + t@rD"))
                 .is(n.column(sight.origin).tinted(Ink::Ray) +
                     n.decimal(fragment.distance) * n.column(sight.direction).tinted(Ink::Ray))
                 .gives(n.column(fragment.point))}};
}

Step normalTransformStep(const Record& record, const Numbers& n) {
    const auto& found = *firstEvent<history::NormalInterpolated>(record.pixel->events);
    const PrimitiveId id = *record.pixel->result.winner;
    const bool front = record.pixel->ofWinner<history::FacingTested>()->front;
    const Vec3 local = (front ? 1 : -1) *
                       meshOf(record.state.scene.scene.objects[id.object])->triangleNormals(*id.triangle)[0];
    const bool inverse = record.options.normalTransform == raster::NormalTransform::InverseTranspose;
    return {Text::tr("The vertices' normals, in the world"),
            inverse
                ? Text::tr(
                      "The inverse transpose keeps a normal perpendicular to a stretched surface. B and C go "
                      "as A does.")
                : Text::tr("The model matrix stretches a normal along with the surface, which tilts it the "
                           "wrong way."),
            {Equation(atVertex("N", 0))
                 .is(math(inverse ? "'unit'((M^{−1})^{'T'} n_A)" : "'unit'(M n_A)"))
                 .is(math("'unit'%1", {bracketed(n.matrix(found.normalMatrix) * n.column(local))}))
                 .gives(n.tuple(found.normals[0]).tinted(Ink::A))}};
}

Step faceStep(const Record& record, const Numbers& n) {
    const Triangle3& world = record.pixel->ofWinner<history::TriangleTransformed>()->world;
    const auto vertex = [&](int i) { return n.column(world[i]).tinted(vertexInk(i)); };
    return {Text::tr("One point for the whole face"),
            Text::tr("Flat shading lights the centroid, with the face's own normal, and fills the triangle "
                     "with that."),
            {Equation(math("P"))
                 .then("←", Numbers::fraction(1, 3) * (vertex(0) + vertex(1) + vertex(2)))
                 .gives(n.column(record.lit.front().point.position))}};
}

Step unitVectorsStep(const Record& record, const Numbers& n) {
    const PhongRecord& lit = record.lit.front();
    const auto line = [&](const char* name, const Vec3& given, const Vec3& unit, Ink ink) {
        Equation equation(math(name).tinted(ink));
        if (unit.isZero())
            return equation.is(n.tuple(unit)).verdict(false, Text::tr("no direction"));
        return equation.is(math("%1 / %2", {n.tuple(given), length(n.tuple(given))}))
            .gives(n.tuple(unit).tinted(ink));
    };
    const auto& normal = *firstEvent<phong::NormalFound>(lit.events);
    const auto& view = *firstEvent<phong::ViewFound>(lit.events);
    Step step{
        Text::tr("Unit vectors first"),
        Text::tr("A dot product is a cosine only between unit vectors, so each is divided by its length."),
        {lit.options.normalLength == phong::NormalLength::Kept
             ? Equation(math("@nN")).gives(n.tuple(normal.n)).verdict(false, Text::tr("not normalised"))
             : line("N", normal.given, normal.n, Ink::Normal)}};
    if (!lit.lights.empty()) {
        const auto& light = lit.of<phong::LightFound>(record.state.chosenLight());
        step.lines.push_back(line("L", light.toLight, light.l, Ink::Light));
        if (lit.options.lightVector == phong::LightVector::Reversed)
            step.lines.back().verdict(false, Text::tr("reversed"));
    }
    step.lines.push_back(line("V", view.toEye, view.v, Ink::Ray));
    return step;
}

Step lightsSumStep(const PhongRecord& lit, bool diffuse, const Numbers& n) {
    const auto term = [&](int light) {
        return n.column(diffuse ? lit.of<phong::DiffuseFound>(light).diffuse
                                : lit.of<phong::SpecularFound>(light).specular);
    };
    Formula terms = term(0);
    for (int light = 1; light < std::ssize(lit.lights); ++light)
        terms = terms + term(light);
    return {diffuse ? Text::tr("The diffuse terms of all the lights")
                    : Text::tr("The highlights of all the lights"),
            diffuse
                ? Text::tr("Lights do not affect each other, so their terms simply add, channel by channel.")
                : Text::tr("Where ks is grey, each highlight keeps the colour of its own light."),
            {Equation(math(diffuse ? "ΣI_{'diff'}" : "ΣI_{'spec'}"))
                 .is(terms)
                 .gives(n.column(diffuse ? lit.result.diffuse : lit.result.specular))}};
}

Step blendShownStep(const Record& record, const Numbers& n) {
    PhongRecord shown = record.lit.front();
    shown.events = {record.multiplied()
                        ? record.multiplied()->encoded
                        : firstEvent<history::IntensityInterpolated>(record.pixel->events)->encoded};
    return explainPhong(shown, 0, n);
}

Step textureStep(const history::TexelMultiplied& e, const Stage& stage, const Numbers& n) {
    return stage.kind == Stage::Texel ? explainTexel(e.texel, stagesOf(e.texel)[stage.subject], n)
                                      : explainTexelProduct(e.texel, e.untextured, e.encoded.intensity, n);
}

Step formulaStep(const PhongRecord& lit, const Numbers& n) {
    const auto& incidence = lit.of<phong::IncidenceFound>(0);
    const bool cut = !incidence.lit && lit.options.cosines == phong::Cosines::Clamped;
    const Formula shares = (cut ? n(0) : n.decimal(incidence.nDotL)) * n.column(lit.material.kd) +
                           n.decimal(lit.of<phong::SpecularFound>(0).falloff) * n.column(lit.material.ks);
    const bool blinn = lit.options.model == phong::Model::BlinnPhong;
    return {Text::tr("The whole formula"),
            cut ? Text::tr("The light is behind the surface, so N·L counts as 0.")
            : lit.of<phong::AlignmentFound>(0).cosine < 0 && lit.options.cosines == phong::Cosines::Clamped
                ? Text::tr("The highlight's cosine is negative, so it counts as 0.")
                : Text::tr("Ambient light, plus the light's intensity times a diffuse and a specular share."),
            {Equation(math("I"))
                 .is(math("k_a ∘ I_a + ((@nN · @lL) k_d + %1 k_s) ∘ I_p",
                          {power(math(blinn ? "(@nN · @lH)" : "(@lR · @rV)"), math("n"))}))
                 .is(channelwise(n.column(lit.material.ka), n.column(lit.ambientLight)) +
                     channelwise(shares, n.column(lit.lights[0].intensity)))
                 .gives(n.column(lit.result.intensity))}};
}

/// A line for each of the layout's pictures.
std::vector<Equation> comparedIntensities(const Record& record, const Numbers& n) {
    std::vector<Equation> lines;
    lines.reserve(record.comparison.size());
    for (int i = 0; i < std::ssize(record.comparison); ++i)
        lines.push_back(Equation(math("I_%1", {words(record.drawingTitle(i))}))
                            .gives(n.tuple(*record.comparison[i].intensity)));
    return lines;
}

Step modelsStep(const Record& record, const Numbers& n) {
    Step step{Text::tr("Phong beside Blinn–Phong"),
              Text::tr("In the plane of N and L, φ is half of α, so the same n stretches Blinn's highlight "
                       "further that way.")};
    if (record.litAtVertices() || record.multiplied() || record.lit.front().lights.empty()) {
        step.lines = comparedIntensities(record, n);
        return step;
    }
    for (const phong::Model model : {phong::Model::Phong, phong::Model::BlinnPhong}) {
        const PhongRecord& lit = record.under(model, 0);
        const int light = record.state.chosenLight();
        const double cosine = lit.of<phong::AlignmentFound>(light).cosine;
        Equation line(power(math(model == phong::Model::Phong ? "(@lR · @rV)" : "(@nN · @lH)"), math("n")));
        const double falloff = lit.of<phong::SpecularFound>(light).falloff;
        if (cosine > 0 && lit.of<phong::IncidenceFound>(light).lit)
            line.is(power(n.decimal(cosine), n.decimal(lit.material.shininess))).gives(n.decimal(falloff));
        else
            line.then("→", n.decimal(falloff).bold());
        step.lines.push_back(line.then("⇒", math("I")).is(n.tuple(lit.result.intensity)));
    }
    return step;
}

Step shadingsStep(const Record& record, const Numbers& n) {
    return {
        Text::tr("One pixel, three ways"),
        record.pixel->result.winner->triangle
            ? Text::tr(
                  "The formula is the same; it is worked once a face, at the vertices, or at every pixel.")
            : Text::tr("An exact sphere has no triangles, so it is always lit at every pixel."),
        comparedIntensities(record, n)};
}

Step stepOf(const Record& record, const Stage& stage, const Numbers& n) {
    switch (stage.kind) {
    case Stage::Background: return backgroundStep(record, n);
    case Stage::Surface: return surfaceStep(record, n);
    case Stage::NormalTransform: return normalTransformStep(record, n);
    case Stage::Face: return faceStep(record, n);
    case Stage::UnitVectors: return unitVectorsStep(record, n);
    case Stage::Lighting: return explainPhong(record.lit[stage.subject], stage.event, n);
    case Stage::DiffuseSum: return lightsSumStep(record.lit[stage.subject], true, n);
    case Stage::SpecularSum: return lightsSumStep(record.lit[stage.subject], false, n);
    case Stage::Texel:
    case Stage::TexelProduct: return textureStep(*record.multiplied(), stage, n);
    case Stage::BlendShown: return blendShownStep(record, n);
    case Stage::Formula: return formulaStep(record.lit.front(), n);
    case Stage::Models: return modelsStep(record, n);
    case Stage::Shadings: return shadingsStep(record, n);
    default: return explainWalk(record, stage, n);
    }
}

} // namespace

Step explain(const Record& record, const Stage& stage, const Numbers& numbers) {
    Step step = stepOf(record, stage, numbers);
    step.codeLine = stage.codeLine + (stage.kind == Stage::Lighting ? step.codeLine : 0);
    if (record.litAtVertices() && stage.lightsAPoint())
        step.title = Text::tr("Vertex %1: %2").arg(vertexName(stage.subject)).arg(step.title);
    return step;
}

} // namespace barylab::phong_lesson
