#pragma once

#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>

#include <SDL.h>

#include "gfx/image.hpp"

// Included by this folder's sources only; the folder's other headers keep SDL out of sight.

namespace snake::platform {

template <auto Destroy>
struct Deleter {
    template <typename Object>
    void operator()(Object* object) const {
        Destroy(object);
    }
};

template <typename Object, auto Destroy>
using Handle = std::unique_ptr<Object, Deleter<Destroy>>;

using Surface = Handle<SDL_Surface, SDL_FreeSurface>;
using SdlStream = Handle<SDL_RWops, SDL_RWclose>;
using SharedLibrary = Handle<void, SDL_UnloadObject>;

inline constexpr const char* xlib_file = "libX11.so.6";

/// Null if the library or the function is missing.
template <typename Function>
Function* function_in(const SharedLibrary& library, const char* name) {
    return library ? reinterpret_cast<Function*>(SDL_LoadFunction(library.get(), name)) : nullptr;
}

/// Gives an error handler to a Linux library that SDL may use, if it is there. `Result` is what its
/// function `setter` returns. The handler stays while the library is held.
template <typename Result, typename Handler>
SharedLibrary set_error_handler([[maybe_unused]] const char* file,
                                [[maybe_unused]] const char* setter,
                                [[maybe_unused]] Handler handler) {
    SharedLibrary library;
#ifdef __linux__
    library.reset(SDL_LoadObject(file));
    if (const auto set = function_in<Result(Handler)>(library, setter)) {
        set(handler);
    }
#endif
    return library;
}

/// Throws `std::runtime_error` with `what` and SDL's own account of the cause.
[[noreturn]] void fail(std::string_view what);

template <typename Object>
Object* require(Object* object, std::string_view what) {
    if (object == nullptr) {
        fail(what);
    }
    return object;
}

/// Reads from memory, which must outlive the stream.
SdlStream open_bytes(std::string_view bytes);

gfx::Image to_image(SDL_Surface& surface);

constexpr SDL_Rect to_sdl(gfx::Rect rect) {
    return {rect.x, rect.y, rect.width, rect.height};
}

/// One of SDL's subsystems, for as long as this lives, on any thread.
class Subsystem {
public:
    /// Throws `std::runtime_error` if it will not start.
    explicit Subsystem(Uint32 flag);
    Subsystem(const Subsystem&) = delete;
    Subsystem& operator=(const Subsystem&) = delete;
    ~Subsystem();

private:
    Uint32 flag_;
};

}  // namespace snake::platform
