#include "widgets/lessons/antialiasing/solution.h"

#include "core/trace/observer.h"
#include "widgets/figure/figure.h"
#include "widgets/parameters/json.h"

#include <bit>

namespace barylab::antialiasing {
namespace {

aa::Options optionsFor(Method method, int samples, const Mistakes& on) {
    return {method == Method::OneSample ? 1 : samples,
            method == Method::Supersampling ? aa::ShadingRate::PerSample : aa::ShadingRate::PerPixel,
            on.contains("samples-in-a-row") ? aa::SamplePattern::OneRow : aa::SamplePattern::Standard,
            on.contains("one-depth") ? aa::DepthRate::PerPixel : aa::DepthRate::PerSample,
            on.contains("no-gamma")            ? aa::Resolve::Encoded
            : on.contains("coverage-as-alpha") ? aa::Resolve::Blended
                                               : aa::Resolve::Light};
}

constexpr auto triangleOf = [](const auto& event) {
    if constexpr (requires { event.triangle; })
        return event.triangle;
    else
        return -1;
};

/// Within a triangle, steps go by sample. What is done once for the pixel comes after them all.
template <class Event>
StepKey keyOf(const Event& event) {
    const int kind = static_cast<int>(event.index());
    const int triangle = std::visit(triangleOf, event);
    if (triangle < 0)
        return {kind == 0 ? 0 : 2, 0, 0, kind};
    const auto sampleOf = [](const auto& held) {
        if constexpr (requires { held.sample; })
            return held.sample < 0 ? aa::maxSamples : held.sample;
        else
            return aa::maxSamples;
    };
    return {1, triangle, std::visit(sampleOf, event), kind};
}

QJsonArray samplesAsJson(const std::vector<aa::SampleEvent>& events) {
    const auto* placed = firstEvent<aa::SamplesPlaced>(events);
    QJsonArray samples;
    for (const aa::SampleHeld& held : aa::samplesAfter(events))
        samples.append(QJsonObject{{"position", jsonArray(placed->points[samples.size()])},
                                   {"triangle", held.triangle ? QJsonValue(*held.triangle) : QJsonValue()},
                                   {"depth", held.depth},
                                   {"color", jsonArray(held.colour)}});
    return samples;
}

class AntialiasingSolution : public Solution {
public:
    AntialiasingSolution(const State& state, const Mistakes& mistakes) : record_(state, mistakes) {}

    int stepCount() const override {
        return static_cast<int>(record_.byArea() ? record_.areaEvents.size() : record_.sampleEvents.size());
    }
    StepKey key(int step) const override {
        return record_.byArea() ? keyOf(record_.areaEvents[step]) : keyOf(record_.sampleEvents[step]);
    }
    Step step(int step, const Numbers& numbers) const override { return explainStep(record_, step, numbers); }
    QStringList pseudocode() const override { return pseudocodeFor(record_); }
    void paint(Figure& figure, int step) const override { paintFigure(figure, record_, step); }
    QImage buffer(int /*step*/) const override {
        return toQImage(record_.picture(record_.state.method).packed());
    }

    std::optional<Plot> plot(int /*step*/, const Numbers& /*numbers*/) const override {
        Plot plot{.title = Text::tr("Error, against samples a pixel"), .x = {0, 8.5}, .y = {0, 1}};
        plot.curves = {{Text::tr("Supersampling"), Ink::Light}, {"MSAA", Ink::Accent, {}, true}};
        for (const int samples : {1, 2, 4, 8})
            for (int i = 0; i < 2; ++i) {
                const Method method = i == 0 ? Method::Supersampling : Method::Msaa;
                plot.curves[i].points.emplace_back(samples, record_.picture(method, samples).error);
                plot.dots.push_back({plot.curves[i].points.back(), plot.curves[i].tint});
            }
        if (!record_.byArea())
            plot.cursor = record_.options.samples;
        plot.fitY();
        return plot;
    }

    QJsonObject result() const override {
        const Picture& picture = record_.picture(record_.state.method);
        const auto* sampled = firstEvent<aa::PixelResolved>(record_.sampleEvents);
        const auto errors = [&](Method method) {
            QJsonArray list;
            for (const int samples : {1, 2, 4, 8})
                list.append(record_.picture(method, samples).error);
            return list;
        };
        return {{"pixel", QJsonArray{record_.pixel.x(), record_.pixel.y()}},
                {"color", jsonArray(sampled ? sampled->mean : record_.truth().mean)},
                {"levels", jsonArray(levelsOf(sampled ? sampled->shown : record_.truth().shown))},
                {"exact_color", jsonArray(record_.truth().mean)},
                {"samples", samplesAsJson(record_.sampleEvents)},
                {"shadings", sampled ? QJsonValue(picture.shadings) : QJsonValue()},
                {"bytes", sampled ? QJsonValue(picture.bytes) : QJsonValue()},
                {"error", picture.error},
                {"errors", QJsonObject{{"msaa", errors(Method::Msaa)},
                                       {"supersampling", errors(Method::Supersampling)}}}};
    }

private:
    Record record_;
};

} // namespace

Image<Argb> Picture::packed() const {
    Image<Argb> image(shown.width(), shown.height());
    for (int y = 0; y < shown.height(); ++y)
        for (int x = 0; x < shown.width(); ++x)
            image(x, y) = toQColor(shown(x, y)).rgb();
    return image;
}

Record::Record(const State& given, const Mistakes& mistakes)
    : state(given), pixel(state.pixel.cwiseMin(state.grid - Vec2i::Ones())),
      drawing(state.grid, state.triangles, state.background),
      options(optionsFor(state.method, state.sampleCount(), mistakes)),
      areaEvents(aa::replayByArea(drawing, pixel)) {
    if (!byArea())
        sampleEvents = aa::replaySampled(drawing, pixel, options);
    exact_.shown = aa::drawByArea(drawing);
    const auto draw = [&](Method method, int samples) {
        Picture drawn{aa::drawSampled(drawing, optionsFor(method, samples, mistakes))};
        drawn.error = aa::errorBetween(drawn.shown, exact_.shown);
        return drawn;
    };
    oneSample_ = draw(Method::OneSample, 1);
    for (int i = 0; i < 3; ++i) {
        msaa_[i] = draw(Method::Msaa, 2 << i);
        supersampled_[i] = draw(Method::Supersampling, 2 << i);
    }
}

const Picture& Record::picture(Method method, int samples) const {
    if (method == Method::Exact)
        return exact_;
    if (method == Method::OneSample || samples == 1)
        return oneSample_;
    return (method == Method::Msaa ? msaa_
                                   : supersampled_)[std::countr_zero(static_cast<unsigned>(samples)) - 1];
}

int Record::triangleAt(int step) const {
    return byArea() ? std::visit(triangleOf, areaEvents[step]) : std::visit(triangleOf, sampleEvents[step]);
}

QString methodName(Method method, int samples) {
    switch (method) {
    case Method::OneSample: return Text::tr("One sample");
    case Method::Msaa: return QString("MSAA %1×").arg(samples);
    case Method::Supersampling: return Text::tr("Supersampling %1×").arg(samples);
    default: return Text::tr("Exact area");
    }
}

Vec3 levelsOf(const Rgb& shown) {
    return Vector3<int>(toByte(shown.x()), toByte(shown.y()), toByte(shown.z())).cast<double>();
}

std::shared_ptr<const Solution> solve(const State& state, const Mistakes& mistakes) {
    return std::make_shared<AntialiasingSolution>(state, mistakes);
}

} // namespace barylab::antialiasing
