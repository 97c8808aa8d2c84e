#include <algorithm>
#include <cstdint>
#include <numeric>

#include <fmt/format.h>

#include "formats/input_error.hpp"
#include "platform/audio/audio.hpp"
#include "platform/sdl.hpp"

// SDL2_mixer decodes nothing until a device is open, so files are checked without it.

namespace snake::platform {
namespace {

constexpr std::size_t max_megabytes = 16;
constexpr std::uint64_t min_rate = 8'000;
constexpr std::uint64_t max_rate = 192'000;
constexpr std::uint64_t max_effect_seconds = 10;
constexpr std::uint64_t max_music_seconds = 3'600;

struct SoundFormat {
    std::uint64_t channels = 0;
    std::uint64_t rate = 0;
    std::uint64_t frames = 0;
};

[[noreturn]] void refuse(std::string_view file_name, std::string_view cause) {
    throw formats::InputError(fmt::format("{}: {}", file_name, cause));
}

SoundFormat wav_format(std::string_view file_name, std::string_view bytes) {
    SDL_AudioSpec spec{};
    Uint8* samples = nullptr;
    Uint32 size = 0;
    if (SDL_LoadWAV_RW(open_bytes(bytes).get(), 0, &spec, &samples, &size) == nullptr) {
        refuse(file_name, fmt::format("cannot read this WAV file: {}", SDL_GetError()));
    }
    SDL_FreeWAV(samples);
    const std::uint64_t frame_size =
        std::uint64_t{spec.channels} * SDL_AUDIO_BITSIZE(spec.format) / 8;
    return {spec.channels, static_cast<std::uint64_t>(spec.freq), size / frame_size};
}

std::uint64_t little_endian(std::string_view bytes) {
    return std::accumulate(bytes.rbegin(), bytes.rend(), std::uint64_t{0},
                           [](std::uint64_t sum, unsigned char byte) { return sum << 8 | byte; });
}

struct OggPage {
    std::uint64_t frames_so_far = 0;
    std::uint64_t packets = 0;  ///< Those that end in it.
    std::string_view body;
};

/// Takes one page off the front of `bytes`. RFC 3533 gives the layout.
OggPage take_page(std::string_view file_name, std::string_view& bytes) {
    constexpr std::size_t header_size = 27;
    const auto take = [&](std::size_t size) {
        if (bytes.size() < size) {
            refuse(file_name, "this OGG file is cut short");
        }
        const std::string_view front = bytes.substr(0, size);
        bytes.remove_prefix(size);
        return front;
    };
    const std::string_view header = take(header_size);
    const std::string_view lengths = take(static_cast<unsigned char>(header.back()));
    const std::size_t body_size =
        std::accumulate(lengths.begin(), lengths.end(), std::size_t{0},
                        [](std::size_t sum, unsigned char length) { return sum + length; });
    const auto packets =
        std::ranges::count_if(lengths, [](unsigned char length) { return length < 255; });
    return {little_endian(header.substr(6, 8)), static_cast<std::uint64_t>(packets),
            take(body_size)};
}

SoundFormat ogg_format(std::string_view file_name, std::string_view bytes) {
    constexpr std::size_t identification_size = 30;
    constexpr std::uint64_t unknown = UINT64_MAX;
    const std::string_view identification = take_page(file_name, bytes).body;
    if (identification.size() < identification_size || !identification.starts_with("\x01vorbis")) {
        refuse(file_name, "this OGG file does not hold Vorbis sound");
    }
    SoundFormat format{little_endian(identification.substr(11, 1)),
                       little_endian(identification.substr(12, 4))};
    std::uint64_t packets = 0;
    // Some editors leave a tag after the last page.
    while (bytes.starts_with("OggS")) {
        const OggPage page = take_page(file_name, bytes);
        packets += page.packets;
        if (page.frames_so_far != unknown) {
            format.frames = page.frames_so_far;
        }
    }
    // The decoder takes every packet, whatever length the last page states. All but the headers
    // and the ends give at least half a short block.
    constexpr std::uint64_t spare_packets = 8;
    const std::uint64_t short_block = std::uint64_t{1}
                                      << (little_endian(identification.substr(28, 1)) & 0xFU);
    if (format.frames > 0 && packets > spare_packets) {
        format.frames = std::max(format.frames, (packets - spare_packets) * short_block / 2);
    }
    return format;
}

SoundFormat format_of(std::string_view file_name, std::string_view bytes) {
    if (bytes.starts_with("RIFF")) {
        return wav_format(file_name, bytes);
    }
    if (bytes.starts_with("OggS")) {
        return ogg_format(file_name, bytes);
    }
    refuse(file_name, "not a WAV or OGG file");
}

}  // namespace

void check_sound(std::string_view file_name, std::string_view bytes, SoundUse use) {
    if (bytes.size() > max_megabytes << 20) {
        refuse(file_name, fmt::format("larger than {} MB", max_megabytes));
    }
    const SoundFormat format = format_of(file_name, bytes);
    if (format.channels != 1 && format.channels != 2) {
        refuse(file_name, fmt::format("has {} channels; use mono or stereo", format.channels));
    }
    if (format.rate < min_rate || format.rate > max_rate) {
        refuse(file_name, fmt::format("has {} samples a second; use {} to {}", format.rate,
                                      min_rate, max_rate));
    }
    if (format.frames == 0) {
        refuse(file_name, "holds no sound");
    }
    const std::uint64_t max_seconds =
        use == SoundUse::music ? max_music_seconds : max_effect_seconds;
    if (format.frames > max_seconds * format.rate) {
        refuse(file_name, fmt::format("longer than {} seconds", max_seconds));
    }
}

}  // namespace snake::platform
