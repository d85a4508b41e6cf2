#pragma once

#include "widgets/formula/formula.h"

namespace barylab {

/// One line of a worked step: symbols, then the live numbers, then the result.
class Equation {
public:
    /// What follows a relation. A line may break before any link but the first.
    struct Link {
        QString relation; ///< empty for the first link and for a verdict
        Formula formula;
    };

    Equation(const Formula& first) : links_{{{}, first}} {}

    /// Joins with =, or with ≈ where rounding for display has made the two sides differ.
    Equation& is(const Formula& next);
    /// As `is`, in bold. A result that is a fraction is followed by its decimal, if one is given.
    Equation& gives(const Formula& result);
    Equation& gives(const class Numbers& numbers, double result, const Tint& tint = {});
    /// Joins with any other relation, such as < or ←.
    Equation& then(const QString& relation, const Formula& next);
    Equation& verdict(bool good, const QString& text);

    const std::vector<Link>& links() const { return links_; }

    /// Whether the arithmetic on show, done in full, really gives the results on show. The results
    /// come from core's record, so this holds a lesson's formulas to what core did.
    bool addsUp() const { return addsUp_; }

private:
    std::vector<Link> links_;
    bool addsUp_ = true;
};

/// "name = value" for a label, with ≈ if the value is rounded.
Formula named(const Formula& name, const Formula& value);

} // namespace barylab
