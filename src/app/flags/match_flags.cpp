#include "app/flags/match_flags.hpp"

#include "app/flags/flag_values.hpp"
#include "formats/names.hpp"

namespace snake::app {
namespace {

Versus kind_of_match(std::string_view text) {
    const Versus kind = formats::versus_names.parse(text).value_or(Versus::none);
    if (kind == Versus::none) {
        refuse("--match", text, "last or race");
    }
    return kind;
}

}  // namespace

Rules match_from(const MatchFlags& flags, Rules rules) {
    rules.versus = flags.match ? kind_of_match(*flags.match) : Versus::last_alive;
    rules.target = 0;
    if (flags.rounds && rules.versus != Versus::last_alive) {
        throw formats::InputError("--rounds needs --match last");
    }
    if (flags.seconds && rules.versus != Versus::score_race) {
        throw formats::InputError("--seconds needs --match race");
    }
    rules.bouts = flags.rounds ? number("--rounds", *flags.rounds, 1, max_bouts) : 1;
    if (flags.seconds) {
        rules.seconds = number("--seconds", *flags.seconds, 1, max_race_seconds);
    }
    return rules;
}

}  // namespace snake::app
