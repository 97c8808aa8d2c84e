#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <fmt/ranges.h>

#include "formats/input_error.hpp"
#include "formats/settings/settings.hpp"
#include "formats/toml_file.hpp"

// A codec for each kind of setting. Each refers to its member, which must outlive it.

namespace snake::formats {

using Words = std::vector<std::string>;

/// How one member of a `Settings` goes to and from TOML.
struct SettingCodec {
    /// Throws `InputError`, saying what is wrong, and then leaves the member alone.
    std::function<void(const TomlFile::Value&)> read;
    std::function<std::string()> write;
    std::string allowed;  ///< Such as "true or false".
};

/// A single value as it is spelled, so that `"50"`, `50.0` and `50` are alike. Empty for a list.
std::string spelling(const TomlFile::Value& value);

/// `parse` gives nothing for a spelling that is not `allowed`.
template <typename Member, typename Parse, typename Write>
SettingCodec codec(Member& member, const std::string& allowed, const Parse& parse, Write write) {
    const auto read = [&member, allowed, parse](const TomlFile::Value& value) {
        const std::optional<Member> parsed = parse(spelling(value));
        if (!parsed) {
            throw InputError("it must be {}", allowed);
        }
        member = *parsed;
    };
    return {read, [&member, write] { return write(member); }, allowed};
}

template <typename Range>
std::string one_of(const Range& words) {
    return fmt::format("one of \"{}\"", fmt::join(words, "\", \""));
}

template <typename Enum, std::size_t Count>
SettingCodec choice(Enum& member, const Names<Enum, Count>& names) {
    return codec(
        member, one_of(names.words), [names](std::string_view text) { return names.parse(text); },
        [names](Enum value) { return toml_string(names[value]); });
}

SettingCodec boolean(bool& member);
SettingCodec number(int& member, int least, int most);
SettingCodec word(std::string& member, const Words& words);

/// Any text, with the `known` words in their own letter case.
SettingCodec free_text(std::string& member, const Words& known = {});

SettingCodec short_text(std::string& member, std::size_t longest);
SettingCodec match_kind(Versus& member);
SettingCodec seat_list(std::vector<Settings::Match::Seat>& member);
SettingCodec mode_list(Modes& member);
SettingCodec key_pair(KeyPair& member, Action action);
SettingCodec pad_button(std::optional<PadButton>& member, PadAction action);
SettingCodec tune_or_auto(std::optional<Tune>& member);
SettingCodec foods_or_all(int& member);

}  // namespace snake::formats
