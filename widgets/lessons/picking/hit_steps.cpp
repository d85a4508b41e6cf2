#include "widgets/explain/vertex_symbols.h"
#include "widgets/lessons/picking/steps.h"

namespace barylab::picking_lesson {
namespace {

class HitSteps {
public:
    HitSteps(const Record& record, const Numbers& numbers) : record_(record), code_(record), n(numbers) {}

    Step operator()(const Moment& moment) const {
        switch (moment.stage) {
        case Stage::SurfaceTest: return record_.sphereTest ? sphereTest() : triangleTest(moment.index);
        case Stage::Point: return point();
        case Stage::Normal: return normal();
        default: return lighting(moment.index);
        }
    }

private:
    Step lighting(int index) const {
        Step step = explainPhong(*record_.phong, index, n);
        step.codeLine += code_.phong;
        if (index + 1 == record_.phong->stepCount() && (record_.state.hasView || record_.state.hasRay))
            step.text = Text::tr("This is the pixel as seen along the ray. From the side, V differs, and so "
                                 "may the highlight.");
        return step;
    }

    Step triangleTest(int index) const {
        Step step = explainRayTriangle(record_.triangleTest, index, record_.state.notation, n);
        step.codeLine += code_.surfaceTest;
        if (index == 0) {
            step.title = Text::tr("Möller–Trumbore on triangle %1").arg(record_.triangle()->index);
            step.text = Text::tr("This is the test that won. It runs in the object's local space, so O and D "
                                 "now stand for O′ and D′.");
            if (!record_.openGl())
                step.text =
                    Text::tr("This is the test that won, with O and D for O′ and D′. It is the same in "
                             "either convention, so from here on z is the scene's own again.");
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
                code_.surfaceTest};
    }

    Formula blend(const std::array<Vec3, 3>& values) const {
        return weighted(n, record_.triangle()->weights, columnsOf(n, values));
    }

    Step point() const {
        const picking::Hit& hit = *record_.hit;
        if (!hit.triangle)
            return {Text::tr("The point in the world"),
                    Text::tr("The model matrix takes the local point back into the world."),
                    {Equation(math("P")).is(math("M(O′ + @r{tD′})")).gives(n.column(hit.point))},
                    code_.point};
        return {
            Text::tr("The point in the world"),
            Text::tr("A model matrix keeps weights, so the same three place P among the vertices in world "
                     "space."),
            {Equation(math("P")).is(blend(hit.triangle->vertices)).gives(n.column(hit.point))},
            code_.point};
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
                code_.normal};
    }

    const Record& record_;
    Listing code_;
    const Numbers& n;
};

} // namespace

Step explainHit(const Record& record, const Moment& moment, const Numbers& n) {
    return HitSteps(record, n)(moment);
}

} // namespace barylab::picking_lesson
