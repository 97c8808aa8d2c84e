#include "platform/audio/mixer.hpp"

#include <fmt/core.h>

#include "formats/input_error.hpp"
#include "synth/sounds.hpp"

namespace snake::platform {
namespace {

constexpr int any_channel = -1;
constexpr int all_channels = -1;

synth::Track built_in(ui::Sound sound) {
    switch (sound) {
        case ui::Sound::turn: return synth::effects::turn();
        case ui::Sound::eat: return synth::effects::eat();
        case ui::Sound::crash: return synth::effects::crash();
        case ui::Sound::victory: return synth::effects::victory();
        case ui::Sound::gain: return synth::effects::gain();
        case ui::Sound::poison: return synth::effects::poison();
        case ui::Sound::bump: return synth::effects::bump();
        case ui::Sound::menu_move: return synth::effects::menu_move();
        case ui::Sound::menu_choose: return synth::effects::menu_choose();
    }
    throw std::logic_error("no such sound");
}

}  // namespace

Mixer::Mixer(Repertoire& repertoire, std::function<void(std::string)> report)
    : repertoire_(repertoire), report_(std::move(report)) {}

std::chrono::milliseconds Mixer::play(ui::Sound sound) {
    Effect& effect = effects_[sound];
    if (!effect.chunk) {
        load(sound, effect);
    }
    Mix_PlayChannel(any_channel, effect.chunk.get(), 0);
    const std::size_t frames = effect.chunk->alen / sizeof(synth::AudioFrame);
    return std::chrono::milliseconds(frames * 1000 / synth::sample_rate);
}

void Mixer::set_volumes(int effects, int music) {
    Mix_Volume(all_channels, mixer_volume(synth::gain_of(effects)));
    if (!music_ && music > 0) {
        load_music();
    }
    if (music_) {
        music_->set_gain(synth::gain_of(music));
    }
}

void Mixer::load(ui::Sound sound, Effect& effect) {
    try_file(ui::sound_names[sound], SoundUse::effect, [&](std::string_view bytes) {
        effect.chunk.reset(
            require(Mix_LoadWAV_RW(open_bytes(bytes).release(), SDL_TRUE), "cannot decode it"));
    });
    if (!effect.chunk) {
        effect.built_in = synth::render(built_in(sound));
        const auto size = static_cast<Uint32>(std::span(effect.built_in).size_bytes());
        effect.chunk.reset(
            require(Mix_QuickLoad_RAW(reinterpret_cast<Uint8*>(effect.built_in.data()), size),
                    "cannot make a sound"));
    }
}

void Mixer::load_music() {
    try_file(music_name, SoundUse::music, [&](std::string_view bytes) {
        music_ = open_music_file(bytes, repertoire_.music_position);
    });
    if (!music_) {
        music_ = open_built_in_music(repertoire_.music_position);
    }
}

void Mixer::try_file(std::string_view name, SoundUse use,
                     const std::function<void(std::string_view)>& decode) {
    const auto file = repertoire_.files.find(std::string(name));
    if (file == repertoire_.files.end()) {
        return;
    }
    const std::string title = fmt::format("the skin's sound '{}'", name);
    try {
        check_sound(title, file->second, use);
        decode(file->second);
        return;
    } catch (const formats::InputError& error) {
        report_(error.what());
    } catch (const std::runtime_error& error) {
        report_(fmt::format("{}: {}", title, error.what()));
    }
    repertoire_.files.erase(file);
}

}  // namespace snake::platform
