#include "core/raster/grid_raster.h"
#include "widgets/explain/blueprint.h"
#include "widgets/lesson/long_run.h"
#include "widgets/lessons/rasterize/run.h"
#include "widgets/parameters/json.h"

namespace barylab::rasterize {
namespace {

template <class Read>
QJsonArray jsonRows(const grid::Buffers& buffers, Read read) {
    QJsonArray rows;
    for (int y = 0; y < buffers.height(); ++y) {
        QJsonArray row;
        for (int x = 0; x < buffers.width(); ++x)
            row.append(read(buffers(x, y)));
        rows.append(row);
    }
    return rows;
}

/// The first pixel that only one run visits, or that they judge differently; or else a place after all.
grid::Place firstUnlikePixel(const grid::Record& one, const grid::Record& other) {
    const bool byEdges = one.problem().method == grid::Method::EdgeFunctions;
    const auto alike = [&](const grid::PixelDone& a, const grid::PixelDone& b) {
        if (a.place != b.place || a.fate != b.fate)
            return false;
        const auto owns = [&](const grid::Record& run, int edge) {
            return run.shape(a.place.triangle).setup.edges[edge].accepts(0);
        };
        for (int edge = 0; byEdges && edge < 3; ++edge)
            if (a.values[edge] == 0 && owns(one, edge) != owns(other, edge))
                return false;
        return true;
    };
    grid::Place first{grid::Place::after};
    for (int y = 0; y < one.problem().size.y(); ++y) {
        const std::vector<grid::PixelDone> these = one.visitsOfRow(y);
        const std::vector<grid::PixelDone> those = other.visitsOfRow(y);
        const auto [here, there] = std::ranges::mismatch(these, those, alike);
        if (here != these.end())
            first = std::min(first, here->place);
        if (there != those.end())
            first = std::min(first, there->place);
    }
    return first;
}

class RasterizeSolution : public LongRun {
public:
    RasterizeSolution(const State& state, const Mistakes& mistakes)
        : run_(std::make_shared<Run>(state, mistakes)) {}

    int stepCount() const override { return run_->record.count(); }
    StepKey key(int step) const override { return grid::keyOf(run_->record.at(step)); }
    Step step(int step, const Numbers& numbers) const override { return explain({*run_, step}, numbers); }
    QStringList pseudocode() const override { return pseudocodeFor(run_->problem()); }
    std::optional<Plot> plot(int step, const Numbers& /*numbers*/) const override {
        return plotFor({*run_, step});
    }
    void paint(Figure& figure, int step) const override { paintFigure(figure, {*run_, step}); }

    std::shared_ptr<const Blueprint> blueprint() const override {
        return std::make_shared<Blueprint>(blueprintOf(*run_));
    }

    int stepsSureToAgree(const LongRun& other) const override {
        const grid::Record& ours = run_->record;
        const grid::Record& theirs = dynamic_cast<const RasterizeSolution&>(other).run_->record;
        // These two show as soon as a triangle is set up. The rest show only in what becomes of a pixel.
        if (ours.problem().coverage.sample != theirs.problem().coverage.sample ||
            ours.problem().depth.clear != theirs.problem().depth.clear)
            return 0;
        const grid::Place first = firstUnlikePixel(ours, theirs);
        return stepAt({first.triangle, first.y, grid::Place::before, 0});
    }

    QJsonObject result() const override {
        using grid::Cell;
        const grid::Buffers& buffers = run_->record.result();
        const auto owner = [](const Cell& c) { return c.owner == Cell::nobody ? QJsonValue() : c.owner; };
        return {{"coverage", jsonRows(buffers, [](const Cell& c) { return c.coverage; })},
                {"owner", jsonRows(buffers, owner)},
                {"depth", jsonRows(buffers, [](const Cell& c) { return jsonNumber(c.depth); })}};
    }

    std::vector<Link> links() const override {
        return run_->state.count() == 0 ? std::vector<Link>() : std::vector{linkAt(0, 0)};
    }

    Link linkAt(int /*index*/, int step) const override {
        const Moment moment(*run_, step);
        const auto& [a, b, c] = moment.shape().vertices;
        const Vec2 p = run_->sampleOf(moment.pixel);
        return {Text::tr("Open this pixel's weights"),
                "triangle",
                "edge-functions",
                {{"a", {a.x(), a.y()}}, {"b", {b.x(), b.y()}}, {"c", {c.x(), c.y()}}, {"p", {p.x(), p.y()}}}};
    }

    QImage buffer(int step) const override {
        const grid::Buffers buffers = run_->record.buffersAfter(Moment(*run_, step).done);
        QImage image(buffers.width(), buffers.height(), QImage::Format_RGB32);
        image.fill(bufferBackground);
        for (int y = 0; y < buffers.height(); ++y)
            for (int x = 0; x < buffers.width(); ++x)
                if (const int owner = buffers(x, y).owner; owner != grid::Cell::nobody)
                    image.setPixelColor(x, y, run_->colourOf(owner));
        return image;
    }

private:
    std::shared_ptr<const Run> run_;
};

} // namespace

std::shared_ptr<const Solution> solve(const State& state, const Mistakes& mistakes) {
    return std::make_shared<RasterizeSolution>(state, mistakes);
}

} // namespace barylab::rasterize
