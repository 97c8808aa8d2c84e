#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <string_view>

#include "formats/tunes.hpp"
#include "ui/sound.hpp"

namespace snake::platform {

/// The bytes of WAV or OGG files, each under one of `ui::sound_names` or `music_name`.
using SoundFiles = std::map<std::string, std::string>;

inline constexpr std::string_view music_name = "music";

/// An effect is decoded whole, so it must be short; music is decoded as it plays.
enum class SoundUse : std::uint8_t { effect, music };

/// Throws `formats::InputError`, naming the file, unless it is a WAV or an Ogg Vorbis file that the
/// game can play. Needs no sound device.
void check_sound(std::string_view file_name, std::string_view bytes,
                 SoundUse use = SoundUse::music);

/// Effects and music. No call waits for the device, and a setter that changes nothing costs
/// nothing. Where there is no device, all is silent.
class Audio {
public:
    /// `report` is called from another thread, with a line for the player.
    explicit Audio(std::function<void(std::string)> report);
    Audio(const Audio&) = delete;
    Audio& operator=(const Audio&) = delete;
    ~Audio();

    /// `steps_up` raises it along the major scale, by `ui::most_steps_up` at most.
    void play(ui::Sound sound, int steps_up = 0);
    /// Fades in or out. The music goes on from where it stopped.
    void set_music(bool playing);
    /// Another built-in piece starts from its beginning. A skin's own music plays on.
    void set_tune(formats::Tune tune);
    /// Each from 0, where it starts, to 100.
    void set_volumes(int effects, int music);
    /// Takes a skin's own sounds; what it leaves out is built in.
    void use(SoundFiles files);

private:
    class Thread;

    void send_volumes();

    int effects_volume_ = 0;
    int music_volume_ = 0;
    formats::Tune tune_ = formats::Tune::garden;
    bool music_playing_ = false;
    std::unique_ptr<Thread> thread_;
};

}  // namespace snake::platform
