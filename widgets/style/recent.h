#pragma once

#include <deque>
#include <mutex>

namespace barylab {

/// The last few values that were made, since a drag or a step leaves most things as they were. Any thread
/// may ask. Values are handed out by copy, so they should be cheap to copy: a QImage, or a shared pointer.
template <class Key, class Value, std::size_t capacity = 1>
class Recent {
public:
    template <class Make>
    Value get(const Key& key, const Make& make) {
        std::unique_lock lock(mutex_);
        for (const auto& [known, value] : entries_)
            if (known == key)
                return value;
        makeRoom(); // first, so that the old value's memory can serve the new one
        lock.unlock();
        Value made = make();
        lock.lock();
        makeRoom();
        entries_.emplace_back(key, made);
        return made;
    }

private:
    void makeRoom() {
        if (entries_.size() == capacity)
            entries_.pop_front();
    }

    std::mutex mutex_;
    std::deque<std::pair<Key, Value>> entries_;
};

} // namespace barylab
