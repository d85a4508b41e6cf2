#include "app/check/report.h"

#include "widgets/compare/colour_distance.h"
#include "widgets/parameters/json.h"

#include <QJsonDocument>
#include <QLocale>

namespace barylab::check {
namespace {

QJsonArray idsOf(const std::vector<Cause>& causes) {
    QJsonArray ids;
    for (const Cause& cause : causes)
        ids.append(cause.id);
    return ids;
}

void writeReadably(QString& text, const QJsonValue& value, const QString& indent, int longest) {
    if (value.isDouble()) {
        text += QString::number(value.toDouble(), 'g', QLocale::FloatingPointShortest);
        return;
    }
    if (!value.isArray() && !value.isObject()) {
        const QByteArray wrapped = QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact);
        text += QString::fromUtf8(wrapped.mid(1, wrapped.size() - 2));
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

QString headline(const Verdict& verdict) {
    if (verdict.matches)
        return Text::tr("Your image matches.");
    if (verdict.causes.empty())
        return Text::tr("Your image differs, and no known mistake fits.");
    QStringList titles;
    for (const Cause& cause : verdict.causes)
        titles << cause.title;
    return Text::tr("Likely mistake: %1").arg(titles.join(" + "));
}

QStringList details(const Verdict& verdict) {
    QStringList lines;
    for (const Cause& cause : verdict.causes)
        lines << cause.advice;
    if (verdict.partly)
        lines << Text::tr("That explains most of the difference, but something else differs too.");
    for (const Cause& other : verdict.lookalikes)
        lines << Text::tr("In this scene, “%1” would look the same.").arg(other.title);
    if (!verdict.differing.empty()) {
        const Vec2i& first = verdict.differing.front();
        lines << (verdict.matches ? Text::tr("Pixels that differ: %1 of %2, first at (%3, %4). Rounding at "
                                             "edges explains that many.")
                                  : Text::tr("Pixels that differ: %1 of %2, first at (%3, %4)."))
                     .arg(verdict.differing.size())
                     .arg(verdict.ours.width() * verdict.ours.height())
                     .arg(first.x())
                     .arg(first.y());
    }
    for (const Unseen& unseen : verdict.unseen)
        if (unseen.shownBy)
            lines << Text::tr("This scene cannot show “%1”; try the preset “%2” (%3).")
                         .arg(unseen.mistake.title, unseen.shownBy->title, unseen.shownBy->id);
    return lines;
}

QJsonObject verdictAsJson(const Verdict& verdict) {
    QJsonArray unseen;
    for (const Unseen& each : verdict.unseen)
        unseen.append(QJsonObject{{"mistake", each.mistake.id},
                                  {"preset", each.shownBy ? QJsonValue(each.shownBy->id) : QJsonValue()}});
    return {{"matches", verdict.matches},
            {"likely_mistake", verdict.causes.empty() ? QJsonValue() : verdict.causes.front().id},
            {"causes", idsOf(verdict.causes)},
            {"partly", verdict.partly},
            {"lookalikes", idsOf(verdict.lookalikes)},
            {"unseen", unseen},
            {"differing_pixels", static_cast<int>(verdict.differing.size())},
            {"first_difference",
             verdict.differing.empty() ? QJsonValue() : jsonArray(verdict.differing.front())}};
}

QImage differenceOf(const Verdict& verdict) {
    QImage image(verdict.ours.width(), verdict.ours.height(), QImage::Format_RGB32);
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x) {
            const int grey = 16 + qGray(verdict.ours(x, y)) / 4;
            image.setPixel(x, y, qRgb(grey, grey, grey));
        }
    for (const Vec2i& at : verdict.differing) {
        const int distance = colourDistance(verdict.theirs(at.x(), at.y()), verdict.ours(at.x(), at.y()));
        image.setPixel(at.x(), at.y(), qRgb(255, std::min(70 + 2 * distance, 230), 40));
    }
    return image;
}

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
