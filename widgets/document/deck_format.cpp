#include "widgets/document/deck_format.h"

#include "widgets/parameters/json.h"
#include "widgets/parameters/typed_numbers.h"
#include "widgets/style/progress.h"

#include <QJsonDocument>
#include <QStringDecoder>

namespace barylab {
namespace {

QJsonObject slideToJson(Slide slide, const FilePaths& paths) {
    Setup& setup = slide.setup;
    QJsonObject json{{"lesson", setup.lesson->info().id},
                     {"preset", setup.preset},
                     {"values", toJson(setup.fields(), paths)},
                     {"mistakes", QJsonArray::fromStringList(setup.mistakes)},
                     {"step", setup.step ? QJsonValue(*setup.step + 1) : QJsonValue()}};
    if (!slide.title.isEmpty())
        json["title"] = slide.title;
    if (!slide.notes.isEmpty())
        json["notes"] = slide.notes;
    if (slide.steps)
        json["steps"] = QJsonArray{slide.steps->first + 1, slide.steps->last + 1};
    if (!slide.controls.isEmpty())
        json["controls"] = QJsonArray::fromStringList(slide.controls);
    return json;
}

/// A misspelt key would otherwise be dropped at the next save.
QJsonObject objectWith(const QJsonValue& json, const QStringList& keys) {
    if (!json.isObject())
        throw InputError(Text::tr("needs a JSON object, in braces"));
    QJsonObject object = json.toObject();
    for (const QString& key : object.keys())
        if (!keys.contains(key))
            within(key.left(40),
                   [&] { throw InputError(Text::tr("unknown key; the keys are %1").arg(keys.join(", "))); });
    return object;
}

/// Calls `read` with the value of a key, unless that is missing or null.
template <class Read>
void ifPresent(const QJsonObject& object, const QString& key, Read read) {
    if (const QJsonValue value = object[key]; !value.isUndefined() && !value.isNull())
        within(key, [&] { read(value); });
}

QString textOf(const QJsonValue& json, int maxLength = 200) {
    if (!json.isString() || json.toString().size() > maxLength)
        throw InputError(Text::tr("needs text of at most %1 characters").arg(maxLength));
    return json.toString();
}

QJsonArray listOf(const QJsonValue& json, int minSize, int maxSize) {
    if (!json.isArray())
        throw InputError(Text::tr("needs a JSON list, in square brackets"));
    QJsonArray array = json.toArray();
    if (array.size() < minSize || array.size() > maxSize)
        throw InputError(
            Text::tr("needs %1 to %2 items, but got %3").arg(minSize).arg(maxSize).arg(array.size()));
    return array;
}

/// Files count steps and slides from 1.
int indexOf(const QJsonValue& json) {
    if (json.toInt() < 1)
        throw InputError(Text::tr("needs a whole number from 1 up"));
    return json.toInt() - 1;
}

Slide slideFromJson(const QJsonValue& value, const Catalogue& catalogue, const FilePaths& paths) {
    const QJsonObject json = objectWith(
        value, {"lesson", "preset", "values", "mistakes", "step", "title", "notes", "steps", "controls"});
    Slide slide{Setup::of(findLesson(catalogue, json["lesson"].toString()))};
    Setup& setup = slide.setup;
    ifPresent(json, "preset", [&](const QJsonValue& id) { setup.loadPreset(textOf(id)); });
    ifPresent(json, "values", [&](const QJsonValue& values) {
        assignJson(setup.fields(), values, paths);
        setup.lesson->check(setup.values);
    });
    ifPresent(json, "mistakes", [&](const QJsonValue& ids) {
        for (const auto& id : listOf(ids, 0, 100))
            setup.setMistake(textOf(id), true);
    });
    ifPresent(json, "step", [&](const QJsonValue& step) { setup.step = indexOf(step); });
    ifPresent(json, "title",
              [&](const QJsonValue& text) { slide.title = textOf(text, Slide::maxTitleLength); });
    ifPresent(json, "notes",
              [&](const QJsonValue& text) { slide.notes = textOf(text, Slide::maxNotesLength); });
    ifPresent(json, "steps", [&](const QJsonValue& range) {
        const QJsonArray ends = listOf(range, 2, 2);
        slide.steps = {indexOf(ends[0]), indexOf(ends[1])};
        if (slide.steps->count() < 1)
            throw InputError(Text::tr("the first step is after the last"));
    });
    ifPresent(json, "controls", [&](const QJsonValue& keys) {
        for (const auto& key : listOf(keys, 0, 100))
            slide.controls << textOf(key);
    });
    return slide;
}

QJsonDocument parseJson(const QByteArray& bytes) {
    if (bytes.size() > maxDeckBytes)
        throw InputError(Text::tr("larger than the limit of %1 MB").arg(maxDeckBytes >> 20));
    QStringDecoder decoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8));
    const QByteArray utf8 = QString(decoder(bytes)).toUtf8();
    if (decoder.hasError())
        throw InputError(Text::tr("not a Barylab document: it is not Unicode text (save it as UTF-8)"));
    QJsonParseError error{};
    QJsonDocument document = QJsonDocument::fromJson(utf8, &error);
    if (error.error != QJsonParseError::NoError)
        throw InputError(Text::tr("damaged, or not a Barylab document: %1 at line %2")
                             .arg(error.errorString())
                             .arg(utf8.left(error.offset).count('\n') + 1));
    return document;
}

/// 0 for JSON that is not a Barylab document.
int versionOf(const QJsonDocument& document) {
    const bool ours = toHalfWidth(document["format"].toString()).toLower() == "barylab";
    return ours ? document["version"].toVariant().toInt() : 0;
}

QJsonObject parseDocument(const QByteArray& bytes) {
    const QJsonDocument document = parseJson(bytes);
    const int version = versionOf(document);
    if (version < 1)
        throw InputError(
            Text::tr("not a Barylab document: it needs \"format\": \"barylab\" and a \"version\""));
    if (version > deckFormatVersion)
        throw InputError(Text::tr("saved by a newer Barylab (format %1; this one reads up to %2)")
                             .arg(version)
                             .arg(deckFormatVersion));
    return objectWith(document.object(), {"format", "version", "slides", "drafts", "open"});
}

} // namespace

bool isNewerDocument(const QByteArray& bytes) {
    try {
        return versionOf(parseJson(bytes)) > deckFormatVersion;
    } catch (const InputError&) {
        return false;
    }
}

QByteArray writeDeck(const Deck& deck, const FilePaths& paths) {
    QJsonArray slides;
    for (const Slide& slide : deck.slides)
        slides.append(slideToJson(slide, paths));
    QJsonObject json{{"format", "barylab"}, {"version", deckFormatVersion}, {"slides", slides}};
    QJsonArray drafts;
    for (const auto& [id, draft] : deck.drafts)
        if (id == deck.open.draft || draft.setup != Setup::of(*draft.setup.lesson))
            drafts.append(slideToJson(draft, paths));
    if (!drafts.isEmpty())
        json["drafts"] = drafts;
    if (deck.open.slide != 0)
        json["open"] = deck.open.isSlide() ? QJsonValue(deck.open.slide + 1) : QJsonValue(deck.open.draft);
    return QJsonDocument(json).toJson();
}

Deck readDeck(const QByteArray& bytes, const Catalogue& catalogue, const FilePaths& paths) {
    const QJsonObject json = parseDocument(bytes);
    Deck deck{.open = {0}};
    for (const auto& slide : within("slides", [&] { return listOf(json["slides"], 1, Deck::maxSlides); }))
        within(Text::tr("slide %1").arg(deck.slides.size() + 1), [&] {
            ProgressScope::report(static_cast<int>(deck.slides.size()),
                                  static_cast<int>(json["slides"].toArray().size()));
            deck.slides.push_back(slideFromJson(slide, catalogue, paths));
        });
    ifPresent(json, "drafts", [&](const QJsonValue& drafts) {
        for (const auto& value : listOf(drafts, 0, static_cast<int>(catalogue.size()))) {
            const Slide draft = slideFromJson(value, catalogue, paths);
            deck.drafts[draft.setup.lesson->info().id] = draft;
        }
    });
    // Where the author was is a convenience, so after a hand edit it falls back to the first slide.
    if (const QJsonValue open = json["open"]; deck.drafts.contains(open.toString()))
        deck.open = {-1, open.toString()};
    else if (open.toInt() >= 1 && open.toInt() <= std::ssize(deck.slides))
        deck.open = {open.toInt() - 1};
    return deck;
}

} // namespace barylab
