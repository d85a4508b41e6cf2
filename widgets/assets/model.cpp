#include "widgets/assets/model.h"

#include "widgets/assets/assimp_reader.h"
#include "widgets/assets/file_cache.h"
#include "widgets/assets/read_file.h"
#include "widgets/style/text.h"

#include <QDir>

namespace barylab {

const QStringList& modelExtensions() {
    static const QStringList extensions{"obj", "stl", "ply", "gltf", "glb"};
    return extensions;
}

std::shared_ptr<const LoadedModel> loadModel(const QString& path) {
    const QFileInfo info(path);
    checkExtension(path, modelExtensions());
    return readOnce<LoadedModel>(info, [&] {
        QByteArray bytes = readFile(path, LoadedModel::maxBytes);
        return std::make_shared<const LoadedModel>(
            within(QDir::toNativeSeparators(path), [&] { return readWithAssimp(std::move(bytes), info); }));
    });
}

} // namespace barylab
