#pragma once

#include "core/radiosity/hemicube.h"

namespace barylab::radiosity {

/// The form factor by its definition, with all of patch j taken to lie at one point and nothing between.
struct PointEstimate {
    double distance = 0;
    double cosineHere = 0, cosineThere = 0; ///< 0 for a patch that faces away
    double formFactor = 0;
};

PointEstimate estimateFormFactor(const Room& room, int from, int to);

/// The form factor from one whole object to another.
struct ObjectFormFactor {
    double exchange = 0; ///< Σ A_i F_ij over the patches i of the one and j of the other
    double area = 0;     ///< Σ A_i
    double formFactor = 0;
};

/// The matrix F of a room. F_ij is the share of the light leaving patch i that lands on patch j, and so
/// also the share of i's view that j fills. It depends on shapes alone, and not on colours or the camera.
class FormFactors {
public:
    /// Measures nothing yet.
    FormFactors(Room room, const HemicubeOptions& options);
    /// Takes them as given, with a row and a column for each patch, so that nothing is left to measure.
    FormFactors(Room room, const Eigen::MatrixXd& given);

    /// Measures up to so many more rows, on all cores. The queries below need every row.
    void measure(int rowCount = std::numeric_limits<int>::max());
    int rowsMeasured() const { return rowsMeasured_; }
    bool isComplete() const { return rowsMeasured_ == room_.patchCount(); }

    const Room& room() const { return room_; }
    const Hemicube& hemicube() const { return hemicube_; }
    const Eigen::MatrixXf& matrix() const { return matrix_; }
    double operator()(int from, int to) const { return matrix_(from, to); }

    double rowSum(int patch) const { return rowSums_[patch]; }
    /// A row's sums over the patches of each object, up to the last that is shown.
    Eigen::VectorXd rowByObject(int patch) const { return rowsByObject_.row(patch); }
    ObjectFormFactor betweenObjects(int from, int to) const;
    /// A_i F_ij, which reciprocity says is the same both ways.
    double exchange(int from, int to) const { return room_.patches()[from].area() * matrix_(from, to); }
    /// Σ |A_i F_ij − A_j F_ji| / Σ (A_i F_ij + A_j F_ji).
    double reciprocityError() const;

private:
    void sumRow(int patch, const Eigen::VectorXd& row);

    Room room_;
    Hemicube hemicube_;
    Eigen::MatrixXf matrix_;
    Eigen::MatrixXd rowsByObject_;
    Eigen::VectorXd rowSums_;
    int rowsMeasured_ = 0;
};

} // namespace barylab::radiosity
