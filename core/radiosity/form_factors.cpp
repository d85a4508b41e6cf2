#include "core/radiosity/form_factors.h"

#include <tbb/enumerable_thread_specific.h>
#include <tbb/parallel_for.h>

namespace barylab::radiosity {

PointEstimate estimateFormFactor(const Room& room, int from, int to) {
    const Vec3 between = room.patches()[to].probe - room.patches()[from].probe;
    const double distance = between.norm();
    if (distance == 0)
        return {};
    const auto cosine = [&](const Face& face, double sign) {
        const double height = sign * face.normal.dot(between);
        return height > face.thickness() ? height / distance : 0;
    };
    const double here = cosine(room.faceOf(from), 1);
    const double there = cosine(room.faceOf(to), -1);
    return {distance, here, there,
            here * there * room.patches()[to].area() / (std::numbers::pi * distance * distance)};
}

FormFactors::FormFactors(Room room, const HemicubeOptions& options)
    : room_(std::move(room)), hemicube_(options), matrix_(room_.patchCount(), room_.patchCount()),
      rowsByObject_(Eigen::MatrixXd::Zero(room_.patchCount(), room_.faces().back().object + 1)),
      rowSums_(room_.patchCount()) {}

FormFactors::FormFactors(Room room, const Eigen::MatrixXd& given)
    : FormFactors(std::move(room), HemicubeOptions{HemicubeOptions::minResolution}) {
    matrix_ = given.cast<float>();
    for (; !isComplete(); ++rowsMeasured_)
        sumRow(rowsMeasured_, given.row(rowsMeasured_));
}

void FormFactors::sumRow(int patch, const Eigen::VectorXd& row) {
    rowSums_[patch] = row.sum();
    for (std::size_t face = 0; face < room_.faces().size(); ++face) {
        const Grid& grid = room_.grids()[face];
        rowsByObject_(patch, room_.faces()[face].object) +=
            row.segment(grid.firstPatch, grid.columns * grid.rows).sum();
    }
}

void FormFactors::measure(int rowCount) {
    // The solvers read columns, so that is how the matrix is stored. Rows are written a few at a time.
    constexpr int rowsTogether = 16;
    const int count = room_.patchCount();
    const int end = rowsMeasured_ + std::min(rowCount, count - rowsMeasured_);
    tbb::enumerable_thread_specific<ItemBuffer> buffers([this] { return hemicube_.makeBuffer(); });
    tbb::parallel_for(rowsMeasured_, end, rowsTogether, [&](int first) {
        Eigen::MatrixXf rows(std::min(rowsTogether, end - first), count);
        for (int i = 0; i < rows.rows(); ++i) {
            const Eigen::VectorXd row = hemicube_.measure(room_, first + i, buffers.local());
            rows.row(i) = row.cast<float>();
            sumRow(first + i, row);
        }
        matrix_.middleRows(first, rows.rows()) = rows;
    });
    rowsMeasured_ = end;
}

ObjectFormFactor FormFactors::betweenObjects(int from, int to) const {
    ObjectFormFactor result;
    for (int i = 0; i < room_.patchCount() && to < rowsByObject_.cols(); ++i)
        if (const Patch& patch = room_.patches()[i]; room_.faceOf(i).object == from && !patch.buried) {
            result.exchange += patch.area() * rowsByObject_(i, to);
            result.area += patch.area();
        }
    result.formFactor = result.area > 0 ? result.exchange / result.area : 0;
    return result;
}

double FormFactors::reciprocityError() const {
    double difference = 0;
    double total = 0;
    for (int j = 0; j < room_.patchCount(); ++j)
        for (int i = 0; i < j; ++i) {
            difference += std::abs(exchange(i, j) - exchange(j, i));
            total += exchange(i, j) + exchange(j, i);
        }
    return total > 0 ? difference / total : 0;
}

} // namespace barylab::radiosity
