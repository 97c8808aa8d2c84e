#pragma once

#include <mutex>

#include "platform/sdl.hpp"

namespace snake::platform {

/// One of SDL's subsystems, for as long as this lives, on any thread.
class Subsystem {
public:
    /// Throws `std::runtime_error` if it will not start.
    explicit Subsystem(Uint32 flag) : flag_(flag) {
        const std::scoped_lock lock(counts_mutex());
        if (SDL_InitSubSystem(flag_) != 0) {
            fail("cannot start a part of SDL");
        }
    }

    Subsystem(const Subsystem&) = delete;
    Subsystem& operator=(const Subsystem&) = delete;

    ~Subsystem() {
        const std::scoped_lock lock(counts_mutex());
        SDL_QuitSubSystem(flag_);
    }

private:
    /// SDL counts each subsystem's users without a lock of its own.
    static std::mutex& counts_mutex() {
        static std::mutex mutex;
        return mutex;
    }

    Uint32 flag_;
};

}  // namespace snake::platform
