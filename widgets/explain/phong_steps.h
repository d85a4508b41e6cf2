#pragma once

#include "core/shading/phong.h"
#include "widgets/figure/space_view.h"
#include "widgets/lesson/solution.h"

/// Core's Phong events as steps, one for each event, and as a drawing.
namespace barylab {

/// One point, lit by core while it was watched.
struct PhongRecord {
    PhongRecord(const Scene& scene, const Material& surface, const phong::SurfacePoint& at,
                const phong::Options& chosen = {});

    std::vector<Light> lights;
    Rgb ambientLight;
    Material material;
    phong::SurfacePoint point;
    phong::Options options;
    std::vector<phong::Event> events;
    phong::Result result;

    int stepCount() const { return static_cast<int>(events.size()); }
    /// Two ascending numbers for a StepKey, which stay the same when lights are added.
    std::array<int, 2> key(int step) const;
    /// The light that a step is about, if any.
    std::optional<int> lightAt(int step) const;
    /// The event of a kind that comes once for each light.
    template <class Event>
    const Event& of(int light) const {
        return std::get<Event>(*std::ranges::find_if(events, [light](const phong::Event& event) {
            const auto* found = std::get_if<Event>(&event);
            return found && found->light == light;
        }));
    }
};

/// Its `codeLine` counts in phongPseudocode().
Step explainPhong(const PhongRecord& record, int step, const Numbers& numbers);
QStringList phongPseudocode(const phong::Options& options = {});

/// The unit vectors known by that step, `length` figure units long when seen from the side. Those that the
/// step is about are bold; L and R are those of its light, or else of `light`.
void paintPhongVectors(Figure& figure, const SpaceView& view, const PhongRecord& record, int step,
                       double length, int light = 0);

} // namespace barylab
