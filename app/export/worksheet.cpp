#include "app/export/worksheet.h"

#include "app/export/paper.h"
#include "widgets/document/files.h"
#include "widgets/practice/paint_problem.h"
#include "widgets/practice/posed_problem.h"

#include <QDir>

#include <filesystem>
#include <numeric>

namespace barylab {
namespace {

constexpr Qt::Alignment fromTopLeft = Qt::AlignLeft | Qt::AlignTop;
constexpr Type questionType{Face::Sans, 14};
constexpr double topicHeight = 28;
constexpr double blankWidth = 230;

QString letteredPrompt(const PosedProblem& problem, int question) {
    const QString letter =
        problem.questions.size() > 1 ? QString("(%1) ").arg(QChar('a' + question)) : QString();
    return letter + problem.prompt(question);
}

/// A problem and its questions, with a blank for each answer or else the answer itself.
void printProblem(Paper& paper, int number, const PosedProblem& problem, bool answered) {
    Problem shown = problem;
    if (answered)
        shown.sketch = {};
    const ProblemLayout layout(shown, paper.width());
    const double promptWidth = paper.width() - blankWidth - 12;
    std::vector<double> heights;
    heights.reserve(problem.questions.size());
    for (int i = 0; i < std::ssize(problem.questions); ++i)
        heights.push_back(paragraphHeight(questionType, letteredPrompt(problem, i), promptWidth) +
                          (answered ? 4 : 14));
    paper.keepTogether(topicHeight + layout.height() + std::accumulate(heights.begin(), heights.end(), 8.0));

    const QPointF heading = paper.take(topicHeight).topLeft();
    Figure& figure = paper.figure();
    figure.text(heading, QString("%1. ").arg(number) + problem.topic,
                {{Face::SansBold, 16}, Ink::Text, fromTopLeft});
    layout.paint(figure, paper.take(layout.height() + 8).topLeft());
    for (int i = 0; i < std::ssize(problem.questions); ++i) {
        const QRectF row = paper.take(heights[i]);
        const QRectF blank = row.adjusted(row.width() - blankWidth, 0, 0, 0);
        figure.paragraph(row.adjusted(0, 0, promptWidth - row.width(), 0), letteredPrompt(problem, i),
                         {questionType, Ink::Text, fromTopLeft});
        if (answered)
            figure.paragraph(blank, problem.written(i, problem.answers[i]),
                             {{Face::MathBold, 16}, Ink::Accent, fromTopLeft});
        else if (const QStringList& choices = problem.questions[i].choices; !choices.isEmpty())
            figure.paragraph(blank, choices.join("  /  "), {questionType, Ink::Text, fromTopLeft});
        else
            figure.line(blank.bottomLeft() - QPointF(0, 14), blank.bottomRight() - QPointF(0, 14),
                        {Ink::Muted});
    }
}

/// Its words on the left, and its formula on the right.
void printStep(Paper& paper, const Step& step) {
    constexpr Type titleType{Face::SansBold, 11};
    constexpr Type sentenceType{Face::Sans, 10};
    constexpr double wordsWidth = 230;
    const FittedEquations fitted = fitEquations(step.lines, {paper.width() - wordsWidth - 16, 400}, 0.66);
    const double titleHeight = paragraphHeight(titleType, step.title, wordsWidth);
    const QRectF row =
        paper.take(10 + std::max(titleHeight + paragraphHeight(sentenceType, step.text, wordsWidth),
                                 fitted.size().height()));
    Figure& figure = paper.figure();
    figure.line(row.topLeft(), row.topRight(), {Ink::Rule});
    const QRectF column(row.left(), row.top() + 5, wordsWidth, row.height());
    figure.paragraph(column, step.title, {titleType, Ink::Text, fromTopLeft});
    figure.paragraph(column.translated(0, titleHeight), step.text, {sentenceType, Ink::Muted, fromTopLeft});
    figure.equations(column.topRight() + QPointF(16, 0), fitted);
}

/// So that a marker knows a wrong answer when they see one.
void printSlips(Paper& paper, const PosedProblem& problem) {
    constexpr Type type{Face::Sans, 11};
    for (const PosedProblem::Slip& slip : problem.slips) {
        QStringList answers;
        for (int i = 0; i < std::ssize(slip.answers); ++i)
            answers << (slip.answers[i].empty() ? QString("–") : problem.written(i, slip.answers[i]));
        const QString text =
            Text::tr("With the mistake “%1”: %2").arg(slip.mistake.title, answers.join("; "));
        const QRectF row = paper.take(paragraphHeight(type, text, paper.width()));
        paper.figure().paragraph(row, text, {type, Ink::Bad, fromTopLeft});
    }
}

class WorksheetWriter {
public:
    explicit WorksheetWriter(const Worksheet& worksheet)
        : worksheet_(worksheet),
          title_(worksheet.title.isEmpty() ? Text::tr("Computer graphics exercises") : worksheet.title),
          size_(worksheet.letterPaper ? QPageSize::Letter : QPageSize::A4) {}

    void writeSheets(QIODevice& output, const std::function<void(int)>& reached) const {
        Paper paper(output, title_, size_);
        for (int variant = 1; variant <= worksheet_.variants; ++variant) {
            reached(variant);
            paper.startPart(Text::tr("%1 · Variant %2").arg(title_, QString::number(variant)));
            const QRectF row = paper.take(48);
            for (const auto& [label, left] : {std::pair(Text::tr("Your name"), row.left()),
                                              std::pair(Text::tr("Student number"), row.center().x())}) {
                const QRectF box =
                    paper.figure().text({left, row.top()}, label, {questionType, Ink::Text, fromTopLeft});
                paper.figure().line(box.bottomRight() + QPointF(8, 0),
                                    {left + row.width() / 2 - 20, box.bottom()}, {Ink::Muted});
            }
            forEachProblem(variant, [&](int number, const PosedProblem& problem) {
                printProblem(paper, number, problem, false);
                paper.skip(120); // to work in
            });
        }
    }

    void writeKey(QIODevice& output, const std::function<void(int)>& reached) const {
        Paper paper(output, Text::tr("Key: %1").arg(title_), size_);
        for (int variant = 1; variant <= worksheet_.variants; ++variant) {
            reached(variant);
            paper.startPart(Text::tr("Key: %1 · Variant %2 · Seed %3")
                                .arg(title_, QString::number(variant), QString::number(worksheet_.seed)));
            forEachProblem(variant, [&](int number, const PosedProblem& problem) {
                printProblem(paper, number, problem, true);
                printSlips(paper, problem);
                paper.skip(8);
                for (const Step& step : problem.workedSteps(Numbers()))
                    printStep(paper, step);
                paper.skip(26);
            });
        }
    }

private:
    void forEachProblem(int variant, const std::function<void(int, const PosedProblem&)>& print) const {
        int number = 0;
        for (const Exercise& topic : worksheet_.topics)
            print(++number, PosedProblem::pose(topic, worksheet_.level, worksheet_.seed, variant));
    }

    const Worksheet& worksheet_;
    QString title_;
    QPageSize::PageSizeId size_;
};

} // namespace

void writeWorksheet(const Worksheet& worksheet, const QString& sheetPath, const QString& keyPath,
                    const Progress& progress) {
    for (const QString& path : {sheetPath, keyPath})
        if (!path.isEmpty() && !path.endsWith(".pdf", Qt::CaseInsensitive))
            within(path, [] { throw InputError(Text::tr("the name must end in .pdf")); });
    const auto place = [](const QString& path) {
        std::error_code ignored; // writing reports a path that cannot be followed
        return std::filesystem::weakly_canonical(QFileInfo(path).filesystemAbsoluteFilePath(), ignored);
    };
    if (!keyPath.isEmpty() && place(sheetPath) == place(keyPath))
        throw InputError(Text::tr("the sheets and the key need a file each"));

    const WorksheetWriter writer(worksheet);
    const int total = worksheet.variants * (keyPath.isEmpty() ? 1 : 2);
    // The key is finished inside the sheets' write, so a failure in either leaves both old files.
    writeFile(sheetPath, [&](QIODevice& sheets) {
        writer.writeSheets(sheets, [&](int variant) { progress(variant - 1, total); });
        if (!keyPath.isEmpty())
            writeFile(keyPath, [&](QIODevice& key) {
                writer.writeKey(key, [&](int variant) { progress(worksheet.variants + variant - 1, total); });
                progress(total, total);
            });
        else
            progress(total, total);
    });
}

} // namespace barylab
