#include "widgets/lessons/shadows/record.h"

namespace barylab::shadows {

Plot plotOf(const Record& record, const Moment& /*moment*/) {
    const State& state = record.state;
    const auto [first, last] = record.plottedColumns();
    const whitted::Screen screen(state.camera, state.resolution);
    Plot plot{.title = Text::tr("Visibility along row %1").arg(state.pixel.y()),
              .x = {first - 0.5, last + 0.5},
              .y = {-0.1, 1.1},
              .cursor = state.pixel.x()};
    const auto follow = [&, first = first, last = last](shadow::Method method, Plot::Curve curve) {
        shadow::Options options = record.options;
        options.method = method;
        for (int x = first; x <= last; ++x)
            curve.points.emplace_back(x,
                                      shadow::shadePixel(*record.world, screen, {x, state.pixel.y()}, options)
                                          .visibility.value_or(std::numeric_limits<double>::quiet_NaN()));
        plot.curves.push_back(std::move(curve));
    };
    if (record.isArea())
        follow(shadow::Method::Area, {Text::tr("Area light"), Ink::Light});
    else
        follow(shadow::Method::Map, {Text::tr("Shadow map"), Ink::C});
    follow(shadow::Method::Ray, {Text::tr("Shadow ray"), Ink::Ray, {}, true});
    if (record.pixel.visibility)
        plot.dots.push_back({{*plot.cursor, *record.pixel.visibility}, Ink::Accent});
    return plot;
}

} // namespace barylab::shadows
