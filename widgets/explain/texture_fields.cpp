#include "widgets/explain/texture_fields.h"

#include "widgets/assets/texture_file.h"
#include "widgets/parameters/declare.h"
#include "widgets/style/text.h"

namespace barylab {
namespace {

void openTextureFile(TextureFile& file, const QString& path) {
    file = {path.toStdString(), path.isEmpty() ? nullptr : loadTexture(path)};
}

field::File textureFileKind(TextureFile& file, std::function<void(const QString&)> set) {
    return {QString::fromStdString(file.path),
            textureExtensions(),
            std::move(set),
            [&file](const QString& path) { openTextureFile(file, path); },
            [](const QString& path) { loadTexture(path); },
            QString::fromStdString(file.problem)};
}

} // namespace

Field filterField(TextureFilter& filter) {
    return declare::choice({"filter", Text::tr("Filter"), Text::tr("How texels are mixed into one colour.")},
                           filter,
                           {{"nearest", Text::tr("Nearest texel")},
                            {"bilinear", Text::tr("Bilinear")},
                            {"mipmap", Text::tr("Mipmapped")}});
}

Field wrapField(TextureWrap& wrap) {
    return declare::choice({"wrap", Text::tr("Wrap"), Text::tr("What lies outside the image.")}, wrap,
                           {{"repeat", Text::tr("Repeat")},
                            {"clamp", Text::tr("Clamp")},
                            {"mirror", Text::tr("Mirrored repeat")}});
}

Field imageField(TextureFile& file, const std::function<void()>& opened) {
    const auto open = [&file, opened](const QString& path) {
        if (path.isEmpty())
            throw InputError(Text::tr("needs the path of a file"));
        openTextureFile(file, path);
        opened();
    };
    return declare::make({"image", Text::tr("Your image"), Text::tr("A PNG, JPEG or BMP file.")},
                         textureFileKind(file, open))
        .derived();
}

Field imageReferenceField(TextureFile& file) {
    const auto refer = [&file](const QString& path) {
        try {
            openTextureFile(file, path);
        } catch (const InputError& error) {
            file = {path.toStdString(), nullptr, error.message().toStdString()};
        }
    };
    return declare::make(
               {"image_file", Text::tr("Your image"), Text::tr("The file that a document refers to.")},
               textureFileKind(file, refer))
        .hidden();
}

Field texturingField(Texturing& texturing, const QString& label) {
    using namespace declare;
    return record(
        {"texture", label},
        {choice({"source", Text::tr("Texture"), Text::tr("Its colour multiplies ka and kd.")},
                texturing.source,
                {{"own", Text::tr("None, or the model's own")},
                 {"chequer", Text::tr("Chequer")},
                 {"wood", Text::tr("Wood")},
                 {"marble", Text::tr("Marble")},
                 {"image", Text::tr("Your image")}}),
         imageField(texturing.file, [&texturing] { texturing.source = Texturing::Source::File; })
             .shownIf(texturing.source == Texturing::Source::File),
         imageReferenceField(texturing.file),
         choice({"mapping", Text::tr("Mapping"), Text::tr("How a point of the object gets its (u, v).")},
                texturing.layout,
                {{"usual", Text::tr("To suit the shape")},
                 {"planar", Text::tr("Planar")},
                 {"cylindrical", Text::tr("Cylindrical")},
                 {"spherical", Text::tr("Spherical")}}),
         number({"tiles", Text::tr("Tiles"), Text::tr("How many times the image repeats each way.")},
                texturing.tiles, {0.01, 100})
             .slider({1, 8})});
}

} // namespace barylab
