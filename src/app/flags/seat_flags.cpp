#include <algorithm>
#include <span>

#include "app/flags/flags.hpp"
#include "match/teams.hpp"
#include "programs/program.hpp"

// `--bot`, which says who has each seat.

namespace snake::app {
namespace {

using formats::BotKind;
using formats::InputError;
using programs::command_prefix;

constexpr formats::Names<formats::LocalPlayer, 5> person_names{
    {"you", "wasd", "ijkl", "keypad", "pad"}};
constexpr std::span built_in_bots =
    std::span(formats::bot_names.words).first<formats::built_in_bot_kinds>();

std::string tidied(std::string_view word) {
    return std::string(formats::trimmed(formats::with_plain_spaces(word)));
}

std::optional<formats::Player> named_player(std::string_view word) {
    if (const auto bot = formats::bot_names.parse(tidied(word)); bot && bot != BotKind::program) {
        return *bot;
    }
    return person_names.parse(tidied(word));
}

bool begins_a_command(std::string_view word) {
    return formats::lower_case(tidied(word)).starts_with(command_prefix);
}

std::vector<std::string> between_commas(std::string_view list) {
    std::vector<std::string> parts;
    for (std::size_t start = 0; start <= list.size();) {
        const std::size_t end = std::min(list.find(',', start), list.size());
        parts.emplace_back(list.substr(start, end - start));
        start = end + 1;
    }
    return parts;
}

/// A command may hold commas, so it runs on to the next one, but for any names at its end.
std::vector<std::string> seats_in(std::string_view list) {
    const std::vector<std::string> parts = between_commas(list);
    std::vector<std::string> seats;
    for (auto part = parts.begin(); part != parts.end();) {
        auto end = begins_a_command(*part) ? std::find_if(part + 1, parts.end(), begins_a_command)
                                           : part + 1;
        while (end - 1 != part && named_player(*(end - 1))) {
            --end;
        }
        seats.push_back(fmt::to_string(fmt::join(part, end, ",")));
        part = end;
    }
    return seats;
}

void add_seat(SeatList& seats, const std::string& word, People people) {
    if (begins_a_command(word)) {
        seats.programs.emplace_back(
            formats::trimmed(std::string_view(word).substr(word.find(':') + 1)));
        seats.players.emplace_back(BotKind::program);
        if (seats.programs.back().empty()) {
            throw InputError("--bot: {0} needs a command, as in \"{0}python3 bot.py\"",
                             command_prefix);
        }
        return;
    }
    const auto player = named_player(word);
    const bool is_person = player && std::holds_alternative<formats::LocalPlayer>(*player);
    if (!player || (is_person && people == People::refused)) {
        refuse_flag("--bot", tidied(word),
                    fmt::format("one of {}{} or {}COMMAND{}", built_in_bot_names(),
                                people == People::allowed ? ", you" : "", command_prefix,
                                formats::hint_for(tidied(word), built_in_bots)));
    }
    if (is_person && player != formats::Player(formats::LocalPlayer::pad) &&
        std::ranges::count(seats.players, *player) > 0) {
        throw InputError(
            "--bot: \"{}\" can have only one seat; a friend takes wasd, ijkl, keypad or pad",
            tidied(word));
    }
    seats.players.push_back(*player);
}

}  // namespace

std::string built_in_bot_names() {
    return fmt::to_string(fmt::join(built_in_bots, ", "));
}

SeatList seats_from(const TypedFlags& flags, People people) {
    SeatList seats;
    for (const std::string& list : flags.bots) {
        for (const std::string& word : seats_in(list)) {
            add_seat(seats, word, people);
        }
    }
    if (std::ssize(seats.players) > max_seats) {
        throw InputError("--bot: {} names, and there are {} seats", seats.players.size(),
                         max_seats);
    }
    return seats;
}

screens::RoundChoice round_with(const SeatList& seats, const TypedFlags& flags) {
    if (seats.players.size() > 1) {
        screens::RoundChoice round = match_round_from(flags);
        formats::seat_players(round.setup, seats.players);
        round.setup.teams = match::dealt_into_teams(std::vector(seats.players.size(), 0),
                                                    teams_from(flags, round.setup.rules.versus));
        return round;
    }
    if (any_given(flags, match_flags())) {
        throw InputError("--match, --rounds, --seconds, --lives and --teams need two bots or more");
    }
    screens::RoundChoice round = round_from(flags);
    if (const auto* bot =
            seats.players.empty() ? nullptr : std::get_if<BotKind>(&seats.players.front())) {
        give_first_seat(round.setup, *bot);
    }
    return round;
}

}  // namespace snake::app
