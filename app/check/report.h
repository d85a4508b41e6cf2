#pragma once

#include "app/check/verdict.h"

/// A verdict, as people and scripts read it.
namespace barylab::check {

QString headline(const Verdict& verdict);
/// The sentences under the headline.
QStringList details(const Verdict& verdict);
QJsonObject verdictAsJson(const Verdict& verdict);
/// The right picture faded, with the differing pixels marked.
QImage differenceOf(const Verdict& verdict);

} // namespace barylab::check
