#pragma once

#include <functional>

namespace barylab {

/// Called now and then with the work done and the total. It cancels by throwing.
using Progress = std::function<void(int done, int total)>;

/// What a Progress throws when the user has cancelled.
struct Cancelled {};

/// While it lives, work on this thread that is buried too deep for an argument, such as reading the
/// model that a document names, reports here.
class ProgressScope {
public:
    explicit ProgressScope(const Progress& progress) { listener = &progress; }
    ~ProgressScope() { listener = nullptr; }
    ProgressScope(const ProgressScope&) = delete;
    ProgressScope& operator=(const ProgressScope&) = delete;

    static void report(int done, int total) {
        if (listener)
            (*listener)(done, total);
    }

private:
    static inline thread_local const Progress* listener = nullptr;
};

} // namespace barylab
