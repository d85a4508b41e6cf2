#pragma once

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <gmock/gmock.h>

/// GoogleTest, with Qt's types readable in its messages.
QT_BEGIN_NAMESPACE

inline std::ostream& operator<<(std::ostream& stream, const QString& text) {
    return stream << text.toStdString();
}

inline void PrintTo(const QString& text, std::ostream* stream) {
    *stream << '"' << text << '"';
}

inline void PrintTo(const QJsonValue& json, std::ostream* stream) {
    *stream << QJsonDocument(QJsonArray{json}).toJson(QJsonDocument::Compact).left(600).toStdString();
}

inline void PrintTo(const QJsonObject& json, std::ostream* stream) {
    PrintTo(QJsonValue(json), stream);
}

QT_END_NAMESPACE

namespace barylab::testing {

/// Matches a vector of numbers, such as `numbersIn` gives.
inline auto closeTo(const std::vector<double>& expected, double tolerance = 1e-6) {
    return ::testing::Pointwise(::testing::DoubleNear(tolerance), expected);
}

} // namespace barylab::testing
