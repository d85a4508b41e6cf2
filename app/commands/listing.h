#pragma once

#include "widgets/lesson/lesson.h"

#include <QJsonObject>

/// What `barylab list` prints: the reference of every lesson, from its own declarations.
namespace barylab {

QJsonObject listAsJson(const Catalogue& catalogue);
QString listAsText(const Catalogue& catalogue);

} // namespace barylab
