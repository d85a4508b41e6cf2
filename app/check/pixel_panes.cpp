#include "app/check/pixel_panes.h"

#include "app/check/report.h"

#include <QMouseEvent>
#include <QPainter>

namespace barylab::check {
namespace {

constexpr int paneGap = 10;
constexpr int captionHeight = 24;
/// So few differing pixels are ringed, since a picture that is shrunk to fit would lose them.
constexpr std::size_t mostRinged = 200;

bool comesBefore(const Vec2i& a, const Vec2i& b) {
    return std::pair(a.y(), a.x()) < std::pair(b.y(), b.x());
}

} // namespace

PixelPanes::PixelPanes(const Look& look) : look_(look) {
    setObjectName("checkPanes");
    setAccessibleName(Text::tr("Your image, Barylab's and the difference"));
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(look.px(360), look.px(140));
}

void PixelPanes::setVerdict(std::shared_ptr<const Verdict> verdict) {
    verdict_ = std::move(verdict);
    cursor_.reset();
    if (verdict_) {
        images_ = {toQImage(verdict_->theirs), toQImage(verdict_->ours), differenceOf(*verdict_)};
        if (!verdict_->differing.empty())
            moveCursor(verdict_->differing.front());
    }
    update();
}

double PixelPanes::pixelSide() const {
    const double across = (width() - 2.0 - (paneCount - 1) * paneGap) / paneCount / verdict_->ours.width();
    return std::min(across, (height() - 2.0 - look_.px(captionHeight)) / verdict_->ours.height());
}

QRectF PixelPanes::paneRect(int pane) const {
    const QSizeF size = QSizeF(images_[pane].size()) * pixelSide();
    const double left = (width() - size.width()) / 2 + (pane - 1) * (size.width() + paneGap);
    const double top = (height() + look_.px(captionHeight) - size.height()) / 2;
    return {QPointF(std::round(left), std::round(top)), size};
}

void PixelPanes::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = *look_.theme;
    QPainter painter(this);
    if (!verdict_) {
        painter.setPen(QPen(theme(Ink::Faint), 1, Qt::DashLine));
        painter.drawRect(rect().adjusted(1, 1, -2, -2));
        painter.setPen(theme(Ink::Muted));
        painter.drawText(rect(), Qt::AlignCenter, Text::tr("Drop your renderer's PNG, PPM or BMP here."));
        return;
    }
    const QStringList captions{Text::tr("Your image"), "Barylab",
                               Text::tr("Difference: red small, yellow large")};
    const double side = pixelSide();
    for (int pane = 0; pane < paneCount; ++pane) {
        const QRectF box = paneRect(pane);
        painter.setRenderHint(QPainter::Antialiasing, false);
        if (side * devicePixelRatioF() < 1)
            painter.drawImage(box, images_[pane].scaled((box.size() * devicePixelRatioF()).toSize(),
                                                        Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
        else
            painter.drawImage(box, images_[pane]);
        painter.setPen(theme(hasFocus() ? Ink::Muted : Ink::Rule));
        painter.drawRect(box.adjusted(-1, -1, 0, 0));
        painter.setPen(theme(Ink::Text));
        painter.drawText(
            QRectF(box.left(), box.top() - look_.px(captionHeight), box.width(), look_.px(captionHeight)),
            Qt::AlignCenter | Qt::TextDontClip, captions[pane]);

        painter.setRenderHint(QPainter::Antialiasing);
        const auto centreOf = [&](const Vec2i& pixel) {
            return box.topLeft() + QPointF(pixel.x() + 0.5, pixel.y() + 0.5) * side;
        };
        if (pane == Difference && side < 3 && verdict_->differing.size() <= mostRinged) {
            painter.setPen(QPen(QColor(255, 190, 40), 1));
            for (const Vec2i& pixel : verdict_->differing)
                painter.drawEllipse(centreOf(pixel), 3.0, 3.0);
        }
        if (!cursor_)
            continue;
        const QPointF half = QPointF(1, 1) * std::max(side / 2, 5.0);
        for (const QPen& pen : {QPen(Qt::black, 3.5), QPen(Qt::white, 1.5)}) {
            painter.setPen(pen);
            painter.drawRect(QRectF(centreOf(*cursor_) - half, centreOf(*cursor_) + half));
        }
    }
}

void PixelPanes::moveCursor(const Vec2i& pixel) {
    cursor_ = pixel;
    cursorMoved(pixel);
    update();
}

std::optional<PixelPanes::Pane> PixelPanes::pointAt(QPointF at) {
    for (int pane = 0; verdict_ && pane < paneCount; ++pane) {
        if (!paneRect(pane).contains(at))
            continue;
        const QPointF place = (at - paneRect(pane).topLeft()) / pixelSide();
        const Vec2i under(std::min(qFloor(place.x()), verdict_->ours.width() - 1),
                          std::min(qFloor(place.y()), verdict_->ours.height() - 1));
        const auto distance = [&](const Vec2i& pixel) { return (pixel - under).squaredNorm(); };
        const auto nearest = std::ranges::min_element(verdict_->differing, {}, distance);
        const bool close =
            nearest != verdict_->differing.end() && std::sqrt(distance(*nearest)) * pixelSide() < 7;
        moveCursor(close ? *nearest : under);
        return static_cast<Pane>(pane);
    }
    return {};
}

void PixelPanes::mouseMoveEvent(QMouseEvent* event) {
    setCursor(pointAt(event->position()) ? Qt::CrossCursor : Qt::ArrowCursor);
}

void PixelPanes::mouseReleaseEvent(QMouseEvent* event) {
    if (const auto pane = pointAt(event->position()); pane && event->button() == Qt::LeftButton)
        chosen(*cursor_, *pane);
}

void PixelPanes::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (cursor_ && (key == Qt::Key_Return || key == Qt::Key_Enter))
        return chosen(*cursor_, Difference);
    if (!cursor_ || (key != Qt::Key_Left && key != Qt::Key_Right))
        return QWidget::keyPressEvent(event);
    const std::vector<Vec2i>& all = verdict_->differing;
    const auto [from, past] = std::ranges::equal_range(all, *cursor_, comesBefore);
    if (key == Qt::Key_Right && past != all.end())
        moveCursor(*past);
    if (key == Qt::Key_Left && from != all.begin())
        moveCursor(*std::prev(from));
}

} // namespace barylab::check
