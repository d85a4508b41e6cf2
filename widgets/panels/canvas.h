#pragma once

#include "widgets/document/document.h"
#include "widgets/panels/look.h"
#include "widgets/panels/picture_refiner.h"

#include <QWidget>

namespace barylab {

/// Shows the document's figure, and turns the mouse and keys into the edits that the figure offers.
/// Tab walks the handles, and the arrow keys then move the chosen one.
class Canvas : public QWidget {
public:
    Canvas(Document& document, const Look& look, QWidget* parent = nullptr);

    /// Where a handle is, in the widget's coordinates.
    std::optional<QPointF> handlePosition(const QString& name) const;
    std::vector<QPointF> handlePositions() const;
    /// Points at a handle with a few words, until the first edit. Then calls `accepted`.
    void inviteDrag(std::function<void()> accepted);
    void zoom(double factor);
    void resetView();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    struct Press {
        QPointF at;
        Values before;
        Place place;
        Document::Gesture gesture;
        std::optional<Handle> handle;
        std::optional<Region> region;
        bool secondary;
        bool moved = false;
    };

    void invalidate();
    void redraw();
    void paintInvitation(QPainter& painter) const;
    QPointF toFigure(QPointF position) const { return position / look_.scale; }
    const Handle* handleAt(QPointF point) const;
    const Handle* handleNamed(const QString& name) const;
    const Region* regionAt(QPointF point) const;
    void zoomAt(const Region& region, QPointF point, double factor);
    void chooseHandle(const QString& name);
    bool movesHandle(const QKeyEvent& event) const;

    Document& document_;
    Look look_;
    std::function<void()> invited_;
    QImage picture_;
    bool stale_ = false;
    Interactions interactions_;
    const Lesson* drawnLesson_ = nullptr; ///< whose state the interactions edit
    std::optional<Press> press_;
    QString hovered_, chosen_;
    PictureRefiner refiner_{[this] { invalidate(); }};
    Document::Gesture repeatGesture_ = 0; ///< merges a run of wheel turns or key presses
};

} // namespace barylab
