#include "widgets/panels/choose_file.h"

#include "widgets/panels/background_job.h"
#include "widgets/style/text.h"

#include <QFileDialog>

namespace barylab {

bool preloadFile(QWidget* parent, const field::File& file, const QString& path) {
    return runWithProgress(parent, Text::tr("Reading %1…").arg(QFileInfo(path).fileName()),
                           [&](const Progress&) { file.preload(path); });
}

QString chooseFile(QWidget* parent, const field::File& file) {
    const QString filter = file.extensions.join(", ").toUpper() + " (*." + file.extensions.join(" *.") + ")";
    const QString path = QFileDialog::getOpenFileName(parent, {}, file.path, filter);
    return !path.isEmpty() && preloadFile(parent, file, path) ? path : QString();
}

} // namespace barylab
