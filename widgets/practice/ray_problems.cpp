#include "widgets/practice/ray_problems.h"

namespace barylab {

std::vector<Equation> givenRay(const Ray& ray, int axes) {
    const Numbers n;
    return {Equation(math("O")).is(n.tuple(ray.origin.head(axes))),
            Equation(math("@rD")).is(n.tuple(ray.direction.head(axes)))};
}

void markAsSchematic(Figure& figure) {
    figure.text(figure.area().bottomRight() - QPointF(4, 2), Text::tr("Schematic: not these numbers"),
                {{Face::Sans, 10}, Ink::Muted, Qt::AlignRight | Qt::AlignBottom});
}

void sketchRay(Figure& figure) {
    const QPointF origin = inSketch(figure, 24, 140);
    const QPointF direction(48, -24);
    figure.line(origin + direction, origin + 1.9 * direction, {Ink::Ray, 1, Stroke::Dashed});
    figure.arrow(origin, origin + direction, {Ink::Ray, 2});
    figure.marker(origin, Ink::Ray);
    figure.label(origin, math("O"), {{0, 1}, 17, Ink::Text, 6});
    figure.label(origin + direction / 2, math("D"), {{-1, -2}, 17, Ink::Ray, 6});
    markAsSchematic(figure);
}

} // namespace barylab
