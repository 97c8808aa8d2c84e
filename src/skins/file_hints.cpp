#include "skins/file_hints.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include <fmt/format.h>

#include "formats/near_miss.hpp"

namespace snake::skins {
namespace {

// clang-format off
constexpr auto other_words = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"food", "apple"}, {"fruit", "apple"}, {"snake", "body"}, {"segment", "body"},
    {"snake_head", "head"}, {"snake_body", "body"}, {"snake_tail", "tail"}, {"eyes", "pupils"},
    {"corner", "bend"}, {"turn", "bend"}, {"brick", "wall"}, {"grass", "ground"},
    {"floor", "ground"}, {"tile", "ground"}, {"bg", "background"}, {"backdrop", "background"},
    {"board", "background"}, {"logo", "title"}, {"food", "eat"}, {"die", "crash"},
    {"death", "crash"}, {"game_over", "crash"}, {"win", "victory"}, {"bgm", "music"},
    {"song", "music"}, {"theme", "music"}, {"background", "music"}, {"theme", "skin"},
    {"manifest", "skin"}, {"config", "skin"}, {"settings", "skin"},
});
// clang-format on

}  // namespace

std::optional<std::string> name_meant(std::string_view name, const MissingFiles& missing) {
    // Explorer hides endings, so a name may well have two.
    const std::string_view ending = name.substr(name.rfind('.') + 1);
    const std::string_view stem = name.substr(0, name.find('.'));
    const bool is_read = std::ranges::count(missing.endings, ending) > 0;
    if (!is_read && std::ranges::count(missing.other_endings, ending) == 0) {
        return std::nullopt;
    }
    auto meant = formats::nearest_word(stem, missing.stems);
    for (const auto& [word, ours] : other_words) {
        if (word == stem && std::ranges::count(missing.stems, ours) > 0) {
            meant = ours;
        }
    }
    if (!meant) {
        return std::nullopt;
    }
    return fmt::format("{}.{}", *meant, is_read ? ending : missing.endings.front());
}

}  // namespace snake::skins
