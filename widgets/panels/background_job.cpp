#include "widgets/panels/background_job.h"

#include "widgets/style/text.h"

#include <QEventLoop>
#include <QProgressDialog>
#include <QScopeGuard>
#include <QTimer>

#include <atomic>
#include <future>

namespace barylab {

bool runWithProgress(QWidget* parent, const QString& label,
                     const std::function<void(const Progress&)>& work) {
    std::atomic<bool> cancelled = false;
    std::atomic<int> done = 0;
    std::atomic<int> total = 0;

    QProgressDialog dialog(label, Text::tr("Cancel"), 0, 0, parent);
    dialog.setWindowTitle("Barylab");
    dialog.setWindowModality(Qt::WindowModal);
    dialog.setAutoReset(false);
    dialog.reset(); // or it would show itself
    QObject::connect(&dialog, &QProgressDialog::canceled, [&] { cancelled = true; });
    QTimer ticker;
    QObject::connect(&ticker, &QTimer::timeout, [&] {
        if (cancelled || total <= 1 || dialog.isHidden())
            return;
        dialog.setMaximum(total);
        dialog.setValue(done);
    });
    ticker.start(50);

    // The UI thread must keep turning, since the worker has it draw the plots.
    QEventLoop loop;
    std::atomic<bool> finished = false;
    auto job = std::async(std::launch::async, [&] {
        const auto wake = qScopeGuard([&] {
            finished = true;
            QMetaObject::invokeMethod(&loop, &QEventLoop::quit, Qt::QueuedConnection);
        });
        const Progress progress = [&](int now, int all) {
            done = now;
            total = all;
            if (cancelled)
                throw Cancelled{};
        };
        const ProgressScope scope(progress);
        work(progress);
    });
    // Until the dialog is up to block them, the user's clicks and keys wait.
    QTimer patience;
    patience.callOnTimeout(&loop, &QEventLoop::quit);
    patience.start(150);
    loop.exec(QEventLoop::ExcludeUserInputEvents);
    patience.stop();
    if (!finished) {
        dialog.show();
        loop.exec();
    }
    for (cancelled = true; !finished;) // only when the application is told to quit meanwhile
        QCoreApplication::processEvents();
    try {
        job.get();
        return true;
    } catch (const Cancelled&) {
        return false;
    }
}

} // namespace barylab
