#include "screens/menu_parts.hpp"
#include "screens/menu_screen.hpp"
#include "screens/screens.hpp"
#include "snake/queries.hpp"

namespace snake::screens {
namespace {

class CustomRoundMenu final : public MenuScreen {
public:
    explicit CustomRoundMenu(Context& shared)
        : MenuScreen(shared), exact_(!speed_level(rules_.step_ms)) {}

private:
    // The speed's options are the levels, and then these two.
    static constexpr std::size_t rising = speed_level_ms.size();
    static constexpr std::size_t exact = rising + 1;

    ui::Menu build() override {
        const auto sides =
            ui::stops(min_board_side, 50, 1, {60, 70, 80, 100, 128, 160, 200, max_board_side});
        ui::Menu menu{text["custom.title"],
                      {
                          {number("custom.width", sides, rules_.board.width)},
                          {number("custom.height", sides, rules_.board.height)},
                          {edges_choice(text, rules_.edges)},
                          {speed()},
                      },
                      420};
        if (speed_option() == exact) {
            menu.rows.push_back({ui::slider(
                text["custom.step"], text.format("unit.ms", rules_.step_ms),
                ui::stops(min_step_ms, 200, 5, ui::stops(250, max_step_ms, 50)), rules_.step_ms)});
        }
        menu.rows.push_back(
            {number("custom.food", ui::stops(1, 20, 1, {30, 50, 100}), rules_.food)});
        menu.rows.push_back({ui::toggle(text["custom.mixed_fruit"], rules_.mixed_fruit)});
        menu.rows.push_back({ui::button(text["common.start"], [this] {
            settings.preset = formats::custom_preset;
            go(NewRound{{{settings.rules()}}});
        })});
        return menu;
    }

    ui::MenuItem number(std::string_view key, const std::vector<int>& stops, int& value) {
        return ui::slider(text[key], std::to_string(value), stops, value);
    }

    std::size_t speed_option() const {
        if (rules_.rising_speed) {
            return rising;
        }
        return exact_ ? exact : speed_level(rules_.step_ms).value() - 1;
    }

    ui::MenuItem speed() {
        std::vector options = speed_options(text);
        options.push_back(text["speed.exact"]);
        return ui::choice(text["custom.speed"], options, speed_option(),
                          [this](std::size_t option) {
                              rules_.rising_speed = option == rising;
                              exact_ = option == exact;
                              if (option < rising) {
                                  rules_.step_ms = speed_level_ms[option];
                              }
                          });
    }

    Rules& rules_ = settings.custom;
    bool exact_;  ///< An exact step can happen to equal a level's.
};

}  // namespace

std::unique_ptr<Screen> custom_round_menu(Context& context) {
    return std::make_unique<CustomRoundMenu>(context);
}

}  // namespace snake::screens
