// The lesson turned round: rays followed from the light, and how few of them make a picture.
#include "core/raytrace/light_paths.h"
#include "widgets/explain/backdrop.h"
#include "widgets/explain/blueprint.h"
#include "widgets/lessons/whitted/record.h"

#include <QJsonObject>

namespace barylab::whitted_lesson {
namespace {

class LightSolution : public Solution {
public:
    LightSolution(const State& state, const Mistakes& mistakes)
        : record_(state, mistakes), state_(record_.state),
          tally_(raytrace::shootFromLight(
              record_.world->geometry, state.camera, state.aspect(),
              {state.world.scene.lights[0].position, state.lightRays, state.eyeRadius})),
          arriving_(static_cast<int>(tally_.arriving.size())) {}

    int stepCount() const override { return Cost + 1; }
    StepKey key(int step) const override { return {0, 0, 0, step}; }
    QImage buffer(int /*step*/) const override { return pictureOf(record_); }

    QStringList pseudocode() const override {
        return {Text::tr("for each ray from the light"), "  " + Text::tr("at each surface that it hits"),
                "    " + Text::tr("scatter it at random"), "    " + Text::tr("if it meets the eye: draw it"),
                Text::tr("repeat until no pixel is empty")};
    }

    Step step(int step, const Numbers& n) const override {
        const auto share = [&](const QString& name, int count) {
            return Equation(words(name))
                .is(n(count) / n(state_.lightRays))
                .gives(n.decimal(1.0 * count / state_.lightRays));
        };
        if (step == Leave)
            return {
                Text::tr("Rays leave the light"),
                Text::tr("This is how light really travels: in all directions, knowing nothing of the eye."),
                {Equation(math("N")).is(n(state_.lightRays))},
                0};
        if (step == Scatter)
            return {Text::tr("Some hit the scene"),
                    Text::tr("Each of these scatters at random, as from a matte surface, up to three times."),
                    {share(Text::tr("hit"), tally_.hitting)},
                    2};
        if (step == Arrive)
            return {Text::tr("Very few reach the eye"),
                    Text::tr("Even with an eye this large, nearly all of the work is thrown away."),
                    {share(Text::tr("seen"), arriving_)},
                    3};
        const Formula pixels = n(state_.resolution.x()) * n(state_.resolution.y());
        const double pixelCount = state_.resolution.prod();
        Equation fromLight(words(Text::tr("from the light")));
        if (arriving_ > 0)
            fromLight.is(pixels * (n(state_.lightRays) / n(arriving_)))
                .then("≈", n(std::round(pixelCount * state_.lightRays / arriving_)).bold());
        else
            fromLight.then(">", pixels * n(state_.lightRays)).verdict(false, Text::tr("none arrived"));
        return {Text::tr("So we trace from the eye"),
                Text::tr("These are the rays needed for one in each pixel. From the eye, not one is wasted."),
                {fromLight, Equation(words(Text::tr("from the eye"))).is(pixels).gives(n(pixelCount))},
                4};
    }

    std::optional<Plot> plot(int step, const Numbers& /*numbers*/) const override {
        return Plot{.title = Text::tr("Rays from the light"),
                    .y = {0, 1.0 * state_.lightRays},
                    .bars = {{Text::tr("sent"), Ink::Light, 1.0 * state_.lightRays},
                             {Text::tr("hit"), Ink::Faint, step >= Scatter ? tally_.hitting : 0.0},
                             {Text::tr("seen"), Ink::Ray, step >= Arrive ? arriving_ : 0.0}}};
    }

    std::shared_ptr<const Blueprint> blueprint() const override {
        return std::make_shared<Blueprint>(blueprintOf(record_));
    }

    QJsonObject result() const override {
        QJsonObject json = resultOf(record_);
        json["from_light"] =
            QJsonObject{{"sent", state_.lightRays}, {"hit", tally_.hitting}, {"seen", arriving_}};
        return json;
    }

    void paint(Figure& figure, int step) const override {
        const QRectF area = figure.area().adjusted(10, 6, -10, -8);
        const double half = std::round(area.height() / 2);
        const double width = std::round(std::min((half - 24) * state_.aspect(), 0.4 * area.width()));
        const QRectF upper(area.topLeft(), QSizeF(width, half - 4));
        const ImagePane film(
            captioned(figure, upper, state_.aspect(),
                      Text::tr("From the light: %1 seen").arg(step >= Arrive ? arriving_ : 0)),
            state_.resolution);
        figure.fillCell(film.rect(), QColor(Qt::black));
        figure.outline(film.rect(), {Ink::Rule});
        for (int i = 0; i < arriving_ && step >= Arrive; ++i) {
            const QPointF at = film(ndcToScreen(tally_.arriving[i].second, state_.resolution.cast<double>()));
            figure.fillCell(QRectF(at - QPointF(1.5, 1.5), QSizeF(3, 3)) & film.rect(), QColor(Qt::white));
        }
        paintPicture(
            figure,
            {captioned(figure, upper.translated(0, half + 4), state_.aspect(), Text::tr("From the eye")),
             state_.resolution},
            record_, state_.options.transparency);

        const SpaceView view = paintOutside(figure, area.adjusted(width + 10, 0, 0, 0), record_);
        for (const raytrace::LightPath& path : tally_.lost)
            paintLost(figure, view, path, step);
        if (const auto eye = view(state_.camera.eye))
            figure.circle(*eye, std::min(state_.eyeRadius / view.unitAt(state_.camera.eye), area.width()),
                          {Ink::Ray, 1.5});
        for (int i = 0; i < std::min(arriving_, mostDrawn) && step >= Arrive; ++i) {
            const raytrace::LightPath& path = tally_.arriving[i].first;
            const Vec3& last = path.points.back();
            for (std::size_t k = 1; k < path.points.size(); ++k)
                edgedLine(figure, view, path.points[k - 1], path.points[k], {Ink::Ray, 1.6});
            edgedArrow(figure, view, last,
                       last + (state_.camera.eye - last).dot(*path.leaving) * *path.leaving, {Ink::Ray, 1.6});
        }
    }

private:
    enum Part { Leave, Scatter, Arrive, Cost };
    static constexpr int mostDrawn = 12;

    static void paintLost(Figure& figure, const SpaceView& view, const raytrace::LightPath& path, int step) {
        const std::size_t known =
            step == Leave ? std::min<std::size_t>(2, path.points.size()) : path.points.size();
        for (std::size_t k = 1; k < known; ++k) {
            view.line(figure, path.points[k - 1], path.points[k], {Ink::Light});
            view.marker(figure, path.points[k], Ink::Light, Marker::Disc, 2.5);
        }
        if (path.leaving && (step > Leave || known == 1))
            view.arrow(figure, path.points.back(),
                       path.points.back() + 0.25 * viewHeight(view.camera()) * *path.leaving,
                       {Tint(Ink::Light).faded(0.6)});
    }

    Record record_;
    const State& state_;
    raytrace::LightTally tally_;
    int arriving_;
};

} // namespace

std::shared_ptr<const Solution> solveFromLight(const State& state, const Mistakes& mistakes) {
    return std::make_shared<LightSolution>(state, mistakes);
}

} // namespace barylab::whitted_lesson
