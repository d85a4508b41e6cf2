#include "tests/support/statement.h"

namespace barylab::testing {

TEST(TextureExercises, TheKeyIsWhatTheStatementGives) {
    expectKeyAgrees("bilinear", {"v-flipped", "half-texel"}, 1e-9, [](const Problem& problem, Level) {
        const auto given = printedNumbers(problem);
        const bool mirrored = problem.text.contains("mirror");
        const auto folded = [&](double t) {
            return mirrored ? std::abs(std::remainder(t, 2)) : t - std::floor(t);
        };
        const auto index = [&](int i) { return mirrored ? std::clamp(i, 0, 3) : (i + 4) % 4; };
        const Vec2 place(4 * folded(given[0][0]) - 0.5, 3.5 - 4 * folded(given[0][1]));
        const Vec2i first = place.array().floor().cast<int>();
        std::vector<Answer> answers{answerOf(place), {}, Answer(given.size() - 1)};
        for (const int y : {first.y(), first.y() + 1})
            for (const int x : {first.x(), first.x() + 1}) {
                const double tent = (1 - std::abs(place.x() - x)) * (1 - std::abs(place.y() - y));
                answers[1].push_back(tent);
                for (std::size_t channel = 0; channel < answers[2].size(); ++channel)
                    answers[2][channel] += tent * given[channel + 1][4 * index(y) + index(x)];
            }
        return answers;
    });
}

} // namespace barylab::testing
