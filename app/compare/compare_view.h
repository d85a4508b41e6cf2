#pragma once

#include "widgets/compare/paint_comparison.h"
#include "widgets/document/background_task.h"
#include "widgets/panels/figure_widget.h"

namespace barylab {

/// Shows a comparison, which it solves and renders off the UI thread. A click on a rendered
/// picture chooses the pixel that the steps follow.
class CompareView : public FigureWidget {
public:
    /// `changed` is called whenever any of the getters may give something new.
    CompareView(const Look& look, std::function<void()> changed);

    void compare(const Setup& setup);
    void goTo(const StepKey& key);
    void prefer(Triptych::Source source);
    void enlarge(std::optional<ComparisonLayout::Panel> panel);

    const Setup& setup() const { return setup_; }
    /// Each is empty until it has been worked out.
    const std::optional<Comparison>& comparison() const { return comparison_; }
    const std::optional<Triptych>& triptych() const { return triptych_; }
    const StepKey& key() const { return key_; }
    std::optional<ComparisonLayout::Panel> enlarged() const { return enlarged_; }
    bool isBusy() const { return busy_; }
    /// Where a picture is, in the widget's coordinates.
    QRectF pictureBox(ComparisonLayout::Panel panel) const;

protected:
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    ComparisonLayout currentLayout() const;
    void draw(Figure& figure) const;
    void workOut();
    void refresh();

    Look look_;
    std::function<void()> changed_;
    Setup setup_;
    std::optional<Comparison> comparison_;
    std::optional<Triptych> triptych_;
    StepKey key_{};
    Triptych::Source preferred_ = Triptych::Source::Buffers;
    std::optional<ComparisonLayout::Panel> enlarged_;
    QString failure_;
    bool busy_ = false;
    BackgroundTask task_;
};

} // namespace barylab
