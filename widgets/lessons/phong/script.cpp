#include "widgets/lessons/phong/script.h"

namespace barylab::phong_lesson {
namespace {

/// The first number of a step's key. The lit points take FirstPoint and the two after it.
enum Phase { Finding, NormalWalk, FirstPoint, IntensityWalk = FirstPoint + 3, Texturing, Closing };

class ScriptWriter {
public:
    ScriptWriter(const Record& record, Script& script) : record_(record), script_(script) {}

    void write() {
        if (record_.pixel)
            findSurface();
        if (record_.lit.empty())
            return;
        if (record_.litAtVertices()) {
            writeGouraud();
        } else {
            if (record_.walk)
                interpolate(NormalWalk, "normal");
            const int firstLine = lineCount();
            script_.pseudocode << phongPseudocode(record_.lit.front().options);
            light(0, firstLine);
            if (record_.multiplied())
                finishPixel(script_.pseudocode.takeLast());
        }
        close();
    }

private:
    int lineCount() const { return static_cast<int>(script_.pseudocode.size()); }
    int addLine(const QString& line) {
        script_.pseudocode << line;
        return lineCount() - 1;
    }
    void add(Stage::Kind kind, Phase phase, int codeLine) {
        script_.stages.push_back(
            {kind, {phase, 0, kind}, codeLine, 0, phase > FirstPoint ? lastEvent() : -1});
    }
    int lastEvent() const { return record_.lit.front().stepCount() - 1; }
    bool showsWalk() const { return record_.state.layout == Layout::Triangle; }

    void findSurface() {
        add(record_.lit.empty() ? Stage::Background : Stage::Surface, Finding,
            addLine(Text::tr("P ← surface at the pixel")));
        if (record_.lit.empty())
            return;
        const auto* normals = firstEvent<raster::history::NormalInterpolated>(record_.pixel->events);
        const bool inverse = record_.options.normalTransform == raster::NormalTransform::InverseTranspose;
        if (normals && !normals->normalMatrix.isIdentity())
            add(Stage::NormalTransform, Finding,
                addLine(inverse ? "normals ← transpose(inverse(M))·n" : "normals ← M·n"));
        if (!record_.walk && record_.pixel->result.winner->triangle)
            add(Stage::Face, Finding, addLine(Text::tr("P, normal ← those of the face")));
    }

    void writeGouraud() {
        QStringList lines = phongPseudocode(record_.lit.front().options);
        const QString encoding = lines.takeLast();
        const int firstLine = addLine(Text::tr("at each vertex:")) + 1;
        for (const QString& line : lines)
            addLine(" " + line);
        for (int vertex = 0; vertex < 3; ++vertex)
            light(vertex, firstLine);
        interpolate(IntensityWalk, "I");
        finishPixel(encoding);
    }

    void finishPixel(const QString& encoding) {
        if (const auto* multiplied = record_.multiplied()) {
            const int line = addLine("I ← texture(u, v)·I");
            int index = 0;
            for (const TexelStage stage : stagesOf(multiplied->texel))
                script_.stages.push_back(
                    {Stage::Texel, {Texturing, -1, orderOf(stage)}, line, index++, lastEvent()});
            add(Stage::TexelProduct, Texturing, line);
        }
        add(Stage::BlendShown, Closing, addLine(encoding));
    }

    void light(int point, int firstLine) {
        const PhongRecord& lit = record_.lit[point];
        const bool typed = !record_.pixel;
        if (typed)
            script_.stages.push_back({Stage::UnitVectors, {Finding}, firstLine, 0, 1});
        for (int i = 0; i < lit.stepCount() - (record_.litAtVertices() || record_.multiplied() ? 1 : 0);
             ++i) {
            const phong::Event& event = lit.events[i];
            const auto* toLight = std::get_if<phong::LightFound>(&event);
            if (typed && (i < 2 || (toLight && toLight->light == record_.state.chosenLight())))
                continue; // normalised in the first step
            const StepKey key = lightingKey(lit, point, i);
            if (std::holds_alternative<phong::Summed>(event) && lit.lights.size() > 1)
                for (const Stage::Kind sum : {Stage::DiffuseSum, Stage::SpecularSum})
                    script_.stages.push_back({sum, {key[0], key[1], 0, sum}, firstLine + 3, point, i});
            script_.stages.push_back({Stage::Lighting, key, firstLine, point, i});
        }
    }

    /// Only the layout that draws the walk spells it out. The others mix the three vertices in one step.
    void interpolate(Phase phase, const QString& result) {
        const int event = phase == IntensityWalk ? lastEvent() : -1;
        if (!showsWalk()) {
            script_.stages.push_back({Stage::Barycentric,
                                      {phase, 3},
                                      addLine(Text::tr("%1 ← mix of A, B, C").arg(result)),
                                      0,
                                      event});
            return;
        }
        const bool perspective = record_.state.camera.projection == Projection::Perspective;
        const std::array<QString, 3> lines{Text::tr("left ← down the left edge"),
                                           Text::tr("right ← down the right edge"),
                                           Text::tr("%1 ← across, left to right").arg(result)};
        for (int blend = 0; blend < 3; ++blend) {
            const int line = addLine(lines[blend]);
            for (const Stage::Kind kind : {Stage::Crossing, Stage::Perspective, Stage::Blend})
                if (kind != Stage::Perspective || perspective)
                    script_.stages.push_back({kind, {phase, blend, kind}, line, blend, event});
        }
        acrossLine_ = lineCount() - 1;
    }

    void close() {
        const Layout layout = record_.state.layout;
        const bool oneLight = record_.lit.front().lights.size() == 1;
        if (layout == Layout::Models)
            add(Stage::Models, Closing, lineCount() - 3);
        else if (layout == Layout::Shadings)
            add(Stage::Shadings, Closing, lineCount() - 2);
        else if (showsWalk() && record_.walk)
            script_.stages.push_back({Stage::Barycentric, {Closing, 1}, acrossLine_, 0, lastEvent()});
        else if (oneLight && !record_.litAtVertices() && !record_.multiplied() &&
                 record_.state.terms == phong::Terms{})
            add(Stage::Formula, Closing, lineCount() - 2);
    }

    const Record& record_;
    Script& script_;
    int acrossLine_ = -1;
};

} // namespace

Script::Script(const Record& record) {
    ScriptWriter(record, *this).write();
}

StepKey lightingKey(const PhongRecord& lit, int point, int event) {
    const auto [light, kind] = lit.key(event);
    return {FirstPoint + point, light, kind};
}

int lightOf(const Record& record, const Stage& stage) {
    const int chosen = record.state.chosenLight();
    return stage.kind == Stage::Lighting ? record.lit[stage.point()].lightAt(stage.event).value_or(chosen)
                                         : chosen;
}

} // namespace barylab::phong_lesson
