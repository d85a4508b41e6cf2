#pragma once

#include <QByteArray>

#include <string_view>
#include <vector>

namespace barylab {

/// The lines of a text model as words, however the text was encoded, indented or ended.
class ModelLines {
public:
    explicit ModelLines(QByteArray bytes);

    /// Moves to the next line with any words before its comment. False at the end.
    bool next();
    const std::vector<std::string_view>& words() const { return words_; }
    bool startsWith(std::string_view lowerCaseKeyword) const;
    /// All after the first word, as it was written: a name, which may hold spaces.
    std::string_view rest() const;
    int lineNumber() const { return lineNumber_; }
    qsizetype size() const { return text_.size(); }

    /// Splits the line again as numbers: full-width digits become plain, and a comma is a separator or a
    /// decimal mark, whichever gives `wanted` numbers after the first `skipped` words.
    void readAsNumbers(std::size_t skipped, std::size_t wanted);
    /// Appends a space and the word, once it is known to be a finite number.
    void appendNumber(QByteArray& output, std::size_t word) const;

    /// Throws InputError, with the line's number.
    [[noreturn]] void fail(const QString& cause) const;

private:
    void split(std::string_view line);

    QByteArray text_;
    QByteArray rewritten_;
    std::string_view remaining_, line_;
    std::vector<std::string_view> words_;
    int lineNumber_ = 0;
};

} // namespace barylab
