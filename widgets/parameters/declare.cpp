#include "widgets/parameters/declare.h"

namespace barylab::declare {

Field make(Naming naming, decltype(Field::kind) kind) {
    return {std::move(naming.key), std::move(naming.label), std::move(naming.help), std::move(kind)};
}

Field flag(Naming naming, bool& value) {
    return make(std::move(naming), field::Flag{value, [&value](bool on) { value = on; }});
}

Field numbers(Naming naming, std::span<double> values, Range range) {
    const auto set = [values](const std::vector<double>& given) { std::ranges::copy(given, values.begin()); };
    return make(std::move(naming), field::Numeric{{values.begin(), values.end()}, set, range});
}

Field integers(Naming naming, std::span<int> values, Range range) {
    const auto set = [values](const std::vector<double>& given) {
        std::ranges::transform(given, values.begin(), [](double value) { return static_cast<int>(value); });
    };
    return make(std::move(naming), field::Numeric{{values.begin(), values.end()}, set, range, true});
}

Field number(Naming naming, double& value, Range range) {
    return numbers(std::move(naming), {&value, 1}, range);
}

Field integer(Naming naming, int& value, Range range) {
    return integers(std::move(naming), {&value, 1}, range);
}

Field colour(Naming naming, Rgb& value, double max) {
    return vector(std::move(naming), value, {0, max}).slider({0, 1}, field::Look::Colour);
}

Field coefficient(Naming naming, Rgb& value) {
    return vector(std::move(naming), value, {0, 100}).slider({0, 1}, field::Look::Coefficient);
}

Field words(Naming naming, std::string& value) {
    const auto set = [&value](const QString& text) { value = text.toStdString(); };
    return make(std::move(naming), field::Words{QString::fromStdString(value), set});
}

Field record(Naming naming, std::vector<Field> fields) {
    return make(std::move(naming), field::Record{std::move(fields)});
}

Field action(Naming naming, std::function<void()> run) {
    return make(std::move(naming), field::Action{std::move(run)}).derived();
}

Field fixedList(Naming naming, int size, std::function<Field(int)> item) {
    return make(std::move(naming), field::List{size, size, size, std::move(item)});
}

} // namespace barylab::declare
