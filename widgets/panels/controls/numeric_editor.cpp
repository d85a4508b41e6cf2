#include "widgets/figure/interaction.h"
#include "widgets/panels/controls/editor.h"
#include "widgets/panels/slider.h"
#include "widgets/parameters/typed_numbers.h"

#include <QBoxLayout>
#include <QColorDialog>
#include <QLineEdit>
#include <QPushButton>

#include <cmath>

namespace barylab {
namespace {

using field::Look::Boxes;
using field::Look::Coefficient;
using field::Look::Colour;
using field::Look::LogSlider;

/// Shows a number rounded to fit, and in full while it is being edited.
class NumberBox : public QLineEdit {
public:
    void setValue(double value) {
        if (value == value_ && !text().isEmpty() && !(isModified() && !hasFocus()))
            return;
        value_ = value;
        rewrite();
    }
    void rewrite() {
        const QString full = editableText(value_);
        QString shown = full;
        for (int digits = 6;
             digits >= 2 && !hasFocus() && fontMetrics().horizontalAdvance(shown + "0") > width() - 2;
             --digits)
            shown =
                editableText(value_, std::max(digits, std::min(6, qCeil(std::log10(std::abs(value_) + 1)))));
        setText(shown);
        setCursorPosition(0);
    }

protected:
    void focusInEvent(QFocusEvent* event) override {
        if (!isModified())
            rewrite();
        QLineEdit::focusInEvent(event);
        // After the click that gave the focus has placed its cursor, so that typing replaces the number.
        if (event->reason() == Qt::MouseFocusReason)
            QMetaObject::invokeMethod(this, &QLineEdit::selectAll, Qt::QueuedConnection);
    }
    void resizeEvent(QResizeEvent* /*event*/) override {
        if (!hasFocus())
            rewrite();
    }
    QSize sizeHint() const override { return minimumSizeHint(); }

private:
    double value_ = 0;
};

/// Boxes for a number or a vector, with a slider or a colour swatch where the field asks for one.
/// A coefficient has one box and slider for its largest channel, and a swatch for its hue.
class NumericEditor : public Editor {
public:
    NumericEditor(const Context& context, const Field& field) : Editor(context) {
        const auto& numeric = std::get<field::Numeric>(field.kind);
        kind_ = numeric.look;
        span_ = numeric.slider;
        whole_ = numeric.whole;
        const bool sliding = kind_ != Boxes && kind_ != Colour;
        const int count = kind_ == Coefficient ? 1 : static_cast<int>(numeric.values.size());

        auto* column = new QVBoxLayout(this);
        column->setContentsMargins({});
        column->setSpacing(look_.px(2));
        auto* row = new QHBoxLayout;
        row->setSpacing(look_.px(4));
        QWidget* caption = makeCaption(field);
        const double captionRoom = count == 1 ? (sliding ? 0 : 150) : count == 2 ? 96 : 48;
        const bool captionAbove = field.symbol.isEmpty() && textWidth({}, field.label) > captionRoom;
        if (field.symbol.isEmpty() && !captionAbove)
            caption->setFixedWidth(look_.px(captionRoom));
        (captionAbove ? static_cast<QBoxLayout*>(column) : row)->addWidget(caption);
        column->addLayout(row);

        if (sliding)
            addSlider(field, row);
        for (int i = 0; i < count; ++i)
            addBox(field, i, count, row);
        if (kind_ == Colour || kind_ == Coefficient)
            addSwatch(field, row);
    }

    void display(const Field& field) override {
        const std::vector<double>& values = std::get<field::Numeric>(field.kind).values;
        const double largest = *std::ranges::max_element(values);
        for (std::size_t i = 0; i < boxes_.size(); ++i)
            boxes_[i]->setValue(kind_ == Coefficient ? largest : values[i]);
        if (slider_ && !slider_->isSliderDown()) {
            const QSignalBlocker quiet(slider_);
            slider_->setValue(toPosition(largest));
        }
        if (!swatch_ || values == values_)
            return;
        values_ = values;
        // The hue is remembered while the strength is zero, so that the slider can bring it back.
        if (kind_ == Colour || largest > 0)
            for (int i = 0; i < 3; ++i)
                hue_[i] = values[i] / (kind_ == Colour ? std::max(largest, 1.0) : largest);
        QPixmap patch(swatch_->iconSize());
        patch.fill(toQColor(hue_));
        swatch_->setIcon(patch);
    }

private:
    int positions() const { return whole_ && kind_ != LogSlider ? qRound(span_.max - span_.min) : 200; }

    int toPosition(double value) const {
        value = std::clamp(value, span_.min, span_.max);
        const double share = kind_ == LogSlider
                                 ? std::log(value / span_.min) / std::log(span_.max / span_.min)
                                 : (value - span_.min) / (span_.max - span_.min);
        return qRound(share * positions());
    }

    double toValue(int position) const {
        const double share = static_cast<double>(position) / positions();
        const double value = kind_ == LogSlider ? span_.min * std::pow(span_.max / span_.min, share)
                                                : span_.min + (span_.max - span_.min) * share;
        const double resolution = kind_ == LogSlider ? value / 10 : (span_.max - span_.min) / 100;
        return std::clamp(roundToHand(value, whole_ ? std::max(resolution, 1.0) : resolution), span_.min,
                          span_.max);
    }

    /// One number sets one component; a whole vector pasted into any box sets them all.
    void assign(int index, const std::vector<double>& typed, const Field& field) const {
        std::vector<double> values = std::get<field::Numeric>(field.kind).values;
        if (typed.size() > 1)
            values = typed;
        else if (kind_ == Coefficient)
            values = {typed[0] * hue_[0], typed[0] * hue_[1], typed[0] * hue_[2]};
        else
            values[index] = typed[0];
        assignNumbers(field, values);
    }

    void addBox(const Field& field, int index, int count, QBoxLayout* row) {
        auto* box = new NumberBox;
        box->setAlignment(Qt::AlignRight);
        const QString component =
            count > 3 ? QString::number(index + 1) : QString((kind_ == Colour ? "RGB" : "xyz")[index]);
        box->setAccessibleName(count == 1 ? field.label : field.label + " " + component);
        if (slider_)
            box->setFixedWidth(look_.px(52));
        row->addWidget(box, slider_ ? 0 : 1);
        boxes_.push_back(box);
        connect(box, &QLineEdit::editingFinished, this, [this, box, index] {
            if (!box->isModified())
                return;
            const QString typed = box->text();
            box->setModified(false);
            submit([&](const Field& f) {
                // In one box, "1,5" could be a decimal comma or two numbers, so a vector needs brackets.
                const QString text = toHalfWidth(typed);
                const bool isVector = text.startsWith('(') || text.startsWith('[');
                assign(index, isVector ? readNumbers(text) : std::vector{readNumber(typed)}, f);
            });
            box->rewrite();
        });
    }

    void addSlider(const Field& field, QBoxLayout* row) {
        slider_ = new Slider;
        slider_->setAccessibleName(field.label);
        slider_->setRange(0, positions());
        slider_->setSingleStep(std::max(1, positions() / 100));
        row->addWidget(slider_, 1);
        connect(slider_, &QSlider::sliderReleased, this, [this] { gesture_ = Document::newGesture(); });
        connect(slider_, &QSlider::valueChanged, this, [this](int position) {
            submit([&](const Field& f) { assign(0, {toValue(position)}, f); }, gesture_);
        });
    }

    void addSwatch(const Field& field, QBoxLayout* row) {
        swatch_ = new QPushButton;
        swatch_->setFocusPolicy(Qt::TabFocus);
        swatch_->setAccessibleName(Text::tr("Colour of %1").arg(field.label));
        swatch_->setIconSize({look_.px(14), look_.px(14)});
        setRole(swatch_, "small");
        row->addWidget(swatch_);
        connect(swatch_, &QPushButton::clicked, this, [this] {
            const QColor chosen = QColorDialog::getColor(toQColor(hue_), window(), swatch_->accessibleName());
            if (!chosen.isValid())
                return;
            const double largest = *std::ranges::max_element(values_);
            const double brightest = std::max(1, chosen.value());
            const double unit =
                kind_ == Colour ? std::max(largest, 1.0) / 255 : (largest > 0 ? largest : 1) / brightest;
            std::vector<double> values;
            for (const int channel : {chosen.red(), chosen.green(), chosen.blue()})
                values.push_back(roundToHand(channel * unit, 0.001));
            submit([&](const Field& f) { assignNumbers(f, values); });
        });
    }

    field::Look kind_;
    Range span_;
    bool whole_;
    std::vector<NumberBox*> boxes_;
    QSlider* slider_ = nullptr;
    QPushButton* swatch_ = nullptr;
    std::vector<double> values_;
    std::array<double, 3> hue_{1, 1, 1};
    Document::Gesture gesture_ = Document::newGesture();
};

} // namespace

Editor* makeNumericEditor(const Editor::Context& context, const Field& field) {
    return new NumericEditor(context, field);
}

} // namespace barylab
