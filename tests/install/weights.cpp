#include <core/geometry/barycentric.h>
#include <core/raster/renderer.h>

#include <iostream>

int main() {
    using namespace barylab;
    std::cout
        << bary::weights(Triangle2{Vec2(0, 0), Vec2(10, 0), Vec2(3, 6)}, Vec2(4.5, 1.5)).weights->transpose();
    const Scene ball{.objects = {{.shape = Shape::ExactSphere}}}; // lit only by ambient light, with ka = 0.2
    std::cout << " red " << (raster::render(ball, Camera(), {64, 64}).colour(32, 32) >> 16 & 255) << '\n';
}
