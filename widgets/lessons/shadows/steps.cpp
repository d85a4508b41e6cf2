#include "widgets/lessons/shadows/record.h"

namespace barylab::shadows {
namespace {

class Explainer {
public:
    Explainer(const Record& record, const Numbers& numbers) : r(record), n(numbers) {}

    Step step(const Moment& moment) const {
        switch (moment.stage) {
        case Stage::Point: return point();
        case Stage::Facing: return facing();
        case Stage::DrawMap: return drawMap();
        case Stage::ToLight: return toLight();
        case Stage::Texel: return texel();
        case Stage::Bias: return bias();
        case Stage::Compare: return compare();
        case Stage::Aim: return aim();
        case Stage::Cast: return cast();
        case Stage::Sample: return sample(moment.sample);
        case Stage::Count: return count();
        case Stage::Width: return width();
        case Stage::Colour: break;
        }
        return colour();
    }

private:
    const shadow::MapFace& face() const { return r.world->map.face(r.lookUp->face); }
    QString nameOf(const raytrace::Hit& hit) const { return objectTitle(r.state.scene(), hit.object); }

    Step point() const {
        const auto& e = *r.point;
        return {
            Text::tr("The point P"),
            Text::tr(
                "The ray from the eye through the pixel first meets %1. Can the light see that point too?")
                .arg(nameOf(e.hit)),
            {Equation(math("@p{P}"))
                 .is(n.column(e.sight.origin) + n(e.hit.t) * n.column(e.sight.direction))
                 .gives(n.column(e.hit.point))},
            0};
    }

    Step facing() const {
        const auto& e = *r.point;
        const bool faces = e.nDotL > 0;
        return {Text::tr("Does it face the light?"),
                faces ? Text::tr("The surface faces the light, so only something in between can darken it.")
                      : Text::tr("A surface that faces away is in its own shadow, and needs no test."),
                {Equation(dot(math("@n{N}"), math("@l{L}")))
                     .is(dot(n.column(e.hit.normal), n.column(e.l)))
                     .gives(n, e.nDotL)
                     .then(faces ? ">" : "≤", n(0))
                     .verdict(faces, faces ? Text::tr("faces the light") : verdictOf(false))},
                1};
    }

    Step drawMap() const {
        const Camera& camera = face().camera;
        Step step{Text::tr("Map: draw the scene from the light"),
                  {},
                  {Equation(math("n")).is(n(r.state.mapSize))},
                  2};
        if (!r.isLamp())
            step.text = Text::tr("The sun's rays are parallel, so an orthographic camera of height h keeps "
                                 "the nearest distance in each of n×n texels.");
        else if (r.world->map.faceCount() > 1)
            step.text = Text::tr("The scene surrounds the lamp, so six cameras, one for each face of a cube, "
                                 "keep the nearest distance in each of n×n texels.");
        else
            step.text = Text::tr("A camera at the lamp, just wide enough for the scene, keeps the nearest "
                                 "distance in each of n×n texels.");
        step.lines.push_back(r.isLamp() ? Equation(math("f"))
                                              .is(math("'cot'(%1°)", {n.decimal(camera.fieldOfView / 2)}))
                                              .gives(n, face().focal)
                                        : Equation(math("f"))
                                              .is(n(2) / math("h"))
                                              .is(n(2) / n(camera.height))
                                              .gives(n, face().focal));
        return step;
    }

    Step toLight() const {
        return {
            Text::tr("Map: P as the light sees it"),
            Text::tr(
                "The light's view matrix gives P's place (x, y), and its distance d in front of the light."),
            {Equation(column({math("x"), math("y"), math("−d")}))
                 .is(n.matrix(Eigen::Matrix<double, 3, 4>(face().view.topRows<3>())) *
                     n.column(Vec4(r.point->hit.point.homogeneous())))
                 .gives(n.column(r.lookUp->inView))},
            3};
    }

    Step texel() const {
        const auto& e = *r.lookUp;
        const auto line = [&](const char* symbol, int axis) {
            const Formula scaled = n(face().focal) * n(e.inView[axis]);
            const Formula ndc = r.isLamp() ? scaled / n(e.distance) : scaled;
            const QString inSymbols = QString(axis == 0 ? "+ f x" : "− f y") + (r.isLamp() ? "/d" : "");
            return Equation(math(symbol))
                .is(math("%1(1 " + inSymbols + ")", {n(r.state.mapSize) / n(2)}))
                .is(n(r.state.mapSize / 2.0) * (axis == 0 ? n(1) + ndc : n(1) - ndc))
                .gives(n, e.place[axis]);
        };
        return {Text::tr("Map: find the texel"),
                Text::tr("P is projected just as the map was drawn, and falls in texel (%1, %2).")
                    .arg(e.texel.x())
                    .arg(e.texel.y()),
                {line("i", 0), line("j", 1)},
                3};
    }

    Step bias() const {
        const auto& e = *r.lookUp;
        return {Text::tr("Map: allow a bias"),
                Text::tr("A texel of width w holds one distance, but a surface of slope s runs nearer and "
                         "farther inside it."),
                {Equation(math("w"))
                     .is((r.isLamp() ? n(2) * n(e.distance) : n(2)) / (n(face().focal) * n(r.state.mapSize)))
                     .gives(n, e.texelWidth),
                 Equation(math("b"))
                     .is(math("k w (1 + s)"))
                     .is(n(r.options.bias) * n(e.texelWidth) * (n(1) + n(e.slope)))
                     .gives(n, e.bias)},
                4};
    }

    QString mapVerdict() const {
        const bool lit = r.lookUp->lit;
        if (lit == r.ray->lit)
            return lit ? Text::tr("The light saw nothing nearer than P in this texel, so it sees P.")
                       : Text::tr(
                             "The light saw something nearer than P in this texel, so P is hidden from it.");
        return lit ? Text::tr("The map calls P lit, but the ray does not: a large bias or a coarse texel can "
                              "let light through.")
                   : Text::tr("The map calls P hidden, but the ray does not: a small bias or a coarse texel "
                              "can cast a false shadow.");
    }

    Equation mapTest() const {
        const auto& e = *r.lookUp;
        if (!e.stored)
            return Equation(words(Text::tr("the texel is empty"))).verdict(true, verdictOf(true));
        return Equation(math("d − b"))
            .is(n.decimal(e.distance) - n.decimal(e.bias))
            .then(e.lit ? "≤" : ">", math("@c{d_{'map'}} %1", {n.equalTo(*e.stored)}))
            .verdict(e.lit, verdictOf(e.lit));
    }

    Step compare() const { return {Text::tr("Map: compare the distances"), mapVerdict(), {mapTest()}, 5}; }

    Step aim() const {
        const auto& e = *r.ray;
        Equation direction(math("@r{D}"));
        if (r.isLamp())
            direction.is(math("@l{S} − O")).is(n.tuple(e.target) - n.tuple(e.ray.origin));
        return {
            Text::tr("Ray: aim at the light"),
            r.options.offset == raytrace::Offset::None
                ? Text::tr("The ray starts at P itself, which rounding may have left just under the surface.")
                : Text::tr("The ray starts at O, a hair above P, so that rounding cannot make it hit P's own "
                           "surface."),
            {Equation(length(math("O − @p{P}"))).gives(n, (e.ray.origin - r.point->hit.point).norm()),
             direction.gives(n.tuple(e.ray.direction))},
            6};
    }

    Equation rayTest(const shadow::RayTested& e) const {
        if (!e.hit)
            return Equation(words(Text::tr("the ray hits nothing"))).verdict(e.lit, verdictOf(e.lit));
        const bool behind = r.isLamp() && e.hit->t >= 1;
        return Equation(math("@r{t}"))
            .is(n.decimal(e.hit->t))
            .then(behind       ? "≥"
                  : r.isLamp() ? "<"
                               : ">",
                  n(r.isLamp() ? 1 : 0))
            .verdict(e.lit, verdictOf(e.lit));
    }

    QString rayVerdict(const shadow::RayTested& e) const {
        if (!e.hit)
            return Text::tr("Nothing lies between P and the light.");
        if (r.isLamp() && e.hit->t >= 1)
            return (e.lit
                        ? Text::tr("The light is at t = 1, and %1 lies behind it, so it does not count.")
                        : Text::tr(
                              "The light is at t = 1, and %1 lies behind it, yet it is taken for a blocker."))
                .arg(nameOf(*e.hit));
        return Text::tr("The ray meets %1 before it reaches the light.").arg(nameOf(*e.hit));
    }

    Step cast() const {
        const auto& e = *r.ray;
        Step step{Text::tr("Ray: is anything in the way?"), rayVerdict(e), {rayTest(e)}, 7};
        if (e.hit)
            step.lines.push_back(
                Equation(math("Q")).is(math("O + @r{t} @r{D}")).gives(n.tuple(e.hit->point)));
        return step;
    }

    Step sample(int index) const {
        const auto& e = r.samples[index];
        return {Text::tr("Area light: sample %1 of %2").arg(index + 1).arg(r.samples.size()),
                rayVerdict(e),
                {Equation(math("@l{S}")).is(n.tuple(e.target)), rayTest(e)},
                8};
    }

    Equation share() const {
        return Equation(math("v"))
            .is(n(r.count->lit) / n(r.count->all))
            .gives(n.decimal(r.count->visibility));
    }

    Step count() const {
        const auto& e = *r.count;
        return {Text::tr("Area light: how much is in view?"),
                e.lit == 0       ? Text::tr("P sees none of the light: it is in the umbra.")
                : e.lit == e.all ? Text::tr("P sees all of the light: it is fully lit.")
                                 : Text::tr("P sees only part of the light: it is in the penumbra."),
                {share()},
                9};
    }

    Step width() const {
        const Formula t = n.decimal(*r.count->blockedAt);
        return {Text::tr("Area light: how wide is the penumbra?"),
                Text::tr("By similar triangles, an edge a share t of the way to a light of side a blurs over "
                         "about this width."),
                {Equation(math("W"))
                     .is(math("a t") / math("1 − t"))
                     .is(n(r.options.lightSize) * t / (n(1) - t))
                     .gives(n, *r.count->penumbra)},
                9};
    }

    Step colour() const {
        const shadow::Pixel& e = r.pixel;
        const int line = r.isArea() ? 10 : 8;
        if (!e.visibility)
            return {Text::tr("The pixel's colour"),
                    Text::tr("The pixel shows the background, on which no shadow falls."),
                    {Equation(math("I")).gives(n.tuple(e.colour))},
                    line};
        Step step{Text::tr("The pixel's colour"),
                  Text::tr("The visibility v scales this light's diffuse and specular terms. Ambient light "
                           "stays, so shadows are not black."),
                  {},
                  line};
        if (r.lookUp)
            step.lines.push_back(r.isArea()                                ? share()
                                 : r.options.method == shadow::Method::Map ? mapTest()
                                                                           : rayTest(*r.ray));
        step.lines.push_back(Equation(math("I"))
                                 .is(math("I_{'rest'} + v I_{'light'}"))
                                 .is(n.tuple(e.rest) + n.decimal(*e.visibility) * n.tuple(e.direct))
                                 .gives(n.tuple(e.colour)));
        return step;
    }

    const Record& r;
    const Numbers& n;
};

} // namespace

Step explainStep(const Record& record, const Moment& moment, const Numbers& numbers) {
    return Explainer(record, numbers).step(moment);
}

QStringList pseudocodeOf(const Record& record) {
    const bool ends = record.isLamp() && record.options.reach == shadow::Reach::ToLight;
    QStringList lines{"P = nearest(eye, pixel)",
                      "if N·L ≤ 0: v = 0",
                      "map = depths(light)",
                      "(i, j, d) = project(P)",
                      "b = k·w·(1 + s)",
                      "vMap = d − b ≤ map[i, j]",
                      record.options.offset == raytrace::Offset::None ? "O = P" : "O = P + ε·N",
                      ends ? Text::tr("vRay = no hit in 0 < t < 1") : Text::tr("vRay = no hit in 0 < t")};
    if (record.isArea())
        lines << Text::tr("for S on light: cast(O, S)") << Text::tr("v = clear / all");
    return lines << Text::tr("I = rest + v·light");
}

} // namespace barylab::shadows
