#include "skins/manifest.hpp"

#include <charconv>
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
constexpr formats::Names<ui::Rivals, 2> rivals_names{{"dyed", "undyed"}};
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

    void read_percent(const std::string& key, float& cells) {
        if (const auto percent = number(key, 50, 200, "a whole number from 50 to 200")) {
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

/// Meadow's face, sizes and shadows were made for meadow's pictures, and suit no others.
Theme theme_for(const PictureNames& pictures) {
    Theme theme;
    if (pictures.contains("head_right")) {
        theme.extras = {"plain_body"};
        theme.head_cells = 1;
    }
    if (pictures.contains("body")) {
        theme.extras.erase("plain_body");
    }
    theme.extras.insert(pictures.begin(), pictures.end());
    if (theme.has("body")) {
        theme.body = ui::BodyStyle::tiles;
    }
    if (theme.has("wall")) {
        theme.mortar = gfx::transparent;
    }
    if (theme.has("apple")) {
        theme.food_cells = 1;
    }
    return theme;
}

void read_board_colors(ManifestValues& values, Theme& theme) {
    if (values.read("board", theme.board)) {
        theme.board_alternate = theme.board;
        theme.shadow = {gfx::scaled(theme.board.rgb, 210)};
        theme.dashes = theme.muted_text;
    }
    if (theme.has("background") || theme.has("ground")) {
        theme.shadow = gfx::transparent;
    }
    values.read("board_alternate", theme.board_alternate);
    values.read("shadow", theme.shadow, true);
    values.read("dashes", theme.dashes);
    values.read("wall", theme.wall);
    values.read("mortar", theme.mortar);
    values.read("fog", theme.fog);
    for (std::size_t kind = 0; kind < fruits.size(); ++kind) {
        values.read(formats::fruit_names[fruits[kind]], theme.juice[kind]);
    }
}

void read_interface_colors(ManifestValues& values, Theme& theme) {
    if (values.read("window", theme.window)) {
        theme.fog = theme.window;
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
    values.read("style.body", body_names, theme.body);
    values.read("style.movement", movement_names, theme.movement);
    values.read("style.corners", corners_names, theme.corners);
    values.read("style.rivals", rivals_names, theme.rivals);
    values.read_percent("style.head_size", theme.head_cells);
    values.read_percent("style.food_size", theme.food_cells);
    read_interface_colors(values, theme);
    read_board_colors(values, theme);
    values.refuse_the_rest();
    return manifest;
}

}  // namespace snake::skins
