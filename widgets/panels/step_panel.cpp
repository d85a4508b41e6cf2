#include "widgets/panels/step_panel.h"

#include "widgets/formula/writers.h"
#include "widgets/lesson/paint_step.h"
#include "widgets/panels/figure_widget.h"
#include "widgets/panels/plot/plot_painter.h"
#include "widgets/panels/prediction_pane.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QPushButton>

namespace barylab {

StepPanel::StepPanel(Document& document, const Look& look, const std::function<void(const QString&)>& praise)
    : document_(document), numbers_(look.decimals) {
    setObjectName("stepPanel");
    setHandleWidth(1);
    codeView_ = new FigureWidget(look, {6, 8, 6, 6},
                                 [this](Figure& figure) { paintPseudocode(figure, code_, step_.codeLine); });
    explanationView_ = new FigureWidget(look, {16, 10, 12, 6}, [this](Figure& figure) {
        paintExplanation(figure, step_, {.largestScale = 1.1, .titleMargin = 84});
    });
    plotView_ = new FigureWidget(look, {12, 10, 4, 2}, [this](Figure& figure) {
        if (plot_)
            paintPlot(figure, *plot_);
    });
    codeView_->setAccessibleName(Text::tr("Pseudocode"));
    plotView_->setAccessibleName(Text::tr("Plot"));

    auto* copy = new QPushButton(Text::tr("Copy LaTeX"));
    copy->setFocusPolicy(Qt::TabFocus);
    setRole(copy, "link");
    connect(copy, &QPushButton::clicked, this,
            [this] { QApplication::clipboard()->setText(toLatex(step_.lines)); });
    auto* corner = new QVBoxLayout(explanationView_);
    corner->setContentsMargins(0, look.px(8), look.px(8), 0);
    corner->addWidget(copy, 0, Qt::AlignTop | Qt::AlignRight);

    for (QWidget* view : {codeView_, explanationView_})
        addWidget(view);
    addWidget(new PredictionPane(document, look, plotView_, praise));
    setSizes({2500, 5300, 2200});
    setMinimumHeight(look.px(120));
    connect(&document, &Document::changed, this, &StepPanel::refresh);
    connect(&document, &Document::stepChanged, this, &StepPanel::refresh);
    refresh();
}

void StepPanel::refresh() {
    const Solution& solution = *document_.solution();
    const int line = step_.codeLine;
    const std::optional<Prediction> question = document_.question(numbers_);
    step_ = question ? question->shown : solution.step(document_.step(), numbers_);
    plot_ = question ? std::nullopt : solution.plot(document_.step(), numbers_);
    if (const QStringList code = solution.pseudocode();
        std::exchange(code_, code) != code || line != step_.codeLine)
        codeView_->update();

    explanationView_->setAccessibleName(step_.title);
    explanationView_->setAccessibleDescription(toPlainText(step_.text, step_.lines));
    explanationView_->update();
    plotView_->update();
}

} // namespace barylab
