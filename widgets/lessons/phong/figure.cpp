#include "core/shading/reflection.h"
#include "widgets/lessons/phong/views.h"

namespace barylab::phong_lesson {
namespace {

constexpr double margin = 12;
constexpr double titleHeight = 26;

/// The three terms and their sum, in the order in which they are shown.
enum Term { Ambient, Diffuse, Specular, Total, termCount };

QString termTitle(int term) {
    return std::array{Text::tr("Ambient"), Text::tr("Diffuse"), Text::tr("Specular"),
                      Text::tr("Result")}[term];
}

Rgb termValue(const phong::Summed& sum, int term) {
    return std::array{sum.ambient, sum.diffuse, sum.specular, sum.intensity}[term];
}

/// The term that a step works towards.
int termOf(const Record& record, const Stage& stage) {
    using namespace phong;
    if (stage.kind == Stage::DiffuseSum || stage.kind == Stage::SpecularSum)
        return stage.kind == Stage::DiffuseSum ? Diffuse : Specular;
    if (stage.kind != Stage::Lighting)
        return Total;
    return std::visit(
        Overloaded{[](const AmbientFound&) { return Ambient; }, [](const LightFound&) { return Diffuse; },
                   [](const IncidenceFound&) { return Diffuse; }, [](const DiffuseFound&) { return Diffuse; },
                   [](const auto& event) { return requires { event.light; } ? Specular : Total; }},
        record.lit[stage.subject].events[stage.event]);
}

/// Pictures are left clear of arrows once the terms are being summed.
bool findsVectors(const Record& record, const Stage& stage) {
    return stage.kind == Stage::Lighting && stage.event < record.lit[stage.subject].stepCount() - 2;
}

QColor shownColour(const Record& record, const Rgb& intensity) {
    return toQColor(
        phong::encode(intensity, record.state.scene.scene.white, record.options.lighting.encoding).shown);
}

/// Red, green and blue as bars and numbers beside a swatch. A full bar is white.
void paintReadout(Figure& figure, const QRectF& box, const Record& record, const Rgb& intensity) {
    const double swatch = std::min(box.height(), 0.24 * box.width());
    figure.rounded({box.topLeft(), QSizeF(swatch, box.height())}, 5, shownColour(record, intensity),
                   Ink::Rule);
    const Type type = figure.legible({Face::Sans, 13});
    double textRoom = 0;
    for (const double value : intensity)
        textRoom =
            std::max({textRoom, textWidth(type, figure.numbers().text(value)), textWidth(type, "0.000")});
    const std::array<QColor, 3> colours{QColor(214, 69, 65), QColor(52, 160, 90), QColor(66, 120, 220)};
    for (int channel = 0; channel < 3; ++channel) {
        const double y = box.top() + (channel + 0.5) * box.height() / 3;
        const double share = intensity[channel] / record.state.scene.scene.white;
        figure.text({box.left() + swatch + 11, y}, QChar("RGB"[channel]), {type, Ink::Muted});
        const QRectF track(box.left() + swatch + 21, y - 3, box.width() - swatch - textRoom - 27, 6);
        if (track.width() > 10) {
            figure.fillCell(track, Ink::Grid);
            figure.fillCell({track.topLeft(), QSizeF(track.width() * std::clamp(share, 0.0, 1.0), 6)},
                            colours[channel]);
        }
        figure.text({box.right(), y}, figure.numbers().text(intensity[channel]),
                    {type, share > 1 || share < 0 ? Ink::Bad : Ink::Text, Qt::AlignRight | Qt::AlignVCenter});
    }
}

/// Takes a strip from the bottom of the figure for each share that passes 1.
void paintNotes(Figure& figure, const Record& record) {
    const phong::Excess excess = phong::excessOf(record.material());
    QStringList notes;
    if (excess.withAmbient)
        notes << Text::tr(
            "kd + ka passes 1: under a full light, the side that faces it is cut off at white.");
    if (excess.withSpecular)
        notes << Text::tr("kd + ks passes 1: this surface can send out more light than falls on it.");
    for (const QString& note : notes) {
        const QRectF area = figure.area();
        const QRectF strip(area.left(), area.bottom() - 22, area.width(), 22);
        const Type type = figure.legible({Face::Sans, 13});
        figure.fillCell(strip, figure.theme().wash(Ink::Light, 0.16));
        figure.text(strip.center(), elideText(type, note, strip.width() - 16), {type});
        figure.setArea(area.adjusted(0, 0, 0, -strip.height()));
    }
}

struct Column {
    QString title;
    Ink ink;
    Picture picture;
    std::optional<Rgb> intensity;
    bool current;
    QString sign; ///< to its left
};

/// Pictures side by side, each under its title and over the intensity of its pixel.
void paintColumns(Figure& figure, const Record& record, const Stage& stage,
                  const std::vector<Column>& columns) {
    constexpr double readoutHeight = 54;
    const double gap = columns.back().sign.isEmpty() ? 16 : 28;
    const QRectF area = figure.area().adjusted(margin, 4, -margin, -margin);
    const auto count = static_cast<double>(columns.size());
    const QRectF room(0, 0, (area.width() - gap * (count - 1)) / count,
                      area.height() - titleHeight - readoutHeight - 10);
    const QSizeF size = ImagePane(room, record.state.resolution).rect().size();
    const double width = std::max(size.width(), std::min(room.width(), 150.0));
    QPointF corner(area.center().x() - (width * count + gap * (count - 1)) / 2,
                   area.top() + titleHeight + (room.height() - size.height()) / 2);
    for (const Column& column : columns) {
        const QRectF box(corner, QSizeF(width, size.height()));
        const ImagePane pane(box, record.state.resolution);
        if (column.current)
            figure.rounded(pane.rect().adjusted(-3, -3, 3, 3), 4, column.ink);
        if (column.current && !record.state.scene.ownBackground)
            figure.fillCell(pane.rect(), Ink::Paper);
        figure.text({box.center().x(), box.top() - titleHeight / 2 - 2}, column.title,
                    {{column.current ? Face::SansBold : Face::Sans, 15}, column.ink});
        if (!column.sign.isEmpty())
            figure.text({box.left() - gap / 2, box.center().y()}, column.sign,
                        {{Face::Sans, 22}, Ink::Muted});
        paintPicture(figure, pane, record, stage, column.picture);
        const double readoutWidth = std::min(width, 240.0);
        if (column.intensity)
            paintReadout(
                figure, {box.center().x() - readoutWidth / 2, box.bottom() + 10, readoutWidth, readoutHeight},
                record, *column.intensity);
        corner.rx() += width + gap;
    }
}

void paintTerms(Figure& figure, const Record& record, const Stage& stage) {
    const int current = termOf(record, stage);
    std::vector<Column> columns;
    for (int term = 0; term < termCount; ++term) {
        constexpr std::array switches{&phong::Terms::ambient, &phong::Terms::diffuse,
                                      &phong::Terms::specular};
        const Drawing drawing = term == Total ? record.drawing() : record.drawingOf(switches.at(term));
        columns.push_back({termTitle(term),
                           term == current ? Ink::Accent : Ink::Text,
                           {drawing, term == Total, term == current && findsVectors(record, stage)},
                           record.sum ? std::optional(termValue(*record.sum, term)) : std::nullopt,
                           term == current,
                           std::array{"", "+", "+", "="}[term]});
    }
    paintColumns(figure, record, stage, columns);
}

void paintCompared(Figure& figure, const Record& record, const Stage& stage) {
    std::vector<Column> columns;
    for (const Drawing& drawing : record.compared()) {
        const int index = static_cast<int>(columns.size());
        const bool current = index == record.chosenDrawing();
        const auto choose = [options = drawing.options](State& s) {
            s.model = options.lighting.model;
            s.shading = options.shading;
        };
        columns.push_back({record.drawingTitle(index),
                           drawingInk(record, index),
                           {drawing, current, current && findsVectors(record, stage), choose},
                           record.comparison.empty() ? std::nullopt : record.comparison[index].intensity,
                           current});
    }
    paintColumns(figure, record, stage, columns);
}

/// The picture on the left, and on the right a closer look or the reason why there is none.
void paintPictureAndDetail(Figure& figure, const Record& record, const Stage& stage) {
    const QRectF whole = figure.area();
    const bool vectors = record.state.layout == Layout::Vectors;
    QRectF room = whole.adjusted(margin, margin, 0, -margin);
    room.setWidth(std::min((vectors ? 0.42 : 0.36) * whole.width(),
                           ImagePane(room, record.state.resolution).rect().width()));
    paintPicture(figure, ImagePane(room, record.state.resolution), record, stage,
                 {record.drawing(), true, vectors});
    QRectF rest = whole;
    rest.setLeft(room.right() + 4);
    figure.setArea(vectors ? rest : rest.adjusted(margin - 4, margin, -margin, -margin));
    if (vectors ? !record.lit.empty() : record.walk.has_value())
        return (vectors ? paintCloseUp : paintWalk)(figure, record, stage);
    figure.paragraph(rest.adjusted(30, rest.height() / 2 - 20, -30, 0),
                     record.lit.empty()
                         ? Text::tr("Drag P on to an object.")
                         : Text::tr("Nothing is interpolated here. Choose Gouraud or Phong shading, "
                                    "and put P on a mesh."),
                     {{Face::Sans, 15}, Ink::Muted});
}

void paintOnePoint(Figure& figure, const Record& record, const Stage& stage) {
    const QRectF whole = figure.area();
    const double width = std::min(230.0, 0.3 * whole.width());
    const double height = std::min(96.0, (whole.height() - margin) / static_cast<int>(termCount));
    QRectF box(whole.right() - width - margin, whole.center().y() - 2 * height, width, height);
    for (int term = 0; term < termCount; ++term) {
        const bool current = stage.kind != Stage::UnitVectors && term == termOf(record, stage);
        figure.text(box.topLeft() + QPointF(0, 11), std::array{"", "+ ", "+ ", "= "}[term] + termTitle(term),
                    {{current ? Face::SansBold : Face::Sans, 14},
                     current ? Ink::Accent : Ink::Text,
                     Qt::AlignLeft | Qt::AlignVCenter});
        paintReadout(figure, {box.left(), box.top() + 23, width, std::min(54.0, height - 25)}, record,
                     termValue(*record.sum, term));
        box.translate(0, height);
    }
    figure.setArea(whole.adjusted(0, 0, -width - 2 * margin, 0));
    paintCloseUp(figure, record, stage);
}

void paintLargePicture(Figure& figure, const Record& record, const Stage& stage) {
    const ImagePane pane(figure.area().adjusted(margin, margin, -margin, -margin), record.state.resolution);
    paintPicture(figure, pane, record, stage, {record.drawing(), true, findsVectors(record, stage)});
}

} // namespace

Ink drawingInk(const Record& record, int index) {
    return record.state.layout == Layout::Models ? std::array{Ink::Ray, Ink::Normal}[index]
                                                 : std::array{Ink::Muted, Ink::Light, Ink::Accent}[index];
}

void paintFigure(Figure& figure, const Record& record, const Stage& stage) {
    paintNotes(figure, record);
    switch (record.state.layout) {
    case Layout::Terms: return paintTerms(figure, record, stage);
    case Layout::Picture: return paintLargePicture(figure, record, stage);
    case Layout::Models:
    case Layout::Shadings: return paintCompared(figure, record, stage);
    case Layout::Vectors:
    case Layout::Triangle: return paintPictureAndDetail(figure, record, stage);
    case Layout::OnePoint: return paintOnePoint(figure, record, stage);
    }
}

} // namespace barylab::phong_lesson
