#pragma once

#include <string_view>

namespace snake::formats::svg {

struct Work {
    double nanoseconds = 0;       ///< May be infinite.
    std::string_view main_cause;  ///< For a message, such as "too many shapes".
};

/// An estimate of how long SDL_image takes to read an SVG and draw it `side` pixels large, on the
/// machine of docs/performance.md. It reads no clock, so a file is judged alike everywhere.
/// Counting stops once it is over `most`.
Work drawing_work(std::string_view text, int side, double most);

}  // namespace snake::formats::svg
