#include "app/present/presenter.h"
#include "app/settings/language.h"
#include "tests/lessons/contract/contract.h"
#include "tests/support/text_recorder.h"
#include "widgets/lesson/paint_lesson.h"

#include <QPainter>

namespace barylab::testing {
namespace {

/// The figure's room in a 1280×720 window.
constexpr QSize smallFigure(830, 396);

std::vector<TextRecorder::Item> textsIn(const Setup& setup, const Solution& solution, int step, QSize size,
                                        const Look& look) {
    TextRecorder recorder(size);
    QPainter painter(&recorder);
    painter.scale(look.scale, look.scale);
    paintLesson(painter, {QPointF(), QSizeF(size) / look.scale}, look.figureStyle(), setup, solution, step);
    painter.end();
    return recorder.items;
}

void expectTidy(const std::vector<TextRecorder::Item>& texts, QSize size) {
    for (auto text = texts.begin(); text != texts.end(); ++text) {
        EXPECT_TRUE(QRectF(QPointF(), size).contains(text->ink))
            << "“" << text->text << "” leaves the figure";
        const double slack = text->pixelSize * 0.12;
        const QRectF core = text->ink.adjusted(slack, slack, -slack, -slack);
        for (auto other = texts.begin(); other != text; ++other)
            ASSERT_FALSE(core.intersects(other->ink))
                << "“" << text->text << "” overlaps “" << other->text << "”";
    }
}

} // namespace

TEST_P(Contract, LabelsNeverOverlapOrLeaveTheFigure) {
    const auto backToEnglish = qScopeGuard([] { setLanguage("en"); });
    for (const char* language : {"en", "zh_CN"}) {
        setLanguage(language);
        forEachSetup([&](const Setup& setup) {
            const auto solution = setup.solve();
            for (const int step : sampledSteps(*solution, 3)) {
                SCOPED_TRACE(QString("%1, step %2").arg(language).arg(step + 1));
                expectTidy(textsIn(setup, *solution, step, smallFigure, {}), smallFigure);
            }
        });
    }
}

TEST_P(Contract, PresentedFiguresHaveNoTextUnder24Pixels) {
    const Look look = Presenter::lookFor({}, {1920, 1080});
    const QSize size(1408, 680); // beside the controls and above a tall formula
    forEachSetup([&](const Setup& setup) {
        const auto solution = setup.solve();
        const auto texts = textsIn(setup, *solution, solution->stepCount() - 1, size, look);
        ASSERT_FALSE(texts.empty());
        for (const TextRecorder::Item& text : texts)
            ASSERT_GE(text.pixelSize, 24) << text.text;
        expectTidy(texts, size);
    });
}

TEST_P(Contract, EveryHandleMovesSomethingAndOneUndoTakesItBack) {
    Driver driver(setupOf(id()));
    const Setup before = driver.document().setup();
    QImage scratch(8, 8, QImage::Format_RGB32);
    QPainter painter(&scratch);
    const auto handles = paintLesson(painter, driver.canvas().rect(), {}, before,
                                     *driver.document().solution(), driver.document().step())
                             .handles;
    ASSERT_FALSE(handles.empty());
    for (const Handle& handle : handles) {
        SCOPED_TRACE(handle.name);
        driver.dragHandle(handle.name, {-37, 29});
        EXPECT_FALSE(driver.document().setup().values == before.values);
        driver.key(Qt::Key_Z, Qt::ControlModifier);
        EXPECT_TRUE(driver.document().setup().values == before.values);
    }
}

TEST_P(Contract, FitsA720pWindowAndNamesItsControls) {
    Driver driver(setupOf(id()));
    EXPECT_EQ(driver.window.size(), QSize(1280, 720));
    const QWidget& panel = driver.find<QWidget>("controls");
    for (const QWidget* widget : driver.window.centralWidget()->findChildren<QWidget*>()) {
        if (!widget->isVisible() || !(widget->focusPolicy() & Qt::TabFocus) || widget->focusProxy())
            continue;
        EXPECT_FALSE((widget->accessibleName() + widget->property("text").toString()).isEmpty())
            << widget->metaObject()->className();
        if (panel.isAncestorOf(widget) && widget->inherits("QAbstractButton")) {
            EXPECT_GE(widget->width(), widget->minimumSizeHint().width())
                << "“" << widget->property("text").toString() << "” is cut off";
        }
    }
}

} // namespace barylab::testing
