#pragma once

namespace snake::platform {

/// SDL's video system, set up for a desktop game, for as long as this lives.
class Video {
public:
    /// Throws `std::runtime_error` where there is no display.
    Video();
    Video(const Video&) = delete;
    Video& operator=(const Video&) = delete;
    ~Video();
};

}  // namespace snake::platform
