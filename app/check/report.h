#pragma once

#include "app/check/verdict.h"

/// A verdict and a scene's numbers, as people and scripts read them.
namespace barylab::check {

QString headline(const Verdict& verdict);
/// The sentences under the headline.
QStringList details(const Verdict& verdict);
QJsonObject verdictAsJson(const Verdict& verdict);
/// The right picture faded, with the differing pixels marked.
QImage differenceOf(const Verdict& verdict);

/// All that is needed to draw the setup's picture without its mistakes. Throws InputError.
QJsonObject sceneAsJson(Setup setup, const Catalogue& catalogue);
/// Indented, with each vector on one line. Lists longer than `longest` are cut short, for display.
QString readableJson(const QJsonObject& json, int longest = std::numeric_limits<int>::max());

} // namespace barylab::check
