#include "widgets/explain/scene_model.h"

#include "widgets/explain/scene_fields.h"
#include "widgets/figure/interaction.h"
#include "widgets/parameters/declare.h"
#include "widgets/style/text.h"

namespace barylab {
namespace {

void referTo(EditableScene& value, const QString& path) {
    value.modelFile = {path, path.isEmpty() ? nullptr : loadModel(path)};
    bindModelParts(value);
}

field::File fileOf(EditableScene& value, std::function<void(const QString&)> set) {
    const ModelFile& file = value.modelFile;
    return {file.path,
            modelExtensions(),
            std::move(set),
            [&value](const QString& path) { referTo(value, path); },
            [](const QString& path) { loadModel(path); },
            file.problem,
            file.model ? file.model->warnings : QStringList()};
}

EditableScene sceneOfModel(const QString& path) {
    EditableScene value;
    referTo(value, path);
    const LoadedModel& model = *value.modelFile.model;
    for (const LoadedModel::Part& part : model.parts)
        value.scene.objects.push_back({.name = part.name.toStdString(),
                                       .shape = Shape::Model,
                                       .material = part.material.value_or(plastic({1, 0.75, 0.45})),
                                       .modelPart = static_cast<int>(value.scene.objects.size())});
    bindModelParts(value);
    const double size = model.bounds.diagonal().norm();
    const Vec3 place = model.bounds.center() + size * Vec3(0.6, 0.8, 1);
    value.scene.lights = {{.position = place.unaryExpr([=](double x) { return roundToHand(x, size / 20); })}};
    return value;
}

} // namespace

void bindModelParts(EditableScene& value) {
    const auto& model = value.modelFile.model;
    for (Object& object : value.scene.objects) {
        const bool bound =
            object.shape == Shape::Model && model && object.modelPart < std::ssize(model->parts);
        object.model = bound ? model->parts[object.modelPart].mesh : nullptr;
        object.texture = bound ? model->parts[object.modelPart].texture : nullptr;
    }
}

Camera homeView(const Camera& usual, const EditableScene& value) {
    return value.modelFile.model ? framing(usual, value.modelFile.model->bounds) : usual;
}

Field modelReferenceField(EditableScene& value) {
    return declare::make(
        {"model", Text::tr("Model"), Text::tr("The file that the objects of shape “model” come from.")},
        fileOf(value, [&value](const QString& path) {
            try {
                referTo(value, path);
            } catch (const InputError& error) {
                value.modelFile = {path, nullptr, error.message()};
                bindModelParts(value);
            }
        }));
}

Section modelSection(EditableScene& value, const FrameModel& frame) {
    const auto open = [&value, frame](const QString& path) {
        if (path.isEmpty())
            throw InputError(Text::tr("needs the path of a file"));
        value = sceneOfModel(path);
        frame(value.modelFile.model->bounds);
    };
    return {Text::tr("Your model"),
            {declare::make({"model", Text::tr("Model"),
                            Text::tr("A file that becomes the scene, in its own coordinates. It can also be "
                                     "dropped on the window.")},
                           fileOf(value, open))
                 .derived()}};
}

} // namespace barylab
