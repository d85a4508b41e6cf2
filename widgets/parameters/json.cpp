#include "widgets/parameters/json.h"

#include "widgets/parameters/typed_numbers.h"
#include "widgets/style/text.h"

#include <QDir>
#include <QJsonDocument>

namespace barylab {
namespace {

struct JsonWriter {
    const FilePaths& paths;

    QJsonValue operator()(const field::Flag& flag) const { return flag.value; }

    QJsonValue operator()(const field::Numeric& numeric) const {
        return numeric.values.size() == 1 ? jsonNumber(numeric.values.front()) : jsonArray(numeric.values);
    }

    QJsonValue operator()(const field::Choice& choice) const { return choice.options.at(choice.value).id; }

    QJsonValue operator()(const field::Words& words) const { return words.value; }

    QJsonValue operator()(const field::Record& record) const {
        QJsonObject object;
        for (const Field& child : record.fields)
            if (child.saved)
                object.insert(child.key, toJson(child, paths));
        return object;
    }

    QJsonValue operator()(const field::List& list) const {
        QJsonArray array;
        for (int i = 0; i < list.size; ++i)
            array.append(toJson(list.item(i), paths));
        return array;
    }

    QJsonValue operator()(const field::Action& /*action*/) const { return {}; }

    QJsonValue operator()(const field::File& file) const {
        if (file.path.isEmpty())
            return {};
        return paths.namesOnly ? QFileInfo(file.path).fileName()
                               : QDir(paths.folder).relativeFilePath(file.path);
    }
};

struct JsonReader {
    const Field& target;
    const QJsonValue& json;
    const FilePaths& paths;

    void operator()(const field::Flag& flag) const {
        const QString word = json.toVariant().toString().trimmed().toLower();
        const qsizetype index =
            QStringList{"false", "true", "off", "on", "no", "yes", "0", "1"}.indexOf(word);
        if (index < 0)
            throw InputError(Text::tr("needs true or false"));
        flag.set(index % 2 == 1);
    }

    void operator()(const field::Numeric& /*numeric*/) const {
        if (json.isString())
            return assignNumbers(target, readNumbers(json.toString()));
        std::vector<double> values;
        for (const auto& item : json.isArray() ? json.toArray() : QJsonArray{json}) {
            if (!item.isDouble() && !item.isString())
                throw InputError(Text::tr("needs numbers"));
            values.push_back(item.isDouble() ? item.toDouble() : readNumber(item.toString()));
        }
        assignNumbers(target, values);
    }

    void operator()(const field::Choice& choice) const {
        const QString given = json.toVariant().toString().trimmed();
        QStringList ids;
        for (const field::Option& option : choice.options)
            ids << option.id;
        const qsizetype index = ids.indexOf(toHalfWidth(given).toLower());
        if (index < 0)
            throw InputError(Text::tr("“%1” is not one of %2").arg(given.left(40), ids.join(", ")));
        choice.set(static_cast<int>(index));
    }

    void operator()(const field::Words& words) const {
        if (!json.isString() || json.toString().size() > field::Words::maxLength)
            throw InputError(Text::tr("needs text of at most %1 characters").arg(field::Words::maxLength));
        words.set(json.toString());
    }

    void operator()(const field::Record& /*record*/) const {
        if (!json.isObject())
            throw InputError(Text::tr("needs a JSON object, in braces"));
        const QJsonObject object = json.toObject();
        for (auto entry = object.begin(); entry != object.end(); ++entry)
            within(entry.key().left(40),
                   [&] { assignJson(findField(target, entry.key()), entry.value(), paths); });
    }

    void operator()(const field::List& list) const {
        if (!json.isArray())
            throw InputError(Text::tr("needs a JSON list, in square brackets"));
        const QJsonArray array = json.toArray();
        const qsizetype size = array.size();
        if (size < list.minSize || size > list.maxSize)
            throw InputError(list.minSize == list.maxSize
                                 ? Text::tr("needs %1 items, but got %2").arg(list.size).arg(size)
                                 : Text::tr("needs %1 to %2 items, but got %3")
                                       .arg(list.minSize)
                                       .arg(list.maxSize)
                                       .arg(size));
        if (list.append) {
            // Start from fresh items, so that keys left out mean the same whatever was there before.
            for (int i = list.size - 1; i >= 0; --i)
                list.remove(i);
            for (int i = 0; i < size; ++i)
                list.append();
        }
        for (int i = 0; i < size; ++i)
            within(QString::number(i), [&] { assignJson(list.item(i), array[i], paths); });
    }

    void operator()(const field::Action& /*action*/) const {
        throw InputError(Text::tr("this is a button, and has no value"));
    }

    void operator()(const field::File& file) const {
        if (!json.isString() && !json.isNull())
            throw InputError(Text::tr("needs the path of a file, or null"));
        // Windows' separators too, so that a hand-edited document moves between systems.
        const QString path = json.toString().replace('\\', '/');
        // On Windows, merely asking after such a file would log in to that computer.
        if (!paths.folder.isEmpty() && (path.startsWith("//") || path.startsWith("/?")))
            throw InputError(Text::tr("a document may not name a file on another computer"));
        file.set(path.isEmpty() ? path : QDir::cleanPath(QDir(paths.folder).absoluteFilePath(path)));
    }
};

/// The items of a list written without its brackets, or nothing if that is not JSON.
std::optional<QJsonArray> parseItems(const QString& text, QJsonParseError& error) {
    const QJsonDocument document = QJsonDocument::fromJson("[" + text.toUtf8() + "]", &error);
    return document.isArray() ? std::optional(document.array()) : std::nullopt;
}

} // namespace

QJsonValue toJson(const Field& source, const FilePaths& paths) {
    if (source.present && !*source.present)
        return {};
    return std::visit(JsonWriter{paths}, source.kind);
}

void assignJson(const Field& target, const QJsonValue& json, const FilePaths& paths) {
    if (target.present) {
        *target.present = !json.isNull();
        if (json.isNull())
            return;
    }
    std::visit(JsonReader{target, json, paths}, target.kind);
}

void assignText(const Field& target, const QString& text) {
    QJsonParseError error{};
    const bool isFile = std::holds_alternative<field::File>(target.kind);
    if (isFile && text == "null")
        return assignJson(target, {});
    if (isFile || std::holds_alternative<field::Words>(target.kind)) {
        const auto items = parseItems(text, error);
        return assignJson(target,
                          items && items->size() == 1 && items->first().isString() ? items->first() : text);
    }
    const bool isList = std::holds_alternative<field::List>(target.kind);
    const auto items = parseItems(toHalfWidth(text), error);
    if (!items && (isList || std::holds_alternative<field::Record>(target.kind)))
        throw InputError(Text::tr("not valid JSON (%1)").arg(error.errorString()));
    if (!items || items->isEmpty())
        return assignJson(target, text);
    assignJson(target, items->size() == 1 ? items->first() : QJsonValue(*items));
}

QString typeName(const Field& source) {
    const auto* numeric = std::get_if<field::Numeric>(&source.kind);
    if (!numeric)
        return std::array{"boolean", "", "choice", "text", "record", "list", "action", "file"}.at(
            source.kind.index());
    if (numeric->look == field::Look::Colour)
        return "color";
    if (numeric->look == field::Look::Coefficient)
        return "number-or-color";
    if (numeric->values.size() == 1)
        return numeric->whole ? "integer" : "number";
    return (numeric->whole ? "integer" : "vector") + QString::number(numeric->values.size());
}

QString compactJson(const QJsonValue& value) {
    return QString::fromUtf8(QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact))
        .mid(1)
        .chopped(1);
}

} // namespace barylab
