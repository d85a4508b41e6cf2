#include "widgets/explain/phong_steps.h"

#include "widgets/explain/texture_steps.h"
#include "widgets/style/text.h"

namespace barylab {
namespace {

class PhongSteps {
public:
    PhongSteps(const PhongRecord& record, const Numbers& numbers)
        : record_(record), options_(record.options), n(numbers) {}

    Step operator()(const phong::NormalFound& e) const {
        const QString title = Text::tr("The unit normal N");
        if (options_.normalLength == phong::NormalLength::Kept)
            return {title,
                    Text::tr("The normal is used as it comes, so its length scales every cosine below."),
                    {Equation(math("@nN")).gives(n.column(e.n).tinted(Ink::Normal))},
                    0};
        return {title,
                Text::tr("A dot product is a cosine only between unit vectors, so the normal is divided by "
                         "its length."),
                {normalised(Equation(math("@nN")), e.given, e.n, Ink::Normal)},
                0};
    }

    Step operator()(const phong::ViewFound& e) const {
        return {Text::tr("Towards the eye: V"),
                Text::tr("V points from the surface back along the line of sight."),
                {normalised(Equation(math("@rV")), e.toEye, e.v, Ink::Ray)},
                1};
    }

    Step operator()(const phong::TexelFound& e) const {
        Step step = explainTint(*record_.point.texel, e.stage, n);
        step.codeLine = 2;
        return step;
    }

    Step operator()(const phong::AmbientFound& e) const {
        return term(Text::tr("The ambient term"), options_.terms.ambient,
                    Text::tr("A constant stands in for the light that has bounced round the room. Colours "
                             "multiply channel by channel."),
                    "I_{'amb'}", math("k_a ∘ I_a"),
                    channelwise(n.column(record_.material.ka), n.column(record_.ambientLight)), e.ambient, 2);
    }

    Step operator()(const phong::LightFound& e) const {
        const Light& light = record_.lights[e.light];
        const bool reversed = options_.lightVector == phong::LightVector::Reversed;
        Step step{forLight(Text::tr("Towards the light: L"), e.light),
                  Text::tr("The light is infinitely far away, so L is the same at every point."),
                  {},
                  4};
        if (light.kind == LightKind::Point) {
            const Formula lamp = n.tuple(light.position);
            const Formula point = n.tuple(record_.point.position);
            step.text = Text::tr("L points from the surface at P to the light at Q.");
            step.lines.push_back(Equation(math(reversed ? "P − Q" : "Q − P"))
                                     .is(reversed ? point - lamp : lamp - point)
                                     .is(n.tuple(e.toLight)));
        }
        if (reversed)
            step.text =
                Text::tr("L should point at the light, but here it points the way the light travels.");
        step.lines.push_back(normalised(Equation(math("@lL")), e.toLight, e.l, Ink::Light));
        return step;
    }

    Step operator()(const phong::IncidenceFound& e) const {
        return {forLight(Text::tr("How squarely the light falls"), e.light),
                e.lit ? Text::tr("N·L is the cosine of the angle between the normal and the light.")
                      : Text::tr("N·L is not positive, so the light is behind the surface."),
                {Equation(math("@nN · @lL"))
                     .is(dot(normal(), toLight(e.light)))
                     .gives(n.decimal(e.nDotL))
                     .verdict(e.lit, e.lit ? Text::tr("lit") : Text::tr("unlit"))},
                5};
    }

    Step operator()(const phong::DiffuseFound& e) const {
        const auto& incidence = record_.of<phong::IncidenceFound>(e.light);
        const bool cut = clamped() && !incidence.lit;
        const Formula cosine = n.decimal(incidence.nDotL);
        return term(forLight(Text::tr("The diffuse term"), e.light), options_.terms.diffuse,
                    incidence.lit ? Text::tr("A slanting beam spreads over more surface, so it is dimmed by "
                                             "N·L, wherever the eye is.")
                    : cut         ? Text::tr("A light behind the surface adds nothing.")
                                  : Text::tr("Unclamped, a light behind the surface takes light away."),
                    "I_{'diff'}", math(cut ? "'max'(@nN · @lL, 0) k_d ∘ I_p" : "(@nN · @lL) k_d ∘ I_p"),
                    channelwise((cut ? maximum(cosine, n(0)) : cosine) * n.column(record_.material.kd),
                                intensity(e.light)),
                    e.diffuse, 6);
    }

    Step operator()(const phong::ReflectionFound& e) const {
        const Formula cosine = n.decimal(record_.of<phong::IncidenceFound>(e.light).nDotL);
        return {forLight(Text::tr("The mirror direction R"), e.light),
                Text::tr("R is L mirrored about the normal: where a perfect mirror would send the light."),
                {Equation(math("@lR"))
                     .is(math("2(@nN · @lL)@nN − @lL"))
                     .is(n(2) * cosine * normal() - toLight(e.light))
                     .gives(n.column(e.r).tinted(Ink::Light))},
                7};
    }

    Step operator()(const phong::HalfwayFound& e) const {
        const Formula sum = math("@lL + @rV");
        const Vec3& l = record_.of<phong::LightFound>(e.light).l;
        const Vec3& v = firstEvent<phong::ViewFound>(record_.events)->v;
        return {forLight(Text::tr("The halfway vector H"), e.light),
                Text::tr("H is the normal that a mirror would need to send this light to the eye."),
                {Equation(sum).is(n.tuple(l) + n.tuple(v)),
                 Equation(math("@lH")).is(sum / length(sum)).gives(n.tuple(e.h).tinted(Ink::Light))},
                7};
    }

    Step operator()(const phong::AlignmentFound& e) const {
        const Formula product =
            blinn() ? dot(normal(), n.column(record_.of<phong::HalfwayFound>(e.light).h).tinted(Ink::Light))
                    : dot(n.column(record_.of<phong::ReflectionFound>(e.light).r).tinted(Ink::Light),
                          n.column(firstEvent<phong::ViewFound>(record_.events)->v).tinted(Ink::Ray));
        return {forLight(Text::tr("How near the highlight"), e.light),
                blinn() ? Text::tr("N·H is 1 at the middle of the highlight, where the normal equals H.")
                        : Text::tr("R·V is 1 at the middle of the highlight, where R points at the eye."),
                {Equation(alignment()).is(product).gives(n.decimal(e.cosine))},
                8};
    }

    Step operator()(const phong::SpecularFound& e) const {
        const QString title = forLight(Text::tr("The specular term"), e.light);
        const auto& incidence = record_.of<phong::IncidenceFound>(e.light);
        if (!incidence.lit && options_.highlight == phong::Highlight::LitSideOnly)
            return {title,
                    Text::tr("Light that cannot reach the surface makes no highlight, wherever its mirror "
                             "direction points."),
                    {Equation(math("@nN · @lL")).is(n.decimal(incidence.nDotL)).then("≤", n(0)),
                     Equation(math("I_{'spec'}")).gives(n.tuple(e.specular))},
                    9};
        const double cosine = record_.of<phong::AlignmentFound>(e.light).cosine;
        const Formula exponent = n.decimal(record_.material.shininess);
        const bool cut = clamped() && cosine < 0;
        // A negative number has real powers only for whole exponents, so core takes its size.
        const bool bySize = !cut && cosine < 0 && e.falloff >= 0;
        const auto base = [&](const Formula& value) {
            return cut ? maximum(value, n(0)) : bySize ? absolute(value) : value;
        };
        const Formula symbolBase = cut || bySize ? base(alignment()) : bracketed(alignment());
        return term(title, options_.terms.specular,
                    cut ? Text::tr("The cosine is negative: the eye is too far round to see any highlight.")
                        : Text::tr("The power n makes the cosine fall fast, so the highlight is small; it "
                                   "has the colour of the light."),
                    "I_{'spec'}", math("%1 k_s ∘ I_p", {power(symbolBase, math("n"))}),
                    channelwise(power(base(n.decimal(cosine)), exponent) * n.column(record_.material.ks),
                                intensity(e.light)),
                    e.specular, 9);
    }

    Step operator()(const phong::Summed& e) const {
        const bool several = record_.lights.size() > 1;
        return {Text::tr("The three terms together"),
                several ? Text::tr("Light adds up: the ambient term once, and the other two for every light.")
                        : Text::tr("Light adds up, in each of red, green and blue."),
                {Equation(math("I"))
                     .is(math(several ? "I_{'amb'} + ΣI_{'diff'} + ΣI_{'spec'}"
                                      : "I_{'amb'} + I_{'diff'} + I_{'spec'}"))
                     .is(n.column(e.ambient) + n.column(e.diffuse) + n.column(e.specular))
                     .gives(n.column(e.intensity))},
                10};
    }

    Step operator()(const phong::Encoded& e) const {
        const bool srgb = options_.encoding == phong::Encoding::Srgb;
        const Formula share =
            math("'clamp'(%1)", {e.white == 1 ? math("I") : math("I") / n.decimal(e.white)});
        return {
            Text::tr("The colour on the screen"),
            e.intensity.maxCoeff() > e.white
                ? Text::tr("A screen cannot go beyond white, so the excess is cut off before rounding to "
                           "8 bits.")
                : Text::tr("The screen has 8 bits for each channel, so the intensity is rounded to one of "
                           "256 levels."),
            {Equation(math("'RGB'"))
                 .is(math(srgb ? "'round'(255 · 'sRGB'(%1))" : "'round'(255 · %1)", {share}))
                 .is(rounded(n(255) * n.column(e.shown)))
                 .gives(n.column(Vec3(e.bytes.cast<double>())))},
            11};
    }

private:
    bool blinn() const { return options_.model == phong::Model::BlinnPhong; }
    bool clamped() const { return options_.cosines == phong::Cosines::Clamped; }
    Formula alignment() const { return math(blinn() ? "@nN · @lH" : "@lR · @rV"); }
    Formula intensity(int light) const { return n.column(record_.lights[light].intensity); }
    Formula normal() const {
        return n.column(firstEvent<phong::NormalFound>(record_.events)->n).tinted(Ink::Normal);
    }
    Formula toLight(int light) const {
        return n.column(record_.of<phong::LightFound>(light).l).tinted(Ink::Light);
    }

    QString forLight(const QString& title, int light) const {
        return record_.lights.size() > 1 ? Text::tr("%1 (light %2)").arg(title).arg(light + 1) : title;
    }

    Equation normalised(Equation line, const Vec3& given, const Vec3& unit, Ink ink) const {
        if (unit.norm() < 0.5)
            return line.is(n.tuple(unit)).verdict(false, Text::tr("no direction"));
        return line.is(n.tuple(given) / length(n.tuple(given))).gives(n.tuple(unit).tinted(ink));
    }

    Step term(const QString& title, bool on, const QString& text, const QString& symbol, const Formula& rule,
              const Formula& worked, const Rgb& value, int codeLine) const {
        if (!on)
            return {title,
                    Text::tr("This term is switched off."),
                    {Equation(math(symbol)).gives(n.column(value))},
                    codeLine};
        return {title, text, {Equation(math(symbol)).is(rule).is(worked).gives(n.column(value))}, codeLine};
    }

    const PhongRecord& record_;
    const phong::Options& options_;
    const Numbers& n;
};

} // namespace

PhongRecord::PhongRecord(const Scene& scene, const Material& surface, const phong::SurfacePoint& at,
                         const phong::Options& chosen)
    : lights(scene.lights), ambientLight(scene.ambientLight), material(textured(surface, at.texel)),
      point(at), options(chosen), result(phong::shade(scene, surface, at, chosen, recordInto(events))) {}

std::optional<int> PhongRecord::lightAt(int step) const {
    return std::visit(
        [](const auto& event) -> std::optional<int> {
            if constexpr (requires { event.light; })
                return event.light;
            return std::nullopt;
        },
        events[step]);
}

std::array<int, 2> PhongRecord::key(int step) const {
    const bool afterLights = step >= stepCount() - 2;
    const auto* texel = std::get_if<phong::TexelFound>(&events[step]);
    const int stage = texel ? orderOf(texel->stage) : 0;
    return {afterLights ? maxLights : lightAt(step).value_or(0),
            static_cast<int>(events[step].index()) * texelStageLimit + stage};
}

Step explainPhong(const PhongRecord& record, int step, const Numbers& numbers) {
    return std::visit(PhongSteps(record, numbers), record.events[step]);
}

QStringList phongPseudocode(const phong::Options& options) {
    const bool blinn = options.model == phong::Model::BlinnPhong;
    const bool clamped = options.cosines == phong::Cosines::Clamped;
    const QString guard = options.highlight == phong::Highlight::LitSideOnly ? "if d > 0: " : "";
    return {options.normalLength == phong::NormalLength::Kept ? "N ← normal" : "N ← unit(normal)",
            "V ← unit(toEye)",
            "amb ← ka·Ia",
            Text::tr("for each light:"),
            options.lightVector == phong::LightVector::Reversed ? "  L ← unit(−toLight)"
                                                                : "  L ← unit(toLight)",
            "  d ← N·L",
            clamped ? "  diff += max(d,0)·kd·Ip" : "  diff += d·kd·Ip",
            blinn ? "  H ← unit(L + V)" : "  R ← 2d·N − L",
            QString(clamped ? "  c ← max(%1, 0)" : "  c ← %1").arg(blinn ? "N·H" : "R·V"),
            "  " + guard + "spec += c^n·ks·Ip",
            "I ← amb + diff + spec",
            "RGB ← round(255·clamp(I/white))"};
}

} // namespace barylab
