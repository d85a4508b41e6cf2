#pragma once

#include "core/scene/scene.h"

#include <QStringList>

#include <functional>

/// Groups whose cases come from the lessons, and so are registered once the application exists.
namespace barylab::testing {

/// The settings that make a lesson's default problem ten times as large; none if it has one size.
QStringList tenTimesLarger(const QString& lesson);

void registerInteractionBenchmarks();
void registerStallBenchmarks();
void registerCommandBenchmarks();
/// For a model named on the command line: its cases in the groups that draw, pick and open it.
void registerModelBenchmarks(const QString& path);

} // namespace barylab::testing

namespace barylab {

/// Beside llvmpipe. The scene should fit −1…1.
void registerRasterCase(const std::string& name, const std::function<Scene()>& scene);

} // namespace barylab
