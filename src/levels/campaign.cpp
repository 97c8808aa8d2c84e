#include "levels/campaign.hpp"

#include <algorithm>
#include <vector>

#include <fmt/format.h>

#include "assets/assets.hpp"
#include "formats/text.hpp"

namespace snake::levels {
namespace {

constexpr std::string_view campaign_prefix = "campaign/";

std::vector<formats::Level> read_campaign() {
    std::vector<formats::Level> levels;
    for (int number = 1; number <= campaign_length; ++number) {
        const std::string path = fmt::format("levels/{:02}{}", number, formats::level_extension);
        levels.push_back(formats::read_level(assets::get(path), path));
        levels.back().setup.challenge = fmt::format("{}{}", campaign_prefix, number);
    }
    return levels;
}

const std::vector<formats::Level>& campaign() {
    static const std::vector<formats::Level> levels = read_campaign();
    return levels;
}

bool is_same_maze(const Setup& one, const Setup& other) {
    return one.level_name == other.level_name && one.rules.board == other.rules.board &&
           std::ranges::is_permutation(one.walls, other.walls) &&
           std::ranges::is_permutation(one.warps, other.warps);
}

}  // namespace

formats::Level campaign_level(int number) {
    return campaign().at(static_cast<std::size_t>(number) - 1);
}

std::optional<int> campaign_number(std::string_view challenge) {
    if (!challenge.starts_with(campaign_prefix)) {
        return std::nullopt;
    }
    const std::string_view digits = challenge.substr(campaign_prefix.size());
    const int number = formats::parse_integer<int>(digits).value_or(0);
    if (number < 1 || number > campaign_length || digits.starts_with('0')) {
        return std::nullopt;
    }
    return number;
}

std::optional<int> campaign_maze(const Setup& setup) {
    for (int number = 1; number <= campaign_length; ++number) {
        if (is_same_maze(setup, campaign()[number - 1].setup)) {
            return number;
        }
    }
    return std::nullopt;
}

Setup endless(Setup setup) {
    setup.rules.target = 0;
    setup.rules.modes = {};
    setup.challenge.clear();
    return setup;
}

}  // namespace snake::levels
