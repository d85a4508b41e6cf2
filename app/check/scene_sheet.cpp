#include "app/check/scene_sheet.h"

#include "app/check/reference.h"
#include "widgets/parameters/json.h"

#include <QLocale>

namespace barylab::check {
namespace {

void writeReadably(QString& text, const QJsonValue& value, const QString& indent, int longest) {
    if (value.isDouble()) {
        text += QString::number(value.toDouble(), 'g', QLocale::FloatingPointShortest);
        return;
    }
    if (!value.isArray() && !value.isObject()) {
        text += compactJson(value);
        return;
    }
    const QJsonObject object = value.toObject();
    const QJsonArray array = value.toArray();
    QStringList keys = object.keys();
    // Long tables go last, so that the numbers round them are not lost.
    std::ranges::stable_partition(keys, [&](const QString& key) {
        const QJsonValue first = object[key][0];
        return !first.isArray() && !first.isObject();
    });
    const qsizetype size = value.isArray() ? array.size() : keys.size();
    const bool oneLine = value.isArray() && (array.isEmpty() || array.first().isDouble());
    const bool table = value.isArray() && (oneLine || array.first().isArray());
    const QString inner = indent + "  ";
    text += value.isArray() ? '[' : '{';
    for (qsizetype i = 0; i < size; ++i) {
        text += i == 0 ? "" : oneLine ? ", " : ",";
        if (!oneLine)
            text += "\n" + inner;
        if (table && i == longest) {
            text += Text::tr("… %1 more").arg(size - i);
            break;
        }
        if (value.isObject())
            text += '"' + keys[i] + "\": ";
        writeReadably(text, value.isArray() ? array[i] : object[keys[i]], inner, longest);
    }
    if (!oneLine)
        text += "\n" + indent;
    text += value.isArray() ? ']' : '}';
}

} // namespace

QJsonObject sceneAsJson(Setup setup, const Catalogue& catalogue) {
    setup.mistakes.clear();
    const auto blueprint = blueprintOf(setup, catalogue);
    SceneSheet sheet = blueprint->sheet();
    sheet.rules.prepend(Text::tr("Pixel (i, j) counts from the top left, with y down, and is sampled at "
                                 "(i + 1/2, j + 1/2). A colour c from 0 to 1 is written as round(255·c), "
                                 "and background fills the rest."));
    sheet.rules.removeDuplicates();
    const Argb background = blueprint->background;
    QJsonObject json = sheet.numbers;
    json["lesson"] = setup.lesson->info().id;
    json["resolution"] = jsonArray(blueprint->resolution);
    json["background"] = jsonArray(Rgb(Rgb(qRed(background), qGreen(background), qBlue(background)) / 255));
    json["rules"] = QJsonArray::fromStringList(sheet.rules);
    return json;
}

QString readableJson(const QJsonObject& json, int longest) {
    QString text;
    writeReadably(text, json, {}, longest);
    return text + "\n";
}

} // namespace barylab::check
