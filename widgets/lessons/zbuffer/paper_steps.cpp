// Surfaces, the sight line and roots, as a student finds them on paper.
#include "widgets/lessons/zbuffer/steps.h"

namespace barylab::zbuffer {
namespace {

Formula axisSymbol(int axis) {
    return math(QString(QChar('x' + axis)));
}

/// (x − c)², written as by hand when c is zero or negative.
Formula squaredOffset(const Numbers& n, const Formula& x, double centre) {
    const Formula offset = centre == 0 ? x : centre > 0 ? x - n.decimal(centre) : x + n.decimal(-centre);
    return power(offset, n(2));
}

} // namespace

Step Explainer::surface() const {
    const Object& object = record_.scene().objects[moment_.index];
    const history::ObjectBegun& drawn = record_.begun(moment_.index);
    Step step{Text::tr("%1: %2").arg(record_.nameOf({moment_.index}), Text::tr("its equation"))};
    if (isRoundSphere(object)) {
        const auto term = [&](int axis) { return squaredOffset(n, axisSymbol(axis), object.position[axis]); };
        const Formula radius = n.decimal(std::abs(object.scale.x()));
        step.text = Text::tr("A sphere is the points at distance r from its centre C.");
        step.lines = {Equation(math("C = %1, r = %2", {n.tuple(object.position), radius})),
                      Equation(term(0) + term(1) + term(2)).gives(power(radius, n(2)))};
    } else if (isUprightBox(object)) {
        const Eigen::AlignedBox3d box = extentOf(object);
        step.text = Text::tr("A box has six faces: on each, one coordinate is at a bound and the other two "
                             "lie within theirs.");
        for (int axis = 0; axis < 3; ++axis)
            step.lines.push_back(Equation(coordinate(box.min()[axis]))
                                     .then("≤", axisSymbol(axis))
                                     .then("≤", coordinate(box.max()[axis])));
    } else if (object.shape == Shape::ExactSphere) {
        step.text = Text::tr("An ellipsoid is the unit sphere, placed by its model matrix M.");
        step.lines = {
            Equation(math("%1 = 1, M", {power(length(math("M^{−1} P")), n(2))})).is(n.matrix(drawn.model))};
    } else {
        step.text =
            Text::tr("It is %1 triangles placed by M, each in the plane through its vertex A with normal n.")
                .arg(drawn.end - drawn.first);
        step.lines = {Equation(math("@nn · (P − @aA) = 0, M")).is(n.matrix(drawn.model))};
    }
    return step;
}

Step Explainer::sightLine() const {
    const history::PixelPosed& posed = record_.posed();
    const Ray& line = posed.sightLine;
    const QString title =
        Text::tr("The sight line of pixel (%1, %2)").arg(posed.pixel.x()).arg(posed.pixel.y());
    if (!record_.byHeight())
        return {title,
                Text::tr("The pixel shows the first surface along this line; t is the distance in front of "
                         "the camera."),
                {Equation(math("P(t)"))
                     .is(math("O + t@rD"))
                     .is(math("%1 + t%2", {n.column(state_.tidy(line.origin)),
                                           n.column(line.direction).tinted(Ink::Ray)}))}};
    // Counted from the middle pixel, which is how exercises place their screen.
    const Vec2i middle = state_.resolution / 2;
    const Vec3 base = state_.tidy(rayThroughPixel(state_.camera, middle, state_.resolution).origin);
    Step step{
        title,
        Text::tr(
            "The view is orthographic down −z, so the pixel fixes x and y, and only z is left to find.")};
    for (int axis = 0; axis < 2; ++axis) {
        Formula worked = axis == 0 ? n(posed.pixel.x()) - n(middle.x()) : n(middle.y()) - n(posed.pixel.y());
        if (state_.pixelSize() != 1)
            worked = worked * n.decimal(state_.pixelSize());
        if (base[axis] != 0)
            worked = worked + n.decimal(base[axis]);
        step.lines.push_back(Equation(axisSymbol(axis)).is(worked).gives(coordinate(line.origin[axis])));
    }
    return step;
}

QString Explainer::rootTaken() const {
    const auto& roots = visit_->find<history::SphereSolved>()->equation.roots;
    if (!roots)
        return Text::tr("No real number has a negative square, so the line misses this sphere.");
    if (!visit_->tested())
        return Text::tr("The line meets the sphere, but clipping or culling leaves neither root.");
    if ((*roots)[0] == (*roots)[1])
        return Text::tr("The two roots are one: the line just touches the sphere.");
    return visit_->tested()->distance == (*roots)[0]
               ? Text::tr("The line goes in and comes out, and the root nearer to the eye is the one that "
                          "can be seen.")
               : Text::tr("The nearer root is clipped or culled, so the inside of the far half is seen.");
}

Step Explainer::sphereHeights() const {
    const auto& solved = *visit_->find<history::SphereSolved>();
    const Object& object = record_.scene().objects[solved.object];
    const Vec3& centre = object.position;
    const Vec3& origin = record_.posed().sightLine.origin;
    const Formula room = coordinate(solved.equation.halfChordSquared);
    Equation squared(squaredOffset(n, axisSymbol(2), centre.z()));
    squared
        .is(power(n.decimal(std::abs(object.scale.x())), n(2)) -
            squaredOffset(n, coordinate(origin.x()), centre.x()) -
            squaredOffset(n, coordinate(origin.y()), centre.y()))
        .is(room);
    Step step{about(Text::tr("the roots")), rootTaken()};
    if (!solved.points) {
        step.lines = {squared.then("<", n(0)).verdict(false, Text::tr("miss"))};
        return step;
    }
    step.lines = {squared};
    for (int i = 0; i < 2; ++i) {
        const Formula half = squareRoot(room);
        const Formula middle = n.decimal(centre.z());
        const Formula z = coordinate((*solved.points)[i].z());
        Equation root(math(i == 0 ? "z_1" : "z_2"));
        root.is(centre.z() == 0 ? (i == 0 ? half : -half) : (i == 0 ? middle + half : middle - half));
        const bool taken = visit_->tested() && visit_->tested()->distance == (*solved.equation.roots)[i];
        step.lines.push_back(taken ? root.gives(z).verdict(true, Text::tr("hit")) : root.is(z));
    }
    return step;
}

Step Explainer::sphereEquation() const {
    const auto& solved = *visit_->find<history::SphereSolved>();
    const Formula origin = n.tuple(solved.localRay.origin);
    const Formula direction = n.tuple(solved.localRay.direction).tinted(Ink::Ray);
    return {about(Text::tr("the line in its equation")),
            Text::tr(
                "M⁻¹ takes the sight line to O′ + tD′ beside the unit sphere, which gives at² + bt + c = 0."),
            {Equation(math("a = @r{D′} · @r{D′}"))
                 .is(dot(direction, direction))
                 .gives(n.decimal(solved.equation.a)),
             Equation(math("b = 2 O′ · @r{D′}"))
                 .is(n(2) * dot(origin, direction))
                 .gives(n.decimal(solved.equation.b)),
             Equation(math("c = O′ · O′ − 1"))
                 .is(dot(origin, origin) - n(1))
                 .gives(n.decimal(solved.equation.c))}};
}

Step Explainer::sphereRoots() const {
    const auto& equation = visit_->find<history::SphereSolved>()->equation;
    const Formula a = n.decimal(equation.a);
    const Formula b = n.decimal(equation.b);
    const Formula discriminant = n.decimal(equation.discriminant);
    Equation first(math("Δ = b^2 − 4ac"));
    first.is(power(b, n(2)) - n(4) * a * n.decimal(equation.c)).is(discriminant);
    if (!equation.roots)
        return {about(Text::tr("the roots")),
                rootTaken(),
                {first.then("<", n(0)).verdict(false, Text::tr("miss"))}};
    const Formula root = squareRoot(discriminant);
    return {about(Text::tr("the roots")),
            rootTaken(),
            {first, Equation(math("t"))
                        .is(tuple({-b - root, -b + root}) / (n(2) * a))
                        .gives(n.tuple(Vec2(equation.roots->data())))}};
}

Step Explainer::boxRoots() const {
    const Eigen::AlignedBox3d box = extentOf(record_.scene().objects[moment_.index]);
    const Vec3 at = state_.tidy(record_.posed().sightLine.origin);
    Step step{Text::tr("%1: %2").arg(record_.nameOf({moment_.index}), Text::tr("the roots"))};
    bool within = true;
    bool onEdge = false;
    for (int axis = 0; axis < 2; ++axis) {
        const double low = state_.tidy(box.min()[axis]);
        const double high = state_.tidy(box.max()[axis]);
        const Formula value = math("%1 %2", {axisSymbol(axis), n.equalTo(at[axis])});
        const bool inside = at[axis] >= low && at[axis] <= high;
        Equation line = inside ? Equation(n.decimal(low)).then("≤", value).then("≤", n.decimal(high))
                        : at[axis] < low ? Equation(value).then("<", n.decimal(low))
                                         : Equation(value).then(">", n.decimal(high));
        step.lines.push_back(line.verdict(inside, inside ? Text::tr("inside") : Text::tr("miss")));
        within = within && inside;
        onEdge = onEdge ||
                 std::min(std::abs(at[axis] - low), std::abs(at[axis] - high)) < state_.pixelSize() / 256;
    }
    std::vector<double> heights;
    for (const history::DepthTested& fragment : record_.result.fragments)
        if (fragment.id.object == moment_.index)
            heights.push_back(fragment.point.z());
    std::ranges::sort(heights, std::greater{});
    if (heights.size() == 2)
        step.lines.emplace_back(
            math("z_1 = %1, z_2 = %2", {coordinate(heights[0]).bold(), coordinate(heights[1])}));
    else if (!heights.empty())
        step.lines.push_back(Equation(math("z")).gives(coordinate(heights[0])));

    if (!heights.empty())
        step.text =
            Text::tr("x and y are within the box's bounds, so the line crosses its faces of constant z.");
    else if (!within)
        step.text =
            Text::tr("The line can meet the box only if both x and y are within its bounds, so it misses.");
    else if (onEdge)
        step.text = Text::tr(
            "The line runs down a right or bottom side, which the top-left rule leaves out of the box.");
    else
        step.text = Text::tr("The line crosses the box, but clipping or culling leaves neither face.");
    return step;
}

Step Explainer::planeRoot() const {
    const auto& triangle = *visit_->find<history::TriangleTransformed>();
    const history::DepthTested& fragment = *visit_->tested();
    const Ray& line = record_.posed().sightLine;
    const Formula normal = n.tuple(triangle.faceNormal).tinted(Ink::Normal);
    const Formula worked = dot(normal, point(triangle.world[0]) - point(line.origin)) /
                           dot(normal, n.tuple(line.direction).tinted(Ink::Ray));
    return {
        about(Text::tr("the root")),
        Text::tr("The pixel lies in this triangle, so P(t) goes into its plane's equation, n·(P − A) = 0."),
        {Equation(math("t")).is(worked).gives(coordinate(fragment.distance)),
         Equation(math("P = O + t@rD")).gives(point(fragment.point))}};
}

Step Explainer::miss() const {
    const history::ObjectBegun& drawn = record_.begun(moment_.index);
    return {
        Text::tr("%1: %2").arg(record_.nameOf({moment_.index}), Text::tr("the roots")),
        Text::tr("Of its %1 triangles, none that is drawn lies over the pixel.").arg(drawn.end - drawn.first),
        {Equation(words(Text::tr("roots"))).is(n(0)).verdict(false, Text::tr("miss"))}};
}

Step Explainer::nearest() const {
    constexpr std::size_t mostShown = 6;
    std::vector<history::DepthTested> sorted = record_.result.fragments;
    std::ranges::stable_sort(sorted, {}, &history::DepthTested::distance);
    const bool byHeight = record_.byHeight();
    const auto valueOf = [&](const history::DepthTested& e) {
        return state_.tidy(byHeight ? e.point.z() : e.distance);
    };
    const auto named = [&](const history::DepthTested& e) {
        const Formula value = n.decimal(valueOf(e));
        return math("%1 %2", {e.id == visit_->id ? value.bold() : value,
                              words("(" + record_.nameOf({e.id.object}) + ")").tinted(Ink::Muted)});
    };
    Equation order(math(byHeight ? "z" : "t"));
    order.then(":", named(sorted.front()));
    for (std::size_t i = 1; i < std::min(sorted.size(), mostShown); ++i)
        order.then(valueOf(sorted[i]) == valueOf(sorted[i - 1]) ? "="
                   : byHeight                                   ? ">"
                                                                : "<",
                   named(sorted[i]));

    QString text =
        byHeight ? Text::tr("The eye looks down from above, so the Z-buffer keeps the largest z.")
                 : Text::tr("The Z-buffer keeps the root nearest to the eye, which has the smallest t.");
    if (valueOf(*visit_->tested()) != valueOf(sorted.front()))
        text = record_.options.depth.test == raster::DepthTest::Nearer
                   ? Text::tr(
                         "The buffer has too few bits to tell the roots apart, so a farther one has stayed.")
                   : Text::tr("The nearest root should win, but this depth test keeps another.");
    return {Text::tr("The nearest point: %1").arg(record_.nameOf({visit_->id.object})),
            text,
            {order, Equation(math("P")).gives(point(visit_->tested()->point))}};
}

} // namespace barylab::zbuffer
