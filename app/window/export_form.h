#pragma once

#include "app/export/options.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLineEdit;
class QSpinBox;

namespace barylab {

class StepRangeEditor;

/// What one export leaves for the next, so that a lecture's figures come out alike.
struct ExportChoices {
    Format format = Format::Png;
    PictureOptions picture;
    QString folder;
};

/// The export options as controls. Those that do not apply are hidden.
class ExportForm : public QWidget {
public:
    /// `changed` is called after each edit.
    ExportForm(const Deck& deck, const ExportChoices& initial, std::function<void()> changed);

    Format format() const;
    /// Throws InputError for a sweep whose ends are not numbers.
    ExportOptions options() const;

private:
    enum Sequence { ThisStep, RangeOfSteps, EveryStep, SweepOfParameter, CameraOrbit };
    enum Shape { Wide, Classic, Tight, Custom };

    static int heightFor(Shape shape, int width);
    void addRow(const QString& name, const QString& label, QWidget* widget);
    QComboBox* addChoice(const QString& name, const QString& label, const QStringList& items);
    QSpinBox* makeSpin(const QString& label, int value, int min, int max);
    QCheckBox* addCheck(const QString& name, const QString& label);
    void addSequenceRows();
    void addPictureRows(const PictureOptions& initial);
    void startSweep();
    void recountSteps();
    void showWhatApplies();
    void edited();

    Deck deck_;
    std::function<void()> changed_;
    std::vector<field::Option> strides_;
    std::vector<std::pair<Sweep, QString>> sweeps_; ///< each with its label
    QFormLayout* form_;
    QComboBox *format_, *part_, *sequence_, *stride_, *sweepKey_, *shape_, *theme_;
    QCheckBox *wholeDeck_, *someFrames_, *transparent_, *outlines_;
    StepRangeEditor *steps_, *frames_;
    QLineEdit *sweepFrom_, *sweepTo_;
    QWidget *sweepEnds_, *sides_;
    QSpinBox *frameCount_, *rate_, *width_, *height_, *textSize_, *decimals_;
};

} // namespace barylab
