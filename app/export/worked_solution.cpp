#include "app/export/worked_solution.h"

#include "widgets/formula/writers.h"
#include "widgets/lesson/paint_lesson.h"

#include <QLocale>

namespace barylab {
namespace {

QString escapeMarkdown(const QString& text) {
    QString escaped;
    for (const QChar character : text) {
        if (QStringView(u"\\`*_[]<>&$#|~").contains(character))
            escaped += '\\';
        escaped += character;
    }
    return escaped;
}

QString heading(const Slide& slide, Format format) {
    const QString title = slide.shownTitle();
    const QString notice = mistakeNotice(slide.setup);
    const auto ifMistaken = [&](const QString& line) { return notice.isEmpty() ? QString() : line; };
    if (format == Format::Markdown)
        return "# " + escapeMarkdown(title) + "\n\n" + ifMistaken("**" + escapeMarkdown(notice) + "**\n\n");
    if (format == Format::Latex)
        return "\\section*{" + escapeLatex(title) + "}\n\n" +
               ifMistaken("\\textbf{" + escapeLatex(notice) + "}\n\n");
    return title + "\n" + ifMistaken(notice + "\n") + "\n";
}

QString written(const Step& step, int index, Format format) {
    const QString title = QString::number(index + 1) + ". " + step.title;
    const auto display = [&](const char* open, const char* close) {
        return step.lines.empty() ? QString() : open + toLatex(step.lines) + close;
    };
    if (format == Format::Markdown)
        return "## " + escapeMarkdown(title) + "\n\n" + escapeMarkdown(step.text) + "\n\n" +
               display("$$\n", "\n$$\n\n");
    if (format == Format::Latex)
        return "\\subsection*{" + escapeLatex(title) + "}\n" + escapeLatex(step.text) + "\n" +
               display("\\[\n", "\n\\]\n") + "\n";
    QString text = title + "\n   " + step.text + "\n";
    for (const Equation& line : step.lines)
        text += "     " + toPlainText(line) + "\n";
    return text + "\n";
}

QString latexDocument(const QString& body) {
    const bool chinese =
        std::ranges::any_of(body, [](QChar character) { return character.script() == QChar::Script_Han; });
    QString preamble = "\\documentclass{article}\n\\usepackage[T1]{fontenc}\n";
    if (chinese) // ctex's fallback font lacks many traditional characters
        preamble =
            QString("% !TeX program = "
                    "xelatex\n\\documentclass{ctexart}\n\\IfFontExistsTF{%1}{\\setCJKmainfont{%1}}{}\n")
                .arg(QLocale().script() == QLocale::TraditionalChineseScript ? "Noto Serif CJK TC"
                                                                             : "Noto Serif CJK SC");
    return preamble +
           "\\usepackage[a4paper,margin=2cm]{geometry}\n\\usepackage{amsmath,amssymb}\n\\begin{document}"
           "\n\n" +
           body + "\\end{document}\n";
}

} // namespace

void checkPageCount(int count, int limit) {
    if (count > limit)
        throw InputError(
            Text::tr("%1 steps or frames are more than the limit of %2; choose a range or a coarser stride")
                .arg(count)
                .arg(limit));
}

QString workedSolution(Pages& pages, Format format, int decimals, const Progress& progress) {
    const StepRange range = pages.range();
    checkPageCount(range.count(), SequenceOptions::maxWrittenSteps);
    QString text;
    std::shared_ptr<const Solution> previous;
    for (int index = range.first; index <= range.last; ++index) {
        progress(index - range.first, range.count());
        const Page page = pages.at(index);
        if (std::exchange(previous, page.solution) != page.solution)
            text += heading(page.slide, format);
        text += written(page.solution->step(page.step(), Numbers(decimals)), page.step(), format);
    }
    return format == Format::Latex ? latexDocument(text) : text;
}

} // namespace barylab
