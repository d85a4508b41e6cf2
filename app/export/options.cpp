#include "app/export/options.h"

#include <QFileInfo>

namespace barylab {
namespace {

const QStringList& extensions() {
    static const QStringList all{"png", "svg", "pdf", "gif", "mp4", "txt", "md", "tex"};
    return all;
}

} // namespace

Format formatOfPath(const QString& path) {
    const qsizetype index = extensions().indexOf(QFileInfo(path).suffix().toLower());
    if (index < 0)
        within(path, [] {
            throw InputError(
                Text::tr("unknown format; the name must end in one of .%1").arg(extensions().join(", .")));
        });
    return static_cast<Format>(index);
}

QString extensionOf(Format format) {
    return extensions().at(static_cast<int>(format));
}

} // namespace barylab
