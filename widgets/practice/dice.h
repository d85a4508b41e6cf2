#pragma once

#include "core/math/vector.h"

#include <cstdint>
#include <initializer_list>
#include <random>

namespace barylab {

/// Random choices that are the same on every platform. The standard fixes its engines and seed_seq, but
/// not its distributions, so those are not used. Nor does it fix the order in which a call's arguments or
/// an operator's operands are worked out: throw once in a statement, or inside braces.
class Dice {
public:
    explicit Dice(std::initializer_list<std::uint32_t> seeds);

    /// Both ends are included.
    int between(int low, int high);
    bool coin() { return between(0, 1) == 1; }
    double sign() { return coin() ? 1 : -1; }
    /// A multiple of 1 / `parts`, from `low` / `parts` to `high` / `parts`.
    double fraction(int low, int high, int parts) { return static_cast<double>(between(low, high)) / parts; }

    template <class Value>
    Value oneOf(std::initializer_list<Value> values) {
        return values.begin()[between(0, static_cast<int>(values.size()) - 1)];
    }
    template <class List>
    void shuffle(List& list) {
        for (int i = static_cast<int>(list.size()) - 1; i > 0; --i)
            std::swap(list[i], list[between(0, i)]);
    }

    /// Whole coordinates.
    Vec2 point2(int low, int high);
    Vec3 point3(int low, int high);
    /// Whole coordinates and a whole length of at most `longest` (3 or more), such as (2, −1, 2) or
    /// (0, 3, 4). It does not lie along an axis.
    Vec3 wholeLengthVector(int longest = 9);

private:
    std::mt19937 engine_;
};

} // namespace barylab
