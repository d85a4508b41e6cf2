#include "core/geometry/bvh.h"
#include "widgets/lessons/picking/steps.h"

namespace barylab::picking_lesson {
namespace {

class SearchSteps {
public:
    SearchSteps(const Record& record, const Moment& moment, const Numbers& numbers)
        : record_(record), moment_(moment), options_(record.options), code_(record), n(numbers) {}

    Step explain() const {
        switch (moment_.stage) {
        case Stage::Skipped: return skipped();
        case Stage::Local: return local();
        case Stage::Probe:
            return std::visit([this](const auto& what) { return probe(what); },
                              visit().probes[moment_.probe].what);
        case Stage::Object: return object();
        case Stage::Nearest: return record_.hit ? nearest() : miss();
        default: return cost();
        }
    }

private:
    const Visit& visit() const { return record_.visits[moment_.index]; }
    QString name() const { return objectTitle(record_.scene(), visit().found.object); }
    Formula distance(double t) const { return n.decimal(t).tinted(Ink::Ray); }
    Equation counted(const QString& what, double count) const {
        return Equation(words(what)).gives(n(count));
    }
    static Equation noHit() { return Equation(math("@rt")).is(math("∞")).verdict(false, Text::tr("missed")); }

    Formula entriesOf(const std::vector<Volume>& boxes) const {
        std::vector<double> entries;
        for (const Volume& box : boxes)
            if (box.entry)
                entries.push_back(*box.entry);
        std::ranges::sort(entries);
        std::vector<Formula> shown;
        for (std::size_t i = 0; i < std::min<std::size_t>(entries.size(), bvh::width); ++i)
            shown.push_back(distance(entries[i]));
        if (shown.size() < entries.size())
            shown.push_back(math("…"));
        return shown.size() == 1 ? shown.front() : tuple(shown);
    }

    Step skipped() const {
        return {Text::tr("%1: skipped").arg(name()),
                Text::tr("It is hidden, so it was not drawn, and a click must not pick it even where the ray "
                         "passes through it."),
                {Equation(words(Text::tr("tests"))).gives(n(0)).verdict(false, Text::tr("not shown"))},
                code_.skip};
    }

    Step local() const {
        using picking::LocalDirection;
        const picking::RayLocalised& local = visit().local;
        const auto mesh = meshOf(record_.scene().objects[local.object]);
        QString text =
            mesh ? Text::tr("The inverse of its model matrix M brings the ray to the mesh. That is 2 "
                            "products, where moving its vertices into the world would be %1.")
                       .arg(mesh->positions.size())
                 : Text::tr("The inverse of its model matrix M takes the ray into its local space, "
                            "where it is the unit sphere.");
        const bool asPoint = options_.localDirection == LocalDirection::AsPoint;
        std::vector<Equation> lines{explainTransform(
            {"O", "D", "M^{−1}", record_.written(local.worldToLocal), record_.written(local.given),
             record_.written(Ray{local.localRay.origin, local.transformedDirection}), asPoint},
            record_.casting.convention, n)};
        if (options_.localDirection == LocalDirection::Renormalised) {
            text = Text::tr("The local direction is then divided by its length of %1, so t will be in the "
                            "object's own units.")
                       .arg(n.text(local.transformedDirection.norm()));
        } else if (asPoint) {
            text =
                Text::tr("D is given w = 1, like a point, so the object's position is taken off it, and the "
                         "ray swings aside.");
        } else if (local.given != record_.ray) {
            text = Text::tr("O and D still hold the last object's local ray, so its transform and this one "
                            "pile up.");
        }
        return {Text::tr("%1: into local space").arg(name()), text, lines, code_.local};
    }

    Step probe(const Probe::Bound& bound) const {
        const Volume& volume = bound.volume;
        const auto* sphere = std::get_if<Sphere>(&volume.shape);
        std::vector<Equation> lines;
        if (sphere) {
            lines = {Equation(math("C")).is(n.tuple(record_.written(sphere->center))),
                     Equation(math("r")).is(n.decimal(sphere->radius))};
        } else {
            const Vec3 a = record_.written(std::get<Aabb>(volume.shape).min);
            const Vec3 b = record_.written(std::get<Aabb>(volume.shape).max);
            lines = {Equation(math("'min'")).is(n.tuple(Vec3(a.cwiseMin(b)))),
                     Equation(math("'max'")).is(n.tuple(Vec3(a.cwiseMax(b))))};
        }
        Equation entry(math("@r{t_{'in'}}"));
        lines.push_back(volume.entry ? entry.gives(distance(*volume.entry)).verdict(true, Text::tr("entered"))
                                     : entry.is(math("∞")).verdict(false, Text::tr("rejected")));
        return {(sphere ? Text::tr("%1: its bounding sphere") : Text::tr("%1: its bounding box")).arg(name()),
                (volume.entry
                     ? Text::tr("The ray enters the volume, so it may hit one of the %1 triangles "
                                "inside, and the search must go on.")
                     : Text::tr("The ray misses the volume, so it cannot hit any of the %1 triangles "
                                "inside. One test has spared them all."))
                    .arg(volume.triangles),
                lines, code_.bound};
    }

    Step probe(const Probe::Node& node) const {
        int entered = 0;
        int spared = 0;
        for (const Volume& box : node.boxes) {
            entered += box.entry ? 1 : 0;
            spared += box.entry ? 0 : box.triangles;
        }
        std::vector<Equation> lines{counted(Text::tr("boxes tested"), static_cast<double>(node.boxes.size())),
                                    counted(Text::tr("triangles spared"), spared)};
        Equation entry(math("@r{t_{'in'}}"));
        lines.push_back(
            entered > 0
                ? entry.gives(entriesOf(node.boxes)).verdict(true, Text::tr("%1 entered").arg(entered))
                : entry.is(math("∞")).verdict(false, Text::tr("all rejected")));
        return {Text::tr("%1: the boxes of level %2").arg(name()).arg(node.depth + 1),
                Text::tr("The open box holds smaller ones. Those that the ray misses, or meets only beyond a "
                         "known hit, are rejected; the rest are opened, nearest first."),
                lines, code_.boxes};
    }

    Step probe(const Probe::Passed& passed) const {
        int spared = 0;
        for (const Volume& box : passed.boxes)
            spared += box.triangles;
        return {
            Text::tr("%1: boxes behind the hit").arg(name()),
            Text::tr("These boxes were waiting their turn. The ray enters them only beyond the nearest hit "
                     "so far, so they are never opened."),
            {Equation(math("@r{t_{'in'}}")).is(entriesOf(passed.boxes)).then(">", n.decimal(passed.nearest)),
             counted(Text::tr("triangles spared"), spared)},
            code_.boxes};
    }

    Step probe(const Probe::Triangles& triangles) const {
        const bool leaf = !triangles.leaf.empty();
        return {
            (leaf ? Text::tr("%1: a leaf's triangles") : Text::tr("%1: every triangle")).arg(name()),
            leaf ? Text::tr("This box is a leaf: it holds a few triangles and no boxes, so each of them is "
                            "tested against the ray.")
                 : Text::tr("Möller–Trumbore tests the triangles in the order in which they are stored. "
                            "Each one that is hit is a candidate."),
            {counted(Text::tr("triangles tested"), triangles.count),
             counted(Text::tr("candidates"), triangles.hits)},
            code_.triangles};
    }

    Step probe(const search::CandidateFound& found) const {
        Equation line = Equation(math("@rt")).gives(distance(found.candidate.t));
        const bool tied = found.nearestBefore == found.candidate.t;
        line.then(tied                 ? "="
                  : found.nearestSoFar ? "<"
                                       : ">",
                  found.nearestBefore ? n.decimal(*found.nearestBefore) : math("∞"));
        return {Text::tr("%1: triangle %2 is hit").arg(name()).arg(found.candidate.triangle),
                options_.keep == picking::Keep::FirstHit
                    ? Text::tr("The search stops here, though a nearer triangle may be still to come.")
                    : Text::tr("A ray may pierce a mesh many times and in any order, so each candidate is "
                               "compared with the nearest on this object so far."),
                {line.verdict(found.nearestSoFar,
                              found.nearestSoFar ? Text::tr("nearest so far") : Text::tr("hidden"))},
                code_.keep};
    }

    Step probe(const Probe::Rest& rest) const {
        const Tally& after = visit().after;
        return {
            Text::tr("%1: the rest of the search").arg(name()),
            Text::tr("The search goes on in the same way. An object gets at most %1 steps, so this one sums "
                     "up the rest.")
                .arg(Visit::maxProbes),
            {counted(Text::tr("boxes tested"), after.volumes - rest.before.volumes),
             counted(Text::tr("triangles tested"), after.triangles - rest.before.triangles),
             counted(Text::tr("candidates"), after.candidates - rest.before.candidates)},
            code_.triangles};
    }

    Step object() const {
        const picking::ObjectSearched& found = visit().found;
        if (!found.nearest)
            return {
                Text::tr("%1: missed").arg(name()),
                Text::tr("The ray meets nothing of this object, so the nearest hit so far stays as it was."),
                {noHit()},
                code_.keep};
        const bool reset = options_.keep == picking::Keep::LastObject;
        const Formula best = found.toBeat ? n.decimal(*found.toBeat) : math("∞");
        QString text =
            Text::tr("M turned and stretched D along with the object, so its t is the world's t too, "
                     "and can be compared with the other objects'.");
        if (options_.localDirection == picking::LocalDirection::Renormalised)
            text = Text::tr("The local direction is made a unit vector, so this t is in the object's own "
                            "units, and cannot be compared with another's.");
        if (reset)
            text = Text::tr(
                "The nearest distance was reset for this object, so its hit wins however far away it is.");
        return {Text::tr("%1: against the other objects").arg(name()),
                text,
                {Equation(math("@rt"))
                     .gives(distance(found.nearest->t))
                     .then(found.nearestSoFar ? "<" : "≥", best)
                     .verdict(found.nearestSoFar,
                              found.nearestSoFar ? Text::tr("nearest so far") : Text::tr("hidden"))},
                code_.keep};
    }

    Step nearest() const {
        const bool reset = options_.keep == picking::Keep::LastObject;
        Equation line(math("@rt"));
        std::vector<Formula> distances;
        for (const Visit& made : record_.visits)
            if (made.found.nearest)
                distances.push_back(n.decimal(made.found.nearest->t));
        if (distances.size() > 1)
            line.is(math(reset ? "'last'%1" : "'min'%1", {tuple(distances)}));
        line.gives(distance(record_.hit->t));
        QString text = Text::tr("D was transformed but never rescaled, so t means the same in every object, "
                                "and the least is what the eye sees.");
        if (record_.strays())
            text = Text::tr("This is the nearest hit of the wrong ray, so it need not be under the click.");
        if (options_.localDirection == picking::LocalDirection::Renormalised)
            text = Text::tr("These distances are in different units, so the least need not be the nearest.");
        if (options_.keep == picking::Keep::FirstHit)
            text = Text::tr("The search stopped at its first hit, so anything nearer that comes later in the "
                            "list was never tested.");
        if (reset)
            text = Text::tr("No object was compared with another, so the last in the list that is hit wins.");
        return {Text::tr("Picked: %1").arg(objectTitle(record_.scene(), record_.hit->object)),
                text,
                {line},
                code_.pick};
    }

    Step miss() const {
        return {Text::tr("Nothing is picked"),
                Text::tr("The ray meets no object, so there is no point to light, and the background shows."),
                {noHit()},
                code_.pick};
    }

    QString costText() const {
        switch (options_.search) {
        case picking::Search::EveryTriangle:
            return Text::tr("With no volumes, every triangle is tested, wherever the ray goes.");
        case picking::Search::SphereFirst:
            return Text::tr("A sphere is the cheapest volume to test, but it fits flat things loosely, and "
                            "entering it costs "
                            "all of its triangles.");
        case picking::Search::BoxFirst:
            return Text::tr(
                "A box in local space turns with its object and fits flat things closely, but entering it "
                "still costs all of its triangles.");
        case picking::Search::Bvh: break;
        }
        return Text::tr("Each level of boxes throws most triangles away, so the tests grow only with the "
                        "logarithm of their number.");
    }

    Step cost() const {
        const Tally tally = record_.tallyAt(moment_);
        return {Text::tr("The cost of the search: %1").arg(searchTitle(options_.search)),
                costText(),
                {Equation(words(Text::tr("tests")))
                     .is(words(Text::tr("volumes")) + words(Text::tr("triangles")))
                     .is(n(tally.volumes) + n(tally.triangles))
                     .gives(n(tally.volumes + tally.triangles)),
                 Equation(words(Text::tr("triangles in the scene")))
                     .is(n(static_cast<double>(triangleCount(record_.scene()))))},
                code_.pick};
    }

    const Record& record_;
    const Moment& moment_;
    const picking::Options& options_;
    Listing code_;
    const Numbers& n;
};

} // namespace

Step explainSearch(const Record& record, const Moment& moment, const Numbers& n) {
    return SearchSteps(record, moment, n).explain();
}

} // namespace barylab::picking_lesson
