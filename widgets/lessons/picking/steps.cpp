#include "widgets/lessons/picking/record.h"

namespace barylab::picking_lesson {
namespace {

// Where each part starts in the pseudocode.
constexpr int surfaceTestLine = 6;

QStringList surfaceTestCode(const Record& record) {
    return record.sphereTest ? QStringList{"solve |O′ + tD′|² = 1"}
                             : rayTrianglePseudocode(record.state.notation);
}

class PickingSteps {
public:
    PickingSteps(const Record& record, const Numbers& numbers)
        : record_(record), state_(record.state), options_(record.options), n(numbers),
          pointLine_(surfaceTestLine + static_cast<int>(surfaceTestCode(record).size())) {}

    Step operator()(const Moment& moment) const {
        switch (moment.stage) {
        case Stage::Ndc: return ndc();
        case Stage::Ray: return record_.cast ? castRay() : typedRay();
        case Stage::Object: return object(moment.index);
        case Stage::Nearest: return record_.hit ? nearest() : miss();
        case Stage::SurfaceTest: return record_.sphereTest ? sphereTest() : triangleTest(moment.index);
        case Stage::Point: return point();
        case Stage::Normal: return normal();
        case Stage::Phong: break;
        }
        Step step = explainPhong(*record_.phong, moment.index, n);
        step.codeLine += pointLine_ + 2;
        if (moment.index + 1 == record_.phong->stepCount() && (state_.hasView || state_.hasRay))
            step.text = Text::tr("This is the pixel as seen along the ray. From the side, V differs, and so "
                                 "may the highlight.");
        return step;
    }

private:
    Step ndc() const {
        const bool flipped = options_.screenY == picking::ScreenY::Flipped;
        const auto share = [](const Formula& index, const Formula& count) {
            return Numbers()(2) * (index + Numbers()(0.5)) / count;
        };
        const Formula row = share(math("j"), math("H"));
        const Formula rowValue = share(n(state_.pixel.y()), n(state_.resolution.y()));
        return {Text::tr("From the pixel to −1…1"),
                flipped ? Text::tr("The centre of pixel (i, j) is rescaled to normalised device coordinates. "
                                   "Rows count down but y runs up, so y is flipped.")
                        : Text::tr("The row is rescaled just as the column is, so the ray leaves at the "
                                   "mirror image of the click."),
                {Equation(math("x"))
                     .is(share(math("i"), math("W")) - n(1))
                     .is(share(n(state_.pixel.x()), n(state_.resolution.x())) - n(1))
                     .gives(n.decimal(record_.cast->ndc.x())),
                 Equation(math("y"))
                     .is(flipped ? n(1) - row : row - n(1))
                     .is(flipped ? n(1) - rowValue : rowValue - n(1))
                     .gives(n.decimal(record_.cast->ndc.y()))},
                0};
    }

    Step castRay() const {
        const Camera& camera = state_.camera;
        const picking::CastRay& cast = *record_.cast;
        const Formula axes = n.matrix(cameraAxes(camera));
        const auto inView = [](const char* z) {
            return column({math("x / P_{00}"), math("y / P_{11}"), math(z)});
        };
        if (camera.projection == Projection::Perspective)
            return {Text::tr("The ray through that point"),
                    Text::tr("It starts at the eye O. Undoing the projection gives its direction in view "
                             "space, and the camera's axes C turn that into the world."),
                    {Equation(math("@rD"))
                         .is(math("C%1", {inView("−1")}))
                         .is(axes * n.column(cast.inView.direction))
                         .gives(n.column(cast.inWorld.direction).tinted(Ink::Ray))},
                    1};
        return {Text::tr("The ray through that point"),
                Text::tr("Orthographic rays all run straight ahead, so the click moves the origin instead, "
                         "along the camera's axes C."),
                {Equation(math("O"))
                     .is(math("'eye' + C%1", {inView("0")}))
                     .is(n.column(camera.eye) + axes * n.column(cast.inView.origin))
                     .gives(n.column(cast.inWorld.origin))},
                1};
    }

    Step typedRay() const {
        return {Text::tr("The ray as given"),
                Text::tr("It is already in world space, and t counts in lengths of D."),
                {Equation(math("O + @r{tD}"))
                     .is(math("%1 + @rt%2", {n.column(record_.ray.origin),
                                             n.column(record_.ray.direction).tinted(Ink::Ray)}))},
                1};
    }

    Step object(int index) const {
        const auto& [local, found] = record_.visits[index];
        const bool renormalised = options_.localDirection == picking::LocalDirection::Renormalised;
        QString text = Text::tr("The inverse of its model matrix M takes the ray into its local space, where "
                                "its %1 triangles are tested.")
                           .arg(found.trianglesTested);
        if (found.trianglesTested == 0)
            text = Text::tr("The inverse of its model matrix M takes the ray into its local space, where it "
                            "is the unit sphere.");
        if (renormalised)
            text = Text::tr("The local direction is made a unit vector, so this t is in the object's own "
                            "units, and cannot be compared with another's.");
        return {Text::tr("Search: %1").arg(objectTitle(record_.scene(), found.object)),
                text,
                {Equation(math("O′")).is(math("M^{−1}O")).is(n.tuple(local.origin)),
                 Equation(math("@r{D′}"))
                     .is(math(renormalised ? "'unit'(M^{−1}@rD)" : "M^{−1}@rD"))
                     .is(n.tuple(local.direction).tinted(Ink::Ray)),
                 outcome(index)},
                found.nearest ? 4 : 3};
    }

    Equation outcome(int index) const {
        const picking::ObjectSearched& found = record_.visits[index].found;
        Equation line(math("@rt"));
        if (!found.nearest)
            return line.is(math("∞")).verdict(false, Text::tr("missed"));
        line.gives(n.decimal(found.nearest->t).tinted(Ink::Ray));
        for (int i = index - 1; i >= 0; --i)
            if (const picking::ObjectSearched& earlier = record_.visits[i].found; earlier.nearestSoFar) {
                line.then(found.nearestSoFar ? "<" : "≥", n.decimal(earlier.nearest->t));
                break;
            }
        return line.verdict(found.nearestSoFar,
                            found.nearestSoFar ? Text::tr("nearest so far") : Text::tr("hidden"));
    }

    Step nearest() const {
        const QString name = objectTitle(record_.scene(), record_.hit->object);
        Equation line(math("@rt"));
        std::vector<Formula> distances;
        for (const Visit& visit : record_.visits)
            if (visit.found.nearest)
                distances.push_back(n.decimal(visit.found.nearest->t));
        if (distances.size() > 1)
            line.is(math("'min'%1", {tuple(distances)}));
        line.gives(n.decimal(record_.hit->t).tinted(Ink::Ray));
        QString text = Text::tr("D was transformed but never rescaled, so t means the same in every object, "
                                "and the least is what the eye sees.");
        if (options_.localDirection == picking::LocalDirection::Renormalised)
            text = Text::tr("These distances are in different units, so the least need not be the nearest.");
        if (options_.keep == picking::Keep::FirstHit)
            text = Text::tr("The search stopped at its first hit, so anything nearer that comes later in the "
                            "list was never tested.");
        return {Text::tr("Picked: %1").arg(name), text, {line}, 5};
    }

    Step miss() const {
        return {Text::tr("Nothing is picked"),
                Text::tr("The ray meets no object, so there is no point to light, and the background shows."),
                {Equation(math("@rt")).is(math("∞")).verdict(false, Text::tr("missed"))},
                5};
    }

    Step triangleTest(int index) const {
        Step step = explainRayTriangle(record_.triangleTest, index, state_.notation, n);
        step.codeLine += surfaceTestLine;
        if (index == 0) {
            step.title = Text::tr("Möller–Trumbore on triangle %1").arg(record_.triangle()->index);
            step.text = Text::tr("This is the test that won. It runs in the object's local space, so O and D "
                                 "now stand for O′ and D′.");
        }
        if (index + 1 == std::ssize(record_.triangleTest))
            step.text = Text::tr(
                "The test gives t and the weights, which hold in every space, and the point in local space.");
        return step;
    }

    Step sphereTest() const {
        const SphereEquation& equation = *record_.sphereTest;
        const bool entering = record_.hit->front;
        const Formula b = n.decimal(equation.b);
        const Formula root = squareRoot(n.decimal(equation.discriminant));
        return {Text::tr("Where the ray meets the sphere"),
                Text::tr("An exact sphere has no triangles. Putting the local ray into its equation gives a "
                         "quadratic, with a = D′·D′ and b = 2O′·D′."),
                {Equation(math("@rt"))
                     .is(math(entering ? "−b − %1" : "−b + %1", {squareRoot(math("b^2 − 4ac"))}) / math("2a"))
                     .is((entering ? -b - root : -b + root) / (n(2) * n.decimal(equation.a)))
                     .gives(n.decimal(record_.hit->t).tinted(Ink::Ray))},
                surfaceTestLine};
    }

    Formula blend(const std::array<Vec3, 3>& values) const {
        const auto term = [&](int i) {
            return n.decimal(record_.triangle()->weights[i]).tinted(vertexInk(i)) * n.column(values[i]);
        };
        return term(0) + term(1) + term(2);
    }

    Step point() const {
        const picking::Hit& hit = *record_.hit;
        if (!hit.triangle)
            return {Text::tr("The point in the world"),
                    Text::tr("The model matrix takes the local point back into the world."),
                    {Equation(math("P")).is(math("M(O′ + @r{tD′})")).gives(n.column(hit.point))},
                    pointLine_};
        return {
            Text::tr("The point in the world"),
            Text::tr("A model matrix keeps weights, so the same three place P among the vertices in world "
                     "space."),
            {Equation(math("P")).is(blend(hit.triangle->vertices)).gives(n.column(hit.point))},
            pointLine_};
    }

    Step normal() const {
        const picking::Hit& hit = *record_.hit;
        Equation line(math("@nn"));
        QString text = Text::tr("The same weights blend the vertices' normals, which makes flat triangles "
                                "look like a smooth surface.");
        if (hit.triangle) {
            line.is(hit.front ? blend(hit.triangle->normals) : -blend(hit.triangle->normals));
        } else {
            line.is(math(QString(hit.front ? "" : "−") + "'unit'((M^{−1})^T(O′ + @r{tD′}))"));
            text = Text::tr("A point of the unit sphere is its own normal, and the inverse transpose keeps "
                            "it perpendicular in the world.");
        }
        if (!hit.front)
            text = Text::tr("The ray has met the back of the surface, so the normal is reversed to face it.");
        return {Text::tr("The normal at the point"),
                text,
                {line.gives(n.column(record_.phong->point.normal).tinted(Ink::Normal))},
                pointLine_ + 1};
    }

    const Record& record_;
    const State& state_;
    const picking::Options& options_;
    const Numbers& n;
    int pointLine_;
};

} // namespace

Step explain(const Record& record, const Moment& moment, const Numbers& n) {
    return PickingSteps(record, n)(moment);
}

QStringList pseudocodeFor(const Record& record) {
    const picking::Options& options = record.options;
    const bool renormalised = options.localDirection == picking::LocalDirection::Renormalised;
    QStringList code{"x, y ← toNdc(pixel)",
                     "O, D ← rayThrough(x, y)",
                     "for each object:",
                     renormalised ? "  O′, D′ ← M⁻¹O, unit(M⁻¹D)" : "  O′, D′ ← M⁻¹O, M⁻¹D",
                     options.keep == picking::Keep::FirstHit ? "  if hit: keep it, stop"
                                                             : "  if hit nearer: keep it",
                     "pick the kept hit, if any"};
    code << surfaceTestCode(record);
    if (record.sphereTest)
        code << "P ← M(O′ + tD′)"
             << "normal ← M⁻ᵀ(O′ + tD′)";
    else
        code << "P ← α·V0 + β·V1 + γ·V2"
             << "normal ← α·N0 + β·N1 + γ·N2";
    return code << phongPseudocode();
}

} // namespace barylab::picking_lesson
