#pragma once

#include "widgets/practice/exercise.h"
#include "widgets/style/progress.h"

namespace barylab {

/// One problem on each topic, in as many variants as there are students.
struct Worksheet {
    static constexpr int maxVariants = 1000;
    static constexpr int maxTitleLength = 100;

    Exercises topics;
    std::uint32_t seed = 1;
    int variants = 1;
    Level level = Level::Easy;
    QString title; ///< a plain one if empty
    bool letterPaper = false;
};

/// Writes the sheets as one PDF and, unless `keyPath` is empty, their answers and worked steps as another.
/// The sheets do not name their seed, from which the key could be made. Throws as writeFile() does.
void writeWorksheet(const Worksheet& worksheet, const QString& sheetPath, const QString& keyPath,
                    const Progress& progress);

} // namespace barylab
