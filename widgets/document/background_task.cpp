#include "widgets/document/background_task.h"

#include "widgets/style/progress.h"

namespace barylab {

BackgroundTask::~BackgroundTask() {
    cancel();
    worker_.waitForDone();
}

void BackgroundTask::cancel() {
    if (cancelled_)
        *cancelled_ = true;
    worker_.clear();
}

void BackgroundTask::start(const std::function<Delivery()>& work) {
    cancel();
    cancelled_ = std::make_shared<std::atomic<bool>>(false);
    worker_.start([this, work, cancelled = cancelled_] {
        const Progress stopIfCancelled = [&](int /*done*/, int /*total*/) {
            if (*cancelled)
                throw Cancelled{};
        };
        try {
            const ProgressScope scope(stopIfCancelled);
            QMetaObject::invokeMethod(this, [cancelled, deliver = work()] {
                if (!*cancelled)
                    deliver();
            });
        } catch (const Cancelled&) {
            return; // nobody is waiting for it any more
        }
    });
}

} // namespace barylab
