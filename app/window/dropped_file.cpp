// Decides what a file that is dropped or opened is for: a model, a texture, a figure or a renderer's image.
#include "app/check/student_image.h"
#include "app/window/dialogs.h"
#include "app/window/file_session.h"
#include "widgets/assets/read_file.h"
#include "widgets/document/files.h"
#include "widgets/document/picture_state.h"
#include "widgets/explain/blueprint.h"
#include "widgets/panels/choose_file.h"
#include "widgets/parameters/json.h"

#include <QImageReader>
#include <QPushButton>

namespace barylab {
namespace {

bool holdsFigure(const QString& path) {
    try {
        return !stateInPicture(readFile(path, maxPictureBytes)).isEmpty();
    } catch (const InputError&) {
        return false;
    }
}

/// The parameter that takes files like this one, if any.
const Field* fieldForFile(const Field& all, const QString& path) {
    for (const Field& field : std::get<field::Record>(all.kind).fields)
        if (const auto* file = std::get_if<field::File>(&field.kind);
            file && file->extensions.contains(QFileInfo(path).suffix().toLower()))
            return &field;
    return nullptr;
}

} // namespace

bool FileSession::offerToLessons(const QString& path) {
    Catalogue candidates = document_.catalogue();
    candidates.insert(candidates.begin(), document_.setup().lesson);
    for (const Lesson* lesson : candidates) {
        Setup setup = Setup::of(*lesson);
        const Field all = setup.fields();
        const Field* field = fieldForFile(all, path);
        if (!field)
            continue;
        // A PNG is a figure to reopen, unless it holds none and the open lesson takes images.
        if (isPicturePath(path) && (lesson != document_.setup().lesson || holdsFigure(path)))
            return false;
        if (preloadFile(&window_, std::get<field::File>(field->kind), path)) {
            if (lesson != document_.setup().lesson)
                document_.openLesson(*lesson);
            document_.edit(Text::tr("Change %1").arg(field->label),
                           [&](Setup& open) { assignJson(findField(open.fields(), field->key), path); });
        }
        return true;
    }
    return false;
}

FileSession::ImageUse FileSession::useOfImage(const QString& path) {
    if (isPicturePath(path) && holdsFigure(path)) {
        std::optional<Deck> deck = holdsBuffer(readFile(path, maxPictureBytes)) ? read(path) : std::nullopt;
        if (!deck || !deck->current().setup.startSolving()->blueprint())
            return ImageUse::Open;
        // A buffer names its own scene, and is checked against that scene done right.
        deck->current().setup.mistakes.clear();
        return document_.openDraft(Text::tr("Open a figure"), deck->current()) ? ImageUse::Check
                                                                               : ImageUse::Neither;
    }
    const auto blueprint = document_.solution()->blueprint();
    if (!blueprint) // nothing else takes a PPM, and the dialog says which lessons have a picture
        return path.endsWith(".ppm", Qt::CaseInsensitive) ? ImageUse::Check : ImageUse::Open;
    Setup setup = document_.setup();
    const bool fits =
        QImageReader(path).size() == QSize(blueprint->resolution.x(), blueprint->resolution.y());
    // Only in the lesson on textures is an image of the picture's size as likely to be a texture.
    if (!fieldForFile(setup.fields(), path) || (fits && setup.lesson->info().id != "texture"))
        return ImageUse::Check;

    QMessageBox box(QMessageBox::Question, "Barylab",
                    Text::tr("Is “%1” a texture, or your renderer's image?").arg(QFileInfo(path).fileName()),
                    QMessageBox::Cancel, &window_);
    box.setTextFormat(Qt::PlainText);
    QPushButton* wear = box.addButton(Text::tr("Use as the texture"), QMessageBox::AcceptRole);
    QPushButton* check = box.addButton(Text::tr("Check my renderer"), QMessageBox::AcceptRole);
    box.setDefaultButton(fits ? check : wear);
    box.exec();
    if (box.clickedButton() == check)
        return ImageUse::Check;
    return box.clickedButton() == wear ? ImageUse::Open : ImageUse::Neither;
}

void FileSession::drop(const QString& path, const std::function<void()>& check) {
    reportingErrors(&window_, [&] {
        const bool image = check::imageExtensions().contains(QFileInfo(path).suffix().toLower());
        const ImageUse use = image ? useOfImage(path) : ImageUse::Open;
        if (use == ImageUse::Check)
            check();
        if (use == ImageUse::Open)
            open(path);
    });
}

} // namespace barylab
