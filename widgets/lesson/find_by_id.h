#pragma once

#include "widgets/parameters/typed_numbers.h"
#include "widgets/style/text.h"

#include <QStringList>

#include <functional>

namespace barylab {

/// The item with an id as people type it. Otherwise throws `complaint`, with the id as %1 and the
/// known ids as %2.
template <class Items, class IdOf>
auto findById(const Items& items, IdOf idOf, const QString& typed, const QString& complaint) {
    QStringList ids;
    for (const auto& item : items) {
        ids << QString(std::invoke(idOf, item));
        if (ids.back().compare(toHalfWidth(typed), Qt::CaseInsensitive) == 0)
            return item;
    }
    throw InputError(complaint.arg(typed.left(60), ids.join(", ")));
}

} // namespace barylab
