#include <array>

#include "screens/describe.hpp"
#include "screens/menu_screen.hpp"
#include "screens/modes/blends.hpp"
#include "screens/modes/mode_gallery.hpp"
#include "screens/screens.hpp"

namespace snake::screens {
namespace {

class ModesMenu final : public MenuScreen {
public:
    /// For a match or the editor nothing is played from here, so a press only blends.
    enum class Purpose : std::uint8_t { play, blend };

    ModesMenu(Context& shared, Purpose purpose, Modes& modes, Modes boards_own = {})
        : MenuScreen(shared),
          plays_(purpose == Purpose::play),
          boards_own_(boards_own),
          modes_(modes) {}

    Next handle(const ui::Input& input) override {
        const auto* key = std::get_if<ui::KeyPress>(&input);
        const auto* button = std::get_if<ui::PadPress>(&input);
        const bool is_shortcut = (key != nullptr && key->letter() == ui::Key::p) ||
                                 (button != nullptr && button->button == ui::PadButton::y);
        if (plays_ && is_shortcut) {
            context.host.play(ui::Sound::menu_choose);
            return Play{RoundChoice{{settings.rules()}}};
        }
        return MenuScreen::handle(input);
    }

    bool animating() const override { return gallery_.animating() || MenuScreen::animating(); }

private:
    static constexpr std::size_t clear_column = 1;
    static constexpr std::size_t finish_column = 2;

    ui::Menu build() override {
        ui::Menu menu{.title = text["modes.title"], .width = 700, .emblem = ui::emblems::modes};
        gallery_.add_rows(menu, {.exhibit = [this] { return exhibit(); },
                                 .equip = [this](ui::MenuItem& chip) { equip(chip); },
                                 .spare = {.kind = ui::MenuItem::Kind::chip,
                                           .label = text["modes.surprise"],
                                           .activate = [this] { surprise(); },
                                           .icon = "icons/surprise"},
                                 .demo_height = 190,
                                 .chip_height = 32});
        last_row_ = menu.rows.size();
        menu.rows.push_back(blend_row());
        return menu;
    }

    void equip(ui::MenuItem& chip) {
        const Mode mode = *chip.mode;
        chip.on = modes_.has(mode);
        chip.greyed = !chip.on && !objection_to(mode).empty();
        chip.has_first_focus = chip.on;
        chip.tick = [this, mode] { modes_.set(mode, !modes_.has(mode)); };
        chip.activate = [this, mode, greyed = chip.greyed] {
            if (plays_) {
                modes_ = {mode};
                finish();
            } else if (!greyed) {
                modes_.set(mode, !modes_.has(mode));
            }
        };
    }

    ui::MenuRow blend_row() {
        const auto clear = [this] {
            modes_ = {};
            control.focus({last_row_, finish_column});
        };
        const auto draw = [this](ui::Canvas& canvas, gfx::Rect area) { draw_tray(canvas, area); };
        ui::MenuItem go_on =
            ui::button(text[plays_ ? "common.play" : "common.ok"], [this] { finish(); })
                .with_icon(plays_ ? "icons/play" : "icons/tick")
                .with_weight(1.25F)
                .with_height(42)
                .as_primary();
        go_on.least_height = 28;
        if (plays_ && !context.by_mouse) {
            go_on.shortcut = context.pad ? "Y" : "P";
        }
        return {ui::picture(0, draw).with_weight(2.65F),
                ui::button(text["modes.clear"], clear).with_icon("icons/close").with_weight(1.1F),
                std::move(go_on)};
    }

    /// The blend as badges, and by name as far as there is room.
    void draw_tray(ui::Canvas& canvas, gfx::Rect area) const {
        constexpr int most_badges = 6;
        const ui::Theme& theme = canvas.theme();
        const int gap = canvas.px(3);
        const int side = std::min(area.height - 2 * gap, canvas.px(26));
        ui::draw_well(canvas, area);
        int x = area.x + 2 * gap;
        std::vector modes = modes_in(modes_);
        modes.resize(std::min(modes_.count(), most_badges));
        for (const Mode mode : modes) {
            ui::draw_mode_badge(canvas, mode, {x, area.y, side, area.height}, theme.text);
            x += side + gap;
        }
        const gfx::Rect rest{x + gap, area.y, area.right() - x - 3 * gap, area.height};
        const ui::TextStyle style{canvas.px(13), modes_.any() ? theme.text : theme.muted_text};
        std::string words = modes_.any() ? describe(modes_, text) : text["modes.plain"];
        if (canvas.text_width(words, style.size * 3 / 4) > rest.width) {
            words = text.format("modes.count", modes_.count());
        }
        ui::draw_fitted(canvas, words, rest, style);
    }

    ModeGallery::Exhibit exhibit() const {
        const ui::MenuPosition focus = control.position();
        if (const auto mode = gallery_.mode_at(focus)) {
            return exhibit_of(*mode);
        }
        if (focus.row < last_row_ && modes_ != last_surprise_) {
            return {modes_, text["modes.surprise"], text["modes.surprise_hint"]};
        }
        if (!modes_.any() || focus == ui::MenuPosition{last_row_, clear_column}) {
            return {{}, text["modes.plain"], text["modes.plain_hint"]};
        }
        return {modes_};
    }

    ModeGallery::Exhibit exhibit_of(Mode mode) const {
        ModeGallery::Exhibit exhibit = gallery_.exhibit_of(mode);
        exhibit.objection = objection_to(mode);
        const bool can_tick = modes_.has(mode) || exhibit.objection.empty();
        if (context.by_mouse) {
            exhibit.tip = plays_ && can_tick ? text["modes.by_mouse"] : "";
            return exhibit;
        }
        const std::string choose_key = context.pad ? "A" : "Enter";
        const std::string tick_key = context.pad ? "X" : text["key.space"];
        if (plays_) {
            exhibit.prompts.push_back({text["modes.alone"], choose_key});
        }
        if (can_tick) {
            exhibit.prompts.push_back({text[modes_.has(mode) ? "modes.remove" : "modes.add"],
                                       plays_ ? tick_key : choose_key});
        }
        return exhibit;
    }

    /// Nothing if the mode goes with the blend and with the board.
    std::string objection_to(Mode mode) const {
        constexpr auto reasons =
            std::to_array<std::string_view>({"food_count", "food_motion", "food_order"});
        const auto with_board = clash_with(boards_own_, mode);
        const auto clash = with_board ? with_board : clash_with(modes_, mode);
        if (!clash) {
            return "";
        }
        return text.format(with_board ? "mode_clash.with_board" : "mode_clash.with_blend",
                           mode_name(clash->other, text),
                           text[fmt::format("mode_clash.{}",
                                            reasons.at(static_cast<std::size_t>(clash->reason)))]);
    }

    void surprise() {
        modes_ = surprise_blend(context.host.random_number(), boards_own_,
                                std::array{modes_, last_surprise_.value_or(modes_)});
        last_surprise_ = modes_;
        control.focus({last_row_, finish_column});
    }

    void finish() { plays_ ? play({{settings.rules()}}) : go(Back{}); }

    bool plays_;
    Modes boards_own_;
    Modes& modes_;
    std::optional<Modes> last_surprise_;
    ModeGallery gallery_{context};
    std::size_t last_row_ = 0;
};

}  // namespace

std::unique_ptr<Screen> modes_menu(Context& context) {
    return std::make_unique<ModesMenu>(context, ModesMenu::Purpose::play, context.settings.modes);
}

std::unique_ptr<Screen> modes_blender(Context& context, Modes& modes, Modes boards_own) {
    return std::make_unique<ModesMenu>(context, ModesMenu::Purpose::blend, modes, boards_own);
}

std::unique_ptr<Screen> modes_for_a_match(Context& context, Modes boards_own) {
    return modes_blender(context, context.settings.match.modes, boards_own);
}

}  // namespace snake::screens
