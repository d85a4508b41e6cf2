#include "widgets/lesson/setup.h"

#include "widgets/lesson/find_by_id.h"
#include "widgets/parameters/json.h"

namespace barylab {

Setup Setup::of(const Lesson& lesson) {
    const Preset first = lesson.presets().front();
    return {&lesson, first.id, first.values()};
}

Setup Setup::of(const Link& link, const Catalogue& catalogue) {
    Setup setup{&findLesson(catalogue, link.lesson)};
    setup.loadPreset(link.preset);
    for (const Link::Value& value : link.values)
        within(value.key, [&] { assignNumbers(findField(setup.fields(), value.key), value.numbers); });
    return setup;
}

void Setup::loadPreset(const QString& id) {
    const Preset found =
        findById(lesson->presets(), &Preset::id, id, Text::tr("unknown preset “%1”; the presets are %2"));
    *this = {lesson, found.id, found.values()};
}

void Setup::setMistake(const QString& id, bool on) {
    const std::vector<Mistake> all = lesson->mistakes();
    const Mistake wanted =
        findById(all, &Mistake::id, id, Text::tr("unknown mistake “%1”; the mistakes are %2"));
    Mistakes next;
    for (const Mistake& mistake : all) {
        const bool displaced = on && !wanted.rivalGroup.isEmpty() && mistake.rivalGroup == wanted.rivalGroup;
        if (mistake.id == wanted.id ? on : mistakes.contains(mistake.id) && !displaced)
            next << mistake.id;
    }
    mistakes = next;
}

void Setup::set(const QString& dottedKey, const QString& text) {
    within(dottedKey.left(60), [&] { assignText(findField(fields(), dottedKey), text); });
}

Field Setup::fields() {
    return asRecord(lesson->parameters(values));
}

QStringList Setup::warnings() const {
    QStringList all;
    forEachFile(Setup(*this).fields(), [&](const field::File& file) {
        if (!file.problem.isEmpty())
            all << file.problem;
        for (const QString& warning : file.warnings)
            all << Text::tr("%1: %2").arg(file.path.section('/', -1), warning);
    });
    all.removeDuplicates();
    return all;
}

Preset Setup::currentPreset() const {
    const std::vector<Preset> all = lesson->presets();
    return *std::ranges::find(all, preset, &Preset::id);
}

std::shared_ptr<const Solution> Setup::solve() const {
    std::shared_ptr<const Solution> solution = startSolving();
    while (solution->shareDone())
        solution = solution->nextStage();
    return solution;
}

std::shared_ptr<const Solution> Setup::startSolving() const {
    lesson->check(values);
    return lesson->solve(values, mistakes);
}

int Setup::stepIn(const Solution& solution) const {
    const int last = solution.stepCount() - 1;
    return std::min(step.value_or(last), last);
}

} // namespace barylab
