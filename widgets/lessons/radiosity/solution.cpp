#include "widgets/lessons/radiosity/solution.h"

#include <QJsonArray>
#include <QJsonObject>

namespace barylab::radiosity_lesson {
namespace {

struct Draft {
    int patches, resolution;
};
constexpr Draft quickDraft{100, 24}; // quick enough for every move of a drag
constexpr Draft fineDraft{900, 64};

/// In pixels drawn; a patch has a cost of its own besides.
double costOf(const Layout& layout) {
    const double hemicubes = std::max<double>(layout.patches, static_cast<double>(layout.faces.size()));
    return hemicubes * (3.0 * layout.hemicube.resolution * layout.hemicube.resolution + 4000 + 4 * hemicubes);
}

/// The problem itself, unless the draft would save most of its time.
Problem drafted(const Problem& problem, const Draft& draft) {
    Problem coarse = problem;
    coarse.layout.patches = std::min(coarse.layout.patches, draft.patches);
    coarse.layout.hemicube.resolution = std::min(coarse.layout.hemicube.resolution, draft.resolution);
    constexpr double negligible = 1.5e6;
    return costOf(problem.layout) > std::max(negligible, 2 * costOf(coarse.layout)) ? coarse : problem;
}

template <class Vector>
QJsonArray jsonOf(const Vector& values) {
    QJsonArray array;
    for (int k = 0; k < values.size(); ++k)
        array.append(values[k]);
    return array;
}

template <class Matrix>
QJsonArray jsonRowsOf(const Matrix& values) {
    QJsonArray rows;
    for (int k = 0; k < values.rows(); ++k)
        rows.append(jsonOf(values.row(k)));
    return rows;
}

} // namespace

std::shared_ptr<const Solution> RoomSolution::start(const State& state, const Problem& wanted) {
    auto solved = recall(wanted);
    if (!solved)
        solved = recall(drafted(wanted, fineDraft));
    return std::make_shared<RoomSolution>(state, wanted,
                                          solved ? solved : solveWholly(drafted(wanted, quickDraft)), 0);
}

RoomSolution::RoomSolution(const State& state, Problem wanted, const std::shared_ptr<const Solved>& solved,
                           double measured)
    : MomentSolution(Record(state, solved, solved->problem != wanted)), wanted_(std::move(wanted)),
      measured_(measured) {}

std::optional<double> RoomSolution::shareDone() const {
    return record_.isDraft ? std::optional(0.9 * measured_) : std::nullopt;
}

std::shared_ptr<const Solution> RoomSolution::nextStage() const {
    const auto stage = [&](const std::shared_ptr<const Solved>& solved, double measured) {
        return std::make_shared<RoomSolution>(record_.state, wanted_, solved, measured);
    };
    if (const Problem next = drafted(wanted_, fineDraft); next != record_.solved->problem)
        return stage(solveWholly(next), 0);
    const double measured = measureMore(wanted_.layout, 0.125);
    return stage(measured < 1 ? record_.solved : solveWholly(wanted_), measured);
}

StepKey RoomSolution::key(int step) const {
    const Moment& moment = record_.moments[step];
    return {static_cast<int>(moment.stage), moment.iteration,
            record_.takesTurns(moment.stage) ? moment.patch : 0, 0};
}

Step explainStep(const Record& record, const Moment& moment, const Numbers& numbers) {
    return moment.stage <= Stage::Objects ? explainFormFactors(record, moment, numbers)
                                          : explainLight(record, moment, numbers);
}

QStringList pseudocodeOf(const Record& record) {
    QStringList code{Text::tr("cut the faces into patches"), Text::tr("for each patch i"),
                     "  " + Text::tr("draw the room on its hemicube"),
                     "  " + Text::tr("for each pixel, which sees j"), "    F[i,j] += ΔF[pixel]"};
    if (record.isTyped())
        code = {Text::tr("take each plane for a patch"), Text::tr("for each patch i"),
                "  " + Text::tr("for each patch j"), "    " + Text::tr("read what was typed"),
                "    F[i,j] ← F_ij"};
    if (record.state.show == Show::FormFactors)
        return code;
    code << "B ← E;  ΔB ← E" << Text::tr("while energy is left in ΔB");
    if (record.shoots())
        return code << "  " + Text::tr("j ← the patch with most A·ΔB") << "  gain ← ρ·F[:,j]·ΔB[j]"
                    << "  B += gain;  ΔB += gain"
                    << "  ΔB[j] ← 0";
    return code << "  " + Text::tr("for each patch i") << "    B′[i] ← E[i] + ρ[i]·F[i,:]·B"
                << "  ΔB ← B′ − B;  B ← B′";
}

QJsonObject RoomSolution::result() const {
    const radiosity::FormFactors& f = record_.f;
    const radiosity::Run& run = record_.run;
    const radiosity::Colours& light = run.result().radiosity;
    std::vector<double> channels;
    std::vector<double> rowSums;
    for (int k = 0; k < record_.room.patchCount(); ++k)
        if (!record_.room.patches()[k].buried) {
            channels.insert(channels.end(), {light(k, 0), light(k, 1), light(k, 2)});
            rowSums.push_back(f.rowSum(k));
        }
    const auto least = [](const auto& values) {
        return values.empty() ? QJsonValue() : std::ranges::min(values);
    };
    const auto most = [](const auto& values) {
        return values.empty() ? QJsonValue() : std::ranges::max(values);
    };
    const bool hasPair = record_.state.world.scene.objects.size() > 1;
    constexpr std::array endings{"converged", "diverged", "out-of-iterations"};
    return {{"patches", record_.room.patchCount()},
            {"form_factor", hasPair ? f.betweenObjects(0, 1).formFactor : QJsonValue()},
            {"radiosity_min", least(channels)},
            {"radiosity_max", most(channels)},
            {"row_sum_min", least(rowSums)},
            {"row_sum_max", most(rowSums)},
            {"reciprocity_error", f.reciprocityError()},
            {"ending", endings.at(static_cast<int>(run.ending()))},
            {"iterations", run.iterationCount()},
            {"energy_left", run.shareLeft(run.iterationCount())},
            {"patch", QJsonObject{{"index", record_.i},
                                  {"other", record_.j},
                                  {"form_factor", f(record_.i, record_.j)},
                                  {"row_sum", f.rowSum(record_.i)},
                                  {"radiosity", jsonOf(light.row(record_.i))}}},
            {"matrix", record_.isSmall() ? jsonRowsOf(f.matrix()) : QJsonValue()},
            {"radiosity", record_.isSmall() ? jsonRowsOf(light) : QJsonValue()}};
}

} // namespace barylab::radiosity_lesson
