#ifdef SNAKE_OLD_GLIBC

#include <cstdint>
#include <cstdlib>

#include <unistd.h>

// Only in the self-contained Linux program. The C++ library inside it calls this one function of
// glibc 2.36, for std::random_device; supplying it lets the program start on 2.35 (Ubuntu 22.04).
// It is not in a library, because the linker has left those behind when it meets the call.
extern "C" std::uint32_t arc4random() noexcept {
    std::uint32_t value = 0;
    if (getentropy(&value, sizeof value) != 0) {
        std::abort();
    }
    return value;
}

#endif
