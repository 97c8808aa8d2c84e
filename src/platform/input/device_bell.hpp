#pragma once

#include <functional>
#include <memory>

namespace snake::platform {

/// Rings when a device has something to say, so that nobody need keep asking it. It reads its own
/// copy of the device's reports, and takes nothing from other readers.
class DeviceBell {
public:
    virtual ~DeviceBell() = default;

    /// Forgets what has come so far, and rings once at the next report or when the device goes.
    virtual void arm() = 0;

    /// False from just before it rings.
    virtual bool is_armed() const = 0;
};

/// `ring` is called from another thread. Returns nothing if `path` is null or cannot be waited on,
/// and on every system but Linux.
std::unique_ptr<DeviceBell> open_bell(const char* path, const std::function<void()>& ring);

}  // namespace snake::platform
