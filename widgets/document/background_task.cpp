#include "widgets/document/background_task.h"

#include "widgets/style/progress.h"

#include <QCoreApplication>

namespace barylab {

BackgroundTask::~BackgroundTask() {
    cancel();
    // The worker may be waiting for this thread to draw a plot.
    while (!worker_.waitForDone(1))
        QCoreApplication::sendPostedEvents(QCoreApplication::instance(), QEvent::MetaCall);
}

void BackgroundTask::cancel() {
    if (cancelled_)
        *cancelled_ = true;
    worker_.clear();
}

void BackgroundTask::start(const std::function<Delivery()>& work,
                           const std::function<void(const QString&)>& failed) {
    cancel();
    cancelled_ = std::make_shared<std::atomic<bool>>(false);
    worker_.start([this, work, failed, cancelled = cancelled_] {
        const Progress stopIfCancelled = [&](int /*done*/, int /*total*/) {
            if (*cancelled)
                throw Cancelled{};
        };
        Delivery deliver;
        try {
            const ProgressScope scope(stopIfCancelled);
            deliver = work();
        } catch (const Cancelled&) {
            return; // nobody is waiting for it any more
        } catch (const std::exception& error) {
            deliver = [failed, message = QString::fromUtf8(error.what())] {
                if (failed)
                    failed(message);
            };
        }
        QMetaObject::invokeMethod(this, [cancelled, deliver] {
            if (!*cancelled)
                deliver();
        });
    });
}

} // namespace barylab
