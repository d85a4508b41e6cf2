#include "widgets/practice/dice.h"

namespace barylab {

Dice::Dice(std::initializer_list<std::uint32_t> seeds) {
    std::seed_seq sequence(seeds);
    engine_.seed(sequence);
}

int Dice::between(int low, int high) {
    const std::uint64_t count = high - low + 1;
    return low + static_cast<int>(engine_() * count >> 32);
}

Vec2 Dice::point2(int low, int high) {
    return Vec2i{between(low, high), between(low, high)}.cast<double>();
}

Vec3 Dice::point3(int low, int high) {
    return Vector3<int>{between(low, high), between(low, high), between(low, high)}.cast<double>();
}

Vec3 Dice::wholeLengthVector(int longest) {
    for (;;) {
        Vec3 vector = point3(-longest, longest);
        const double length = vector.norm();
        if (length == std::floor(length) && length <= longest && length > vector.cwiseAbs().maxCoeff())
            return vector;
    }
}

} // namespace barylab
