#include "core/radiosity/picture.h"
#include "widgets/lessons/radiosity/snapshot.h"

namespace barylab::radiosity_lesson {
namespace {

/// A click on an entry makes its row i and its column j.
void offerEntries(Figure& figure, const QRectF& matrix, const Record& record) {
    const auto click = [matrix, solved = record.solved](State& s, QPointF at) {
        const radiosity::Room& room = solved->run.formFactors().room();
        const auto place = [&](double share) {
            return placeOf(room,
                           std::clamp(static_cast<int>(share * room.patchCount()), 0, room.patchCount() - 1));
        };
        s.patch = place((at.y() - matrix.top()) / matrix.height());
        s.other = place((at.x() - matrix.left()) / matrix.width());
    };
    figure.region({.area = matrix, .click = clicking<State>(click)});
}

/// F, with E, ρ and the light so far beside it, for one channel.
class MatrixTable {
public:
    MatrixTable(Figure& figure, const QRectF& box, const Snapshot& shown)
        : figure_(figure), shown_(shown), record_(shown.record), count_(record_.room.patchCount()),
          cell_(std::min((box.width() - numberWidth - gap) / (count_ + sideColumns), 90.0),
                std::min(box.height() / (count_ + 1), 56.0)),
          matrix_(box.topLeft() + QPointF(numberWidth, cell_.height()),
                  QSizeF(count_ * cell_.width(), count_ * cell_.height())),
          type_(figure.legible({Face::Sans, std::clamp(static_cast<int>(cell_.width() / 3.5), 10, 18)})) {}

    void paint() {
        for (int row = 0; row < count_; ++row) {
            const Type bold{Face::SansBold, type_.size};
            const QString number = QString::number(row + 1);
            figure_.text({matrix_.left() - numberWidth / 2, cellAt(row, 0).center().y()}, number,
                         {bold, row == shown_.i ? inkOfI : Ink::Muted});
            figure_.text(cellAt(-1, row).center(), number, {bold, row == shown_.j ? inkOfJ : Ink::Muted});
            for (int column = 0; column < count_; ++column) {
                paintHighlight(row, column);
                paintNumber(row, column, record_.f(row, column));
            }
        }
        for (const double side : {-1, 1}) {
            const double x = matrix_.center().x() + side * matrix_.width() / 2;
            figure_.polyline(QPolygonF({{x - 5 * side, matrix_.top()},
                                        {x, matrix_.top()},
                                        {x, matrix_.bottom()},
                                        {x - 5 * side, matrix_.bottom()}}),
                             {Ink::Text, 1.2});
        }
        paintVectors();
        offerEntries(figure_, matrix_, record_);
    }

private:
    static constexpr int sideColumns = 4;
    static constexpr double numberWidth = 18;
    static constexpr double gap = 6;

    QRectF cellAt(int row, int column) const {
        const QPointF offset(column * cell_.width() + (column < count_ ? 0 : gap), row * cell_.height());
        return {matrix_.topLeft() + offset, cell_};
    }

    /// Gathering reads a row, and a shot a column.
    void paintHighlight(int row, int column) {
        const bool shot = shown_.moment.stage == Stage::Iterate && shown_.j;
        const bool reversed = record_.run.options().shotFactor == radiosity::ShotFactor::Reversed;
        const auto [receiver, giver] = shot && reversed ? std::pair(column, row) : std::pair(row, column);
        const bool mirrored =
            shown_.moment.stage == Stage::Reciprocity && column == shown_.i && row == shown_.j;
        if ((receiver == shown_.i && giver == shown_.j) || mirrored)
            figure_.fillCell(cellAt(row, column), figure_.theme().wash(inkOfJ, 0.32));
        else if (shot ? giver == shown_.j : row == shown_.i)
            figure_.fillCell(cellAt(row, column), figure_.theme().wash(shot ? inkOfJ : inkOfI, 0.13));
    }

    /// It gives up decimals until it fits.
    void paintNumber(int row, int column, double value, Ink ink = Ink::Text) {
        value = std::max(value, 0.0);
        const bool whole = value == std::round(value);
        QString text = "…";
        for (int decimals = whole ? 0 : figure_.numbers().decimals(); decimals >= 0 && text == "…";
             --decimals)
            if (const QString digits = QString::number(value, 'f', decimals);
                textWidth(type_, digits) < cell_.width() - 3)
                text = digits;
        figure_.text(cellAt(row, column).center(), text, {type_, value == 0 ? Ink::Faint : ink});
    }

    void paintVector(int place, const char* name, const radiosity::Colours& values, int rows, Ink ink) {
        const int column = count_ + place;
        figure_.formula(cellAt(-1, column).center(), math(name).tinted(ink), type_.size + 4);
        for (int row = 0; row < rows; ++row) {
            if (row == shown_.i)
                figure_.fillCell(cellAt(row, column), figure_.theme().wash(inkOfI, 0.13));
            paintNumber(row, column, values(row, record_.channel()), ink);
        }
    }

    void paintVectors() {
        const Stage stage = shown_.moment.stage;
        const int known = stage >= Stage::Start ? count_ : 0;
        paintVector(0, "E", record_.run.surfaces().emission, count_, Ink::Light);
        paintVector(1, "ρ", record_.run.surfaces().reflectance, count_, Ink::Text);
        if (stage == Stage::Iterate && !record_.shoots()) {
            paintVector(2, "B", shown_.before.radiosity, count_, Ink::Text);
            paintVector(3, "B′", shown_.light.radiosity, shown_.i + 1, inkOfI);
        } else {
            paintVector(2, "B", shown_.light.radiosity, known, inkOfI);
            paintVector(3, "ΔB", shown_.light.unshot, known, inkOfJ);
        }
    }

    Figure& figure_;
    const Snapshot& shown_;
    const Record& record_;
    const int count_;
    const QSizeF cell_;
    const QRectF matrix_;
    const Type type_;
};

/// The mean of up to 3 × 3 of the entries that one dot stands for.
double meanAround(const Eigen::MatrixXf& matrix, int row, int column, int dots) {
    const Eigen::Index size = std::min<Eigen::Index>(matrix.rows() / dots, 3);
    return matrix.block(row * matrix.rows() / dots, column * matrix.rows() / dots, size, size).mean();
}

/// Too many entries for numbers, so each is a dot of colour.
void paintMatrixPicture(Figure& figure, const QRectF& box, const Snapshot& shown) {
    constexpr int mostDots = 300;
    constexpr int levels = 256;
    const Record& record = shown.record;
    const int count = record.room.patchCount();
    const int dots = std::min(count, mostDots);
    const double side = std::max(4.0, std::floor(std::min(box.width(), box.height() - 8)));
    const QRectF square(box.left(), box.top() + 4, side, side);
    std::array<Argb, levels> palette{};
    for (int level = 0; level < levels; ++level)
        palette[level] = radiosity::screenColour(heatColour(level / (levels - 1.0)));
    Image<Argb> picture(dots, dots);
    for (int x = 0; x < dots; ++x)
        for (int y = 0; y < dots; ++y) {
            const double againstMean = meanAround(record.f.matrix(), y, x, dots) * count;
            picture(x, y) = againstMean > 0
                                ? palette[static_cast<int>(std::min(againstMean / 8, 1.0) * (levels - 1))]
                                : figure.theme()(Ink::Grid).rgb();
        }
    figure.image(square, toQImage(picture), dots == mostDots);
    const auto mark = [&](QPointF from, QPointF to, Ink ink, const char* name) {
        figure.line(from, to, {Ink::Paper, 3.5});
        figure.line(from, to, {ink, 1.5});
        figure.label(from + 0.04 * (to - from), math(name),
                     {.size = 16, .tint = ink, .gap = 5, .plate = true});
    };
    figure.setArea(square);
    const double y = square.top() + side * (shown.i + 0.5) / count;
    mark({square.left(), y}, {square.right(), y}, inkOfI, "i");
    if (shown.j) {
        const double x = square.left() + side * (*shown.j + 0.5) / count;
        mark({x, square.top()}, {x, square.bottom()}, inkOfJ, "j");
    }
    offerEntries(figure, square, record);
}

} // namespace

void paintMatrixCard(Figure& figure, const QRectF& box, const Snapshot& snapshot) {
    const Record& record = snapshot.record;
    if (!record.isSmall())
        return paintMatrixPicture(
            figure,
            paintHeading(figure, box, Text::tr("The matrix F, %1 × %1").arg(record.room.patchCount())),
            snapshot);
    const QString title = Text::tr("The matrix F, and the light in %1").arg(record.channelName());
    MatrixTable(figure, paintHeading(figure, box, title), snapshot).paint();
}

} // namespace barylab::radiosity_lesson
