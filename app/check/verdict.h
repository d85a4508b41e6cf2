#pragma once

#include "app/check/reference.h"
#include "app/check/student_image.h"

namespace barylab::check {

/// One of the lesson's mistakes, or a slip such as `upside-down`.
struct Cause {
    QString id, title;
    QString advice;
};

/// A mistake that leaves this scene's picture as it is, so that a match does not rule it out.
struct Unseen {
    Mistake mistake;
    std::optional<Preset> shownBy;
};

struct Verdict {
    Setup setup; ///< whose picture is `ours`
    Image<Argb> theirs, ours;
    std::vector<Vec2i> differing; ///< row by row
    bool matches = false;
    /// What together explains the difference, the lesson's mistakes first. Empty if nothing does.
    std::vector<Cause> causes;
    Mistakes mistakes;             ///< those of the lesson among the causes
    bool partly = false;           ///< the causes explain nine tenths of the pixels, but not all
    std::vector<Cause> lookalikes; ///< other single causes that fit as well
    std::vector<Unseen> unseen;    ///< only for a match
};

/// Compares an image with the setup's finished picture. Reports to the ProgressScope. Throws InputError.
Verdict checkImage(const Setup& setup, const QString& path, const Catalogue& catalogue);

} // namespace barylab::check
