#include <chrono>
#include <utility>

#include <fmt/format.h>

#include "app/commands/commands.hpp"
#include "app/log.hpp"
#include "formats/replay/challenge_code.hpp"
#include "formats/state_line.hpp"
#include "match/playhead.hpp"
#include "match/time.hpp"
#include "platform/art/easel.hpp"
#include "screens/languages.hpp"
#include "screens/share/challenge.hpp"
#include "screens/share/shown_round.hpp"
#include "skins/skin_finder.hpp"
#include "storage/files.hpp"

// The commands that take a replay: `replay`, `challenge` and `film`.

namespace snake::app {
namespace {

/// Says once a second what share of the work is done, such as "the replay is played".
formats::Progress noted_each_second(std::string_view what, std::ostream& notes) {
    static constexpr std::chrono::seconds between_notes{1};
    return [what, &notes, next_note = read_clock() + between_notes, last_percent = 0,
            has_noted = false](double share) mutable {
        // Reading the clock takes longer than a plain step.
        const int percent = static_cast<int>(share * 100);
        if (std::exchange(last_percent, percent) != percent &&
            (read_clock() >= next_note || (has_noted && percent == 100))) {
            notes << fmt::format("snake: {}% of {}\n", percent, what);
            next_note = read_clock() + between_notes;
            has_noted = true;
        }
    };
}

match::Playhead played_through(const ReplayFile& file, std::ostream& notes) {
    match::Playhead played(file.content.recording,
                           noted_each_second("the replay is played", notes));
    formats::require_played_to_end(file.content.recording, played.last_state(), file.name);
    return played;
}

}  // namespace

void print_last_state(const ReplayCommand& command, std::ostream& output, std::ostream& notes) {
    print_line(output, formats::state_line(played_through(command.file, notes).last_state(), true));
}

void print_challenge(const ChallengeCommand& command, std::ostream& output, std::ostream& notes) {
    screens::require_raceable(command.file.content, command.file.name);
    played_through(command.file, notes);
    print_line(output, formats::write_challenge_code(command.file.content));
}

void make_film(const FilmCommand& command, std::ostream& notes) {
    using Output = FilmCommand::Output;
    const std::filesystem::path folder = command.data_dir.value_or(storage::player_folder());
    skins::Skin skin = skins::SkinFinder(folder / "skins").open(command.skin).skin;
    const formats::Replay& replay = command.file.content;
    screens::ShownRound round{.replay = {played_through(command.file, notes), replay.assisted,
                                         replay.player, replay.date},
                              .par = screens::built_in_par(replay.recording.setup()),
                              .text = screens::load_language(
                                  folder, command.language,
                                  [](const formats::Problem& problem) { report(problem.detail); })};
    const auto easel = platform::make_easel(std::move(skin.theme), std::move(skin.pictures));
    const auto span = command.output == Output::whole_round ? screens::FilmSpan::whole_round
                                                            : screens::FilmSpan::ending;
    storage::write_atomically(
        command.output_file,
        command.output == Output::card
            ? screens::result_png(round, *easel)
            : screens::film_gif(round, span, *easel, noted_each_second("the film is made", notes)));
}

}  // namespace snake::app
