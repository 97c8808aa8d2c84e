#include <fmt/ranges.h>

#include "match/food.hpp"
#include "screens/board/seating.hpp"
#include "screens/menu_parts.hpp"
#include "screens/menu_screen.hpp"
#include "screens/screens.hpp"

namespace snake::screens {
namespace {

class VersusMenu final : public MenuScreen {
public:
    explicit VersusMenu(Context& shared) : MenuScreen(shared) {
        for (const KeySet& set : key_sets) {
            const auto clash = explain_shared_key(set, context);
            if (clash && std::erase(seats_, Seat{set.player}) > 0) {
                context.notices.warn(*clash, ui::Snag::shared_key);
            }
        }
        if (seats_.empty()) {
            seats_ = {{context.pad ? LocalPlayer::pad : LocalPlayer::own_keys, context.pad},
                      {formats::BotKind::normal}};
        }
    }

    Next handle(const ui::Input& input) override {
        const auto* key = std::get_if<ui::KeyPress>(&input);
        const auto* pad = std::get_if<ui::PadPress>(&input);
        if (key != nullptr && !key->repeat && join_by_key(key->key)) {
            return Stay{};
        }
        if (pad != nullptr && pad->button != ui::PadButton::b &&
            join({LocalPlayer::pad, pad->pad})) {
            return Stay{};
        }
        if (const auto* removed = std::get_if<ui::PadRemoved>(&input)) {
            std::erase_if(seats_, [removed](const Seat& seat) { return seat.pad == removed->pad; });
        }
        return MenuScreen::handle(input);
    }

    void draw(ui::Canvas& canvas) override {
        canvas.wearer = first_local(nameplates(players(), context));
        MenuScreen::draw(canvas);
    }

private:
    using Seat = MatchOptions::Seat;

    bool join_by_key(ui::Key key) {
        for (const KeySet& set : key_sets) {
            if (!set.direction_of(key)) {
                continue;
            }
            const auto clash = explain_shared_key(set, context);
            if (!clash) {
                return join({set.player});
            }
            if (!ui::bound_action(settings.keys, key)) {
                context.notices.confirm(*clash);
            }
        }
        // For someone who keeps to another set, the arrows are only for the menu.
        const auto is_at_keyboard = [](const Seat& seat) {
            return is_local(seat.player) && !seat.pad;
        };
        return ui::bound_action(settings.keys, key) == ui::Action::up &&
               std::ranges::none_of(seats_, is_at_keyboard) && join({LocalPlayer::own_keys});
    }

    /// People sit before the computer snakes, and take the last one's place when the match is full.
    bool join(Seat seat) {
        const auto people = std::ranges::count_if(seats_, is_local, &Seat::player);
        if (std::ranges::count(seats_, seat) > 0 || people == max_seats) {
            return false;
        }
        seats_.insert(seats_.begin() + people, std::move(seat));
        seats_.resize(std::min<std::size_t>(seats_.size(), max_seats));
        context.host.play(ui::Sound::eat);
        return true;
    }

    void change(std::size_t index) {
        if (index >= seats_.size()) {
            seats_.push_back({formats::BotKind::easy});
            return;
        }
        const auto* bot = std::get_if<formats::BotKind>(&seats_[index].player);
        if (const auto stronger = bot != nullptr ? stronger_bot(*bot) : std::nullopt) {
            seats_[index].player = *stronger;
        } else {
            seats_.erase(seats_.begin() + static_cast<std::ptrdiff_t>(index));
        }
    }

    std::vector<formats::Player> players() const {
        std::vector<formats::Player> all(seats_.size());
        std::ranges::transform(seats_, all.begin(), &Seat::player);
        return all;
    }

    static const std::string& label_of(const ui::Nameplate& plate) {
        return plate.strength.empty() ? plate.name : plate.strength;
    }

    std::string ways_to_join() const {
        std::vector<std::string> keys;
        for (const KeySet& set : key_sets) {
            if (!set.shared_key(settings.keys)) {
                keys.push_back(context.key_label(set.keys.front()));
            }
        }
        return keys.empty() ? text["versus.join_by_pad"]
                            : text.format("versus.join", fmt::to_string(fmt::join(keys, ", ")));
    }

    ui::Menu build() override {
        ui::Menu menu{.title = text["versus.title"],
                      .rows = {{online("host", ui::emblems::host, opens(host_menu)),
                                online("join", ui::emblems::join, opens(join_menu))}},
                      .width = 560,
                      .emblem = ui::emblems::versus,
                      .header_width = 260};
        std::vector<ui::MenuItem> tiles;
        const std::string join_hint = ways_to_join();
        const std::vector plates = nameplates(players(), context);
        for (std::size_t index = 0; index < max_seats; ++index) {
            const bool taken = index < plates.size();
            ui::MenuItem tile =
                seat_tile(static_cast<int>(index), taken ? label_of(plates[index]) : "", text);
            tile.hint =
                text[taken && plates[index].local ? "versus.leave_hint" : "versus.seat_hint"];
            tile.activate = [this, index] { change(index); };
            tiles.push_back(std::move(tile));
        }
        menu.add_grid(seats_in_row, std::move(tiles));
        form_.add_rows(menu, [this](Next next) { go(std::move(next)); });
        menu.rows.push_back({ui::button(text["common.start"], [this] { start(); })
                                 .with_icon("icons/play")
                                 .with_height(40)
                                 .as_primary()
                                 .focused_first()});
        for (ui::MenuRow& row : menu.rows) {
            for (ui::MenuItem& item : row) {
                item.hint = item.hint.empty() ? join_hint : item.hint;
            }
        }
        return menu;
    }

    ui::MenuItem online(const std::string& section, ui::Emblem emblem,
                        ui::MenuItem::Act open) const {
        ui::MenuItem button = ui::button(text[section + ".title"], std::move(open));
        button.emblem = emblem;
        return std::move(button).with_hint(text[section + ".hint"]);
    }

    void start() {
        if (seats_.size() < 2) {
            context.notices.confirm(text["versus.too_few"]);
            return;
        }
        context.attempt(formats::Trouble::match_refused, [&] {
            RoundChoice choice{form_.setup()};
            formats::seat_players(choice.setup, players());
            choice.setup.rules.food = food_for(choice.setup.seats, choice.setup.rules.food);
            initial_state(choice.setup);
            for (const Seat& seat : seats_) {
                if (seat.pad) {
                    choice.pads.push_back(*seat.pad);
                }
            }
            play(std::move(choice));
        });
    }

    std::vector<Seat>& seats_ = context.match_options.seats;
    MatchForm form_{context};
};

}  // namespace

std::unique_ptr<Screen> versus_menu(Context& context) {
    return std::make_unique<VersusMenu>(context);
}

}  // namespace snake::screens
