#include "widgets/parameters/field.h"

#include "widgets/parameters/typed_numbers.h"
#include "widgets/style/text.h"

#include <QStringList>

#include <algorithm>
#include <cmath>

namespace barylab {
namespace {

Field componentOf(const Field& vector, int index) {
    Field component = vector;
    const auto& all = std::get<field::Numeric>(vector.kind);
    auto& one = std::get<field::Numeric>(component.kind);
    one.values = {all.values[index]};
    one.look = field::Look::Boxes;
    one.set = [all, index](const std::vector<double>& value) {
        std::vector<double> values = all.values;
        values[index] = value.front();
        all.set(values);
    };
    return component;
}

int indexNamed(const QString& name, int count) {
    bool isNumber = false;
    const int index = name.toInt(&isNumber);
    if (!isNumber || index < 0 || index >= count)
        throw InputError(
            Text::tr("“%1” is not an index of a list of %2; indices count from 0").arg(name).arg(count));
    return index;
}

Field childOf(const Field& parent, const QString& name) {
    if (const auto* list = std::get_if<field::List>(&parent.kind))
        return list->item(indexNamed(name, list->size));
    if (const auto* numeric = std::get_if<field::Numeric>(&parent.kind);
        numeric && numeric->values.size() > 1) {
        const qsizetype axis = name.size() == 1 ? QStringView(u"xyzrgb").indexOf(name.toLower()) : -1;
        const QString index = axis < 0 ? name : QString::number(axis % 3);
        return componentOf(parent, indexNamed(index, static_cast<int>(numeric->values.size())));
    }
    const auto* record = std::get_if<field::Record>(&parent.kind);
    if (!record)
        throw InputError(Text::tr("“%1” has no parts").arg(parent.key));
    QStringList keys;
    for (const Field& child : record->fields) {
        if (child.key.compare(name, Qt::CaseInsensitive) == 0)
            return child;
        if (!std::holds_alternative<field::Action>(child.kind))
            keys << child.key;
    }
    throw InputError(Text::tr("unknown key; the keys are %1").arg(keys.join(", ")));
}

} // namespace

Field&& Field::drawnAs(const QString& markup, const Tint& colour) && {
    symbol = markup;
    tint = colour;
    return std::move(*this);
}

Field&& Field::shownIf(bool condition) && {
    shown = condition;
    return std::move(*this);
}

Field&& Field::derived() && {
    saved = false;
    return std::move(*this);
}

Field&& Field::optional(bool& isPresent) && {
    present = &isPresent;
    return std::move(*this);
}

Field&& Field::slider(Range span, field::Look look) && {
    auto& numeric = std::get<field::Numeric>(kind);
    numeric.slider = span;
    numeric.look = look;
    return std::move(*this);
}

Field asRecord(Parameters parameters) {
    field::Record record;
    for (Section& section : parameters)
        std::ranges::move(section.fields, std::back_inserter(record.fields));
    return {.kind = std::move(record)};
}

Field findField(const Field& record, const QString& dottedKey) {
    const QStringList names = dottedKey.split('.');
    Field found = childOf(record, names.front().trimmed());
    for (const QString& name : names.mid(1)) {
        if (found.present)
            *found.present = true; // reaching into an absent value brings it into being
        found = childOf(found, name.trimmed());
    }
    return found;
}

void assignNumbers(const Field& target, const std::vector<double>& values) {
    const auto* numeric = std::get_if<field::Numeric>(&target.kind);
    if (!numeric)
        throw InputError(Text::tr("this is not a number or a vector"));
    const std::size_t count = numeric->values.size();
    const bool grey = numeric->look == field::Look::Coefficient && values.size() == 1;
    if (values.size() != count && !grey)
        throw InputError(
            count == 1
                ? Text::tr("needs one number, but got %1 (the decimal mark is a point)").arg(values.size())
                : Text::tr("needs %1 numbers, but got %2").arg(count).arg(values.size()));
    for (const double value : values) {
        if (!(value >= numeric->range.min && value <= numeric->range.max))
            throw InputError(Text::tr("%1 is out of range; it must be from %2 to %3")
                                 .arg(editableText(value), editableText(numeric->range.min),
                                      editableText(numeric->range.max)));
        if (numeric->whole && value != std::floor(value))
            throw InputError(Text::tr("%1 is not a whole number").arg(editableText(value)));
    }
    numeric->set(grey ? std::vector<double>(count, values.front()) : values);
    if (target.present)
        *target.present = true;
}

void forEachSaved(const Field& root, const std::function<void(const Field&)>& visit) {
    if (!root.saved)
        return;
    visit(root);
    if (const auto* record = std::get_if<field::Record>(&root.kind))
        for (const Field& child : record->fields)
            forEachSaved(child, visit);
    if (const auto* list = std::get_if<field::List>(&root.kind))
        for (int i = 0; i < list->size; ++i)
            forEachSaved(list->item(i), visit);
}

void forEachFile(const Field& root, const std::function<void(const field::File&)>& visit) {
    forEachSaved(root, [&](const Field& each) {
        if (const auto* file = std::get_if<field::File>(&each.kind); file && !file->path.isEmpty())
            visit(*file);
    });
}

void clampToRanges(const Field& root) {
    if (const auto* numeric = std::get_if<field::Numeric>(&root.kind); numeric && root.saved) {
        std::vector<double> values = numeric->values;
        for (double& value : values)
            value = std::clamp(std::isnan(value) ? 0 : value, numeric->range.min, numeric->range.max);
        if (values != numeric->values)
            numeric->set(values);
    } else if (const auto* record = std::get_if<field::Record>(&root.kind)) {
        for (const Field& child : record->fields)
            clampToRanges(child);
    } else if (const auto* list = std::get_if<field::List>(&root.kind)) {
        for (int i = 0; i < list->size; ++i)
            clampToRanges(list->item(i));
    }
}

} // namespace barylab
