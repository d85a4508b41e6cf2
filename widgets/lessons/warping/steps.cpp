#include "widgets/lessons/warping/record.h"

namespace barylab::warping {
namespace {

enum CodeLine { EachPixel, ToDistance, ToPoint, ToWorld, ToClip, ToScreen, Test, Write, Check };

/// What is left of a 0 after rounding is shown as 0.
template <class Matrix>
Matrix withoutDust(const Matrix& values, double size) {
    return values.unaryExpr([size](double value) { return std::abs(value) < 1e-13 * size ? 0 : value; });
}

class Explainer {
public:
    Explainer(const Record& record, const Numbers& numbers)
        : record_(record), state_(record.state), path_(record.path), n(numbers),
          ink_(sourceInk(state_.followed())) {}

    Step operator()(const Moment& moment) const {
        switch (moment.stage) {
        case Stage::Read: return read();
        case Stage::Distance: return distance();
        case Stage::Ndc: return ndc();
        case Stage::Unproject: return unproject();
        case Stage::World: return world();
        case Stage::NewView: return newView();
        case Stage::Project: return project();
        case Stage::Land: return land();
        case Stage::Shift: return shift();
        case Stage::Arrival: return arrival(record_.arrivals[moment.index]);
        case Stage::Whole: return whole(moment.index);
        case Stage::Compare: break;
        }
        return compare();
    }

private:
    Formula point(const Vec4& value, Ink ink) const {
        const Vec3 place = withoutDust<Vec3>(value.head<3>(), value.head<3>().norm());
        return column(
                   {n.decimal(place.x()), n.decimal(place.y()), n.decimal(place.z()), n.decimal(value.w())})
            .tinted(ink);
    }
    Formula transform(Mat4 matrix) const {
        matrix.leftCols<3>() = withoutDust<Eigen::Matrix<double, 4, 3>>(matrix.leftCols<3>(), 1);
        matrix.col(3).head<3>() = withoutDust<Vec3>(matrix.col(3).head<3>(), matrix.col(3).head<3>().norm());
        return n.matrix(matrix);
    }
    Formula bytes(Argb colour) const { return n.tuple(Vec3(warp::channelsOf(colour).cast<double>())); }
    Formula ofSource(const QString& markup) const { return math(markup).tinted(ink_); }

    Step read() const {
        const Vec2i& pixel = state_.pixel;
        return {
            Text::tr("Read pixel (%1, %2) of the source").arg(pixel.x()).arg(pixel.y()),
            Text::tr("The scene is gone. All that is left of this point is a colour c and a stored depth z."),
            {Equation(math("c")).gives(bytes(record_.source().colour(pixel.x(), pixel.y()))),
             Equation(math("z")).gives(n.decimal(path_.depth))},
            EachPixel};
    }

    Step distance() const {
        const QString title = Text::tr("From depth to distance");
        if (path_.isBackground())
            return {title,
                    Text::tr("Nothing was drawn here. The background counts as infinitely far, so it has a "
                             "direction but no place."),
                    {Equation(math("z")).is(n(path_.depth)).then("⇒", words(Text::tr("background")))},
                    ToDistance};
        const Formula front = n(record_.source().camera.nearPlane);
        const Formula back = n(record_.source().camera.farPlane);
        const Formula z = n.decimal(path_.depth);
        Equation d(ofSource("d"));
        QString text =
            Text::tr("Stored depth follows 1/d between the near plane n and the far plane f, so that "
                     "curve is undone first.");
        if (record_.options.reading == warp::DepthReading::Linear) {
            d.is(math("n + z(f − n)")).is(front + z * (back - front));
            text = Text::tr(
                "The depth is spread evenly from n to f. It really follows 1/d, so this is too far.");
        } else {
            d.is(math("nf") / math("f − z(f − n)")).is(front * back / (back - z * (back - front)));
        }
        return {title, text, {d.gives(n.decimal(path_.distance).tinted(ink_))}, ToDistance};
    }

    Step ndc() const {
        return {
            Text::tr("From the pixel to NDC"),
            Text::tr("The pixel's centre (x, y) is scaled to −1…1. Rows count downwards, so y is flipped."),
            {Equation(math("x_{'ndc'}"))
                 .is(math("2x") / math("W") - n(1))
                 .is(n(2) * n(path_.centre.x()) / n(state_.resolution.x()) - n(1))
                 .gives(n, path_.ndc.x()),
             Equation(math("y_{'ndc'}"))
                 .is(n(1) - math("2y") / math("H"))
                 .is(n(1) - n(2) * n(path_.centre.y()) / n(state_.resolution.y()))
                 .gives(n, path_.ndc.y())},
            ToPoint};
    }

    Step unproject() const {
        const Vec2& divisors = record_.reprojection.divisors;
        Formula symbols = column({math("x_{'ndc'}/P_{00}"), math("y_{'ndc'}/P_{11}"), math("−1")});
        Formula live = column({n.decimal(path_.ndc.x()) / n.decimal(divisors.x()),
                               n.decimal(path_.ndc.y()) / n.decimal(divisors.y()), n(-1)});
        const Formula d = n.decimal(path_.distance).tinted(ink_);
        QString text =
            Text::tr("Undoing the projection gives the pixel's ray at a distance of 1. The point is d "
                     "times as far along it.");
        if (path_.isBackground()) {
            text = Text::tr("Undoing the projection gives the pixel's ray. The background keeps only this "
                            "direction, and takes w = 0.");
        } else if (record_.options.reading == warp::DepthReading::AlongRay) {
            symbols = ofSource("d") / math("|D|") * symbols;
            live = d / n.decimal(path_.direction.norm()) * live;
            text =
                Text::tr("The ray D is made a unit vector first. But d was measured along the axis, so the "
                         "point falls short.");
        } else {
            symbols = ofSource("d") * symbols;
            live = d * live;
        }
        return {Text::tr("Unproject into the source's view space"),
                text,
                {Equation(ofSource("p"))
                     .is(symbols)
                     .is(live)
                     .gives(n.column(Vec3(path_.inSource.head<3>())).tinted(ink_))},
                ToPoint};
    }

    Step world() const {
        return {
            Text::tr("Into the world"),
            path_.isBackground()
                ? Text::tr("With w = 0 the last column drops out: the background turns with a camera, but "
                           "never moves with it.")
                : Text::tr("The inverse of the source's view matrix holds its axes and its eye. It puts the "
                           "point back where it was."),
            {Equation(math("@p{X}"))
                 .is(math("V^{−1}%1", {ofSource("p")}))
                 .is(transform(record_.reprojection.sourceToWorld) * point(path_.inSource, ink_))
                 .gives(point(path_.inWorld, Ink::Accent))},
            ToWorld};
    }

    Step newView() const {
        return {
            Text::tr("Into the new camera's view space"),
            Text::tr("From here on the point is drawn like any vertex, starting with the new view matrix."),
            {Equation(math("@a{q}"))
                 .is(math("V_{'new'}@p{X}"))
                 .is(transform(record_.reprojection.newView) * point(path_.inWorld, Ink::Accent))
                 .gives(point(path_.inNewView, newInk))},
            ToClip};
    }

    Step project() const {
        return {
            Text::tr("Project with the new camera"),
            path_.isBackground()
                ? Text::tr("A direction is projected like a point, and lands on its vanishing point.")
                : Text::tr("The last entry, w, is the distance in front of the new camera. The depth test "
                           "will need it."),
            {Equation(math("P_{'new'}@a{q}"))
                 .is(transform(record_.reprojection.newProjection) * point(path_.inNewView, newInk))
                 .gives(point(path_.clip, Ink::Text))},
            ToClip};
    }

    Step land() const {
        const Formula w = n.decimal(path_.clip.w());
        if (!path_.landing)
            return {Text::tr("Behind the new camera"),
                    Text::tr("Dividing by this w would mirror the point into the picture, so it is dropped."),
                    {Equation(math("w")).is(w).then("≤", n(0)).verdict(false, Text::tr("dropped"))},
                    ToScreen,
                    Text::tr("Is the point in front of the new camera?")};
        const Vec2 clip = withoutDust<Vec2>(path_.clip.head<2>(), path_.clip.w());
        const auto& target = record_.target;
        return {
            target ? Text::tr("It lands in pixel (%1, %2)").arg(target->x()).arg(target->y())
                   : Text::tr("It lands outside the new picture"),
            Text::tr("Divide by w, and scale to pixels. A landing is seldom on a centre, so the pixel that "
                     "holds it is taken."),
            {Equation(math("@a{x_{'new'}}"))
                 .is(math("W") / n(2) * (n(1) + math("x_c") / math("w")))
                 .is(n(state_.resolution.x()) / n(2) * (n(1) + n.decimal(clip.x()) / w))
                 .gives(n.decimal(path_.landing->x()).tinted(newInk)),
             Equation(math("@a{y_{'new'}}"))
                 .is(math("H") / n(2) * (n(1) - math("y_c") / math("w")))
                 .is(n(state_.resolution.y()) / n(2) * (n(1) - n.decimal(clip.y()) / w))
                 .gives(n.decimal(path_.landing->y()).tinted(newInk))},
            ToScreen};
    }

    Step shift() const {
        const Vec2 moved = withoutDust(path_.shift(), 100.0 * state_.resolution.maxCoeff());
        const auto along = [&](int axis, const QString& name) {
            return Equation(math("Δ" + name))
                .is(math("@a{" + name + "_{'new'}} − " + name))
                .is(n.decimal((*path_.landing)[axis]).tinted(newInk) - n.decimal(path_.centre[axis]))
                .gives(n.decimal(moved[axis]));
        };
        const QString title = Text::tr("How far it moved");
        if (!state_.isSidewaysOf(state_.followed()) || path_.isBackground())
            return {title,
                    Text::tr(
                        "Whatever its depth, the pixel lands on the dashed line, which is its own ray as the "
                        "new camera sees it."),
                    {along(0, "x"), along(1, "y")},
                    ToScreen};
        const Formula focal = n(state_.resolution.x()) / n(2) * n(record_.reprojection.divisors.x());
        const Formula b = n.decimal(state_.baseline(state_.followed()));
        return {title,
                Text::tr("After a step b to the side, the shift is the focal length in pixels times b/d: the "
                         "disparity of stereo vision."),
                {along(0, "x"), Equation(math("Δx"))
                                    .is(-(math("W") / n(2) * math("P_{00}") * (math("b") / ofSource("d"))))
                                    .is(-(focal * (b / n.decimal(path_.newDistance).tinted(ink_))))
                                    .gives(n.decimal(moved.x()))},
                ToScreen};
    }

    Formula howFar(double value) const {
        return std::isinf(value) ? words(Text::tr("background")) : n.decimal(value);
    }

    QString reasonFor(const warp::Arrived& arrived) const {
        if (!arrived.stored)
            return Text::tr("Nothing has landed here yet, so its colour and its distance are kept.");
        if (record_.options.test == raster::DepthTest::Off)
            return Text::tr("With no depth test it paints over what was there, however far away it is.");
        if (arrived.origin.source > 0)
            return Text::tr(
                "The second source must be clearly nearer, or two pictures of one surface would fight.");
        return arrived.passed ? Text::tr("It is nearer than what landed here before, so it takes the pixel.")
                              : Text::tr("What landed here before is at least as near, and hides it.");
    }

    Step arrival(const warp::Arrived& arrived) const {
        const warp::Origin& from = arrived.origin;
        const QString title = record_.isChosen(from) ? Text::tr("The chosen pixel (%1, %2) arrives")
                              : from.source == 0     ? Text::tr("Pixel (%1, %2) lands there too")
                                                     : Text::tr("Pixel (%1, %2) of source 2 lands there too");
        Equation test(math("w"));
        if (from.source > 0 && std::isfinite(arrived.distance)) {
            const Formula handicap = n(warp::laterSourceHandicap);
            test = Equation(handicap * math("w")).is(handicap * n.decimal(arrived.distance));
        }
        test.is(howFar(arrived.incoming).tinted(sourceInk(from.source)));
        if (arrived.stored)
            test.then(arrived.incoming < *arrived.stored ? "<" : "≥", howFar(*arrived.stored));
        test.verdict(arrived.passed, arrived.passed ? Text::tr("written") : Text::tr("hidden"));
        return {title.arg(from.pixel.x()).arg(from.pixel.y()),
                reasonFor(arrived),
                {Equation(math("c")).is(bytes(record_.colourOf(from))), test},
                arrived.passed ? Write : Test};
    }

    Step whole(int source) const {
        const int holes = record_.warped->holesAfter[source];
        const Formula all = n(state_.resolution.x()) * n(state_.resolution.y());
        Equation share = Equation(words(Text::tr("holes")) / math("WH"))
                             .is(n(holes) / all)
                             .gives(n.decimal(record_.warped->shareOfHolesAfter(source)));
        if (source == 0)
            return {Text::tr("Warp every pixel"),
                    Text::tr("All the others go the same way. Wherever none of them lands, a hole is left."),
                    {share},
                    EachPixel};
        const int before = record_.warped->holesAfter[source - 1];
        return {
            Text::tr("Warp the second source"),
            Text::tr("The second camera saw behind things from another side, so its pixels fill holes."),
            {Equation(words(Text::tr("filled"))).is(n(before) - n(holes)).gives(n(before - holes)), share},
            EachPixel};
    }

    Step compare() const {
        using warp::Gap;
        const warp::Comparison& found = record_.comparison;
        std::vector<Equation> lines{
            Equation(words(Text::tr("holes")))
                .is(words(Text::tr("hidden")) + words(Text::tr("out of frame")) + words(Text::tr("cracks")))
                .is(n(found.count(Gap::Hidden)).tinted(gapInk(Gap::Hidden)) +
                    n(found.count(Gap::Outside)).tinted(gapInk(Gap::Outside)) +
                    n(found.count(Gap::Crack)).tinted(gapInk(Gap::Crack)))
                .gives(n(record_.warped->holesAfter.back()))};
        if (const auto mean = found.meanError())
            lines.push_back(Equation(words(Text::tr("mean error")))
                                .is(math("Σ|c − c_{'true'}|_{'max'}") / words(Text::tr("filled")))
                                .is(n(static_cast<double>(found.errorSum)) / n(found.count(Gap::None)))
                                .gives(n.decimal(*mean).tinted(Ink::Bad)));
        return {
            Text::tr("Compare with the true picture"),
            Text::tr("Drawing the scene again tells why each hole is there, and how far off the colours are, "
                     "out of 255."),
            lines, Check};
    }

    const Record& record_;
    const State& state_;
    const warp::Path& path_;
    const Numbers& n;
    Ink ink_;
};

} // namespace

Step explainStep(const Record& record, const Moment& moment, const Numbers& numbers) {
    return Explainer(record, numbers)(moment);
}

QStringList pseudocodeOf(const Record& record) {
    return {Text::tr("for each source pixel"),
            " " + Text::tr("d ← distance of z"),
            " " + Text::tr("p ← d · its ray"),
            " X ← V⁻¹·p",
            " v ← Pnew·Vnew·X",
            " " + Text::tr("(x, y) ← pixel of v/w"),
            " " + (record.options.test == raster::DepthTest::Off ? Text::tr("with no test:")
                                                                 : Text::tr("if w < depth[x, y]")),
            "  " + Text::tr("keep w and the colour"),
            Text::tr("compare with the truth")};
}

} // namespace barylab::warping
