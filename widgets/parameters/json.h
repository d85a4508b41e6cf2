#pragma once

#include "widgets/parameters/field.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QJsonValue>

#include <cmath>

/// Parameters and results at the edge: files and the command line.
namespace barylab {

QJsonValue toJson(const Field& source, const FilePaths& paths = {});

/// Sets a field from JSON. A record keeps the values of keys that are left out. Throws InputError.
void assignJson(const Field& target, const QJsonValue& json, const FilePaths& paths = {});

/// Sets a field from the VALUE of --set: JSON, whose outer brackets or quotes may be left off.
void assignText(const Field& target, const QString& text);

/// The `type` that `list` prints: number, integer, vector2, color, choice, list and so on.
QString typeName(const Field& source);

/// A JSON value on one line.
QString compactJson(const QJsonValue& value);

/// An undefined value is null.
inline QJsonValue jsonNumber(std::optional<double> value) {
    return value && std::isfinite(*value) ? QJsonValue(*value == 0 ? 0 : *value) : QJsonValue();
}

template <class Vector>
QJsonArray jsonArray(const Vector& values) {
    QJsonArray array;
    for (const double value : values)
        array.append(jsonNumber(value));
    return array;
}

template <class Vector>
QJsonValue jsonArray(const std::optional<Vector>& values) {
    return values ? QJsonValue(jsonArray(*values)) : QJsonValue();
}

} // namespace barylab
