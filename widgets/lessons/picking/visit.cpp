#include "widgets/lessons/picking/visit.h"

namespace barylab::picking_lesson {

const Volume* Visit::bound() const {
    const auto* first = probes.empty() ? nullptr : std::get_if<Probe::Bound>(&probes.front().what);
    return first ? &first->volume : nullptr;
}

void VisitRecorder::begin(decltype(Probe::what) what) {
    if (std::ssize(probes()) < Visit::maxProbes - 1)
        probes().push_back({std::move(what), inside_, tally_, nearest_});
    else if (!latest<Probe::Rest>())
        probes().push_back({Probe::Rest{probes().back().tally}});
}

void VisitRecorder::addVolume(const Volume& volume) {
    ++tally_.volumes;
    tally_.rejected += volume.entry ? 0 : 1;
    if (probes().empty())
        begin(Probe::Bound{volume});
    else if (auto* node = latest<Probe::Node>())
        node->boxes.push_back(volume);
    probes().back().tally = tally_;
}

/// A whole mesh's triangles have no event before them, so their step begins with the first news of them.
Probe::Triangles* VisitRecorder::batch() {
    if (!batch_) {
        begin(Probe::Triangles{});
        batch_ = probes().size() - 1;
    }
    return std::get_if<Probe::Triangles>(&probes()[*batch_].what);
}

void VisitRecorder::operator()(const picking::ObjectSkipped& event) {
    visits_.push_back({.shown = false, .found = {event.object}, .before = tally_, .after = tally_});
}

void VisitRecorder::operator()(const picking::RayLocalised& event) {
    visits_.push_back({.local = event, .before = tally_});
    inside_.reset();
    nearest_.reset();
}

void VisitRecorder::operator()(const search::SphereTested& event) {
    addVolume({event.sphere, event.triangles, event.entry});
}

void VisitRecorder::operator()(const search::BoxTested& event) {
    addVolume({event.box, event.triangles, event.entry});
}

void VisitRecorder::operator()(const search::BoxSkipped& event) {
    inside_.reset();
    if (!latest<Probe::Passed>())
        begin(Probe::Passed{{}, event.nearest});
    if (auto* passed = latest<Probe::Passed>())
        passed->boxes.push_back({event.box, event.triangles, event.entry});
}

void VisitRecorder::operator()(const search::BoxOpened& event) {
    inside_ = event.box;
    if (event.leafTriangles.empty())
        begin(Probe::Node{event.depth});
    else if (Probe::Triangles* triangles = batch())
        triangles->leaf = event.leafTriangles;
}

void VisitRecorder::operator()(const search::CandidateFound& event) {
    if (Probe::Triangles* triangles = batch())
        ++triangles->hits;
    ++tally_.candidates;
    if (event.nearestSoFar)
        nearest_ = event.candidate;
    begin(event);
}

void VisitRecorder::operator()(const search::TrianglesTested& event) {
    if (Probe::Triangles* triangles = batch())
        triangles->count = event.count;
    tally_.triangles += event.count;
    for (std::size_t i = *batch_; i < probes().size(); ++i)
        probes()[i].tally.triangles = tally_.triangles;
    batch_.reset();
}

void VisitRecorder::operator()(const picking::ObjectSearched& event) {
    visits_.back().found = event;
    visits_.back().after = tally_;
    if (!probes().empty()) {
        probes().back().tally = tally_;
        probes().back().nearest = nearest_;
    }
}

} // namespace barylab::picking_lesson
