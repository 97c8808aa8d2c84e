#include "formats/rule_fields.hpp"

#include <algorithm>
#include <optional>
#include <type_traits>

#include <fmt/ranges.h>

#include "formats/input_error.hpp"
#include "formats/near_miss.hpp"
#include "formats/text.hpp"

namespace snake::formats {
namespace {

using BoolNames = Names<bool, 2>;

/// Converts each type that a rule may have to and from text.
struct RuleText {
    const BoolNames& bool_names;

    const auto& names(bool /*type*/) const { return bool_names; }
    static const auto& names(Modes /*type*/) { return mode_names; }
    static const auto& names(auto value) { return names_of(value); }

    static std::string write(int value) { return std::to_string(value); }
    static std::string write(BoardSize size) {
        return fmt::format("{}x{}", size.width, size.height);
    }
    static std::string write(Modes modes) { return write_modes(modes); }
    std::string write(auto value) const { return std::string(names(value)[value]); }

    static std::optional<int> parse(std::string_view text, int /*type*/) {
        return parse_integer<int>(text);
    }

    static std::optional<BoardSize> parse(std::string_view text, BoardSize /*type*/) {
        const auto width = parse_integer<int>(take_front(text, text.find_first_of("xX")));
        take_front(text, 1);
        const auto height = parse_integer<int>(text);
        return width && height ? std::optional(BoardSize{*width, *height}) : std::nullopt;
    }

    static std::optional<Modes> parse(std::string_view text, Modes /*type*/) {
        return read_modes(text);
    }
    auto parse(std::string_view text, auto type) const { return names(type).parse(text); }
};

bool is_within(RuleField::Limits limits, auto value) {
    return static_cast<int>(value) >= limits.least && static_cast<int>(value) <= limits.most;
}

bool is_within(RuleField::Limits limits, BoardSize size) {
    return is_within(limits, size.width) && is_within(limits, size.height);
}

bool is_within(RuleField::Limits /*limits*/, Modes /*modes*/) {
    return true;
}

}  // namespace

std::string RuleField::name_with_underscores() const {
    std::string key(name);
    std::ranges::replace(key, '-', '_');
    return key;
}

std::string RuleField::write(const Rules& rules, const BoolNames& bool_names) const {
    return std::visit([&](auto field) { return RuleText{bool_names}.write(rules.*field); }, member);
}

bool RuleField::read(std::string_view text, Rules& rules, const BoolNames& bool_names) const {
    const auto read_into = [&](auto field) {
        const auto value = RuleText{bool_names}.parse(text, rules.*field);
        rules.*field = value.value_or(rules.*field);
        return value.has_value();
    };
    return std::visit(read_into, member);
}

bool RuleField::is_within_limits(const Rules& rules) const {
    return std::visit([&](auto field) { return is_within(limits, rules.*field); }, member);
}

std::string RuleField::choices(std::string_view separator, const BoolNames& bool_names) const {
    const auto join_words = [&]<typename Type>(Type Rules::* /*field*/) {
        if constexpr (std::is_same_v<Type, int> || std::is_same_v<Type, BoardSize>) {
            return std::string();
        } else {
            const auto words = RuleText{bool_names}.names(Type{}).words;
            return fmt::to_string(fmt::join(words.begin() + limits.least, words.end(), separator));
        }
    };
    return std::visit(join_words, member);
}

std::string write_modes(Modes modes) {
    std::string text;
    for (const Mode mode : all_modes) {
        if (modes.has(mode)) {
            text.append(text.empty() ? "" : ",").append(mode_names[mode]);
        }
    }
    return text;
}

Modes read_modes(std::string_view text) {
    const std::string plain = with_plain_spaces(text);
    Modes modes;
    for (std::string_view rest = plain; !rest.empty();) {
        const std::string_view word = take_front(rest, rest.find_first_of(", "));
        take_front(rest, 1);
        if (const auto mode = mode_names.parse(word)) {
            modes.set(*mode);
        } else if (!word.empty() && lower_case(word) != "none") {
            throw InputError("\"{}\" is not one of the modes {}{}", excerpt(word),
                             fmt::join(mode_names.words, ", "), hint_for(word, mode_names.words));
        }
    }
    if (const auto clash = clash_in(modes)) {
        throw InputError("{}", explain(*clash));
    }
    return modes;
}

}  // namespace snake::formats
