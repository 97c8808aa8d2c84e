#pragma once

#include <cmath>
#include <filesystem>
#include <fstream>
#include <numbers>
#include <sstream>
#include <string>

namespace snake::platform {

inline constexpr double tone_hertz = 1000;

inline std::string read_bytes(const std::filesystem::path& path) {
    std::ostringstream bytes;
    bytes << std::ifstream(path, std::ios::binary).rdbuf();
    return bytes.str();
}

/// Made by `sox -n -r 22050 -c 1 -C 0 --comment '' tone.ogg synth 1 sine 1000 vol 0.5`.
inline std::string ogg_tone() {
    return read_bytes(SNAKE_TONE_OGG);
}

struct Tone {
    double seconds = 1;
    double first_level = 0.5;
    double last_level = first_level;
    int rate = 22'050;
    int channels = 1;
};

inline std::string wav(const Tone& tone) {
    std::string bytes;
    const auto put = [&bytes](int value, int size) {
        for (int byte = 0; byte < size; ++byte) {
            bytes += static_cast<char>(value >> 8 * byte);
        }
    };
    const int frames = static_cast<int>(tone.seconds * tone.rate);
    const int frame_size = 2 * tone.channels;
    bytes += "RIFF";
    put(36 + frames * frame_size, 4);
    bytes += "WAVEfmt ";
    put(16, 4);
    put(1, 2);
    put(tone.channels, 2);
    put(tone.rate, 4);
    put(tone.rate * frame_size, 4);
    put(frame_size, 2);
    put(16, 2);
    bytes += "data";
    put(frames * frame_size, 4);
    for (int frame = 0; frame < frames; ++frame) {
        const double level = std::lerp(tone.first_level, tone.last_level, 1.0 * frame / frames);
        const double value =
            level * std::sin(2 * std::numbers::pi * tone_hertz * frame / tone.rate);
        for (int channel = 0; channel < tone.channels; ++channel) {
            put(static_cast<int>(value * 32'767), 2);
        }
    }
    return bytes;
}

}  // namespace snake::platform
