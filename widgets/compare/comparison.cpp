#include "widgets/compare/comparison.h"

#include "widgets/compare/parting.h"

#include <QImage>
#include <QJsonArray>
#include <QJsonObject>

namespace barylab {
namespace {

bool sameButForRounding(const QJsonValue& one, const QJsonValue& other) {
    constexpr double tolerance = 1e-5; // some lessons work in float
    if (one.isDouble() && other.isDouble())
        return std::abs(one.toDouble() - other.toDouble()) <=
               tolerance * std::max(1.0, std::abs(one.toDouble()));
    if (one.isArray() && other.isArray()) {
        const QJsonArray these = one.toArray();
        const QJsonArray those = other.toArray();
        return std::equal(these.begin(), these.end(), those.begin(), those.end(), sameButForRounding);
    }
    if (one.isObject() && other.isObject()) {
        const QStringList keys = one.toObject().keys();
        return keys == other.toObject().keys() && std::ranges::all_of(keys, [&](const QString& key) {
                   return sameButForRounding(one[key], other[key]);
               });
    }
    return one == other;
}

} // namespace

Comparison Comparison::of(const Setup& setup, const Numbers& numbers, std::shared_ptr<const Solution> wrong) {
    checkComparable(setup);
    Setup corrected = setup;
    corrected.mistakes.clear();
    Comparison comparison{setup, corrected.solve(), wrong ? std::move(wrong) : setup.solve()};
    comparison.parting = findParting(*comparison.right, *comparison.wrong, numbers);
    comparison.shows = endDifferently(*comparison.right, *comparison.wrong);
    return comparison;
}

void checkComparable(const Setup& setup) {
    if (setup.mistakes.isEmpty())
        throw InputError(Text::tr("a comparison needs a mistake to be switched on"));
}

bool endDifferently(const Solution& one, const Solution& other) {
    return !sameButForRounding(one.result(), other.result()) ||
           one.buffer(one.stepCount() - 1) != other.buffer(other.stepCount() - 1);
}

std::vector<Mistake> mistakesOn(const Setup& setup) {
    std::vector<Mistake> all = setup.lesson->mistakes();
    std::erase_if(all, [&](const Mistake& mistake) { return !setup.mistakes.contains(mistake.id); });
    return all;
}

std::optional<Mistake> idleMistake(const Setup& setup, const Solution& solved) {
    for (const Mistake& mistake : mistakesOn(setup)) {
        Setup without = setup;
        without.setMistake(mistake.id, false);
        if (!endDifferently(*without.solve(), solved))
            return mistake;
    }
    return {};
}

Setup showcaseOf(const Lesson& lesson, const Mistake& mistake) {
    Setup setup{&lesson};
    setup.loadPreset(mistake.shownBy);
    setup.setMistake(mistake.id, true);
    return setup;
}

} // namespace barylab
