#pragma once

#include "core/math/vector.h"
#include "widgets/parameters/field.h"

#include <span>
#include <string>

/// Declares a parameter, bound to a member of a lesson's state. The member's initialiser is its default.
namespace barylab::declare {

struct Naming {
    QString key;
    QString label;
    QString help;
};

/// Wide enough to scale any classroom problem by a million and more, with no overflow in its products.
constexpr Range coordinates{-1e9, 1e9};

Field make(Naming naming, decltype(Field::kind) kind);

Field flag(Naming naming, bool& value);
Field numbers(Naming naming, std::span<double> values, Range range);
Field integers(Naming naming, std::span<int> values, Range range);
Field number(Naming naming, double& value, Range range);
Field integer(Naming naming, int& value, Range range);
Field colour(Naming naming, Rgb& value, double max = 1);
/// A reflection coefficient: RGB, or one number for all three.
Field coefficient(Naming naming, Rgb& value);
Field words(Naming naming, std::string& value);
Field record(Naming naming, std::vector<Field> fields);
Field action(Naming naming, std::function<void()> run);
/// A list of fixed length.
Field fixedList(Naming naming, int size, std::function<Field(int)> item);

template <int Size>
Field vector(Naming naming, Eigen::Matrix<double, Size, 1>& value, Range range = coordinates) {
    return numbers(std::move(naming), {value.data(), Size}, range);
}

inline Field vector(Naming naming, Vec2i& value, Range range) {
    return integers(std::move(naming), {value.data(), 2}, range);
}

/// `options` are in the order of the enum's values.
template <class Enum>
Field choice(Naming naming, Enum& value, std::vector<field::Option> options) {
    const auto set = [&value](int index) { value = static_cast<Enum>(index); };
    return make(std::move(naming), field::Choice{std::move(options), static_cast<int>(value), set});
}

/// `item(i)` declares an item and `fresh(i)` makes a new one. Declare `selected` too, so that it is saved.
template <class Item, class Fresh>
Field list(Naming naming, std::vector<Item>& items, int minSize, int maxSize, int& selected,
           std::function<Field(int)> item, Fresh fresh) {
    return make(std::move(naming),
                field::List{static_cast<int>(items.size()), minSize, maxSize, std::move(item),
                            [&items, fresh] { items.push_back(fresh(static_cast<int>(items.size()))); },
                            [&items](int i) { items.erase(items.begin() + i); },
                            [&items](int i, int j) { std::swap(items[i], items[j]); }, &selected});
}

} // namespace barylab::declare
