#pragma once

#include "core/raster/area_coverage.h"
#include "core/raster/multisample.h"
#include "widgets/lesson/lesson.h"

#include <QRectF>

namespace barylab::antialiasing {

namespace aa = raster::aa;

enum class Method { OneSample, Msaa, Supersampling, Exact };
constexpr std::array allMethods{Method::OneSample, Method::Msaa, Method::Supersampling, Method::Exact};
enum class SampleCount { Two, Four, Eight };

inline const Rgb blue{0, 0.1, 0.4}, orange{0.9, 0.3, 0}, nearBlack{0, 0, 0.05};

struct State {
    Vec2i grid{16, 12};
    std::vector<aa::Surface> triangles{{{Vec3(1, 2, 0.2), Vec3(15, 4.5, 0.4), Vec3(5, 11, 0.6)}, blue}};
    int selected = 0;
    Rgb background = Rgb::Ones();
    Vec2i pixel{9, 3};
    Method method = Method::Msaa;
    SampleCount samples = SampleCount::Four;
    bool sideBySide = true;
    bool showOutlines = true;

    int sampleCount() const { return 2 << static_cast<int>(samples); }
    bool operator==(const State&) const = default;
};

/// A method's whole picture. The exact one has no cost and no error.
struct Picture : aa::Sampled {
    double error = 0;

    Image<Argb> packed() const;
};

struct Record {
    Record(const State& given, const Mistakes& mistakes);

    const Picture& picture(Method method, int samples) const;
    const Picture& picture(Method method) const { return picture(method, state.sampleCount()); }
    bool byArea() const { return state.method == Method::Exact; }
    const aa::AreaResolved& truth() const { return std::get<aa::AreaResolved>(areaEvents.back()); }
    /// The event that a step shows, if it is of that kind.
    template <class Kind>
    const Kind* eventAt(int step) const {
        if constexpr (std::is_constructible_v<aa::AreaEvent, Kind>)
            return byArea() ? std::get_if<Kind>(&areaEvents[step]) : nullptr;
        else
            return byArea() ? nullptr : std::get_if<Kind>(&sampleEvents[step]);
    }
    /// The triangle that a step is about, or −1.
    int triangleAt(int step) const;

    State state;
    Vec2i pixel;
    aa::Drawing drawing;
    aa::Options options;
    std::vector<aa::SampleEvent> sampleEvents; ///< none for the exact method
    std::vector<aa::AreaEvent> areaEvents;     ///< always, since every method is measured against them

private:
    Picture exact_, oneSample_;
    std::array<Picture, 3> msaa_, supersampled_; ///< at 2, 4 and 8 samples
};

QString methodName(Method method, int samples);
/// An encoded colour in levels from 0 to 255.
Vec3 levelsOf(const Rgb& shown);

Step explainStep(const Record& record, int step, const Numbers& numbers);
QStringList pseudocodeFor(const Record& record);
void paintMagnifier(Figure& figure, const QRectF& area, const Record& record, int step);
void paintFigure(Figure& figure, const Record& record, int step);
std::shared_ptr<const Solution> solve(const State& state, const Mistakes& mistakes);

} // namespace barylab::antialiasing
