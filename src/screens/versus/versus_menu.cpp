#include "bots/bot.hpp"
#include "formats/input_error.hpp"
#include "match/food.hpp"
#include "screens/menu_parts.hpp"
#include "screens/menu_screen.hpp"
#include "screens/screens.hpp"
#include "screens/versus/match_form.hpp"
#include "screens/versus/seating.hpp"

namespace snake::screens {
namespace {

class VersusMenu final : public MenuScreen {
public:
    explicit VersusMenu(Context& shared) : MenuScreen(shared) {
        if (seats_.empty()) {
            seats_ = {{std::string(context.pad ? pad_label : own_keys_label), context.pad},
                      {*next_bot("easy")}};
        }
    }

    Next handle(const ui::Input& input) override {
        const auto* key = std::get_if<ui::KeyPress>(&input);
        const auto* pad = std::get_if<ui::PadPress>(&input);
        if (key != nullptr && !key->repeat && join_by_key(key->key)) {
            return Stay{};
        }
        if (pad != nullptr && pad->button != ui::PadButton::b &&
            join({std::string(pad_label), pad->pad})) {
            return Stay{};
        }
        if (const auto* removed = std::get_if<ui::PadRemoved>(&input)) {
            std::erase_if(seats_, [removed](const Seat& seat) { return seat.pad == removed->pad; });
        }
        return MenuScreen::handle(input);
    }

private:
    using Seat = MatchPlan::Seat;

    bool join_by_key(ui::Key key) {
        for (const KeySet& set : key_sets) {
            if (set.direction_of(key)) {
                join({std::string(set.label)});
                return true;
            }
        }
        // For someone who keeps to another set, the arrows are only for the menu.
        const auto is_at_keyboard = [](const Seat& seat) {
            return is_local_person(seat.label) && !seat.pad;
        };
        return ui::action_at(settings.keys, key) == ui::Action::up &&
               std::ranges::none_of(seats_, is_at_keyboard) && join({std::string(own_keys_label)});
    }

    /// People sit before the computer snakes, and take the last one's place when the match is full.
    bool join(Seat seat) {
        const auto is_same = [&seat](const Seat& other) {
            return other.label == seat.label && other.pad == seat.pad;
        };
        const auto people = std::ranges::count_if(seats_, is_local_person, &Seat::label);
        if (std::ranges::any_of(seats_, is_same) || people == max_seats) {
            return false;
        }
        seats_.insert(seats_.begin() + people, std::move(seat));
        seats_.resize(std::min<std::size_t>(seats_.size(), max_seats));
        context.host.play(ui::Sound::eat);
        return true;
    }

    void change(std::size_t index) {
        if (index >= seats_.size()) {
            seats_.push_back({*next_bot("")});
        } else if (const auto bot = next_bot(seats_[index].label)) {
            seats_[index].label = *bot;
        } else {
            seats_.erase(seats_.begin() + static_cast<std::ptrdiff_t>(index));
        }
    }

    Setup seated(Setup setup) const {
        setup.seats = static_cast<int>(seats_.size());
        for (const Seat& seat : seats_) {
            setup.players.push_back(seat.label);
        }
        return setup;
    }

    ui::Menu build() override {
        ui::Menu menu{.title = text["versus.title"], .width = 520};
        const std::string join_hint =
            text.format("versus.join", context.key_label(key_sets[0].keys[0]),
                        context.key_label(key_sets[1].keys[0]));
        const std::vector plates = nameplates(seated({}), context);
        for (std::size_t index = 0; index < max_seats; ++index) {
            const bool taken = index < plates.size();
            ui::MenuItem tile =
                seat_tile(static_cast<int>(index), taken ? plates[index].name : "", text);
            tile.hint =
                text[taken && plates[index].local ? "versus.leave_hint" : "versus.seat_hint"];
            tile.activate = [this, index] { change(index); };
            menu.add_to_grid(seats_in_row, std::move(tile));
        }
        form_.add_rows(menu);
        menu.rows.push_back(
            {modes_link(text, context.match_plan.modes, opens(modes_for_a_match)),
             ui::button(text["common.start"], [this] { start(); }).focused_first()});
        for (ui::MenuRow& row : menu.rows) {
            row.back().hint = row.back().hint.empty() ? join_hint : row.back().hint;
        }
        return menu;
    }

    void start() {
        if (seats_.size() < 2) {
            context.notices.confirm(text["versus.too_few"]);
            return;
        }
        try {
            RoundChoice choice{seated(form_.setup())};
            choice.setup.rules.food = food_for(choice.setup.seats, choice.setup.rules.food);
            initial_state(choice.setup);
            for (const Seat& seat : seats_) {
                if (seat.pad) {
                    choice.pads.push_back(*seat.pad);
                }
            }
            go(NewRound{std::move(choice)});
        } catch (const formats::InputError& error) {
            context.notices.warn(error.what());
        } catch (const SetupError& error) {
            context.notices.warn(error.what());
        }
    }

    std::vector<Seat>& seats_ = context.match_plan.seats;
    MatchForm form_{context};
};

}  // namespace

std::unique_ptr<Screen> versus_menu(Context& context) {
    return std::make_unique<VersusMenu>(context);
}

}  // namespace snake::screens
