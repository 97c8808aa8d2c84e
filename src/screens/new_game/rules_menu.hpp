#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "screens/menu_screen.hpp"
#include "screens/new_game/round_preview.hpp"

namespace snake::screens {

/// A menu of rules, beside a round that is played by them.
class PreviewedMenu : public MenuScreen {
public:
    using MenuScreen::MenuScreen;

    Next update() override {
        preview_.update(previewed_rules(), context.now, !settings.access.reduced_motion);
        return Stay{};
    }

    bool animating() const override { return preview_.animating() || MenuScreen::animating(); }

protected:
    virtual Rules previewed_rules() const = 0;

    ui::Menu::Aside preview(std::size_t first_row, std::size_t rows, float share) const {
        return {first_row, rows, share,
                [this](ui::Canvas& canvas, gfx::Rect area) { preview_.draw(canvas, area); }};
    }

private:
    RoundPreview preview_;
};

/// What New game and Time trial share: the rows that choose the size, the food, the speed, the
/// edges and the modes, and the choice itself.
class RulesMenu : public PreviewedMenu {
public:
    RulesMenu(Context& shared, float row_height) : PreviewedMenu(shared), row_height_(row_height) {}

protected:
    Rules previewed_rules() const override { return shown_rules(); }

    /// With what the rows have changed.
    Rules shown_rules() const;
    const std::string& shown_preset() const { return (draft_ ? *draft_ : settings).preset; }
    void choose_preset(std::string_view name);

    /// Stores what the rows have changed, and then acts.
    ui::MenuItem::Act after_keeping(ui::MenuItem::Act act);

    /// A further size is offered too, if it is none of the usual ones.
    void add_rule_rows(ui::Menu& menu, std::optional<BoardSize> further_size = {});

    /// The modes, `others`, and Play, which has the first focus and `hint`.
    void add_last_row(ui::Menu& menu, ui::MenuRow others, const std::string& hint,
                      ui::MenuItem::Act start);

    /// The caption has the same width in every row, however many options there are.
    ui::MenuRow captioned(std::string_view key, ui::MenuRow options) const;
    ui::MenuItem row_option(std::string label, bool on, ui::MenuItem::Act choose) const;

private:
    ui::MenuRow size_options(const Rules& rules, std::optional<BoardSize> further);
    ui::MenuRow food_options(const Rules& rules);
    ui::MenuRow speed_options_of(const Rules& rules);
    ui::MenuRow edge_options(const Rules& rules);
    ui::MenuItem option(std::string label, std::string_view icon, bool on,
                        std::function<void(Rules&)> change);
    ui::MenuItem back_to_plain();

    float row_height_;
    /// What the rows have changed. It is held back, since it replaces the stored custom round.
    std::optional<formats::Settings> draft_;
};

}  // namespace snake::screens
