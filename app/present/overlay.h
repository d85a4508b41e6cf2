#pragma once

#include <QPolygonF>
#include <QWidget>

namespace barylab {

/// Lies over the presentation, for the laser pointer, the pen and the blank screen.
class Overlay : public QWidget {
public:
    enum Tool { None, Laser, Pen };

    Overlay(QWidget* over, double scale);

    /// Choosing the tool in hand puts it down, and the figure can be dragged again.
    void toggleTool(Tool tool);
    Tool tool() const { return tool_; }
    void erase();
    void setBlank(bool blank);
    bool isBlank() const { return blank_; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    void refresh();
    void updateAround(QPointF from, QPointF to);

    double scale_;
    Tool tool_ = None;
    bool blank_ = false;
    QPointF pointer_;
    std::vector<QPolygonF> strokes_;
};

} // namespace barylab
