#include "platform/audio.hpp"

namespace snake::platform {

// Silent until the mixer arrives.
class Audio::Worker {};

Audio::Audio(std::function<void(std::string)> /*report*/) {}
Audio::~Audio() = default;
void Audio::play(ui::Sound /*sound*/) {}
void Audio::set_music(bool /*playing*/) {}
void Audio::set_volumes(int /*effects*/, int /*music*/) {}
void Audio::use(const SoundFiles& /*files*/) {}

}  // namespace snake::platform
