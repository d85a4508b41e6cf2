#include "widgets/practice/marking.h"

#include "widgets/parameters/typed_numbers.h"

namespace barylab {
namespace {

/// Whether `offered` is the right answer, rounded to fewer places than were asked for.
bool isRougherRounding(const Answer& offered, const Answer& right, int decimals) {
    for (int places = 1; places < decimals; ++places) {
        const double scale = std::pow(10.0, places);
        const auto isRound = [=](double x) {
            return std::abs(x * scale - std::round(x * scale)) < negligible;
        };
        const Target rough{right, std::vector(right.size(), 0.5 / scale + negligible)};
        if (std::ranges::all_of(offered, isRound) && rough.isMetBy(offered))
            return true;
    }
    return false;
}

} // namespace

bool Target::isMetBy(const Answer& offered) const {
    if (offered.size() != numbers.size())
        return false;
    for (std::size_t i = 0; i < numbers.size(); ++i)
        if (!(std::abs(offered[i] - numbers[i]) <= tolerances[i]))
            return false;
    return true;
}

Marking MarkScheme::mark(const Answer& offered) const {
    if (right.isMetBy(offered))
        return {Marking::Right, Text::tr("Right.")};

    Marking found{Marking::Mistaken};
    QStringList sentences;
    for (const Slip& slip : slips())
        if (!offered.empty() && slip.target.isMetBy(offered)) {
            found.mistakes.push_back(slip.mistake);
            sentences << Text::tr("The mistake “%1” gives just this answer. %2")
                             .arg(slip.mistake.title, slip.mistake.cause);
        }
    found.message = sentences.join('\n');
    if (!found.mistakes.empty())
        return found;
    const std::size_t count = right.numbers.size();
    if (offered.size() != count)
        return {Marking::Unreadable, count == 1
                                         ? Text::tr("Give one number, with a point for decimals.")
                                         : Text::tr("Give %1 numbers, with commas between them.").arg(count)};
    if (isRougherRounding(offered, right.numbers, decimals))
        return {Marking::TooRough, Text::tr("Close. Give %1 decimal places, or a fraction.").arg(decimals)};
    return {Marking::Wrong, whenWrong};
}

Marking MarkScheme::markTyped(const QString& typed) const {
    if (typed.trimmed().isEmpty())
        return {Marking::Unreadable, Text::tr("No answer yet.")};
    try {
        return mark(readNumbers(typed));
    } catch (const InputError& error) {
        return {Marking::Unreadable, error.message()};
    }
}

} // namespace barylab
