#include "app/window/export_form.h"

#include "app/export/pages.h"
#include "app/window/step_range_editor.h"
#include "widgets/panels/controls/control_panel.h"
#include "widgets/parameters/typed_numbers.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>

namespace barylab {
namespace {

/// Every number that has a control, with a sweep to start from.
std::vector<std::pair<Sweep, QString>> sweepsOf(Setup setup) {
    std::vector<std::pair<Sweep, QString>> sweeps;
    for (const Section& section : setup.lesson->parameters(setup.values))
        for (const ControlRow& row : rowsOf(section)) {
            const auto* numeric = std::get_if<field::Numeric>(&row.field.kind);
            if (!numeric || row.kind != ControlRow::Control)
                continue;
            if (numeric->look != field::Look::Boxes && numeric->look != field::Look::Colour) {
                sweeps.push_back({{row.key, numeric->slider.min, numeric->slider.max}, row.field.label});
                continue;
            }
            for (std::size_t i = 0; i < numeric->values.size(); ++i) {
                const QString axis = numeric->values.size() == 1
                                         ? ""
                                         : QString((numeric->look == field::Look::Colour ? "rgb" : "xyz")[i]);
                const double value = numeric->values[i];
                sweeps.push_back(
                    {{axis.isEmpty() ? row.key : row.key + "." + axis,
                      std::max(value - 2, numeric->range.min), std::min(value + 2, numeric->range.max)},
                     row.field.label + " " + axis});
            }
        }
    return sweeps;
}

QWidget* sideBySide(QWidget* left, const QString& between, QWidget* right) {
    auto* pair = new QWidget;
    auto* row = new QHBoxLayout(pair);
    row->setContentsMargins({});
    row->addWidget(left, 1);
    row->addWidget(new QLabel(between));
    row->addWidget(right, 1);
    return pair;
}

} // namespace

ExportForm::ExportForm(const Deck& deck, const ExportChoices& initial, std::function<void()> changed)
    : deck_(deck), changed_(std::move(changed)), strides_(stridesOf(deck.current().setup)),
      sweeps_(sweepsOf(deck.current().setup)), form_(new QFormLayout(this)) {
    const std::function<void()> report = std::exchange(changed_, {});
    form_->setContentsMargins({});
    format_ = addChoice("format", Text::tr("Format"),
                        {"PNG", "SVG", "PDF", "GIF", "MP4", Text::tr("Worked solution: text"),
                         Text::tr("Worked solution: Markdown"), Text::tr("Worked solution: LaTeX")});
    part_ =
        addChoice("what", Text::tr("What"),
                  {Text::tr("Figure"), Text::tr("Formula"), Text::tr("Plot"), Text::tr("Composed slide")});
    if (!deck.current().setup.mistakes.isEmpty())
        part_->addItem(Text::tr("Comparison"));
    if (const int part = static_cast<int>(initial.picture.part); part < part_->count())
        part_->setCurrentIndex(part);
    addSequenceRows();
    addPictureRows(initial.picture);
    // A film or a worked solution of one step is seldom what is wanted.
    connect(format_, &QComboBox::currentIndexChanged, this, [this] {
        const bool moving = sequence_->currentIndex() >= SweepOfParameter;
        if ((format() >= Format::Gif && sequence_->currentIndex() == ThisStep) ||
            (isWorkedSolution(format()) && moving))
            sequence_->setCurrentIndex(EveryStep);
    });
    format_->setCurrentIndex(static_cast<int>(initial.format));
    showWhatApplies();
    changed_ = report;
}

int ExportForm::heightFor(Shape shape, int width) {
    return qRound(width * (shape == Classic ? 3 / 4.0 : 9 / 16.0));
}

void ExportForm::addRow(const QString& name, const QString& label, QWidget* widget) {
    widget->setObjectName(name);
    if (!label.isEmpty())
        widget->setAccessibleName(label);
    form_->addRow(label, widget);
}

QComboBox* ExportForm::addChoice(const QString& name, const QString& label, const QStringList& items) {
    auto* combo = new QComboBox;
    combo->addItems(items);
    combo->setMaxVisibleItems(16);
    combo->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    combo->setMinimumContentsLength(14);
    connect(combo, &QComboBox::currentIndexChanged, this, &ExportForm::edited);
    addRow(name, label, combo);
    return combo;
}

QSpinBox* ExportForm::makeSpin(const QString& label, int value, int min, int max) {
    auto* spin = new QSpinBox;
    spin->setAccessibleName(label);
    spin->setRange(min, max);
    spin->setValue(value);
    connect(spin, &QSpinBox::valueChanged, this, &ExportForm::edited);
    return spin;
}

QCheckBox* ExportForm::addCheck(const QString& name, const QString& label) {
    auto* box = new QCheckBox(label);
    connect(box, &QCheckBox::toggled, this, &ExportForm::edited);
    addRow(name, {}, box);
    return box;
}

void ExportForm::addSequenceRows() {
    const auto addRange = [this](const QString& name, const QString& label) {
        auto* editor = new StepRangeEditor(label);
        for (QSpinBox* box : {editor->first, editor->last})
            connect(box, &QSpinBox::valueChanged, this, &ExportForm::edited);
        addRow(name, label, editor);
        return editor;
    };
    sequence_ = addChoice("sequence", Text::tr("Steps"),
                          {Text::tr("This step"), Text::tr("A range of steps"), Text::tr("All steps"),
                           Text::tr("Sweep a parameter"), Text::tr("Orbit the camera")});
    steps_ = addRange("steps", Text::tr("Range"));
    QStringList labels{Text::tr("As on the slide")};
    for (const field::Option& stride : strides_)
        labels << stride.label;
    stride_ = addChoice("stride", Text::tr("Step by"), labels);
    connect(stride_, &QComboBox::currentIndexChanged, this, &ExportForm::recountSteps);
    wholeDeck_ = addCheck("deck", Text::tr("Every slide of the deck"));

    labels.clear();
    for (const auto& [sweep, label] : sweeps_)
        labels << label;
    sweepKey_ = addChoice("sweep", Text::tr("Parameter"), labels);
    sweepFrom_ = new QLineEdit;
    sweepTo_ = new QLineEdit;
    sweepFrom_->setAccessibleName(Text::tr("%1: from").arg(Text::tr("Values")));
    sweepTo_->setAccessibleName(Text::tr("%1: to").arg(Text::tr("Values")));
    for (QLineEdit* end : {sweepFrom_, sweepTo_})
        connect(end, &QLineEdit::textChanged, this, &ExportForm::edited);
    addRow("ends", Text::tr("Values"), sweepEnds_ = sideBySide(sweepFrom_, "–", sweepTo_));
    connect(sweepKey_, &QComboBox::currentIndexChanged, this, &ExportForm::startSweep);
    addRow("count", Text::tr("Frames"),
           frameCount_ = makeSpin({}, SequenceOptions{}.frameCount, 1, SequenceOptions::maxFrameCount));
    addRow("fps", Text::tr("Frames per second"), rate_ = makeSpin({}, 0, 0, 60));
    rate_->setSpecialValueText(Text::tr("Automatic"));
    someFrames_ = addCheck("part", Text::tr("Only some of the frames"));
    frames_ = addRange("frames", Text::tr("Frames to render"));
    frames_->setCount(SequenceOptions::maxFrameCount);
    startSweep();
    recountSteps();
}

void ExportForm::addPictureRows(const PictureOptions& initial) {
    shape_ = addChoice("size", Text::tr("Size"), {"16:9", "4:3", Text::tr("Tight crop"), Text::tr("Custom")});
    const auto hasShape = [&](Shape shape) {
        return heightFor(shape, initial.size.width()) == initial.size.height();
    };
    shape_->setCurrentIndex(initial.crop        ? Tight
                            : hasShape(Wide)    ? Wide
                            : hasShape(Classic) ? Classic
                                                : Custom);
    width_ =
        makeSpin(Text::tr("Width"), initial.size.width(), PictureOptions::minSide, PictureOptions::maxSide);
    height_ =
        makeSpin(Text::tr("Height"), initial.size.height(), PictureOptions::minSide, PictureOptions::maxSide);
    addRow("pixels", Text::tr("Pixels"), sides_ = sideBySide(width_, "×", height_));
    QStringList titles;
    for (const Theme& theme : themes())
        titles << theme.title();
    theme_ = addChoice("theme", Text::tr("Theme"), titles);
    theme_->setCurrentIndex(static_cast<int>(initial.theme - themes().data()));
    transparent_ = addCheck("transparent", Text::tr("Transparent background"));
    outlines_ = addCheck("outlines", Text::tr("Text as outlines"));
    transparent_->setChecked(initial.transparent);
    outlines_->setChecked(initial.outlines);
    addRow("textSize", Text::tr("Text size"),
           textSize_ = makeSpin({}, qRound(100 * initial.textScale), 50, 200));
    textSize_->setSuffix(" %");
    textSize_->setSingleStep(10);
    addRow("decimals", Text::tr("Decimals"),
           decimals_ = makeSpin({}, initial.decimals, 0, Numbers::maxDecimals));
}

void ExportForm::startSweep() {
    if (sweeps_.empty())
        return;
    const Sweep& sweep = sweeps_[sweepKey_->currentIndex()].first;
    sweepFrom_->setText(editableText(sweep.from));
    sweepTo_->setText(editableText(sweep.to));
}

void ExportForm::recountSteps() {
    Slide slide = deck_.current();
    if (stride_->currentIndex() > 0)
        changeKeepingSteps(
            slide, [this](Setup& setup) { setup.set("stride", strides_[stride_->currentIndex() - 1].id); });
    const auto solution = slide.setup.solve();
    steps_->setCount(solution->stepCount());
    steps_->setRange(slide.stepsIn(*solution));
}

void ExportForm::edited() {
    if (!changed_)
        return; // still being built
    showWhatApplies();
    changed_();
}

void ExportForm::showWhatApplies() {
    const int sequence = sequence_->currentIndex();
    const bool picture = !isWorkedSolution(format());
    const bool moving = sequence >= SweepOfParameter;
    const bool deckApplies = !deck_.slides.empty() && (sequence == ThisStep || sequence == EveryStep);
    const bool framesApply = picture && (sequence != ThisStep || (deckApplies && wholeDeck_->isChecked()));
    const std::initializer_list<std::pair<QWidget*, bool>> rows{
        {part_, picture},
        {steps_, sequence == RangeOfSteps},
        {stride_, !strides_.empty()},
        {wholeDeck_, deckApplies},
        {sweepKey_, sequence == SweepOfParameter},
        {sweepEnds_, sequence == SweepOfParameter},
        {frameCount_, moving},
        {rate_, isVideo(format())},
        {someFrames_, framesApply},
        {frames_, framesApply && someFrames_->isChecked()},
        {shape_, picture},
        {sides_, picture},
        {theme_, picture},
        {transparent_, picture && !isVideo(format())},
        {outlines_, format() == Format::Svg || format() == Format::Pdf},
        {textSize_, picture}};
    for (const auto& [widget, shown] : rows)
        form_->setRowVisible(widget, shown);

    const auto shape = static_cast<Shape>(shape_->currentIndex());
    height_->setEnabled(shape == Custom);
    if (shape != Custom) {
        const QSignalBlocker quiet(height_);
        height_->setValue(heightFor(shape, width_->value()));
    }
}

Format ExportForm::format() const {
    return static_cast<Format>(format_->currentIndex());
}

ExportOptions ExportForm::options() const {
    const auto isOn = [](const QCheckBox* box) { return !box->isHidden() && box->isChecked(); };
    const PictureOptions picture{.part = static_cast<Part>(part_->currentIndex()),
                                 .size = {width_->value(), height_->value()},
                                 .crop = shape_->currentIndex() == Tight,
                                 .theme = &themes()[theme_->currentIndex()],
                                 .transparent = isOn(transparent_),
                                 .outlines = isOn(outlines_),
                                 .decimals = decimals_->value(),
                                 .textScale = textSize_->value() / 100.0};
    SequenceOptions sequence{.wholeDeck = isOn(wholeDeck_), .frameCount = frameCount_->value()};
    if (stride_->currentIndex() > 0)
        sequence.stride = strides_[stride_->currentIndex() - 1].id;
    if (isOn(someFrames_))
        sequence.frames = frames_->range();
    if (rate_->value() > 0)
        sequence.framesPerSecond = rate_->value();
    switch (sequence_->currentIndex()) {
    case RangeOfSteps: sequence.kind = steps_->range(); break;
    case EveryStep: sequence.kind = AllSteps{}; break;
    case SweepOfParameter:
        sequence.kind = Sweep{sweeps_.at(sweepKey_->currentIndex()).first.key, readNumber(sweepFrom_->text()),
                              readNumber(sweepTo_->text())};
        break;
    case CameraOrbit: sequence.kind = Orbit{}; break;
    default: break;
    }
    return {picture, sequence};
}

} // namespace barylab
