#include "widgets/parameters/typed_numbers.h"

#include "widgets/style/text.h"

#include <QRegularExpression>
#include <QStringList>

#include <cmath>

namespace barylab {

QString toHalfWidth(const QString& typed) {
    QString text;
    // Not Unicode's compatibility form, which would silently read 10² as 102.
    for (const QChar character : typed) {
        const char16_t code = character.unicode();
        if (code >= u'！' && code <= u'～')
            text += QChar(code - u'！' + u'!');
        else if (const qsizetype i = QStringView(u"−–—。、【】“”　").indexOf(character); i >= 0)
            text += QStringView(u"---.,[]\"\" ")[i];
        else
            text += character;
    }
    return text.trimmed();
}

double readNumber(const QString& typed) {
    const QString text = toHalfWidth(typed);
    if (text.contains(','))
        throw InputError(
            Text::tr("“%1” has a comma; write one number, with a point for decimals").arg(typed.left(40)));
    const QStringList parts = text.split('/');
    bool valid = parts.size() <= 2;
    double value = valid ? parts.front().toDouble(&valid) : 0;
    if (valid && parts.size() == 2)
        value /= parts.back().toDouble(&valid);
    if (!valid || !std::isfinite(value))
        throw InputError(Text::tr("“%1” is not a number").arg(typed.left(40)));
    return value;
}

std::vector<double> readNumbers(const QString& typed) {
    static const QRegularExpression slash(R"(\s*/\s*)");
    static const QRegularExpression separator(R"(\s*[,;]\s*|\s+)");
    QString text = toHalfWidth(typed).replace(slash, "/");
    if ((text.startsWith('(') && text.endsWith(')')) || (text.startsWith('[') && text.endsWith(']')))
        text = text.mid(1).chopped(1).trimmed();
    std::vector<double> values;
    for (const QString& part : text.split(separator))
        values.push_back(readNumber(part));
    return values;
}

QString editableText(double value, int digits) {
    return QString::number(value == 0 ? 0 : value, 'g', digits)
        .replace("e-0", "e-")
        .replace("e+0", "e")
        .replace("e+", "e");
}

} // namespace barylab
