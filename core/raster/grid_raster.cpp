#include "core/raster/grid_raster.h"

namespace barylab::raster::grid {

Shape shapeOf(const Problem& problem, int triangle) {
    Shape shape{triangle};
    FixedTriangle fixed;
    for (int i = 0; i < 3; ++i) {
        const Vec3& vertex = problem.triangles[triangle][i];
        shape.typed[i] = vertex.head<2>();
        fixed[i] = snap(shape.typed[i]);
        shape.vertices[i] = toPixels(fixed[i]);
        shape.depths[i] = vertex.z();
    }
    shape.setup = setUp(fixed, problem.coverage);
    const PixelBox box =
        intersection(boundingBox(fixed, problem.coverage.sample), {0, 0, problem.size.x(), problem.size.y()});
    if (!shape.setup.degenerate() && !box.empty())
        shape.box = box;
    return shape;
}

std::vector<Place> seamFaults(const Problem& problem) {
    if (problem.coverage.fillRule == FillRule::TopLeft)
        return {};
    // Under the right rule, count the triangles that take and that leave each sample on an edge.
    struct Claims {
        int taken = 0, left = 0, last = 0;
    };
    Image<Claims> claims(problem.size.x(), problem.size.y());
    Problem right = problem;
    right.method = Method::EdgeFunctions;
    right.coverage.fillRule = FillRule::TopLeft;
    const auto count = [&claims](const InsideTested& tested) {
        if (!tested.onEdge())
            return;
        Claims& at = claims(tested.place.x, tested.place.y);
        ++(tested.inside ? at.taken : at.left);
        at.last = tested.place.triangle;
    };
    Buffers buffers;
    rasterize(right, buffers, Overloaded{count, [](const auto&) {}});

    std::vector<Place> faults;
    for (int y = 0; y < claims.height(); ++y)
        for (int x = 0; x < claims.width(); ++x) {
            const auto [taken, left, last] = claims(x, y);
            const bool twice = problem.coverage.fillRule == FillRule::AllEdges && taken + left > 1;
            if (left > 0 && (twice || taken > 0))
                faults.push_back({last, y, x});
        }
    return faults;
}

} // namespace barylab::raster::grid
