#include "widgets/lessons/radiosity/snapshot.h"

namespace barylab::radiosity_lesson {
namespace {

double shadingOf(const radiosity::Face& face) {
    return 0.7 + 0.3 * face.normal.dot(Vec3(0.45, 0.75, -0.48));
}

void colourByFormFactors(Snapshot& shown) {
    const Record& record = shown.record;
    shown.largestFormFactor = record.f.matrix().row(shown.i).maxCoeff();
    shown.colours.resize(record.room.patchCount(), 3);
    for (int j = 0; j < record.room.patchCount(); ++j) {
        const double formFactor = record.f(shown.i, j);
        shown.colours.row(j) = formFactor > 0 ? heatColour(formFactor / shown.largestFormFactor)
                                              : Rgb(0.42, 0.43, 0.46) * shadingOf(record.room.faceOf(j));
    }
    shown.caption = Text::tr("Form factors from patch %1").arg(shown.i + 1);
}

void colourByLight(Snapshot& shown) {
    const Record& record = shown.record;
    const double white = record.state.world.scene.white;
    if (record.state.show == Show::Unshot) {
        const double left = record.run.shareLeft(record.iterationsBy(shown.moment));
        const double gain = std::round(1 / std::clamp(left, 1e-6, 1.0));
        shown.colours = shown.light.unshot * gain / white;
        shown.caption = Text::tr("Unshot light ΔB, × %1").arg(gain, 0, 'f', 0);
        return;
    }
    shown.colours =
        (record.state.ambient ? record.run.withAmbient(shown.light) : shown.light.radiosity) / white;
    shown.caption = Text::tr("Radiosity B on %1 patches").arg(record.room.patchCount());
}

} // namespace

Snapshot::Snapshot(const Record& given, const Moment& when) : record(given), moment(when), i(when.patch) {
    if (moment.stage == Stage::Iterate) {
        radiosity::Iteration iteration = record.run.replay(moment.iteration, i);
        before = std::move(iteration.before);
        light = std::move(iteration.after);
        if (iteration.shooter) {
            j = iteration.shooter->patch;
        } else if (record.isSmall()) {
            const int waiting = record.room.patchCount() - 1 - i;
            light.radiosity.bottomRows(waiting) = before.radiosity.bottomRows(waiting);
        }
    } else {
        light = record.run.lightAfter(record.iterationsBy(moment));
    }
    if (isAboutFormFactors() && moment.stage != Stage::Cut)
        j = record.otherAt(moment);

    if (moment.stage <= Stage::Draw || moment.stage == Stage::Equation) {
        colours = surfaceColours(record);
        caption = Text::tr("Reflectance ρ on %1 patches").arg(record.room.patchCount());
    } else if (isAboutFormFactors()) {
        colourByFormFactors(*this);
    } else {
        colourByLight(*this);
    }
    if (record.isDraft)
        caption = Text::tr("Draft: %1").arg(caption);
}

Rgb heatColour(double share) {
    static const std::array<Rgb, 5> stops{Rgb(0.07, 0.1, 0.27), Rgb(0.11, 0.33, 0.55), Rgb(0.1, 0.6, 0.58),
                                          Rgb(0.56, 0.82, 0.4), Rgb(1, 0.96, 0.6)};
    // The square root spreads out the many small values.
    const double position = std::sqrt(std::clamp(share, 0.0, 1.0)) * (stops.size() - 1);
    const auto below = std::min(static_cast<std::size_t>(position), stops.size() - 2);
    return (stops[below] + (position - static_cast<double>(below)) * (stops[below + 1] - stops[below]))
        .cwiseAbs2();
}

radiosity::Colours surfaceColours(const Record& record) {
    const radiosity::Surfaces& surfaces = record.run.surfaces();
    radiosity::Colours colours = surfaces.reflectance;
    const bool hasLamps = surfaces.emission.rowwise().maxCoeff().minCoeff() == 0; // else all of it glows
    for (int k = 0; k < colours.rows(); ++k)
        if (hasLamps && surfaces.emission.row(k).maxCoeff() > 0)
            colours.row(k) = Rgb(1, 0.9, 0.55);
        else
            colours.row(k) *= shadingOf(record.room.faceOf(k));
    return colours;
}

radiosity::Place placeOf(const radiosity::Room& room, int patch) {
    const radiosity::Patch& p = room.patches()[patch];
    const radiosity::Grid& grid = room.grids()[p.face];
    return {p.face, {(p.column + 0.5) / grid.columns, (p.row + 0.5) / grid.rows}};
}

QRectF paintHeading(Figure& figure, const QRectF& box, const QString& text) {
    figure.keepLabelsOff(figure.heading({box.left(), box.top() + headingHeight / 2 - 1}, text, box.width()));
    return box.adjusted(0, headingHeight, 0, 0);
}

} // namespace barylab::radiosity_lesson
