#include "tests/lessons/contract/contract.h"
#include "tests/support/text_recorder.h"
#include "widgets/formula/writers.h"
#include "widgets/lesson/paint_lesson.h"
#include "widgets/practice/prediction.h"

#include <QPainter>
#include <QRegularExpression>

namespace barylab::testing {
namespace {

/// Every question of the sampled steps.
void forEachQuestion(const Solution& solution, const std::function<void(int, const Prediction&)>& check) {
    for (const int step : sampledSteps(solution, 6))
        for (int found = 0; const auto question = Prediction::of(solution, step, Numbers(), found); ++found) {
            SCOPED_TRACE(QString("step %1, result %2").arg(step + 1).arg(question->written));
            check(step, *question);
        }
}

std::vector<TextRecorder::Item> paintedWith(const Mask& mask, Setup setup, const Solution& solution,
                                            int step) {
    setup.mistakes.clear(); // their mark has a cross, which is no verdict
    const QSize size(830, 396);
    FigureStyle style;
    style.mask = &mask;
    style.refiner = [](const SlowPicture& picture, QSize /*size*/) { return picture.render({4, 4}); };
    TextRecorder recorder(size);
    QPainter painter(&recorder);
    paintLesson(painter, {QPointF(), size}, style, setup, solution, step);
    painter.end();
    return recorder.items;
}

/// Whether a text has the answer's words, or one of its numbers at any rounding. Small whole numbers
/// are left out, since they also number the axes and name the rays and vertices.
bool givesAway(const QString& text, const Prediction& question) {
    if (question.isVerdict) // a verdict of one letter names a point, which keeps its label
        return question.written.size() > 3 &&
               text.contains(QRegularExpression("[✓✗] \\w|\\b" +
                                                QRegularExpression::escape(question.written.mid(2)) + "\\b"));
    static const QRegularExpression number(R"(\d+(?:\.(\d+))?)");
    for (const QRegularExpressionMatch& match : number.globalMatch(text))
        for (const double value : question.answer.numbers) {
            const auto places = static_cast<int>(match.captured(1).size());
            if (match.captured() == QString::number(std::abs(value), 'f', places) &&
                (places > 0 || std::abs(value) > 32))
                return true;
        }
    return false;
}

} // namespace

TEST_P(Contract, TheFigureKeepsAHiddenResultToItself) {
    int questions = 0;
    forEachSetup([&](const Setup& setup) {
        const auto solution = setup.solve();
        forEachQuestion(*solution, [&](int /*step*/, const Prediction& question) {
            ++questions;
            // Only the axes' numbers, small and in a row of their like, may happen to equal the answer.
            const auto texts = paintedWith(question.mask, setup, *solution, question.figureStep);
            const auto isOnARuler = [&](const TextRecorder::Item& text) {
                return text.pixelSize == 11 &&
                       std::ranges::count_if(texts, [&](const auto& other) {
                           return other.pixelSize == 11 && !other.text.contains('?') &&
                                  (std::abs(other.ink.top() - text.ink.top()) < 0.5 ||
                                   std::abs(other.ink.left() - text.ink.left()) < 0.5 ||
                                   std::abs(other.ink.right() - text.ink.right()) < 0.5);
                       }) >= 2;
            };
            for (const TextRecorder::Item& text : texts)
                EXPECT_FALSE(givesAway(text.text, question) && !isOnARuler(text)) << text.text;
        });
    });
    EXPECT_GT(questions, 0);
}

TEST_P(Contract, AHiddenResultIsCutFromItsStepAndAcceptedAsWritten) {
    forEachSetup([&](const Setup& setup) {
        const auto solution = setup.solve();
        forEachQuestion(*solution, [&](int step, const Prediction& question) {
            const Step whole = solution->step(step, Numbers());
            const Step& shown = question.shown;
            EXPECT_NE(shown.text, whole.text);
            EXPECT_TRUE(shown.title.endsWith('?') || !givesAway(shown.title, question)) << shown.title;

            // The line stops short of the result, which the whole line goes on to give.
            const auto& asked = shown.lines.back().links();
            const bool hasUnit = asked.back().relation.isEmpty();
            const std::size_t kept = asked.size() - (hasUnit ? 2 : 1);
            const QString line = toPlainText(shown.lines.back());
            ASSERT_EQ(toPlainText(asked.at(kept).formula), "?") << line;
            const auto& links = whole.lines.at(shown.lines.size() - 1).links();
            EXPECT_TRUE(std::ranges::any_of(std::span(links).subspan(kept), [&](const Equation::Link& link) {
                return toPlainText(link.formula) == question.written;
            }));

            MarkScheme scheme = question.scheme(setup);
            scheme.slips = [] { return std::vector<MarkScheme::Slip>(); };
            Answer off = question.answer.numbers;
            off.back() += 1 + std::abs(off.back());
            EXPECT_NE(scheme.mark(off).verdict, Marking::Right);
            if (question.isVerdict) {
                EXPECT_FALSE(line.contains(QRegularExpression("[✓✗]"))) << line;
                EXPECT_EQ(scheme.mark({question.written.startsWith(u'✓') ? 1.0 : 0.0}).verdict,
                          Marking::Right);
            } else {
                EXPECT_NE(toPlainText(links[kept - 1].formula), question.written);
                const QString typed = QString(question.written).replace("×10^", "e");
                EXPECT_EQ(scheme.markTyped(typed).verdict, Marking::Right) << scheme.markTyped(typed).message;
            }
        });
    });
}

} // namespace barylab::testing
