#include "app/compare/compare_view.h"

#include "widgets/formula/writers.h"
#include "widgets/parameters/json.h"

#include <QMouseEvent>

namespace barylab {
namespace {

/// The setup with its steps about another pixel of its rendered image, if its lesson follows one.
std::optional<Setup> followingPixel(Setup setup, QPoint pixel) {
    try {
        assignNumbers(findField(setup.fields(), "pixel"), {1.0 * pixel.x(), 1.0 * pixel.y()});
        setup.lesson->check(setup.values);
        return setup;
    } catch (const InputError&) {
        return {};
    }
}

} // namespace

CompareView::CompareView(const Look& look, std::function<void()> changed)
    : FigureWidget(look, {}, [this](Figure& figure) { draw(figure); }), look_(look),
      changed_(std::move(changed)) {
    setObjectName("compareView");
    setAccessibleName(Text::tr("Comparison"));
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(640, 400);
}

void CompareView::compare(const Setup& setup) {
    setup_ = setup;
    comparison_.reset();
    triptych_.reset();
    workOut();
}

void CompareView::goTo(const StepKey& key) {
    key_ = key;
    refresh();
}

void CompareView::prefer(Triptych::Source source) {
    preferred_ = source;
    workOut();
}

void CompareView::enlarge(std::optional<ComparisonLayout::Panel> panel) {
    const bool sameSize = panel.has_value() == enlarged_.has_value();
    enlarged_ = panel;
    if (sameSize)
        refresh(); // at once, so that flicking between two pictures shows what moves
    else
        workOut();
}

ComparisonLayout CompareView::currentLayout() const {
    return {{{}, QSizeF(size()) / look_.scale}, setup_, enlarged_};
}

QRectF CompareView::pictureBox(ComparisonLayout::Panel panel) const {
    const QRectF box = triptych_ ? fittedInto(currentLayout().pictures[panel], triptych_->right) : QRectF();
    return {box.topLeft() * look_.scale, box.size() * look_.scale};
}

void CompareView::workOut() {
    busy_ = true;
    failure_.clear();
    refresh();
    if (!isVisible())
        return; // the size is not known until the resize that comes with showing
    const Triptych::Options options{currentLayout().pictureSize(), look_.scale * devicePixelRatioF(),
                                    look_.figureStyle(), preferred_};
    task_.start(
        [this, options, setup = setup_, known = comparison_] {
            const Comparison comparison = known ? *known : Comparison::of(setup, options.style.numbers);
            return
                [this, comparison, triptych = Triptych::of(*comparison.right, *comparison.wrong, options)] {
                    if (!comparison_)
                        key_ = comparison.firstToShow();
                    comparison_ = comparison;
                    triptych_ = triptych;
                    busy_ = false;
                    refresh();
                };
        },
        [this](const QString& message) {
            failure_ = message;
            busy_ = false;
            refresh();
        });
}

void CompareView::refresh() {
    QStringList spoken;
    for (const Mistake& mistake : mistakesOn(setup_))
        spoken << mistake.cause << mistake.cure;
    if (comparison_) {
        const Numbers numbers(look_.decimals);
        spoken << standingAt(*comparison_, key_, numbers);
        for (const auto& run : {comparison_->right, comparison_->wrong}) {
            const Step step = run->step(run->stepAt(key_), numbers);
            spoken << toPlainText(step.title, step.lines);
        }
    }
    setAccessibleDescription(spoken.join('\n'));
    update();
    changed_();
}

void CompareView::draw(Figure& figure) const {
    const ComparisonLayout layout = currentLayout();
    paintCauseAndCure(figure, layout, setup_);
    if (comparison_ && triptych_) {
        paintTriptych(figure, layout, *comparison_, *triptych_);
        paintBothSteps(figure, layout, *comparison_, key_);
    } else {
        figure.text(figure.area().center(), busy_ ? Text::tr("Running the lesson both ways…") : failure_,
                    {{}, busy_ ? Ink::Muted : Ink::Bad});
    }
}

void CompareView::resizeEvent(QResizeEvent* /*event*/) {
    QMetaObject::invokeMethod(this, &CompareView::workOut, Qt::QueuedConnection);
}

void CompareView::mousePressEvent(QMouseEvent* event) {
    if (!triptych_ || triptych_->source != Triptych::Source::Buffers || event->button() != Qt::LeftButton)
        return;
    const QSize pixels = triptych_->right.size();
    for (const auto panel :
         {ComparisonLayout::Right, ComparisonLayout::Wrong, ComparisonLayout::Difference}) {
        const QRectF box = pictureBox(panel);
        if (!box.contains(event->position()))
            continue;
        const QPointF at = (event->position() - box.topLeft()) * pixels.width() / box.width();
        const QPoint pixel(std::min(qFloor(at.x()), pixels.width() - 1),
                           std::min(qFloor(at.y()), pixels.height() - 1));
        if (const std::optional<Setup> moved = followingPixel(setup_, pixel))
            return compare(*moved);
    }
}

} // namespace barylab
