#include "widgets/compare/parting.h"

#include "widgets/formula/node.h"
#include "widgets/formula/writers.h"
#include "widgets/lesson/long_run.h"
#include "widgets/style/progress.h"

#include <QRegularExpression>

namespace barylab {
namespace {

/// The numbers in a formula, in reading order. Subscripts are names, and are left out.
QStringList numbersOnShow(const Formula& formula) {
    static const QRegularExpression number(R"((?<![\w.])[−-]?\d+(\.\d+)?|∞)");
    QStringList found;
    for (const QRegularExpressionMatch& match : number.globalMatch(toPlainText(formula)))
        found << match.captured();
    return found;
}

QStringList findingsOf(const Step& step) {
    QStringList findings;
    for (const Equation& line : step.lines) {
        QStringList result;
        for (const Equation::Link& link : line.links()) {
            if (const auto* verdict = std::get_if<node::Badge>(&link.formula.node().shape))
                findings << (verdict->good ? "pass" : "fail");
            else if (link.relation == "=" || link.relation == "≈")
                result = numbersOnShow(link.formula); // what came before was only the working
            else
                result << numbersOnShow(link.formula);
        }
        findings << result;
    }
    return findings;
}

} // namespace

std::optional<int> stepWithKey(const Solution& run, const StepKey& key) {
    const int step = run.stepAt(key);
    return run.key(step) == key ? std::optional(step) : std::nullopt;
}

std::optional<StepKey> keyAfter(const Solution& one, const Solution& other, const StepKey& key) {
    std::optional<StepKey> nearest;
    for (const Solution* run : {&one, &other}) {
        const int at = run->stepAt(key);
        if (const int step = run->key(at) > key ? at : at + 1; step < run->stepCount())
            nearest = std::min(run->key(step), nearest.value_or(run->key(step)));
    }
    return nearest;
}

std::optional<StepKey> keyBefore(const Solution& one, const Solution& other, const StepKey& key) {
    std::optional<StepKey> nearest;
    for (const Solution* run : {&one, &other}) {
        const int at = run->stepAt(key);
        if (const int step = run->key(at) < key ? at : at - 1; step >= 0)
            nearest = std::max(run->key(step), nearest.value_or(run->key(step)));
    }
    return nearest;
}

bool findTheSame(const Step& one, const Step& other) {
    return findingsOf(one) == findingsOf(other);
}

bool agreeAt(const Solution& one, const Solution& other, const StepKey& key, const Numbers& numbers) {
    const std::optional<int> here = stepWithKey(one, key);
    const std::optional<int> there = stepWithKey(other, key);
    return here && there && findTheSame(one.step(*here, numbers), other.step(*there, numbers));
}

std::optional<StepKey> findParting(const Solution& one, const Solution& other, const Numbers& numbers) {
    const auto* longOne = dynamic_cast<const LongRun*>(&one);
    const auto* longOther = dynamic_cast<const LongRun*>(&other);
    const int common = std::min(one.stepCount(), other.stepCount());
    // Until they part, steps with one key also have one number.
    for (int step = longOne && longOther ? longOne->stepsSureToAgree(*longOther) : 0; step < common; ++step) {
        ProgressScope::report(step, common);
        const StepKey here = one.key(step);
        const StepKey there = other.key(step);
        if (here != there || !findTheSame(one.step(step, numbers), other.step(step, numbers)))
            return std::min(here, there);
    }
    if (one.stepCount() == other.stepCount())
        return {};
    return (one.stepCount() > common ? one : other).key(common);
}

} // namespace barylab
