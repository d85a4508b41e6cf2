#include "widgets/lessons/picking/panes.h"

namespace barylab::picking_lesson {
namespace {

void paintSpace(Figure& figure, const Record& record, const Moment& moment) {
    switch (moment.stage) {
    case Stage::Click:
    case Stage::Viewport: return paintScreenSpace(figure, record, moment);
    case Stage::Ndc: return paintNdcSpace(figure, record);
    case Stage::Window:
    case Stage::ViewRay: return paintViewSpace(figure, record, moment);
    case Stage::Local:
    case Stage::Probe: return paintLocalSpace(figure, record, moment);
    default: return paintWorldSpace(figure, record, moment);
    }
}

} // namespace

void paintFigure(Figure& figure, const Record& record, const Moment& moment) {
    const QRectF area = figure.area();
    const double side = std::round(std::min(std::clamp(0.22 * area.width(), 244.0, 330.0), area.width() / 2));
    const QRectF space = area.adjusted(0, 0, -side, 0);
    figure.setArea(space);
    paintSpace(figure, record, moment);
    figure.setArea(area);
    const double height = std::min(area.height() - 20, side + 130);
    paintCard(figure, {space.right() + 6, area.center().y() - height / 2, side - 16, height}, record, moment);
}

} // namespace barylab::picking_lesson
