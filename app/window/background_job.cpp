#include "app/window/background_job.h"

#include <QEventLoop>
#include <QProgressDialog>
#include <QScopeGuard>
#include <QTimer>

#include <atomic>
#include <future>

namespace barylab {

bool runWithProgress(QWidget* parent, const QString& label,
                     const std::function<void(const Progress&)>& work) {
    struct Cancelled {};
    std::atomic<bool> cancelled = false;
    std::atomic<int> done = 0;
    std::atomic<int> total = 0;

    QProgressDialog dialog(label, Text::tr("Cancel"), 0, 0, parent);
    dialog.setWindowTitle("Barylab");
    dialog.setWindowModality(Qt::WindowModal);
    dialog.setAutoReset(false);
    QObject::connect(&dialog, &QProgressDialog::canceled, [&] { cancelled = true; });
    QTimer ticker;
    QObject::connect(&ticker, &QTimer::timeout, [&] {
        if (cancelled || total <= 1)
            return;
        dialog.setMaximum(total);
        dialog.setValue(done);
    });
    ticker.start(50);
    dialog.show();

    // The UI thread must keep turning, since the worker has it draw the plots.
    QEventLoop loop;
    std::atomic<bool> finished = false;
    auto job = std::async(std::launch::async, [&] {
        const auto wake = qScopeGuard([&] {
            finished = true;
            QMetaObject::invokeMethod(&loop, &QEventLoop::quit, Qt::QueuedConnection);
        });
        work([&](int now, int all) {
            done = now;
            total = all;
            if (cancelled)
                throw Cancelled{};
        });
    });
    loop.exec();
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
