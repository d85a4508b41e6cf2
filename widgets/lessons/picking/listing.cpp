#include "widgets/lessons/picking/steps.h"

namespace barylab::picking_lesson {

Listing::Listing(const Record& record) {
    using namespace picking;
    const Options& options = record.options;
    const auto add = [this](const QStringList& more) {
        lines << more;
        return static_cast<int>(lines.size() - more.size());
    };
    const auto times = [&](const QString& matrix, const QString& vector) {
        return record.openGl() ? matrix + vector : vector + "·" + matrix;
    };

    if (record.clicked()) {
        const bool flips = record.openGl() && record.casting.screenY == unproject::ScreenY::Flipped;
        const QString across =
            QString(record.casting.aspect == unproject::Aspect::LeftOut ? "x/P11, " : "x/P00, ") +
            (record.casting.aspect == unproject::Aspect::OnYToo ? "y/P00" : "y/P11");
        click = add({flips ? "s ← (i + ½, H − (j + ½))" : "s ← (i + ½, j + ½)"});
        ndc = add({"x, y ← " + times("S⁻¹", "s")});
        viewRay =
            add({record.perspective() ? QString("Dv ← (%1, %2)").arg(across, record.openGl() ? "−1" : "1")
                                      : QString("Ov ← (%1, 0)").arg(across)});
        worldRay = add({"O, D ← " + times("V⁻¹", "Ov") + ", " + times("V⁻¹", "Dv")});
    } else {
        worldRay = add({Text::tr("O, D ← the given ray")});
    }
    if (record.state.until == Until::Ray)
        return;

    add({Text::tr("for each object:")});
    skip = add({"  " + Text::tr("if hidden: skip it")});
    QString direction = times("M⁻¹", options.localDirection == LocalDirection::AsPoint ? "(D,1)" : "D");
    if (options.localDirection == LocalDirection::Renormalised)
        direction = "unit(" + direction + ")";
    local = add({"  O′, D′ ← " + times("M⁻¹", "O") + ", " + direction});
    if (options.worldRay == WorldRay::Overwritten)
        add({"  O, D ← O′, D′"});
    if (options.keep == Keep::LastObject)
        add({"  nearest ← ∞"});
    if (options.search != Search::EveryTriangle)
        bound = add({options.search == Search::SphereFirst ? "  " + Text::tr("if sphere missed: skip it")
                                                           : "  " + Text::tr("if box missed: skip it")});
    if (options.search == Search::Bvh)
        boxes = add({"  " + Text::tr("open boxes, nearest first")});
    triangles = add({options.search == Search::Bvh ? "  " + Text::tr("test a leaf's triangles")
                                                   : "  " + Text::tr("test every triangle")});
    keep = add({options.keep == Keep::FirstHit ? "  " + Text::tr("if hit: keep it, stop")
                                               : "  " + Text::tr("if hit nearer: keep it")});
    pick = add({Text::tr("pick the kept hit, if any")});
    if (record.state.until == Until::Hit)
        return;

    const bool sphere = record.sphereTest.has_value();
    surfaceTest = add(sphere ? QStringList{Text::tr("solve |O′ + tD′|² = 1")}
                             : rayTrianglePseudocode(record.state.notation));
    point = add({sphere ? "P ← M(O′ + tD′)" : "P ← α·V0 + β·V1 + γ·V2"});
    normal = add({sphere ? "normal ← M⁻ᵀ(O′ + tD′)" : "normal ← α·N0 + β·N1 + γ·N2"});
    phong = add(phongPseudocode());
}

} // namespace barylab::picking_lesson
