#include "widgets/lessons/radiosity/record.h"

#include <QtMath>

namespace barylab::radiosity_lesson {
namespace {

std::vector<Moment> momentsOf(const Record& record) {
    std::vector<Moment> moments;
    const auto add = [&](Stage stage, int iteration = 0) {
        const bool inTurn = record.takesTurns(stage);
        for (int patch = 0; patch < (inTurn ? record.room.patchCount() : 1); ++patch)
            moments.push_back({stage, iteration, inTurn ? patch : record.i});
    };
    for (int stage = 0; stage <= static_cast<int>(Stage::Objects); ++stage)
        if (!record.isTyped() || static_cast<Stage>(stage) == Stage::Reciprocity)
            add(static_cast<Stage>(stage));
    if (record.state.show == Show::FormFactors)
        return moments;
    add(Stage::Equation);
    add(Stage::Start);
    for (int iteration = 0; iteration < record.run.iterationCount(); ++iteration)
        add(Stage::Iterate, iteration);
    add(Stage::Result);
    return moments;
}

} // namespace

Record::Record(State given, std::shared_ptr<const Solved> solvedRoom, bool draft)
    : state(std::move(given)), solved(std::move(solvedRoom)), isDraft(draft), run(solved->run),
      f(run.formFactors()), room(f.room()), i(room.patchAt(state.patch)), j(room.patchAt(state.other)),
      sight(f.hemicube().replay(room, i, j)), moments(momentsOf(*this)) {}

bool Record::takesTurns(Stage stage) const {
    if (stage == Stage::Reciprocity || stage == Stage::Result)
        return isTyped();
    return isSmall() && (stage == Stage::Equation || (stage == Stage::Iterate && !shoots()));
}

QString Record::channelName() const {
    return std::array{Text::tr("red"), Text::tr("green"), Text::tr("blue")}.at(channel());
}

Vec2i Record::examplePixel() const {
    if (sight.pixels.empty())
        return Vec2i::Constant(f.hemicube().resolution());
    Vec2 middle = Vec2::Zero();
    for (const Vec2i& pixel : sight.pixels)
        middle += pixel.cast<double>() / static_cast<double>(sight.pixels.size());
    return std::ranges::min(
        sight.pixels, {}, [&](const Vec2i& pixel) { return (pixel.cast<double>() - middle).squaredNorm(); });
}

int Record::iterationsBy(const Moment& moment) const {
    if (moment.stage == Stage::Iterate)
        return moment.iteration + 1;
    return moment.stage == Stage::Result ? run.iterationCount() : 0;
}

QString percent(double share) {
    const double hundredths = 100 * share;
    const int decimals = hundredths > 0 ? std::clamp(2 - qFloor(std::log10(hundredths)), 0, 6) : 0;
    return QString::number(std::max(hundredths, 0.0), 'f', decimals) + " %";
}

} // namespace barylab::radiosity_lesson
