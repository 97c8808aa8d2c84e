#include <algorithm>

#include "app/flags/flags.hpp"
#include "formats/level/pack.hpp"
#include "formats/replay/challenge_code.hpp"
#include "screens/share/challenge.hpp"
#include "snake/state.hpp"
#include "storage/files.hpp"
#include "storage/level_folder.hpp"
#include "storage/own_files.hpp"
#include "storage/packs.hpp"
#include "storage/replay_file.hpp"

// The flags of the window, and of `snake film`, which draws as the window does.

namespace snake::app {
namespace {

using formats::InputError;

bool names_a_file(const std::string& word) {
    std::error_code unknown;
    return exists(formats::to_path(word), unknown);
}

bool is_challenge_code(const std::string& word) {
    return formats::holds_challenge_code(word) &&
           !names_a_file(formats::replace_invalid_utf8(word));
}

void take_file(const std::string& word, const TypedFlags& flags, PlayCommand& command) {
    if (is_challenge_code(word)) {
        command.challenge = screens::round_to_race(word);
    } else if (formats::is_pack_file(word)) {
        command.pack = formats::to_path(word);
        storage::load_pack(*command.pack);  // Refuses a broken one before a window opens.
    } else if (!storage::level_files(formats::to_path(word)).empty()) {
        command.pack = formats::to_path(word);
    } else if (word.find_first_of("./\\") == std::string::npos && !names_a_file(word)) {
        refuse_word(word, flags);  // More likely a misspelt command.
    } else {
        command.replay = replay_from(word);
    }
}

}  // namespace

ReplayFile replay_from(const std::string& word) {
    if (is_challenge_code(word)) {
        return {std::string(formats::challenge_code_name), formats::read_challenge_code(word)};
    }
    return {word, storage::load_replay(formats::to_path(word))};
}

std::optional<std::string> language_from(const TypedFlags& flags) {
    const auto& text = flags["--lang"];
    if (!text) {
        return std::nullopt;
    }
    std::string code = formats::language_code(*text);
    const std::vector<std::string> known =
        storage::language_codes(flags.path("--data-dir").value_or(storage::player_folder()));
    if (std::ranges::count(known, code) == 0) {
        refuse_name("--lang", *text, known);
    }
    return code;
}

PlayCommand play_command(const TypedFlags& flags) {
    const SeatList seats = seats_from(flags, People::allowed);
    if (flags.autopilot && !seats.players.empty()) {
        throw InputError(
            "--autopilot and --bot cannot be used together; --bot takes autopilot too");
    }
    const screens::RoundChoice round = round_with(seats, flags);
    if (round.setup.rules.puzzle && (flags.autopilot || !seats.players.empty())) {
        throw InputError("{} does not play puzzles; snake solve prints a solution",
                         flags.autopilot ? "--autopilot" : "in the window, --bot");
    }
    initial_state(round.setup);  // Refuses impossible rules before a window opens.
    const bool sets_up_a_round = has_rule_flags(flags) || !seats.players.empty();
    PlayCommand command{.round = sets_up_a_round ? std::optional(round) : std::nullopt,
                        .language = language_from(flags),
                        .skin = flags["--skin"],
                        .data_dir = flags.path("--data-dir"),
                        .log = flags.path("--log"),
                        .programs = seats.programs};
    if (const auto& file = flags["FILE"]) {
        take_file(*file, flags, command);
    }
    return command;
}

FilmCommand film_command(const TypedFlags& flags) {
    using Output = FilmCommand::Output;
    const std::string name = flags["--output"].value();
    const bool is_card = formats::lower_case(name).ends_with(".png");
    if (!is_card && !formats::lower_case(name).ends_with(".gif")) {
        refuse_flag("--output", name, "a file's name that ends in .gif or .png");
    }
    if (is_card && flags.whole) {
        throw InputError("--whole is for a .gif; a .png is a card of the result");
    }
    const Output film = flags.whole ? Output::whole_round : Output::ending;
    return {.file = replay_from(flags["FILE"].value()),
            .output_file = formats::to_path(name),
            .output = is_card ? Output::card : film,
            .language = language_from(flags).value_or("en"),
            .skin = flags["--skin"].value_or(std::string(formats::default_skin)),
            .data_dir = flags.path("--data-dir")};
}

}  // namespace snake::app
