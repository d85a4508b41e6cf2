#pragma once

#include <QDateTime>
#include <QFileInfo>

#include <map>
#include <memory>
#include <mutex>

namespace barylab {

/// What `read` makes of a file, shared for as long as it is in use and the file stays the same.
template <class Asset, class Read>
std::shared_ptr<const Asset> readOnce(const QFileInfo& file, const Read& read) {
    static std::mutex mutex;
    static std::map<QString, std::weak_ptr<const Asset>> known;
    static std::shared_ptr<const Asset> latest; // bridges a background read and the edit that uses it

    const QString key = QString("%1 %2 ").arg(file.size()).arg(file.lastModified().toMSecsSinceEpoch()) +
                        file.absoluteFilePath();
    if (const std::lock_guard lock(mutex); known.contains(key))
        if (auto asset = known[key].lock())
            return asset;
    std::shared_ptr<const Asset> asset = read();
    const std::lock_guard lock(mutex);
    known[key] = latest = asset;
    return asset;
}

} // namespace barylab
