#pragma once

#include "widgets/formula/formula.h"

#include <span>

namespace barylab {

/// Writes live numbers, at the user's number of decimals.
///
/// Trailing zeros are dropped only from a number that is exact without them. A value that would
/// keep fewer than two digits, or run past nine, takes a power of ten. NaN and infinity read "undefined".
class Numbers {
public:
    static constexpr int defaultDecimals = 3;
    static constexpr int maxDecimals = 9;

    Numbers() = default;
    explicit Numbers(int decimals) : decimals_(decimals) {}
    int decimals() const { return decimals_; }

    /// For a formula. An exact simple fraction that the decimals cannot hold is shown as the fraction.
    Formula operator()(double value) const;
    /// For a formula, never as a fraction.
    Formula decimal(double value) const;
    /// A stacked fraction of two whole numbers, such as the ½ of an area.
    static Formula fraction(int numerator, int denominator);
    /// "= 0.5" or "≈ 0.333", to follow a symbol in a label.
    Formula equalTo(double value) const;
    /// For a sentence.
    QString text(double value) const;

    /// Each of these takes any Eigen vector of doubles.
    template <class Vector>
    Formula column(const Vector& vector) const {
        return barylab::column(entries(components(vector)));
    }
    template <class Vector>
    Formula tuple(const Vector& vector) const {
        return barylab::tuple(entries(components(vector)));
    }
    /// (α, β, γ), each in the ink of its vertex.
    template <class Vector>
    Formula weights(const Vector& w) const {
        return barylab::tuple(
            {(*this)(w[0]).tinted(Ink::A), (*this)(w[1]).tinted(Ink::B), (*this)(w[2]).tinted(Ink::C)});
    }
    template <class Matrix>
    Formula matrix(const Matrix& values) const {
        return barylab::matrix(static_cast<int>(values.cols()), entries(components(values)));
    }

private:
    template <class Matrix>
    static std::vector<double> components(const Matrix& values) {
        std::vector<double> all;
        all.reserve(values.size());
        for (int i = 0; i < values.size(); ++i)
            all.push_back(values(i / values.cols(), i % values.cols()));
        return all;
    }
    std::vector<Formula> entries(std::span<const double> values) const;

    int decimals_ = defaultDecimals;
};

} // namespace barylab
