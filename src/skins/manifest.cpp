#include "skins/manifest.hpp"

#include <algorithm>
#include <charconv>
#include <initializer_list>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "formats/input_error.hpp"
#include "formats/names.hpp"
#include "formats/near_miss.hpp"
#include "formats/text.hpp"
#include "formats/toml_file.hpp"

namespace snake::skins {
namespace {

using gfx::Color;
using ui::Theme;

constexpr formats::Names<ui::BodyStyle, 2> body_names{{"tube", "tiles"}};
constexpr formats::Names<ui::Movement, 2> movement_names{{"glide", "step"}};
constexpr formats::Names<ui::Corners, 2> corners_names{{"round", "square"}};
constexpr formats::Names<ui::Letters, 2> letters_names{{"smooth", "pixel"}};
constexpr formats::Names<ui::Dye, 2> dye_names{{"dyed", "undyed"}};
constexpr formats::Names<ui::Sceneries, 2> sceneries_names{{"shown", "hidden"}};
constexpr std::size_t longest_text = 400;

std::optional<Color> parse_color(std::string_view text) {
    text.remove_prefix(text.starts_with('#') ? 1 : 0);
    std::string digits;
    for (const char digit : text) {
        digits.append(text.size() == 3 ? 2 : 1, digit);
    }
    Color color;
    const char* const end = digits.data() + digits.size();
    const bool valid =
        digits.size() == 6 && std::from_chars(digits.data(), end, color.rgb, 16).ptr == end;
    return valid ? std::optional(color) : std::nullopt;
}

/// Each value is taken once, so that those left over are the unknown keys.
class ManifestValues {
public:
    ManifestValues(formats::TomlFile file, std::string_view file_name)
        : entries_(std::move(file.entries)), file_name_(file_name) {}

    /// Nothing if the key is missing. `parse` gives nothing for text that is not `wanted`.
    template <typename Parse>
    auto take(const std::string& key, std::string_view wanted, Parse parse,
              std::span<const std::string_view> words = {}) {
        known_.push_back(key);
        const auto node = entries_.extract(key);
        decltype(parse(key)) value;
        if (node) {
            const formats::TomlFile::Entry& entry = node.mapped();
            const auto* text = std::get_if<std::string>(&entry.value);
            if (text != nullptr) {
                value = parse(std::string(formats::trimmed(*text)));
                if (!value) {
                    value = parse(std::string(formats::trimmed(formats::with_plain_spaces(*text))));
                }
            } else if (const auto* number = std::get_if<std::int64_t>(&entry.value)) {
                value = parse(std::to_string(*number));
            }
            if (!value) {
                refuse(entry.line,
                       fmt::format("{} must be {}{}", key, wanted,
                                   text != nullptr ? formats::hint_for(*text, words) : ""));
            }
        }
        return value;
    }

    std::optional<std::string> text(const std::string& key) {
        return take(key, fmt::format("text of at most {} bytes", longest_text),
                    [](const std::string& text) {
                        return text.size() <= longest_text ? std::optional(formats::one_line(text))
                                                           : std::nullopt;
                    });
    }

    std::optional<int> number(const std::string& key, int least, int most,
                              std::string_view wanted) {
        return take(key, wanted, [=](const std::string& text) {
            return formats::parse_integer(text, least, most);
        });
    }

    template <typename Enum>
    void read(const std::string& key, const formats::Names<Enum, 2>& names, Enum& value) {
        value = take(
                    key, fmt::format(R"("{}")", fmt::join(names.words, R"(" or ")")),
                    [&names](const std::string& text) { return names.parse(text); }, names.words)
                    .value_or(value);
    }

    std::optional<int> number(const std::string& key, int least, int most) {
        return number(key, least, most, fmt::format("a whole number from {} to {}", least, most));
    }

    void read_percent(const std::string& key, int least, int most, float& cells) {
        if (const auto percent = number(key, least, most)) {
            cells = static_cast<float>(*percent) / 100;
        }
    }

    /// Tells whether the file gave the colour.
    bool read(std::string_view name, Color& color, bool may_be_none = false) {
        const auto parse = [may_be_none](const std::string& text) {
            const bool none = may_be_none && formats::lower_case(text) == "none";
            return none ? gfx::transparent : parse_color(text);
        };
        bool given = false;
        for (const std::string_view section : {"colors", "colours"}) {
            if (const auto value = take(fmt::format("{}.{}", section, name),
                                        R"(a colour such as "#4d6cf0")", parse)) {
                color = *value;
                given = true;
            }
        }
        return given;
    }

    void refuse_the_rest() const {
        if (!entries_.empty()) {
            const auto& [key, entry] = *entries_.begin();
            refuse(entry.line, fmt::format("a skin has no setting {}{}", key,
                                           formats::hint_for_key(key, known_)));
        }
    }

private:
    [[noreturn]] void refuse(int line, std::string_view cause) const {
        throw formats::InputError("{}:{}: {}", file_name_, line, cause);
    }

    decltype(formats::TomlFile::entries) entries_;
    std::vector<std::string> known_;  ///< The keys that were asked for.
    std::string_view file_name_;
};

/// Leaves out those of meadow's pictures whose names start so, which would not suit the skin.
void go_without(Theme& theme, const PictureNames& own,
                std::initializer_list<std::string_view> starts) {
    std::erase_if(theme.extras, [&](const std::string& name) {
        return !own.contains(name) && std::ranges::any_of(starts, [&name](std::string_view start) {
            return name.starts_with(start);
        });
    });
}

/// Meadow's face, sizes and shadows were made for meadow's pictures, and suit no others.
Theme theme_for(const PictureNames& pictures) {
    Theme theme;
    theme.sceneries = ui::Sceneries::hidden;
    theme.extras.insert(pictures.begin(), pictures.end());
    const auto has_own = [&pictures](std::string_view start) {
        return std::ranges::any_of(
            pictures, [start](const std::string& name) { return name.starts_with(start); });
    };
    for (const std::string_view set : {"scenery", "speck", "edge", "verge"}) {
        if (has_own(set)) {
            go_without(theme, pictures, {set});
        }
    }
    if (has_own("head")) {
        go_without(theme, pictures,
                   {"blink", "dazed", "happy", "mouth", "pupils", "tongue", "worried", "title"});
        theme.head_cells = 1;
    }
    if (has_own("body")) {
        go_without(theme, pictures, {"plain_body", "title"});
        theme.body = ui::BodyStyle::tiles;
        theme.gloss = 0;
        theme.snake = gfx::Color{0x808080, 0};
    }
    if (has_own("wall")) {
        go_without(theme, pictures, {"edge"});
        theme.mortar = gfx::transparent;
        theme.wall_height_cells = 0;
    }
    if (has_own("background") || has_own("ground")) {
        go_without(theme, pictures, {"speck", "verge"});
    }
    if (has_own("warp") || has_own("portal")) {
        theme.warps = ui::Dye::undyed;
    }
    if (has_own("apple")) {
        theme.food_cells = 1;
    }
    return theme;
}

void read_style(ManifestValues& values, Theme& theme) {
    values.read("style.body", body_names, theme.body);
    if (theme.body == ui::BodyStyle::tiles && theme.has("bend")) {
        theme.movement = ui::Movement::step;  // Tiles join up only while each lies in one cell.
    }
    values.read("style.movement", movement_names, theme.movement);
    values.read("style.corners", corners_names, theme.corners);
    values.read("style.letters", letters_names, theme.letters);
    values.read("style.rivals", dye_names, theme.rivals);
    values.read("style.warps", dye_names, theme.warps);
    values.read("style.sceneries", sceneries_names, theme.sceneries);
    values.read_percent("style.head_size", 50, 200, theme.head_cells);
    values.read_percent("style.food_size", 50, 200, theme.food_cells);
    values.read_percent("style.wall_height", 0, 40, theme.wall_height_cells);
    theme.gloss = values.number("style.gloss", 0, 100).value_or(theme.gloss);
}

void read_board_colors(ManifestValues& values, const PictureNames& pictures, Theme& theme) {
    if (values.read("board", theme.board)) {
        theme.board_alternate = theme.board;
        theme.shadow = {gfx::scaled(theme.board.rgb, 210)};
        theme.dashes = theme.muted_text;
        go_without(theme, pictures, {"speck", "verge"});
    }
    if (theme.has("background") || theme.has("ground")) {
        theme.shadow = gfx::transparent;
    }
    values.read("board_alternate", theme.board_alternate);
    values.read("shadow", theme.shadow, true);
    if (values.read("dashes", theme.dashes)) {
        go_without(theme, pictures, {"verge"});
    }
    const bool has_brick_color = values.read("wall", theme.wall);
    if (values.read("mortar", theme.mortar) || has_brick_color) {
        go_without(theme, pictures, {"wall", "edge"});
    }
    values.read("edge_front", theme.edge_front, true);
    values.read("fog", theme.fog);
    for (std::size_t kind = 0; kind < fruits.size(); ++kind) {
        values.read(formats::fruit_names[fruits[kind]], theme.juice[kind]);
    }
    values.read("snake", theme.snake);
    for (std::size_t rival = 0; rival < theme.rival_colors.size(); ++rival) {
        values.read(fmt::format("seat_{}", rival + 2), theme.rival_colors[rival]);
    }
}

void read_interface_colors(ManifestValues& values, const PictureNames& pictures, Theme& theme) {
    if (values.read("window", theme.window)) {
        theme.fog = theme.window;
        go_without(theme, pictures, {"scenery", "verge"});
    }
    values.read("bar", theme.bar);
    if (values.read("panel", theme.panel)) {
        theme.outline = theme.panel;
    }
    values.read("panel_edge", theme.panel_edge, true);
    values.read("text", theme.text);
    values.read("muted_text", theme.muted_text);
    values.read("accent", theme.accent);
    values.read("outline", theme.outline);
}

}  // namespace

Manifest read_manifest(std::string_view bytes, std::string_view file_name,
                       const PictureNames& pictures) {
    ManifestValues values(
        formats::read_toml(bytes, file_name, formats::BrokenLine::refuses_the_file), file_name);
    values.number("version", 1, format_version,
                  fmt::format("{}; a later one needs a newer game", format_version));
    values.text("author");  // For those who read the file.

    Manifest manifest{values.text("name").value_or(""), theme_for(pictures)};
    Theme& theme = manifest.theme;
    read_style(values, theme);
    read_interface_colors(values, pictures, theme);
    read_board_colors(values, pictures, theme);
    values.refuse_the_rest();
    return manifest;
}

}  // namespace snake::skins
