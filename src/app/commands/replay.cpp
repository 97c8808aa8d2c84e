#include <chrono>
#include <utility>

#include <fmt/format.h>

#include "app/commands/commands.hpp"
#include "formats/state_line.hpp"
#include "match/playhead.hpp"
#include "platform/system.hpp"

namespace snake::app {

void print_last_state(const ReplayCommand& command, std::ostream& output, std::ostream& notes) {
    constexpr std::chrono::seconds between_notes{1};
    Time next_note = platform::clock_now() + between_notes;
    int last_percent = 0;
    const Recording& recording = command.file.content.recording;
    const match::Playhead played(recording, [&](double share) {
        // Reading the clock takes longer than a plain step.
        const int percent = static_cast<int>(share * 100);
        if (std::exchange(last_percent, percent) != percent && platform::clock_now() >= next_note) {
            notes << fmt::format("snake: {}% of the replay is played\n", percent);
            next_note = platform::clock_now() + between_notes;
        }
    });
    formats::require_played_to_end(recording, played.last_state(), command.file.name);
    print_line(output, formats::state_line(played.last_state(), true));
}

}  // namespace snake::app
