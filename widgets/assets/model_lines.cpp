#include "widgets/assets/model_lines.h"

#include "widgets/parameters/typed_numbers.h"
#include "widgets/style/progress.h"
#include "widgets/style/text.h"

#include <QStringEncoder>
#include <QTextStream>

#include <charconv>
#include <cmath>

namespace barylab {
namespace {

constexpr int tidyingShare = 20; // per cent of a whole import

bool isBlank(char c) {
    return static_cast<unsigned char>(c) <= ' ';
}

} // namespace

ModelLines::ModelLines(QByteArray bytes) {
    // In pieces, since the whole text as UTF-16 would take twice the file's size.
    QTextStream stream(&bytes, QIODevice::ReadOnly);
    QStringEncoder toUtf8(QStringConverter::Utf8);
    text_.reserve(bytes.size());
    while (!stream.atEnd())
        text_ += toUtf8(stream.read(1 << 16));
    if (text_.contains('\\')) // at the end of a line it joins the next
        text_.replace("\\\r\n", " ").replace("\\\n", " ");
    remaining_ = {text_.constData(), static_cast<std::size_t>(text_.size())};
}

void ModelLines::split(std::string_view line) {
    words_.clear();
    for (std::size_t at = 0; at < line.size() && line[at] != '#';) {
        const std::size_t start = at;
        while (at < line.size() && !isBlank(line[at]) && line[at] != '#')
            ++at;
        if (at > start)
            words_.push_back(line.substr(start, at - start));
        else
            ++at;
    }
}

bool ModelLines::next() {
    while (!remaining_.empty()) {
        const auto end = std::ranges::find_if(remaining_, [](char c) { return c == '\n' || c == '\r'; });
        line_ = {remaining_.begin(), end};
        remaining_.remove_prefix(line_.size());
        remaining_.remove_prefix(remaining_.starts_with("\r\n") ? 2 : remaining_.empty() ? 0 : 1);
        if (++lineNumber_ % 50'000 == 0)
            ProgressScope::report(
                tidyingShare - static_cast<int>(tidyingShare * remaining_.size() / text_.size()), 100);
        split(line_);
        if (!words_.empty())
            return true;
    }
    return false;
}

bool ModelLines::startsWith(std::string_view lowerCaseKeyword) const {
    return std::ranges::equal(words_.front(), lowerCaseKeyword, {},
                              [](char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c + 32) : c; });
}

std::string_view ModelLines::rest() const {
    if (words_.size() < 2)
        return {};
    // A # inside a name is part of it; only one after a space starts a comment.
    std::string_view name = line_.substr(words_[1].data() - line_.data());
    name = name.substr(0, std::min(name.find(" #"), name.find("\t#")));
    while (isBlank(name.back()))
        name.remove_suffix(1);
    return name;
}

void ModelLines::readAsNumbers(std::size_t skipped, std::size_t wanted) {
    if (std::ranges::none_of(line_, [](char c) { return c == ',' || static_cast<unsigned char>(c) > 127; }))
        return;
    rewritten_ = (toHalfWidth(QString::fromUtf8(line_.data(), std::ssize(line_))).simplified() + ' ')
                     .toUtf8()
                     .replace(", ", " ");
    const auto splitRewritten = [this] {
        split({rewritten_.constData(), static_cast<std::size_t>(rewritten_.size())});
    };
    splitRewritten();
    rewritten_.replace(',', words_.size() >= skipped + wanted ? '.' : ' ');
    splitRewritten();
}

void ModelLines::appendNumber(QByteArray& output, std::size_t word) const {
    if (word >= words_.size())
        fail(Text::tr("a number is missing"));
    std::string_view digits = words_[word];
    const bool negative = digits.starts_with('-');
    digits.remove_prefix(negative || digits.starts_with('+') ? 1 : 0);
    double value = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
    if (error != std::errc() || end != digits.data() + digits.size() || !std::isfinite(value) ||
        digits.starts_with('-'))
        fail(Text::tr("“%1” is not a number")
                 .arg(QString::fromUtf8(words_[word].data(), std::ssize(words_[word])).left(40)));
    output += negative ? " -" : " ";
    // Assimp skips a number that starts with a point, and drops digits past the fifteenth decimal.
    if (digits.starts_with('.') || digits.size() > 16 || digits.find(".e") != std::string_view::npos ||
        digits.find(".E") != std::string_view::npos)
        output += QByteArray::number(value, 'g', 9);
    else
        output.append(digits.data(), std::ssize(digits));
}

void ModelLines::fail(const QString& cause) const {
    throw InputError(Text::tr("line %1: %2").arg(lineNumber_).arg(cause));
}

} // namespace barylab
