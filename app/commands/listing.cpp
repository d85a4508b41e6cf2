#include "app/commands/listing.h"

#include "widgets/lesson/setup.h"
#include "widgets/lessons/catalogue.h"
#include "widgets/parameters/json.h"
#include "widgets/parameters/typed_numbers.h"
#include "widgets/practice/exercise.h"

#include <QJsonDocument>

namespace barylab {
namespace {

/// A record's fields, or the first item of a list.
std::vector<Field> partsOf(const Field& whole) {
    std::vector<Field> parts;
    if (const auto* record = std::get_if<field::Record>(&whole.kind))
        parts = record->fields;
    if (const auto* list = std::get_if<field::List>(&whole.kind); list && list->size > 0) {
        parts = {list->item(0)};
        parts.front().key = "N";
    }
    std::erase_if(parts, [](const Field& part) { return std::holds_alternative<field::Action>(part.kind); });
    return parts;
}

QStringList optionIds(const Field& parameter) {
    QStringList ids;
    if (const auto* choice = std::get_if<field::Choice>(&parameter.kind))
        for (const field::Option& option : choice->options)
            ids << option.id;
    return ids;
}

QJsonArray describeParts(const Field& whole) {
    QJsonArray described;
    for (const Field& part : partsOf(whole)) {
        const auto* numeric = std::get_if<field::Numeric>(&part.kind);
        QJsonObject json{{"key", part.key},
                         {"type", typeName(part)},
                         {"default", toJson(part)},
                         {"min", numeric ? QJsonValue(numeric->range.min) : QJsonValue()},
                         {"max", numeric ? QJsonValue(numeric->range.max) : QJsonValue()},
                         {"label", part.label},
                         {"help", part.help}};
        if (const QStringList ids = optionIds(part); !ids.isEmpty())
            json["choices"] = QJsonArray::fromStringList(ids);
        if (const QJsonArray parts = describeParts(part); !parts.isEmpty())
            json["parts"] = parts;
        described.append(json);
    }
    return described;
}

QString row(const QString& name, const QString& text) {
    return "    " + name.leftJustified(26) + " " + text.trimmed() + "\n";
}

QString parameterRows(const Field& whole, const QString& prefix) {
    QString text;
    for (const Field& part : partsOf(whole)) {
        QString values = optionIds(part).join('|');
        if (const auto* numeric = std::get_if<field::Numeric>(&part.kind))
            values = editableText(numeric->range.min) + "…" + editableText(numeric->range.max);
        const QString nested = parameterRows(part, prefix + part.key + ".");
        text += row(prefix + part.key, (typeName(part) + " " + values).trimmed() +
                                           (nested.isEmpty() ? " = " + compactJson(toJson(part)) : "") +
                                           "  " + (part.help.isEmpty() ? part.label : part.help)) +
                nested;
    }
    return text;
}

} // namespace

QJsonObject listAsJson(const Catalogue& catalogue) {
    QJsonArray lessons;
    for (const Lesson* lesson : catalogue) {
        QJsonArray presets;
        QJsonArray mistakes;
        for (const Preset& preset : lesson->presets())
            presets.append(preset.id);
        for (const Mistake& mistake : lesson->mistakes())
            mistakes.append(mistake.id);
        Setup setup = Setup::of(*lesson);
        lessons.append(QJsonObject{{"id", lesson->info().id},
                                   {"title", lesson->info().title},
                                   {"presets", presets},
                                   {"mistakes", mistakes},
                                   {"parameters", describeParts(setup.fields())}});
    }
    QJsonArray topics;
    for (const Exercise& exercise : allExercises())
        topics.append(
            QJsonObject{{"id", exercise.id}, {"title", exercise.title}, {"lesson", exercise.lesson}});
    return {{"lessons", lessons}, {"topics", topics}};
}

QString listAsText(const Catalogue& catalogue) {
    QString text;
    for (const Lesson* lesson : catalogue) {
        text += lesson->info().id + ": " + lesson->info().title + "\n  " + Text::tr("Presets") + "\n";
        for (const Preset& preset : lesson->presets())
            text += row(preset.id, preset.title);
        text += "  " + Text::tr("Common mistakes") + "\n";
        for (const Mistake& mistake : lesson->mistakes())
            text += row(mistake.id, mistake.title);
        Setup setup = Setup::of(*lesson);
        text += "  " + Text::tr("Parameters") + "\n" + parameterRows(setup.fields(), {}) + "\n";
    }
    text += Text::tr("Topics for practice") + "\n";
    for (const Exercise& exercise : allExercises())
        text += row(exercise.id, exercise.title);
    return text;
}

} // namespace barylab
