#include "widgets/practice/prediction.h"

#include "widgets/formula/node.h"
#include "widgets/formula/writers.h"

#include <map>

namespace barylab {
namespace {

/// The figure keeps the numbers of this many earlier steps.
constexpr int stepsRemembered = 40;

struct StepResult {
    std::size_t line;
    std::size_t link;
    std::size_t firstHidden; ///< earlier than `link` where a fraction says the same
    Formula formula;
    QString subject; ///< the line's symbols, and how many results with the same came before
};

const node::Badge* badgeIn(const Formula& formula) {
    return std::get_if<node::Badge>(&formula.node().shape);
}

bool isBold(const Formula& formula) {
    const auto* styled = std::get_if<node::Styled>(&formula.node().shape);
    return styled && (styled->bold || isBold(styled->inner));
}

bool restates(const Formula& earlier, const Formula& result) {
    if (!isLiteral(earlier))
        return false;
    const Eigen::MatrixXd& a = earlier.node().amount->exact;
    const Eigen::MatrixXd& b = result.node().amount->exact;
    return a.rows() == b.rows() && a.cols() == b.cols() && a.isApprox(b, negligible);
}

std::vector<StepResult> resultsOf(const Step& step) {
    std::vector<StepResult> results;
    std::map<QString, int> seen;
    for (std::size_t line = 0; line < step.lines.size(); ++line) {
        const std::vector<Equation::Link>& links = step.lines[line].links();
        const bool startsWithNumbers = !numbersOf(links.front().formula).empty();
        bool hasNumbers = startsWithNumbers;
        for (std::size_t link = 1; link < links.size(); ++link) {
            const Formula& formula = links[link].formula;
            const auto add = [&](std::size_t firstHidden, const QString& name) {
                results.push_back({line, link, firstHidden, formula, name + QString::number(seen[name]++)});
            };
            if (badgeIn(formula) && hasNumbers) {
                add(link, "verdict");
            } else if (isBold(formula) && isLiteral(formula)) {
                std::size_t first = link;
                while (first > 0 && restates(links[first - 1].formula, formula))
                    --first;
                if (first > 1 || (first == 1 && startsWithNumbers))
                    add(first, startsWithNumbers ? QString() : toPlainText(links.front().formula));
            }
            hasNumbers = hasNumbers || !numbersOf(formula).empty();
        }
    }
    return results;
}

/// Half a unit in the last place on show, and as much again as working from the rounded numbers costs.
Target targetOf(const Step& step, const StepResult& result, const Numbers& numbers) {
    if (const node::Badge* verdict = badgeIn(result.formula))
        return {{verdict->good ? 1.0 : 0.0}, {0}};
    const node::Amount& amount = *result.formula.node().amount;
    const Eigen::Index columns = amount.exact.cols();
    const std::vector<Formula> entries = numbersOf(result.formula);
    Target target;
    for (Eigen::Index i = 0; i < amount.exact.size(); ++i) {
        const auto entry = [&](const Eigen::MatrixXd& all) { return all(i / columns, i % columns); };
        const double exact = entry(amount.exact);
        double unit = std::pow(10.0, -numbers.decimals());
        if (std::ssize(entries) == amount.exact.size()) {
            // An exact number drops its zeros, but 30.4 is still not 30.
            const double onShow = lastPlaceOf(toPlainText(entries[i]));
            const bool rounded = std::abs(entry(amount.shown) - exact) > 1e-12 * std::abs(exact);
            unit = rounded && onShow != 1 ? onShow : std::min(unit, onShow);
        }
        double drift = 0;
        for (const Equation::Link& link :
             std::span(step.lines[result.line].links()).first(result.firstHidden))
            if (const auto& working = link.formula.node().amount;
                working && working->exact.rows() == amount.exact.rows() && working->exact.cols() == columns)
                if (const double gap = std::abs(entry(working->shown) - entry(working->exact));
                    std::isfinite(gap))
                    drift = std::max(drift, gap);
        target.numbers.push_back(exact);
        target.tolerances.push_back(0.5001 * unit + drift);
    }
    return target;
}

/// The lines up to the result, with a "?" in its place. Before a verdict, so has each < and >.
std::vector<Equation> linesBefore(const Step& step, const StepResult& result, bool hideComparisons) {
    const auto relationOf = [&](const Equation::Link& link) {
        const bool compares = link.relation.size() == 1 && QStringView(u"<>≤≥≠∈∉").contains(link.relation);
        return compares && hideComparisons ? QString("□") : link.relation;
    };
    std::vector<Equation> lines;
    for (std::size_t line = 0; line <= result.line; ++line) {
        const std::vector<Equation::Link>& links = step.lines[line].links();
        Equation& copy = lines.emplace_back(links.front().formula);
        for (std::size_t link = 1; link < (line < result.line ? links.size() : result.firstHidden); ++link)
            copy.then(relationOf(links[link]), links[link].formula);
    }
    const QString relation = step.lines[result.line].links()[result.link].relation;
    lines.back().then(relation.isEmpty() ? "⇒" : relation, glyphs("?").bold().tinted(Ink::Accent));
    // A unit follows a number, and is part of the question.
    if (const auto& links = step.lines[result.line].links(); result.link + 1 < links.size())
        if (const auto& [joint, unit] = links[result.link + 1];
            joint.isEmpty() && !badgeIn(unit) && !badgeIn(result.formula) && numbersOf(unit).empty())
            lines.back().then({}, unit);
    return lines;
}

void remember(const std::vector<Equation>& lines, std::vector<double>& known) {
    for (const Equation& line : lines)
        for (const Equation::Link& link : line.links())
            for (const Formula& number : numbersOf(link.formula))
                known.push_back(number.node().amount->exact(0));
}

} // namespace

Mask maskAfter(const Solution& solution, int step, const Numbers& numbers) {
    Mask mask;
    for (int done = std::max(0, step + 1 - stepsRemembered); done <= step; ++done)
        remember(solution.step(done, numbers).lines, mask.known);
    return mask;
}

void showGivens(Mask& mask, Setup setup) {
    forEachSaved(setup.fields(), [&](const Field& given) {
        if (const auto* numeric = std::get_if<field::Numeric>(&given.kind))
            mask.known.insert(mask.known.end(), numeric->values.begin(), numeric->values.end());
    });
}

std::optional<Prediction> Prediction::of(const Solution& solution, int step, const Numbers& numbers,
                                         int found) {
    const Step whole = solution.step(step, numbers);
    const std::vector<StepResult> results = resultsOf(whole);
    if (found >= std::ssize(results))
        return {};
    const StepResult& asked = results[found];

    Prediction question;
    question.numbers_ = numbers;
    question.key_ = solution.key(step);
    question.subject_ = asked.subject;
    question.index = found;
    question.isVerdict = badgeIn(asked.formula) != nullptr;
    question.answer = targetOf(whole, asked, numbers);
    question.written = toPlainText(asked.formula);
    question.figureStep = std::max(0, step - 1);

    Mask& mask = question.mask;
    mask = maskAfter(solution, step - 1, numbers);
    for (const StepResult& result : std::span(results).subspan(found)) {
        if (const node::Badge* verdict = badgeIn(result.formula))
            mask.secretWords << verdict->text;
        else
            std::ranges::copy(targetOf(whole, result, numbers).numbers, std::back_inserter(mask.secrets));
    }

    // The sentence says why, and so mostly what; the line of pseudocode shows which branch was taken.
    Step& shown = question.shown;
    shown.lines = linesBefore(whole, asked, !mask.secretWords.isEmpty());
    shown.text = question.isVerdict ? Text::tr("Does this test pass?")
                                    : Text::tr("What goes in place of the question mark?");
    const bool titleAsks = whole.title.endsWith('?') || whole.title.endsWith(u'？');
    shown.title = !whole.question.isEmpty()               ? whole.question
                  : !titleAsks && mask.tells(whole.title) ? Text::tr("What comes next?")
                                                          : whole.title;
    remember(shown.lines, mask.known);
    shown.codeLine = step > 0 ? solution.step(step - 1, numbers).codeLine : -1;
    return question;
}

MarkScheme Prediction::scheme(const Setup& setup) const {
    const auto slips = [setup, numbers = numbers_, key = key_, subject = subject_] {
        std::vector<MarkScheme::Slip> all;
        for (const Mistake& mistake : setup.lesson->mistakes()) {
            if (setup.mistakes.contains(mistake.id))
                continue;
            Setup mistaken = setup;
            mistaken.setMistake(mistake.id, true);
            const auto solution = mistaken.solve();
            const int same = solution->stepAt(key);
            if (solution->key(same) != key)
                continue;
            const Step step = solution->step(same, numbers);
            for (const StepResult& result : resultsOf(step))
                if (result.subject == subject)
                    all.push_back({mistake, targetOf(step, result, numbers)});
        }
        return all;
    };
    return {answer, numbers_.decimals(), slips, Text::tr("Not right. Try again, or reveal it.")};
}

} // namespace barylab
