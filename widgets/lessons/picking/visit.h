#pragma once

#include "core/scene/pick.h"

/// The events of a search, gathered into steps. However large a mesh is, it gets few.
namespace barylab::picking_lesson {

/// A volume in an object's local space. `entry` is where the ray is first inside; none if it is rejected.
struct Volume {
    std::variant<Aabb, Sphere> shape;
    int triangles;
    std::optional<double> entry;
};

/// The work done so far, in the whole scene.
struct Tally {
    int volumes = 0;
    int rejected = 0;
    int triangles = 0;
    int candidates = 0;
};

/// One step inside an object.
struct Probe {
    /// The volume round the whole mesh is tested.
    struct Bound {
        Volume volume;
    };
    /// The boxes in one box of the BVH are tested.
    struct Node {
        int depth;
        std::vector<Volume> boxes;
    };
    /// Boxes that begin beyond the nearest hit are dropped.
    struct Passed {
        std::vector<Volume> boxes;
        double nearest;
    };
    /// The triangles of a leaf, or else of the whole mesh, are tested.
    struct Triangles {
        std::vector<int> leaf;
        int count = 0;
        int hits = 0;
    };
    /// All that follows the greatest number of steps.
    struct Rest {
        Tally before;
    };

    std::variant<Bound, Node, Passed, Triangles, search::CandidateFound, Rest> what;
    std::optional<Aabb> inside; ///< the box of the BVH that is open
    Tally tally;
    std::optional<search::Found> nearest; ///< on this object
};

struct Visit {
    static constexpr int maxProbes = 40;

    bool shown = true; ///< if not, nothing below is set but found.object
    picking::RayLocalised local;
    std::vector<Probe> probes;
    picking::ObjectSearched found;
    Tally before, after;

    /// The volume round the whole mesh, if one was tested.
    const Volume* bound() const;
    bool rejected() const { return bound() && !bound()->entry; }
};

/// An observer for picking::pick().
class VisitRecorder {
public:
    explicit VisitRecorder(std::vector<Visit>& visits) : visits_(visits) {}

    void operator()(const picking::ObjectSkipped& event);
    void operator()(const picking::RayLocalised& event);
    void operator()(const search::SphereTested& event);
    void operator()(const search::BoxTested& event);
    void operator()(const search::BoxSkipped& event);
    void operator()(const search::BoxOpened& event);
    void operator()(const search::CandidateFound& event);
    void operator()(const search::TrianglesTested& event);
    void operator()(const picking::ObjectSearched& event);
    void operator()(const picking::Picked& /*event*/) {}

private:
    std::vector<Probe>& probes() { return visits_.back().probes; }
    template <class Kind>
    Kind* latest() {
        return probes().empty() ? nullptr : std::get_if<Kind>(&probes().back().what);
    }
    void begin(decltype(Probe::what) what);
    void addVolume(const Volume& volume);
    Probe::Triangles* batch();

    std::vector<Visit>& visits_;
    Tally tally_;
    std::optional<Aabb> inside_;
    std::optional<search::Found> nearest_;
    std::optional<std::size_t> batch_; ///< the probe whose triangles are being tested
};

} // namespace barylab::picking_lesson
