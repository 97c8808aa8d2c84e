#include "formats/replay/file.hpp"

#include <algorithm>
#include <utility>

#include "formats/input_error.hpp"
#include "formats/names.hpp"
#include "formats/placed_text.hpp"
#include "formats/replay/sections.hpp"
#include "formats/replay/work.hpp"
#include "formats/text.hpp"
#include "snake/queries.hpp"

namespace snake::formats {
namespace {

constexpr std::string_view signature = "snakereplay ";

// A replay is written in the oldest format that holds it, so that older games can open it.
constexpr int first_format = 1;
constexpr int format_with_finish = 2;
constexpr int format_with_level_extras = 3;
constexpr int format_with_party_extras = 4;
constexpr int format_version = format_with_party_extras;

constexpr const char* not_a_replay = "it is not a snake replay";
constexpr const char* truncated = "it is truncated: the checksum at its end is missing";
constexpr const char* altered = "it was altered or damaged: its checksum does not match";

/// 64-bit FNV-1a. It finds accidents; it is no signature.
std::string checksum_line(std::string_view normalised) {
    std::uint64_t sum = 0xcbf29ce484222325;
    for (const char byte : normalised) {
        sum = (sum ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
    }
    return fmt::format("checksum {:016x}\n", sum);
}

std::int64_t read_steps(std::string_view text) {
    std::string_view rest = text;
    if (take_digits(rest).empty() || !rest.empty()) {
        refuse_value("steps", text);
    }
    const auto steps = parse_integer<std::int64_t>(text);
    if (!steps || *steps > max_replay_steps) {
        throw InputError("it has over {} million steps", max_replay_steps / 1'000'000);
    }
    return *steps;
}

bool take_yes_or_no(KeyLines& lines, std::string_view key) {
    const std::string word = lines.take(key).value_or("no");
    return value_or_refuse(yes_no_names.parse(word), key, word);
}

std::string read_text(std::string_view bytes) {
    if (bytes.size() > max_replay_bytes) {
        throw InputError("it is over {} MB", max_replay_bytes >> 20U);
    }
    // UTF-16 that was cut inside a character is truncated, rather than no text at all.
    if (starts_with_utf16_bom(bytes)) {
        bytes.remove_suffix(bytes.size() % 2);
    }
    try {
        return decode_text(bytes);
    } catch (const InputError& error) {
        throw bytes.starts_with(signature) ? InputError(altered)
                                           : InputError("{}: {}", not_a_replay, error.what());
    }
}

/// A newer format may be sealed in another way, so this comes before the checksum.
void check_first_line(std::string_view text) {
    if (text.empty()) {
        throw InputError("it is empty");
    }
    const std::string_view line = text.substr(0, text.find('\n'));
    if (!line.starts_with(signature)) {
        const bool cut_short = signature.starts_with(text.substr(0, text.size() - 1));
        throw InputError(cut_short ? truncated : not_a_replay);
    }
    const int version = parse_integer<int>(line.substr(signature.size())).value_or(0);
    if (version < first_format) {
        throw InputError(not_a_replay);
    }
    if (version > format_version) {
        throw InputError(
            "it is from a newer version of the game: it has format {}, and this game reads {}",
            version, format_version);
    }
}

/// Normalised. Only the checksum can tell which unusual spaces are the replay's own, as in a name.
std::string replay_lines(std::string_view bytes) {
    const std::string text = read_text(bytes);
    const std::string replay = cut_out_replay(text).value_or(text);
    std::string lines;
    for (const Respacing where :
         {Respacing::none, Respacing::outside_quotes, Respacing::everywhere}) {
        lines = normalise_lines(respaced(replay, where));
        const std::string_view content =
            std::string_view(lines).substr(0, lines.rfind("\nchecksum ") + 1);
        if (lines.ends_with(checksum_line(content))) {
            break;
        }
    }
    return lines;
}

/// The lines between the first and the checksum.
std::string_view unseal(std::string_view text) {
    const std::size_t before_checksum = text.rfind("\nchecksum ");
    if (before_checksum == std::string_view::npos) {
        throw InputError(truncated);
    }
    const std::string_view content = text.substr(0, before_checksum + 1);
    require_utf8(content);
    const std::string_view found = text.substr(content.size());
    if (const std::string expected = checksum_line(content); found != expected) {
        const bool cut_short = expected.starts_with(found.substr(0, found.size() - 1));
        throw InputError(cut_short ? truncated : altered);
    }
    return content.substr(content.find('\n') + 1);
}

int oldest_format(const Setup& setup, const Turns& ending) {
    if (has_party_extras(setup) || ending.call_off) {
        return format_with_party_extras;
    }
    if (has_level_extras(setup)) {
        return format_with_level_extras;
    }
    return ending.finish ? format_with_finish : first_format;
}

Turns take_ending(KeyLines& lines, const State& start, std::int64_t steps) {
    const Turns ending{.finish = take_yes_or_no(lines, "finished"),
                       .call_off = take_yes_or_no(lines, "called-off")};
    if (ending.finish && (steps == 0 || !can_finish(start))) {
        throw InputError("it is marked as finished, which takes a step of a round with zen");
    }
    if (ending.call_off && (steps == 0 || !start.contest)) {
        throw InputError("it is marked as called off, which takes a step of a match");
    }
    return ending;
}

template <typename Read>
auto naming_file(std::string_view file_name, Read read) {
    try {
        return read();
    } catch (const SetupError& error) {
        throw InputError("{}: its round cannot be played: {}", file_name, error.what());
    } catch (const InputError& error) {
        throw InputError("{}: {}", file_name, error.what());
    }
}

}  // namespace

Setup read_setup(std::string_view text, std::string_view file_name) {
    return naming_file(file_name, [text] {
        KeyLines lines(normalise_lines(read_text(text)));
        Setup setup = take_setup(lines);
        lines.refuse_the_rest();
        initial_state(setup);
        return setup;
    });
}

std::string seal_replay(std::string text) {
    if (!text.ends_with('\n')) {
        text += '\n';
    }
    text += checksum_line(normalise_lines(text));
    return text;
}

std::string write_replay(const Replay& replay) {
    const Turns ending = replay.recording.turns_at(replay.recording.steps() - 1);
    std::string text =
        fmt::format("{}{}\n", signature, oldest_format(replay.recording.setup(), ending));
    if (!replay.player.empty()) {
        text += quoted_key_line("player", replay.player);
    }
    text += fmt::format("date {}\n", iso_date_time(replay.date));
    if (replay.assisted) {
        text += "assisted yes\n";
    }
    text += write_setup(replay.recording.setup());
    text += fmt::format("steps {}\n", replay.recording.steps());
    text += long_key_lines("turns", write_turns(replay.recording));
    if (ending.finish) {
        text += "finished yes\n";
    }
    if (ending.call_off) {
        text += "called-off yes\n";
    }
    return seal_replay(std::move(text));
}

Replay parse_replay(std::string_view bytes, std::string_view file_name,
                    std::optional<std::int64_t> most_work) {
    return naming_file(file_name, [bytes, most_work] {
        const std::string text = replay_lines(bytes);
        check_first_line(text);
        KeyLines lines(unseal(text));
        const Setup setup = take_setup(lines);
        const State start = initial_state(setup);
        const std::int64_t steps = read_steps(lines.take_required("steps"));
        if (most_work && steps > most_steps_within(*most_work, start)) {
            throw InputError(
                "it would take too long to play through: it has {} steps, and with its board, food "
                "and modes the limit is {}",
                steps, most_steps_within(*most_work, start));
        }
        const bool assisted = take_yes_or_no(lines, "assisted");
        const Turns ending = take_ending(lines, start, steps);
        const std::string player = lines.take_quoted("player").value_or("");
        const std::string date_text = lines.take_required("date");
        const Date date = value_or_refuse(parse_iso_date_time(date_text), "date", date_text);
        const std::string turns = lines.take_long("turns");
        lines.refuse_the_rest();
        return Replay{read_turns(turns, setup, steps, ending), assisted,
                      first_characters(player, max_replay_name), date};
    });
}

void require_played_to_end(const Recording& recording, const State& last,
                           std::string_view file_name) {
    if (last.steps < recording.steps()) {
        throw InputError("{}: it has turns after the round's end at step {}", file_name,
                         last.steps);
    }
}

Replay read_replay(std::string_view bytes, std::string_view file_name,
                   std::optional<std::int64_t> most_work) {
    Replay parsed = parse_replay(bytes, file_name, most_work);
    require_played_to_end(parsed.recording, replay(parsed.recording), file_name);
    return parsed;
}

}  // namespace snake::formats
