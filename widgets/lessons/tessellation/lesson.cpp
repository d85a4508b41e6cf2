#include "widgets/explain/ray_figure.h"
#include "widgets/lesson/view_fields.h"
#include "widgets/lessons/tessellation/record.h"

namespace barylab {
namespace tessellation {
namespace {

constexpr Range levelRange{1, tess::maxLevel};

Field levelField(declare::Naming naming, int& level) {
    return declare::integer(std::move(naming), level, levelRange).slider(levelRange);
}

Section levelsSection(State& s) {
    Field all =
        levelField({"level", Text::tr("All levels"), Text::tr("Sets every level at once.")}, s.levels.inner)
            .derived();
    std::get<field::Numeric>(all.kind).set = [&s](const std::vector<double>& typed) {
        s.setAllLevels(static_cast<int>(typed.front()));
    };
    Section section{Text::tr("Tessellation levels"),
                    {all, levelField({"inner", Text::tr("Inner level n")}, s.levels.inner)}};
    for (int edge = 0; edge < 3; ++edge)
        section.fields.push_back(levelField({"edge_" + edgeName(edge).toLower(),
                                             Text::tr("Level of the edge %1").arg(edgeName(edge))},
                                            s.levels.edges[edge])
                                     .drawnAs("e_{" + edgeName(edge) + "}", vertexInk(edge)));
    section.fields.push_back(
        levelField({"neighbor_level", Text::tr("Other patches"),
                    Text::tr("Their level, except on an edge that they share with ABC.")},
                   s.neighbourLevel)
            .shownIf(s.base != Base::Patch));
    return section;
}

Section cornersSection(State& s) {
    using namespace declare;
    Section section{Text::tr("Corners"), {}, true};
    for (int i = 0; i < 4; ++i) {
        const QString name = vertexName(i);
        const Tint tint = i < 3 ? vertexInk(i) : Ink::Muted;
        const bool used = s.base == Base::Pair || (s.base == Base::Patch && i < 3);
        section.fields.push_back(
            vector({name.toLower(), Text::tr("Vertex %1").arg(name)}, s.positions[i], {-1e3, 1e3})
                .drawnAs(name, tint)
                .shownIf(used));
        section.fields.push_back(vector({"normal_" + name.toLower(), Text::tr("Normal at %1").arg(name),
                                         Text::tr("Of any length but zero.")},
                                        s.normals[i], {-1e3, 1e3})
                                     .drawnAs("N_" + name, tint)
                                     .shownIf(used));
    }
    section.fields.push_back(vector({"vertex", Text::tr("The vertex to step"),
                                     Text::tr("Its weights u and v; the nearest vertex is taken.")},
                                    s.vertex, {0, 1})
                                 .drawnAs("u, v"));
    section.fields.push_back(figureCamera(s.camera, s.cameraFixed));
    return section;
}

void makeBall(State& s, int level) {
    s.base = Base::Ball;
    s.setAllLevels(level);
    s.rounding = 0.85;
}

void makePair(State& s) {
    s.base = Base::Pair;
    s.setAllLevels(12);
    s.heights = tess::HeightMap::Ridges;
    s.repeats = 0.5;
    s.scale = 0.45;
    s.neighbourLevel = 3;
    s.vertex = {0.4, 0.3};
}

class TessellationLesson : public LessonOf<State> {
public:
    LessonInfo info() const override {
        return {"tessellation", Text::tr("Tessellation and displacement"), Text::tr("Tessellation"),
                Topic::Surfaces};
    }

    std::vector<Preset> presets() const override {
        return {
            preset("displace", Text::tr("One new vertex"),
                   Text::tr("Drag P round the domain, then raise all levels. What is new each time?"),
                   [](State&) {}),
            preset(
                "rings", Text::tr("Rings within rings"),
                Text::tr("Change the inner level by one. When is the middle a point, and when a triangle?"),
                [](State& s) {
                    s.setAllLevels(5);
                    s.scale = 0;
                }),
            preset("edge-levels", Text::tr("A level for each edge"),
                   Text::tr("Change one edge's level. Which triangles change, and which never do?"),
                   [](State& s) {
                       s.levels = {6, {12, 1, 3}};
                       s.scale = 0;
                   }),
            preset("seam", Text::tr("Two patches, one edge"),
                   Text::tr("Switch on “Unequal edge levels”. Which levels make the crack widest?"),
                   makePair),
            preset("rounding", Text::tr("From eight faces to a ball"),
                   Text::tr("Slide the rounding to 0. Do more triangles alone make anything rounder?"),
                   [](State& s) {
                       makeBall(s, 6);
                       s.vertex = {0.28, 0.44};
                       s.scale = 0;
                   }),
            preset("silhouette", Text::tr("Displacement or bump mapping"),
                   Text::tr("Both are lit by the same normals. Orbit, and watch the outlines."),
                   [](State& s) {
                       makeBall(s, 32);
                       s.vertex = {0.29, 0.23};
                       s.heights = tess::HeightMap::Studs;
                       s.scale = 0.25;
                       s.look = Look::Smooth;
                       s.compare = true;
                   }),
            preset("too-coarse", Text::tr("Too few vertices for the map"),
                   Text::tr("The mesh misses most ridges. Raise all levels until the plot's curves agree."),
                   [](State& s) {
                       s.setAllLevels(7);
                       s.heights = tess::HeightMap::Ridges;
                       s.scale = 0.4;
                       s.vertex = {0, 0.57};
                   }),
            preset("finest", Text::tr("Level 64"),
                   Text::tr("Three corners and a map become 6,144 triangles. Drag a corner or its normal."),
                   [](State& s) {
                       s.setAllLevels(tess::maxLevel);
                       s.repeats = 2;
                       s.scale = 0.6;
                       s.look = Look::Smooth;
                   })};
    }

    std::vector<Mistake> mistakes() const override {
        return {
            {.id = "unequal-levels",
             .title = Text::tr("Unequal edge levels"),
             .cause =
                 Text::tr("Each patch divides the shared edge its own way, so the two sides crack apart."),
             .shownBy = "seam",
             .symptom = Text::tr("Cracks open between my patches"),
             .cure = Text::tr(
                 "Work out an edge's level from that edge alone, so that both patches get the same.")},
            {.id = "face-normals",
             .title = Text::tr("Displacing along face normals"),
             .cause =
                 Text::tr("The two copies of an edge move in different directions, even at equal levels."),
             .shownBy = "seam",
             .symptom = Text::tr("Displacement tears my surface open"),
             .cure = Text::tr("Displace along vertex normals that neighbouring patches share.")},
            {.id = "short-normal",
             .title = Text::tr("Blended normal not normalised"),
             .cause = Text::tr(
                 "A blend of unit normals is shorter than 1, so the middle of a patch rises too little."),
             .shownBy = "displace",
             .symptom = Text::tr("Bumps are too low in the middle of a patch"),
             .cure = Text::tr("Normalise the blended normal before displacing along it.")},
            {.id = "stale-normals",
             .title = Text::tr("Old normals after displacing"),
             .cause = Text::tr("The outline is bumpy, but smooth shading still shows the surface as it was."),
             .shownBy = "silhouette",
             .symptom = Text::tr("The outline is bumpy but the shading is smooth"),
             .cure = Text::tr("Work the normals out again from the displaced surface.")}};
    }

protected:
    Parameters parametersOf(State& s) const override {
        using namespace declare;
        return {
            levelsSection(s),
            {Text::tr("Displacement"),
             {choice({"height_map", Text::tr("Height map")}, s.heights,
                     {{"hills", Text::tr("Hills")},
                      {"studs", Text::tr("Studs")},
                      {"ridges", Text::tr("Ridges")}}),
              number({"scale", Text::tr("Displacement scale"),
                      Text::tr("How far a height of 1 moves a vertex.")},
                     s.scale, {-10, 10})
                  .slider(usualScales)
                  .drawnAs("k", Ink::Accent),
              number({"repeats", Text::tr("Map repeats"), Text::tr("How many times the map fits along BC.")},
                     s.repeats, {0.25, 8})
                  .slider({0.25, 4}),
              number({"rounding", Text::tr("Rounding ρ"),
                      Text::tr("Phong tessellation, which curves a patch by its normals; 0 leaves it flat.")},
                     s.rounding, {0, 1})
                  .slider({0, 1})}},
            {Text::tr("Show"),
             {choice(
                  {"base", Text::tr("Coarse mesh")}, s.base,
                  {{"patch", Text::tr("One patch")}, {"pair", Text::tr("Two")}, {"ball", Text::tr("Eight")}}),
              choice({"look", Text::tr("Shading")}, s.look,
                     {{"wires", Text::tr("Wires")},
                      {"facets", Text::tr("Facets")},
                      {"smooth", Text::tr("Smooth")}}),
              flag({"compare", Text::tr("Bump mapping beside it")}, s.compare)}},
            cornersSection(s)};
    }

    void checkState(const State& state) const override {
        for (int i = 0; i < 4; ++i)
            checkDirection("normal_" + vertexName(i).toLower(), state.normals[i]);
        checkCamera("camera", state.camera);
    }

    std::shared_ptr<const Solution> solveState(const State& state, const Mistakes& on) const override {
        return tessellation::solve(state, on);
    }
};

} // namespace
} // namespace tessellation

const Lesson& tessellationLesson() {
    static const tessellation::TessellationLesson lesson;
    return lesson;
}

} // namespace barylab
