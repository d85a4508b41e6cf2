#include "widgets/formula/formula.h"
#include "widgets/formula/node.h"

namespace barylab {
namespace {

class MarkupReader {
public:
    MarkupReader(QStringView markup, std::initializer_list<Formula> arguments)
        : rest_(markup), arguments_(arguments) {}

    /// Reads up to the end, or a closing brace.
    Formula readRow() {
        node::Row row;
        node::Binding binding = node::Binding::Atom;
        bool afterOperand = false;
        while (!rest_.isEmpty() && !skip('}')) {
            if (skip(' '))
                continue;
            if (!row.items.empty() && (rest_.front() == '_' || rest_.front() == '^')) {
                row.items.back() = readScripts(row.items.back());
                continue;
            }
            const QChar first = rest_.front();
            row.items.push_back(readItem(afterOperand));
            if (afterOperand && (first == '+' || first == u'−') && depth_ == 0)
                binding = node::Binding::Sum;
            depth_ += first == '(' ? 1 : first == ')' ? -1 : 0;
            afterOperand =
                !binaries.contains(first) && !relations.contains(first) && first != '(' && first != ',';
        }
        return Formula({row, binding});
    }

private:
    static constexpr QStringView binaries = u"+−·×∘±";
    static constexpr QStringView relations = u"=≈≠<>≤≥←→⇒∈";

    bool skip(char16_t expected) {
        if (!rest_.startsWith(QChar(expected)))
            return false;
        rest_ = rest_.mid(1);
        return true;
    }

    QString take(qsizetype count) {
        QString taken = rest_.left(count).toString();
        rest_ = rest_.mid(taken.size());
        return taken;
    }

    Formula readScripts(const Formula& base) {
        node::Scripts scripts{base};
        if (skip('_'))
            scripts.below = readItem(false);
        if (skip('^'))
            scripts.above = readItem(false);
        return Formula({scripts});
    }

    Formula readItem(bool afterOperand) {
        using node::Role;
        if (skip('{'))
            return readRow();
        if (skip('%'))
            return *(arguments_.begin() + take(1).toInt() - 1);
        if (skip('@')) {
            constexpr std::array inks{Ink::A,      Ink::B,     Ink::C,      Ink::Ray,
                                      Ink::Normal, Ink::Light, Ink::Accent, Ink::Muted};
            const Ink ink = inks.at(QStringView(u"abcrnlpm").indexOf(take(1)));
            return readItem(false).tinted(ink);
        }
        if (skip('\'')) {
            const QString word = take(rest_.indexOf('\''));
            skip('\'');
            return glyphs(word, Role::Word);
        }
        const QString one = take(1);
        if (binaries.contains(one))
            return glyphs(one, afterOperand ? Role::Binary : Role::Upright);
        if (relations.contains(one))
            return glyphs(one, Role::Relation);
        if (one == ",")
            return glyphs(one, Role::Punctuation);
        const bool capitalGreek = one.front().script() == QChar::Script_Greek && one.front().isUpper();
        return glyphs(one, one.front().isLetter() && !capitalGreek ? Role::Variable : Role::Upright);
    }

    QStringView rest_;
    std::initializer_list<Formula> arguments_;
    int depth_ = 0;
};

} // namespace

Formula math(const QString& markup, std::initializer_list<Formula> arguments) {
    return MarkupReader(markup, arguments).readRow();
}

} // namespace barylab
