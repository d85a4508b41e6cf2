#pragma once

#include "widgets/assets/model.h"

#include <QFileInfo>

namespace barylab {

/// The only code that names Assimp. `bytes` are the contents of `file`. Throws InputError.
LoadedModel readWithAssimp(QByteArray bytes, const QFileInfo& file);

} // namespace barylab
