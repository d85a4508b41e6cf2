#pragma once

#include "widgets/lesson/setup.h"

#include <QJsonObject>

/// A scene's numbers, for a student's own renderer.
namespace barylab::check {

/// All that is needed to draw the setup's picture without its mistakes. Throws InputError.
QJsonObject sceneAsJson(Setup setup, const Catalogue& catalogue);
/// Indented, with each vector on one line. Lists longer than `longest` are cut short, for display.
QString readableJson(const QJsonObject& json, int longest = std::numeric_limits<int>::max());

} // namespace barylab::check
