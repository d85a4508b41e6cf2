#pragma once

#include "app/check/verdict.h"
#include "widgets/panels/look.h"

#include <QWidget>

namespace barylab::check {

/// Their image, ours and the difference side by side, with one cursor on all three.
class PixelPanes : public QWidget {
public:
    enum Pane { Theirs, Ours, Difference };
    static constexpr int paneCount = 3;

    explicit PixelPanes(const Look& look);

    /// Null shows a place to drop an image.
    void setVerdict(std::shared_ptr<const Verdict> verdict);
    QRectF paneRect(int pane) const;

    std::function<void(const Vec2i&)> cursorMoved;
    std::function<void(const Vec2i&, Pane)> chosen;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    double pixelSide() const;
    /// Moves the cursor to the pixel there, or to a differing one close by. Nothing outside the panes.
    std::optional<Pane> pointAt(QPointF at);
    void moveCursor(const Vec2i& pixel);

    Look look_;
    std::shared_ptr<const Verdict> verdict_;
    std::array<QImage, paneCount> images_;
    std::optional<Vec2i> cursor_;
};

} // namespace barylab::check
