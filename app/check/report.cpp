#include "app/check/report.h"

#include "widgets/compare/colour_distance.h"
#include "widgets/parameters/json.h"

namespace barylab::check {
namespace {

QJsonArray idsOf(const std::vector<Cause>& causes) {
    QJsonArray ids;
    for (const Cause& cause : causes)
        ids.append(cause.id);
    return ids;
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

} // namespace barylab::check
