#pragma once

#include "widgets/lesson/lesson.h"

#include <QJsonObject>

/// What `barylab list` prints: the reference of every lesson, from its own declarations.
namespace barylab {

QJsonObject listAsJson(const Catalogue& catalogue);
QString listAsText(const Catalogue& catalogue);

/// A JSON value on one line.
QString compactJson(const QJsonValue& value);

} // namespace barylab
