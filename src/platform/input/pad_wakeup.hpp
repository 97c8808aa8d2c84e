#pragma once

#include <functional>
#include <memory>

namespace snake::platform {

/// Wakes the game loop when a pad has input, so that an idle pad need not be polled. It reads its
/// own copy of the device's reports, and takes nothing from other readers.
class PadWakeup {
public:
    virtual ~PadWakeup() = default;

    /// Discards past reports, and wakes the loop once: at the next, or when the pad is unplugged.
    virtual void arm() = 0;

    /// False from just before it wakes the loop.
    virtual bool is_armed() const = 0;
};

/// `wake` is called from another thread. Returns nothing if `path` is null or cannot be waited on,
/// and on every system but Linux.
std::unique_ptr<PadWakeup> open_wakeup(const char* path, const std::function<void()>& wake);

}  // namespace snake::platform
