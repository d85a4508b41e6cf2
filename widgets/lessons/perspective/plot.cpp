#include "widgets/lessons/perspective/solution.h"

namespace barylab::perspective {

/// While the steps interpolate them, the two straight lines. Otherwise their quotient, which bends.
std::optional<Plot> plotOf(const Record& record, const Moment& moment) {
    if (record.scanline.empty())
        return {};
    const int axis = record.state.axis();
    const Stage stage = moment.stage;
    const QString attribute = axis == 0 ? "a₁" : "a₂";
    const bool straight = stage >= Stage::DivideVertices && stage <= Stage::OverW;
    const QString subject = straight ? Text::tr("Straight lines") : attribute;
    Plot plot{.title = axis == 0 ? Text::tr("%1 along row %2").arg(subject).arg(record.pixel.y())
                                 : Text::tr("%1 down column %2").arg(subject).arg(record.pixel.x()),
              .x = {record.scanline.front().pixel[axis] - 1.0, record.scanline.back().pixel[axis] + 1.0},
              .y = {0, straight ? 0.0 : 1.0},
              .cursor = record.pixel[axis]};
    const auto add = [&](Plot::Curve curve, const auto& value) {
        for (const Probes& probes : record.scanline)
            curve.points.emplace_back(probes.pixel[axis], value(probes));
        if (record.at)
            plot.dots.push_back({QPointF(record.pixel[axis], value(*record.at)), curve.tint});
        plot.curves.push_back(std::move(curve));
    };
    if (straight) {
        add({"1/w", Ink::Light}, [](const Probes& p) { return p.chosen.fragment.inverseW; });
        add({attribute + "/w", Ink::Normal, {}, true},
            [&](const Probes& p) { return p.chosen.fragment.overW[axis]; });
    } else {
        add({Text::tr("Correct"), correctInk},
            [&](const Probes& p) { return p.correct.fragment.attribute[axis]; });
        add({rivalName(record), rivalInk, {}, true},
            [&](const Probes& p) { return record.rival(p).fragment.attribute[axis]; });
    }
    plot.fitY();
    return plot;
}

} // namespace barylab::perspective
