#include "widgets/panels/canvas.h"

#include "widgets/lesson/paint_lesson.h"
#include "widgets/practice/prediction.h"
#include "widgets/view3d/opengl_scene.h"

#include <QMouseEvent>
#include <QPainter>

#include <cmath>

namespace barylab {
namespace {

constexpr double grabRadius = 13;
constexpr double clickTolerance = 3;

QPointF arrowDirection(int key) {
    return QPoint((key == Qt::Key_Right) - (key == Qt::Key_Left),
                  (key == Qt::Key_Down) - (key == Qt::Key_Up));
}

} // namespace

Canvas::Canvas(Document& document, const Look& look, QWidget* parent)
    : QWidget(parent), document_(document), look_(look), repeatGesture_(Document::newGesture()) {
    setObjectName("canvas");
    setAccessibleName(Text::tr("Figure"));
    setAccessibleDescription(Text::tr("Tab chooses a point, and the arrow keys move it."));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(320, 200);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(&document, &Document::changed, this, &Canvas::invalidate);
    connect(&document, &Document::stepChanged, this, &Canvas::invalidate);
}

void Canvas::invalidate() {
    if (drawnLesson_ != document_.setup().lesson)
        interactions_ = {};
    // Into an image and not in paintEvent, so that hovering and the presenter's pen cost only a copy.
    if (!std::exchange(stale_, true))
        QMetaObject::invokeMethod(this, &Canvas::redraw, Qt::QueuedConnection);
}

void Canvas::redraw() {
    stale_ = false;
    if (!isVisible())
        return;
    const Setup& setup = document_.setup();
    const qreal ratio = devicePixelRatioF();
    if (picture_.size() != size() * ratio)
        picture_ = QImage(size() * ratio, QImage::Format_RGB32);
    picture_.setDevicePixelRatio(ratio);
    picture_.fill((*look_.theme)(Ink::Paper));
    FigureStyle style = look_.figureStyle();
    style.refiner = [this](const SlowPicture& picture, QSize size) {
        return refiner_.picture(picture, size);
    };
    style.scenePainter = drawSceneOnceOpenGlIsUp;
    const std::optional<Prediction> question = document_.question(style.numbers);
    std::optional<Mask> mask;
    if (question)
        mask = question->mask;
    else if (document_.isPredicting() && document_.step() + 1 < document_.solution()->stepCount())
        mask = maskAfter(*document_.solution(), document_.step(), style.numbers);
    if (mask)
        showGivens(*mask, setup);
    style.mask = mask ? &*mask : nullptr;

    QPainter painter(&picture_);
    painter.scale(look_.scale, look_.scale);
    interactions_ = paintLesson(painter, {QPointF(), QSizeF(size()) / look_.scale}, style, setup,
                                *document_.solution(), question ? question->figureStep : document_.step());
    refiner_.finishPaint();
    drawnLesson_ = setup.lesson;
    update();
}

bool Canvas::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && movesHandle(*static_cast<QKeyEvent*>(event)))
        event->accept();
    if (event->type() == QEvent::Show || event->type() == QEvent::ScreenChangeInternal)
        invalidate();
    return QWidget::event(event);
}

void Canvas::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (picture_.size() != size() * devicePixelRatioF())
        painter.fillRect(rect(), (*look_.theme)(Ink::Paper));
    painter.drawImage(0, 0, picture_);
    if (const auto share = document_.solution()->shareDone())
        painter.fillRect(QRectF(0, height() - look_.px(4), width() * std::max(*share, 0.02), look_.px(4)),
                         (*look_.theme)(Ink::Accent));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(look_.scale, look_.scale);
    for (const Handle& handle : interactions_.handles)
        if (handle.name == hovered_ || handle.name == chosen_) {
            painter.setPen(QPen((*look_.theme)(Ink::Accent), handle.name == chosen_ ? 2.5 : 1.3));
            painter.drawEllipse(handle.at, handle.radius + 7, handle.radius + 7);
        }
    // The first lesson has room for it; in the others it would cover labels.
    if (invited_ && drawnLesson_ == document_.catalogue().front() && !interactions_.handles.empty())
        paintInvitation(painter);
}

void Canvas::inviteDrag(std::function<void()> accepted) {
    invited_ = std::move(accepted);
    connect(&document_.undoStack(), &QUndoStack::indexChanged, this, [this](int index) {
        if (index > 0 && invited_)
            std::exchange(invited_, {})();
    });
    update();
}

void Canvas::paintInvitation(QPainter& painter) const {
    const Handle& handle = handleNamed("P") ? *handleNamed("P") : interactions_.handles.front();
    Figure figure(painter, {QPointF(), QSizeF(size()) / look_.scale}, look_.figureStyle());
    const Type type{Face::SansBold, 15};
    const QString text = Text::tr("Drag me");
    // Below the handle where there is room, since its label is usually above.
    const QPointF inwards(handle.at.x() > 0.75 * figure.area().width() ? -1 : 1,
                          handle.at.y() < figure.area().height() - 90 ? 1 : -1);
    QRectF bubble(0, 0, textWidth(type, text) + 24, 30);
    bubble.moveCenter(handle.at + QPointF(inwards.x() * (bubble.width() / 2 + 40), inwards.y() * 58));
    figure.circle(handle.at, handle.radius + 9, {Ink::Accent, 3});
    figure.arrow(handle.at + inwards * 54, handle.at + inwards * 15, {Ink::Accent, 3});
    figure.rounded(bubble, 15, Ink::Accent);
    figure.text(bubble.center(), text, {type, Ink::Paper});
}

void Canvas::resizeEvent(QResizeEvent* /*event*/) {
    invalidate();
}

const Handle* Canvas::handleAt(QPointF point) const {
    const Handle* nearest = nullptr;
    double best = grabRadius;
    for (const Handle& handle : interactions_.handles)
        if (const double distance = QLineF(handle.at, point).length();
            distance <= best) { // the topmost wins a tie
            best = distance;
            nearest = &handle;
        }
    return nearest;
}

const Handle* Canvas::handleNamed(const QString& name) const {
    const auto found = std::ranges::find(interactions_.handles, name, &Handle::name);
    return found == interactions_.handles.end() ? nullptr : &*found;
}

const Region* Canvas::regionAt(QPointF point) const {
    const Region* topmost = nullptr;
    for (const Region& region : interactions_.regions)
        if (region.area.contains(point))
            topmost = &region;
    return topmost;
}

std::optional<QPointF> Canvas::handlePosition(const QString& name) const {
    const Handle* handle = handleNamed(name);
    return handle ? std::optional(handle->at * look_.scale) : std::nullopt;
}

std::vector<QPointF> Canvas::handlePositions() const {
    std::vector<QPointF> positions;
    positions.reserve(interactions_.handles.size());
    for (const Handle& handle : interactions_.handles)
        positions.push_back(handle.at * look_.scale);
    return positions;
}

void Canvas::mousePressEvent(QMouseEvent* event) {
    if (press_ && event->buttons() != event->button())
        return; // a second button during a drag
    chooseHandle({});
    const QPointF at = toFigure(event->position());
    const bool left = event->button() == Qt::LeftButton;
    press_ = {at,
              document_.setup().values,
              document_.deck().open,
              Document::newGesture(),
              {},
              {},
              !left || event->modifiers().testFlag(Qt::ShiftModifier)};
    if (const Handle* handle = left ? handleAt(at) : nullptr)
        press_->handle = *handle;
    else if (const Region* region = regionAt(at))
        press_->region = *region;
}

void Canvas::mouseMoveEvent(QMouseEvent* event) {
    const QPointF at = toFigure(event->position());
    if (press_ &&
        (press_->place != document_.deck().open || !press_->before.sameType(document_.setup().values)))
        press_.reset(); // a key changed the slide in mid-drag
    if (!press_) {
        const Handle* handle = handleAt(at);
        setCursor(handle ? Qt::OpenHandCursor : Qt::ArrowCursor);
        if (const QString name = handle ? handle->name : QString(); std::exchange(hovered_, name) != name)
            update();
        return;
    }
    Press& press = *press_;
    press.moved = press.moved || QLineF(press.at, at).length() > clickTolerance;
    const DragEdit edit = press.handle ? press.handle->drag : press.region ? press.region->drag : DragEdit();
    if (!press.moved || !edit)
        return;
    const QPointF from = press.handle ? press.handle->at : press.at;
    const Drag drag{from, from + at - press.at, press.secondary,
                    event->modifiers().testFlag(Qt::AltModifier)};
    document_.edit(
        press.handle ? Text::tr("Move %1").arg(press.handle->name) : Text::tr("Move the view"),
        [&](Setup& setup) {
            setup.values = press.before;
            edit(setup.values, drag);
        },
        press.gesture);
}

void Canvas::mouseReleaseEvent(QMouseEvent* event) {
    if (event->buttons() != Qt::NoButton)
        return;
    const std::optional<Press> press = std::exchange(press_, std::nullopt);
    repeatGesture_ = Document::newGesture();
    if (!press || press->moved || event->button() != Qt::LeftButton)
        return;
    const Region* region = regionAt(press->at);
    if (!region || !region->click)
        return;
    std::optional<StepKey> jump;
    const auto click = region->click;
    if (document_.edit(Text::tr("Click"), [&](Setup& setup) { jump = click(setup.values, press->at); }) &&
        jump)
        document_.goToKey(*jump);
}

void Canvas::mouseDoubleClickEvent(QMouseEvent* event) {
    const QPointF at = toFigure(event->position());
    if (const Region* region = regionAt(at); region && !region->click && !handleAt(at))
        resetView();
    else
        mousePressEvent(event);
}

void Canvas::zoomAt(const Region& region, QPointF point, double factor) {
    if (const auto edit = region.zoom)
        document_.edit(
            Text::tr("Zoom"), [&](Setup& setup) { edit(setup.values, point, factor); }, repeatGesture_);
}

void Canvas::wheelEvent(QWheelEvent* event) {
    const QPointF at = toFigure(event->position());
    if (const Region* region = regionAt(at); region && !press_)
        zoomAt(*region, at, std::pow(1.15, event->angleDelta().y() / 120.0));
}

void Canvas::zoom(double factor) {
    const auto region =
        std::ranges::find_if(interactions_.regions, [](const Region& r) { return bool(r.zoom); });
    if (region != interactions_.regions.end())
        zoomAt(*region, region->area.center(), factor);
}

void Canvas::resetView() {
    document_.edit(Text::tr("Reset the view"), [regions = interactions_.regions](Setup& setup) {
        for (const Region& region : regions)
            if (region.resetView)
                region.resetView(setup.values);
    });
}

bool Canvas::movesHandle(const QKeyEvent& event) const {
    const bool dragsView = event.modifiers().testFlag(Qt::ControlModifier);
    if (event.key() == Qt::Key_Escape)
        return handleNamed(chosen_);
    return !arrowDirection(event.key()).isNull() && (dragsView || handleNamed(chosen_));
}

void Canvas::keyPressEvent(QKeyEvent* event) {
    if (!movesHandle(*event))
        return event->ignore();
    if (event->key() == Qt::Key_Escape)
        return chooseHandle({});
    const QPointF direction = arrowDirection(event->key());
    const bool shift = event->modifiers().testFlag(Qt::ShiftModifier);
    const auto submit = [this](const QString& name, const DragEdit& edit, const Drag& drag) {
        document_.edit(
            name, [&](Setup& setup) { edit(setup.values, drag); }, repeatGesture_);
    };
    if (!event->modifiers().testFlag(Qt::ControlModifier)) {
        const Handle handle = *handleNamed(chosen_);
        const QPointF to = handle.at + direction * handle.keyStep * (shift ? 5 : 1);
        return submit(Text::tr("Move %1").arg(handle.name), handle.drag, {handle.at, to, false, true});
    }
    for (const Region& region : interactions_.regions)
        if (const QPointF middle = region.area.center(); region.drag)
            return submit(Text::tr("Move the view"), DragEdit(region.drag),
                          {middle, middle + 20 * direction, shift, true});
}

void Canvas::chooseHandle(const QString& name) {
    if (std::exchange(chosen_, name) == name)
        return;
    repeatGesture_ = Document::newGesture();
    setAccessibleName(name.isEmpty() ? Text::tr("Figure") : Text::tr("%1: %2").arg(Text::tr("Figure"), name));
    update();
}

void Canvas::focusInEvent(QFocusEvent* event) {
    const auto& handles = interactions_.handles;
    if (!handles.empty() &&
        (event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason))
        chooseHandle(event->reason() == Qt::TabFocusReason ? handles.front().name : handles.back().name);
}

void Canvas::focusOutEvent(QFocusEvent* /*event*/) {
    chooseHandle({});
}

bool Canvas::focusNextPrevChild(bool next) {
    const auto& handles = interactions_.handles;
    const Handle* current = handleNamed(chosen_);
    const std::ptrdiff_t index = (current ? current - handles.data() : -1) + (next ? 1 : -1);
    if (index >= 0 && index < std::ssize(handles)) {
        chooseHandle(handles[index].name);
        return true;
    }
    chooseHandle({});
    return QWidget::focusNextPrevChild(next);
}

} // namespace barylab
