#include "formats/near_miss.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include <fmt/format.h>

#include "formats/text.hpp"

namespace snake::formats {
namespace {

constexpr std::size_t most_slips = 2;

std::string folded_word(std::string_view word) {
    std::string folded = lower_case(trimmed(with_plain_spaces(word)));
    std::ranges::replace_if(
        folded, [](char letter) { return letter == ' ' || letter == '-'; }, '_');
    return folded;
}

/// A slip is a letter added, dropped, changed, or swapped with the next.
std::size_t slips_between(std::string_view from, std::string_view to) {
    std::vector<std::size_t> two_above;
    std::vector<std::size_t> above;
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (std::size_t y = 1; y <= from.size(); ++y) {
        two_above = std::exchange(above, row);
        row[0] = y;
        for (std::size_t x = 1; x <= to.size(); ++x) {
            row[x] = std::min(
                {above[x] + 1, row[x - 1] + 1, above[x - 1] + (from[y - 1] == to[x - 1] ? 0 : 1)});
            if (x > 1 && y > 1 && from[y - 1] == to[x - 2] && from[y - 2] == to[x - 1]) {
                row[x] = std::min(row[x], two_above[x - 2] + 1);
            }
        }
    }
    return row.back();
}

}  // namespace

std::optional<std::string_view> nearest_word(std::string_view typed,
                                             const std::vector<std::string_view>& known) {
    const std::string word = folded_word(typed);
    std::optional<std::string_view> nearest;
    std::size_t fewest = most_slips + 1;
    for (const std::string_view candidate : known) {
        const auto [shorter, longer] = std::minmax({word.size(), candidate.size()});
        if (longer - shorter >= fewest) {
            continue;
        }
        const std::size_t slips = slips_between(word, folded_word(candidate));
        if (slips < fewest && slips <= longer / 3) {
            nearest = candidate;
            fewest = slips;
        }
    }
    return nearest;
}

std::string did_you_mean(std::string_view word) {
    return fmt::format("; did you mean \"{}\"?", word);
}

}  // namespace snake::formats
