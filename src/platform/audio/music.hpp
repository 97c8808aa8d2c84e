#pragma once

#include <memory>
#include <string_view>

namespace snake::platform {

/// A loop on the open `AudioDevice`. It starts silent.
class Music {
public:
    virtual ~Music() = default;

    /// At 0 it fades out and waits; above that it fades in and goes on.
    virtual void set_gain(float gain) = 0;
};

// A loop starts `position` seconds in, and has left there how far it got once it is destroyed.

std::unique_ptr<Music> open_built_in_music(double& position);

/// `bytes` must outlive it. Throws `std::runtime_error` if they cannot be decoded.
std::unique_ptr<Music> open_music_file(std::string_view bytes, double& position);

/// A gain as the mixer counts it; the faintest is still heard.
int mixer_volume(float gain);

}  // namespace snake::platform
