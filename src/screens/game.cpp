#include "screens/game.hpp"

#include <algorithm>

#include "formats/replay/challenge_code.hpp"
#include "screens/async_value.hpp"
#include "screens/board/step_source.hpp"
#include "screens/drops.hpp"
#include "screens/loading.hpp"
#include "screens/play/current_round.hpp"
#include "screens/puzzles/own_puzzle.hpp"
#include "screens/screens.hpp"
#include "screens/share/challenge.hpp"
#include "ui/menu/menu_control.hpp"
#include "ui/widgets.hpp"

namespace snake::screens {

Game::Game(Context& context, RoundStart start, UnfinishedRound unfinished) : context_(context) {
    context_.last_press = {};
    context_.home_tiles = &home_tiles_;
    auto loading = unfinished
                       ? loading_save(context_, std::move(unfinished->second), unfinished->first)
                       : nullptr;
    Next loaded = loading ? loading->update() : Back{};
    auto* saved = std::get_if<Play>(&loaded);
    put_on_board(std::move(saved != nullptr ? saved->start : start), Shelf::shown);
    if (std::holds_alternative<Stay>(loaded)) {
        open(std::move(loading));
    }
}

Game::~Game() {
    context_.round->keeper().save_now();
    close_all_but_the_board();
}

const State& Game::state() const {
    return context_.round->source().state();
}

Screen& Game::backdrop() const {
    return **std::find_if(stack_.rbegin(), stack_.rend(),
                          [](const auto& screen) { return screen->fills_window(); });
}

void Game::handle(const ui::Input& input, Time now) {
    context_.now = now;
    note_press(input);
    if (!handle_anywhere(input)) {
        follow(top().handle(input));
    }
    const auto* removed = std::get_if<ui::PadRemoved>(&input);
    if (removed != nullptr) {
        std::erase(context_.seated_pads, removed->pad);
    }
    if (removed != nullptr && removed->pad == context_.pad) {
        context_.pad.reset();
        top().interrupt();
        context_.notices.confirm(context_.text["notice.pad_removed"]);
    }
}

void Game::note_press(const ui::Input& input) {
    const auto* button = std::get_if<ui::PadPress>(&input);
    const bool is_click = std::holds_alternative<ui::Click>(input);
    if (button != nullptr || is_click || std::holds_alternative<ui::KeyPress>(input)) {
        context_.notices.dismiss();
        context_.pad = button != nullptr ? std::optional(button->pad) : std::nullopt;
        context_.by_mouse = is_click;
        context_.last_press = context_.now;
    }
}

bool Game::handle_anywhere(const ui::Input& input) {
    if (std::holds_alternative<ui::CloseRequest>(input)) {
        quit_ = true;
        return true;
    }
    if (const auto* drop = std::get_if<ui::FileDrop>(&input)) {
        top().interrupt();
        follow(take_drop(context_, drop->path, backdrop().can_be_replaced()));
        return true;
    }
    if (takes_a_challenge(input)) {
        follow(paste_challenge(context_));
        return true;
    }
    const auto* press = std::get_if<ui::KeyPress>(&input);
    return press != nullptr && handle_key_anywhere(*press);
}

bool Game::handle_key_anywhere(const ui::KeyPress& press) {
    formats::Settings& settings = context_.settings;
    if (const auto shortcut = ui::window_shortcut(settings.keys, press)) {
        if (shortcut == ui::WindowShortcut::quit) {
            quit_ = true;
        } else if (!press.repeat) {
            settings.window.full_screen = !settings.window.full_screen;
        }
        if (top().takes_all_keys()) {
            top().interrupt();  // It has seen the first key of the two.
        }
        return true;
    }
    const bool is_menu_key = stack_.size() > 1 && ui::menu_command(press);
    if (press.repeat || is_menu_key || top().takes_all_keys()) {
        return false;
    }
    const auto action = ui::action_of(settings.keys, press);
    if (action == ui::Action::full_screen) {
        settings.window.full_screen = !settings.window.full_screen;
    } else if (action == ui::Action::mute) {
        settings.sound.muted = !settings.sound.muted;
    }
    return action == ui::Action::full_screen || action == ui::Action::mute;
}

bool Game::takes_a_challenge(const ui::Input& input) const {
    const bool is_over_own_board = &backdrop() == stack_.front().get();
    return ui::asks_to_paste(input) && !std::get<ui::KeyPress>(input).repeat && is_over_own_board &&
           !top().takes_all_keys() && !context_.round->source().is_in_play() &&
           (!top().takes_pastes() || formats::holds_challenge_code(context_.host.clipboard_text()));
}

void Game::follow(Next next) {
    if (auto* over = std::get_if<Open>(&next)) {
        top().interrupt();
        stack_.push_back(std::move(over->screen));
    } else if (std::holds_alternative<Back>(next)) {
        stack_.pop_back();
        top().uncover();
    } else if (auto* instead = std::get_if<Replace>(&next)) {
        stack_.back() = std::move(instead->screen);
    } else if (auto* other = std::get_if<Switch>(&next)) {
        close_all_but_the_board();
        open(std::move(other->screen));
    } else if (auto* play = std::get_if<Play>(&next)) {
        close_all_but_the_board();
        replace_round(std::move(play->start));
    } else if (std::holds_alternative<Quit>(next)) {
        quit_ = true;
    }
}

/// From the top down, because a screen may refer to the one that opened it.
void Game::close_all_but_the_board() {
    while (stack_.size() > 1) {
        stack_.pop_back();
    }
}

void Game::put_on_board(RoundStart start, Shelf shelf) {
    herald_.leave_card();
    if (auto choice = puzzle_in(start, context_)) {
        auto puzzle = std::make_unique<OwnPuzzle>(context_, std::move(*choice),
                                                  std::get_if<LoadedSave>(&start));
        context_.round = puzzle.get();
        stack_.front() = board_screen(context_, std::move(puzzle));
        return;
    }
    auto round = std::make_unique<CurrentRound>(context_, std::move(start));
    round->add_part(herald_.card_part(*round));
    if (shelf == Shelf::shown) {
        round->add_part(home_shelf(context_, *round));
    }
    context_.round = round.get();
    stack_.front() = board_screen(context_, std::move(round));
}

void Game::replace_round(RoundStart start) {
    if (context_.round->continues(start)) {
        return;
    }
    if (context_.round->keeper().set_aside()) {
        context_.notices.confirm(context_.text["notice.set_aside"]);
    }
    put_on_board(std::move(start), Shelf::hidden);
    context_.round->on_chosen();
}

void Game::update(Time now) {
    context_.now = now;
    update_overlays();
    // Under a skin that is still loading, the round waits its turn.
    if (stack_.size() == 1 && context_.last_press == Time{}) {
        if (auto round = take_if_found(unfinished_)) {
            open(loading_save(context_, std::move(round->second), round->first));
            update_overlays();
        }
    }
    context_.playlist.set_scenery(backdrop().scenery());
    follow(backdrop().update());
    herald_.update(stack_.size() == 1 && !context_.round->is_looking_back());
    context_.notices.update(now);
}

/// A screen that has nothing to wait for moves on before it is drawn.
void Game::update_overlays() {
    for (bool moved = true; moved && !top().fills_window();) {
        Next next = top().update();
        moved = !std::holds_alternative<Stay>(next);
        follow(std::move(next));
    }
}

void Game::draw(ui::Canvas& canvas) {
    canvas.look = context_.settings.look;
    if (!top().fills_window()) {
        backdrop().draw_as_backdrop(canvas);
        ui::dim(canvas, canvas.bounds());
    }
    top().draw(canvas);
    context_.notices.draw(canvas, top().notice_room());
}

std::optional<Time> Game::next_change() const {
    const auto notice = context_.notices.next_change();
    const auto screen = top().next_change();
    return screen ? std::min(*screen, notice.value_or(*screen)) : notice;
}

}  // namespace snake::screens
