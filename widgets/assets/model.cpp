#include "widgets/assets/model.h"

#include "widgets/assets/assimp_reader.h"
#include "widgets/assets/read_file.h"
#include "widgets/style/text.h"

#include <QDateTime>
#include <QDir>

#include <map>
#include <mutex>

namespace barylab {

const QStringList& modelExtensions() {
    static const QStringList extensions{"obj", "stl", "ply", "gltf", "glb"};
    return extensions;
}

std::shared_ptr<const LoadedModel> loadModel(const QString& path) {
    static std::mutex mutex;
    static std::map<QString, std::weak_ptr<const LoadedModel>> known;
    static std::shared_ptr<const LoadedModel> latest; // bridges a background read and the edit that uses it

    const QFileInfo info(path);
    const QString key = QString("%1 %2 ").arg(info.size()).arg(info.lastModified().toMSecsSinceEpoch()) +
                        info.absoluteFilePath();
    if (const std::lock_guard lock(mutex); known.contains(key))
        if (auto model = known[key].lock())
            return model;

    if (!modelExtensions().contains(info.suffix().toLower()))
        within(QDir::toNativeSeparators(path), [] {
            throw InputError(Text::tr("unknown format; the name must end in one of .%1")
                                 .arg(modelExtensions().join(", .")));
        });
    QByteArray bytes = readFile(path, LoadedModel::maxBytes);
    auto model = std::make_shared<const LoadedModel>(
        within(QDir::toNativeSeparators(path), [&] { return readWithAssimp(std::move(bytes), info); }));
    const std::lock_guard lock(mutex);
    known[key] = latest = model;
    return model;
}

} // namespace barylab
