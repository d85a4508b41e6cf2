#pragma once

#include <QObject>
#include <QThreadPool>

#include <atomic>
#include <functional>
#include <memory>

namespace barylab {

/// Runs one piece of work at a time off the UI thread. Starting another cancels the last: its next
/// report to the ProgressScope throws, and its result is never delivered.
class BackgroundTask : public QObject {
public:
    using Delivery = std::function<void()>;

    BackgroundTask() { worker_.setMaxThreadCount(1); }
    ~BackgroundTask() override;

    /// `work` must own all that it reads. What it returns is called on the UI thread, and so is `failed`
    /// with the message of what it throws.
    void start(const std::function<Delivery()>& work, const std::function<void(const QString&)>& failed = {});
    void cancel();

private:
    QThreadPool worker_;
    std::shared_ptr<std::atomic<bool>> cancelled_;
};

} // namespace barylab
