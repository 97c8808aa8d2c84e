#pragma once

#include "screens/context.hpp"

namespace snake::screens {

inline bool took_something(const Events& events) {
    return (events.ate | events.gained | events.poisoned).any();
}

/// The sounds of the step that has led to `state`.
inline void play_sounds(Host& host, const State& state, const Events& events) {
    using ui::Sound;
    const bool ends_well = has_ended(state.phase) && (events.won || events.died.none());
    for (const auto& [happened, sound] : {std::pair{events.ate.any(), Sound::eat},
                                          {events.gained.any(), Sound::gain},
                                          {events.poisoned.any(), Sound::poison},
                                          {events.bumped.any(), Sound::bump},
                                          {events.died.any(), Sound::crash},
                                          {ends_well || events.took_bout.any(), Sound::victory}}) {
        if (happened) {
            host.play(sound);
        }
    }
}

}  // namespace snake::screens
