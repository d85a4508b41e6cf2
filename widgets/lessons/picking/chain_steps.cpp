#include "widgets/lessons/picking/steps.h"

namespace barylab::picking_lesson {
namespace {

/// Writes matrices and vectors as the books of one API do.
struct Book {
    Convention convention;
    const Numbers& n;

    bool columns() const { return convention == Convention::OpenGl; }
    Formula numbers(const Mat4& values) const {
        return n.matrix(columns() ? values : Mat4(values.transpose()));
    }
    Formula apply(const Formula& transform, const Formula& operand) const {
        return columns() ? transform * operand : operand * transform;
    }

    /// One or more vectors of one length, side by side or one above the other.
    Formula vectors(const std::vector<std::vector<Formula>>& all) const {
        const std::size_t width = columns() ? all.size() : all.front().size();
        std::vector<Formula> entries(all.size() * all.front().size());
        for (std::size_t i = 0; i < entries.size(); ++i)
            entries[i] = columns() ? all[i % width][i / width] : all[i / width][i % width];
        return matrix(static_cast<int>(width), entries);
    }

    std::vector<Formula> homogeneous(const Vec3& vector, double w, Ink ink, Ink wInk = Ink::Accent) const {
        std::vector<Formula> entries;
        for (const double value : vector) // what is left of a 0 after rounding is shown as 0
            entries.push_back(n.decimal(std::abs(value) < 1e-14 * vector.norm() ? 0 : value).tinted(ink));
        entries.push_back(n(w).tinted(wInk));
        return entries;
    }
};

/// A 4×4 matrix of symbols, from its rows as they are printed.
Formula symbols(const QString& rows) {
    std::vector<Formula> entries;
    for (const QString& entry : rows.split(' ', Qt::SkipEmptyParts))
        entries.push_back(math(entry));
    return matrix(4, entries);
}

class ChainSteps {
public:
    ChainSteps(const Record& record, const Numbers& numbers)
        : record_(record), screen_(record.state.screen()), code_(record), n(numbers),
          book_{record.casting.convention, numbers}, gl_(record.openGl()),
          flipped_(record.casting.screenY == unproject::ScreenY::Flipped), aspect_(record.casting.aspect) {}

    Step operator()(Stage stage) const {
        switch (stage) {
        case Stage::Click: return click();
        case Stage::Viewport: return viewport();
        case Stage::Ndc: return ndc();
        case Stage::Projection: return projection();
        case Stage::Window: return window();
        case Stage::ViewRay: return viewRay();
        case Stage::ViewMatrix: return view();
        default: return record_.clicked() ? worldRay() : typedRay();
        }
    }

private:
    Step click() const {
        const Vec3& point = record_.link<unproject::ClickPlaced>().point;
        const Formula half = Numbers::fraction(1, 2);
        const Formula row = n(record_.state.pixel.y()) + half;
        Equation y(math("y_s"));
        QString text = Text::tr("The mouse gives a column i and a row j. Direct3D also counts from the top "
                                "left, so just add a half to reach the pixel's centre.");
        if (gl_ && flipped_) {
            y.is(math("H") - (math("j") + half)).is(n(screen_.window.y()) - row);
            text = Text::tr("The mouse gives a column i and a row j from the top. Add a half to reach the "
                            "pixel's centre, and flip y, which in OpenGL runs up.");
        } else {
            y.is(math("j") + half).is(row);
        }
        if (gl_ && !flipped_)
            text =
                Text::tr("The mouse's row is used as it comes, but OpenGL's y runs up, so the ray will leave "
                         "at the mirror image of the click.");
        return {Text::tr("Screen: the centre of the pixel"),
                text,
                {Equation(math("x_s"))
                     .is(math("i") + half)
                     .is(n(record_.state.pixel.x()) + half)
                     .gives(n.decimal(point.x())),
                 y.gives(n.decimal(point.y()))},
                code_.click};
    }

    Step viewport() const {
        const QString rows = gl_ ? "w/2 0 0 x_0+w/2  0 h/2 0 y_0+h/2  0 0 (z_1−z_0)/2 (z_1+z_0)/2  0 0 0 1"
                                 : QString("w/2 0 0 0  0 %1h/2 0 0  0 0 z_1−z_0 0  x_0+w/2 y_0+h/2 z_0 1")
                                       .arg(flipped_ ? "−" : "");
        QString text = Text::tr("Drawing ends with S, which stretches −1…1 over a viewport of w×h pixels at "
                                "(x₀, y₀), and depth over z₀…z₁. Picking must undo it.");
        if (!gl_ && !flipped_)
            text = Text::tr(
                "The minus of −h/2 is missing, so the ray will leave at the mirror image of the click.");
        return {Text::tr("Screen: the viewport matrix"),
                text,
                {Equation(math("S"))
                     .is(symbols(rows))
                     .is(book_.numbers(record_.link<unproject::ViewportUndone>().matrix))},
                code_.ndc};
    }

    Step ndc() const {
        const unproject::ViewportUndone& undone = record_.link<unproject::ViewportUndone>();
        const auto point = [&](const Vec3& value, Ink ink) {
            return book_.vectors({book_.homogeneous(value, 1, ink, Ink::Text)});
        };
        QString text = Text::tr("The inverse of S gives normalised device coordinates. A click has no depth, "
                                "so it is given the near plane's.");
        if (record_.clickNdc.cwiseAbs().maxCoeff() > 1)
            text =
                Text::tr("The click is outside the viewport, so it lands beyond −1…1, and its ray may pick "
                         "what was never drawn.");
        return {Text::tr("NDC: undo the viewport"),
                text,
                {Equation(math(gl_ ? "S^{−1}s" : "sS^{−1}"))
                     .is(book_.apply(book_.numbers(undone.inverse),
                                     point(record_.link<unproject::ClickPlaced>().point, Ink::Text)))
                     .gives(point(undone.ndc, Ink::Ray))},
                code_.ndc};
    }

    Step projection() const {
        const char* perspective = gl_ ? "@p{d/r} 0 0 0  0 @pd 0 0  0 0 (f+n)/(n−f) 2fn/(n−f)  0 0 −1 0"
                                      : "@p{d/r} 0 0 0  0 @pd 0 0  0 0 f/(f−n) 1  0 0 −nf/(f−n) 0";
        const char* orthographic = gl_ ? "@p{2/(rb)} 0 0 0  0 @p{2/b} 0 0  0 0 2/(n−f) (f+n)/(n−f)  0 0 0 1"
                                       : "@p{2/(rb)} 0 0 0  0 @p{2/b} 0 0  0 0 1/(f−n) 0  0 0 n/(n−f) 1";
        const QString text =
            record_.perspective()
                ? Text::tr("P takes the frustum from n = %1 to f = %2 into NDC. Only P₀₀ and P₁₁ "
                           "matter to the ray; the next step finds d and r.")
                : Text::tr("P takes the box from n = %1 to f = %2 into NDC; b is its height and r the aspect "
                           "ratio. Only P₀₀ and P₁₁ matter to the ray.");
        return {Text::tr("View: the projection matrix"),
                text.arg(n.text(record_.lens.nearPlane), n.text(record_.lens.farPlane)),
                {Equation(math("P"))
                     .is(symbols(record_.perspective() ? perspective : orthographic))
                     .is(book_.numbers(record_.link<unproject::ProjectionFound>().matrix))},
                code_.viewRay};
    }

    QString unlessAspectIsWrong(const QString& text) const {
        if (aspect_ == unproject::Aspect::LeftOut)
            return Text::tr("The aspect ratio is left out, as if the window were square, so x is wrong "
                            "everywhere but in the middle column.");
        if (aspect_ == unproject::Aspect::OnYToo)
            return Text::tr(
                "The aspect ratio stretches y too, though the field of view has already fixed the "
                "height, so y is wrong everywhere but in the middle row.");
        return text;
    }

    Step window() const {
        const unproject::WindowMet& met = record_.link<unproject::WindowMet>();
        const Vec3& ndc = record_.link<unproject::ViewportUndone>().ndc;
        const double r = record_.link<unproject::ProjectionFound>().aspect;
        const bool onX = aspect_ != unproject::Aspect::LeftOut;
        const bool onY = aspect_ == unproject::Aspect::OnYToo;
        const auto widened = [&](bool on, double value) {
            return on ? n(r) * n.decimal(value) : n.decimal(value);
        };
        const Formula d = n.decimal(met.distance);
        return {
            Text::tr("View: the projection window"),
            unlessAspectIsWrong(Text::tr("At the distance d, the camera sees a window that is 2 high and 2r "
                                         "wide. So NDC, widened by r, is a point Q of that window.")),
            {Equation(math("@pd"))
                 .is(math("'cot'('fov'/2)"))
                 .is(math("'cot' %1°", {n.decimal(record_.lens.fieldOfView / 2)}))
                 .gives(d.tinted(Ink::Accent)),
             Equation(math("r"))
                 .is(math("w/h"))
                 .is(n(screen_.size.x()) / n(screen_.size.y()))
                 .gives(n.decimal(r)),
             Equation(math("@rQ"))
                 .is(tuple({math(onX ? "rx" : "x"), math(onY ? "ry" : "y"), math(gl_ ? "−d" : "d")}))
                 .is(tuple({widened(onX, ndc.x()), widened(onY, ndc.y()), gl_ ? -d : d}))
                 .gives(n.tuple(met.point).tinted(Ink::Ray))},
            code_.viewRay};
    }

    Step viewRay() const {
        const unproject::ProjectionUndone& undone = record_.link<unproject::ProjectionUndone>();
        const Vec3& ndc = record_.link<unproject::ViewportUndone>().ndc;
        const bool perspective = record_.perspective();
        const auto coordinate = [&](int axis, bool widened) {
            const QString name(QChar('x' + axis));
            Equation line(math("@r{" + name + "_v}"));
            if (perspective)
                line.is(math(widened ? "r" + name : name) / math("@pd"));
            return line.is(math(name) / math(widened ? "P_{00}" : "P_{11}"))
                .is(n.decimal(ndc[axis]) / n.decimal(undone.divisors[axis]))
                .gives(n.decimal((perspective ? undone.ray.direction : undone.ray.origin)[axis])
                           .tinted(Ink::Ray));
        };
        return {perspective ? Text::tr("View: similar triangles") : Text::tr("View: parallel rays"),
                unlessAspectIsWrong(
                    perspective
                        ? Text::tr("The ray runs from the eye through Q. Shrink that triangle from depth "
                                   "d to depth 1, and its sides are the ray's direction.")
                        : Text::tr("Orthographic rays all run straight ahead, so undoing the projection "
                                   "gives the ray's origin, and not its direction.")),
                {coordinate(0, aspect_ != unproject::Aspect::LeftOut),
                 coordinate(1, aspect_ == unproject::Aspect::OnYToo)},
                code_.viewRay};
    }

    Step view() const {
        const unproject::ViewUndone& undone = record_.link<unproject::ViewUndone>();
        return {Text::tr("World: the view matrix"),
                gl_ ? Text::tr("V takes the world into view space. The columns of its inverse are just the "
                               "camera's right, up and backward axes, and the eye.")
                    : Text::tr("Direct3D is left-handed, so every z of the scene is negated. The rows of V's "
                               "inverse are the camera's right, up and forward axes, and the eye."),
                {Equation(math("V")).is(book_.numbers(undone.matrix)),
                 Equation(math("V^{−1}")).gives(book_.numbers(undone.inverse))},
                code_.worldRay};
    }

    Step worldRay() const {
        const unproject::ViewUndone& undone = record_.link<unproject::ViewUndone>();
        return {
            Text::tr("World: the ray"),
            Text::tr("The origin O is a point, with w = 1, so it is turned and moved. The direction D has "
                     "w = 0, so it is only turned."),
            {explainTransform({"O_v", "D_v", "V^{−1}", undone.inverse,
                               record_.link<unproject::ProjectionUndone>().ray, undone.ray},
                              book_.convention, n)},
            code_.worldRay};
    }

    Step typedRay() const {
        const Ray ray = record_.written(record_.ray);
        return {
            Text::tr("The ray as given"),
            gl_ ? Text::tr("It is already in world space, and t counts in lengths of D.")
                : Text::tr("It is already in world space. Direct3D is left-handed, so every z of the scene "
                           "is negated."),
            {Equation(math("O + @r{tD}"))
                 .is(math("%1 + @rt%2",
                          {gl_ ? n.column(ray.origin) : n.tuple(ray.origin),
                           (gl_ ? n.column(ray.direction) : n.tuple(ray.direction)).tinted(Ink::Ray)}))},
            code_.worldRay};
    }

    const Record& record_;
    unproject::Screen screen_;
    Listing code_;
    const Numbers& n;
    Book book_;
    bool gl_, flipped_;
    unproject::Aspect aspect_;
};

} // namespace

Equation explainTransform(const RayTransform& transform, Convention convention, const Numbers& n) {
    const Book book{convention, n};
    const auto names = [&](const QString& origin, const QString& direction) {
        return book.vectors({{math(origin)}, {math(direction).tinted(Ink::Ray)}});
    };
    const auto values = [&](const Ray& ray) {
        return book.vectors({book.homogeneous(ray.origin, 1, Ink::Text),
                             transform.directionAsPoint
                                 ? book.homogeneous(ray.direction, 1, Ink::Ray, Ink::Bad)
                                 : book.homogeneous(ray.direction, 0, Ink::Ray)});
    };
    return Equation(
               book.apply(math(transform.matrixName), names(transform.fromOrigin, transform.fromDirection)))
        .is(book.apply(book.numbers(transform.matrix), values(transform.from)))
        .gives(values(transform.to));
}

Step explainChain(const Record& record, const Moment& moment, const Numbers& n) {
    return ChainSteps(record, n)(moment.stage);
}

} // namespace barylab::picking_lesson
