#include "tests/lessons/contract/contract.h"

#include <set>

namespace barylab::testing {
namespace {

std::vector<std::string> lessonIds() {
    std::vector<std::string> ids;
    for (const Lesson* lesson : allLessons())
        ids.push_back(lesson->info().id.toStdString());
    return ids;
}

} // namespace

void Contract::forEachSetup(const std::function<void(const Setup&)>& check, bool withMistakes) const {
    for (const Preset& preset : lesson().presets()) {
        SCOPED_TRACE("preset " + preset.id);
        check(setupOf(id(), preset.id));
    }
    for (const Mistake& mistake : withMistakes ? lesson().mistakes() : std::vector<Mistake>{}) {
        SCOPED_TRACE("mistake " + mistake.id);
        check(setupOf(id(), mistake.shownBy, {}, {mistake.id}));
    }
}

std::vector<int> sampledSteps(const Solution& solution, int most) {
    const int count = solution.stepCount();
    std::set<int> steps{count - 1};
    for (int step = 0; step < count; step += 1 + count / most)
        steps.insert(step);
    std::set<int> lines;
    for (int step = 0; step < std::min(count, 600); ++step)
        if (lines.insert(solution.step(step, Numbers()).codeLine).second)
            steps.insert(step);
    return {steps.begin(), steps.end()};
}

INSTANTIATE_TEST_SUITE_P(Lessons, Contract, ::testing::ValuesIn(lessonIds()), [](const auto& lesson) {
    return QString::fromStdString(lesson.param).replace('-', '_').toStdString();
});

} // namespace barylab::testing
