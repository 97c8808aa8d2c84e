#include "screens/game.hpp"

#include <utility>

#include "formats/input_error.hpp"
#include "screens/screens.hpp"
#include "storage/level_folder.hpp"
#include "ui/menu/menu_control.hpp"
#include "ui/panel.hpp"

namespace snake::screens {

using namespace std::chrono_literals;

namespace {

bool is_press(const ui::Input& input) {
    return std::holds_alternative<ui::KeyPress>(input) ||
           std::holds_alternative<ui::PadPress>(input) || std::holds_alternative<ui::Click>(input);
}

}  // namespace

Game::Game(Context& context, Opening opening)
    : context_(context), play_(context, std::move(opening)) {
    context_.round = &play_;
}

Game::~Game() {
    play_.close();
}

void Game::watch(formats::Replay replay) {
    follow(Open{replay_viewer(context_, std::move(replay))});
}

void Game::take_drop(const std::string& path) {
    play_.interrupt();
    const bool is_replay = formats::lower_case(path).ends_with(formats::replay_extension);
    if (is_live() && (is_replay || formats::is_level_file(path))) {
        context_.notices.confirm(context_.text["online.leave_first"]);
    } else if (is_replay) {
        dropped_replay_ = context_.archive.import_replay(formats::to_path(path));
    } else if (formats::is_level_file(path)) {
        open_level(formats::to_path(path));
    } else {
        context_.choose_skin(path);
    }
}

void Game::open_level(const std::filesystem::path& file) {
    try {
        follow(NewRound{choice_of(storage::load_level(file), context_.settings.modes)});
    } catch (const formats::InputError& error) {
        context_.notices.warn(error.what());
    }
}

void Game::handle(const ui::Input& input, Time now) {
    context_.now = now;
    if (is_press(input)) {
        context_.notices.dismiss();
        note_press(input);
    }
    if (!handle_anywhere(input)) {
        follow(stack_.empty() ? play_.handle(input) : stack_.back()->handle(input));
    }
    const auto* removed = std::get_if<ui::PadRemoved>(&input);
    if (removed != nullptr && removed->pad == context_.pad) {
        context_.pad.reset();
        play_.interrupt();
        context_.notices.confirm(context_.text["notice.pad_removed"]);
    }
}

void Game::note_press(const ui::Input& input) {
    const auto* button = std::get_if<ui::PadPress>(&input);
    context_.pad = button != nullptr ? std::optional(button->pad) : std::nullopt;
    context_.by_mouse = std::holds_alternative<ui::Click>(input);
    last_press_ = context_.now;
}

bool Game::handle_anywhere(const ui::Input& input) {
    if (std::holds_alternative<ui::CloseRequest>(input)) {
        quit_ = true;
        return true;
    }
    if (const auto* drop = std::get_if<ui::FileDrop>(&input)) {
        take_drop(drop->path);
        return true;
    }
    const auto* press = std::get_if<ui::KeyPress>(&input);
    const bool screen_has_it =
        !stack_.empty() && (stack_.back()->takes_all_keys() || ui::menu_command(input));
    if (press == nullptr || press->repeat || screen_has_it) {
        return false;
    }
    formats::Settings& settings = context_.settings;
    const auto action = ui::action_of(settings.keys, *press);
    if (action == ui::Action::full_screen) {
        settings.window.full_screen = !settings.window.full_screen;
    } else if (action == ui::Action::mute) {
        settings.sound.muted = !settings.sound.muted;
    }
    return action == ui::Action::full_screen || action == ui::Action::mute;
}

void Game::follow(Next next) {
    if (auto* open = std::get_if<Open>(&next)) {
        play_.interrupt();
        stack_.push_back(std::move(open->screen));
    } else if (std::holds_alternative<Back>(next)) {
        stack_.pop_back();
    } else if (std::holds_alternative<Resume>(next)) {
        stack_.clear();
        play_.resume();
    } else if (auto* fresh = std::get_if<NewRound>(&next)) {
        stack_.clear();
        play_.open(std::move(fresh->choice));
    } else if (auto* saved = std::get_if<Continue>(&next)) {
        stack_.clear();
        play_.open(std::move(*saved));
    } else if (auto* race = std::get_if<Race>(&next)) {
        stack_.clear();
        play_.open(std::move(*race));
    } else if (auto* other = std::get_if<Switch>(&next)) {
        stack_.clear();
        follow(Open{std::move(other->screen)});
    } else if (std::holds_alternative<Quit>(next)) {
        quit_ = true;
    }
}

void Game::update(Time now) {
    context_.now = now;
    if (auto round = arrived(unfinished_).value_or(std::nullopt); round && last_press_ == Time{}) {
        play_.open(opening(std::move(round), context_.settings));
    }
    if (auto replay = arrived(dropped_replay_).value_or(std::nullopt)) {
        stack_.clear();
        watch(std::move(*replay));
    }
    for (std::size_t depth = 0; depth + 1 < stack_.size(); ++depth) {
        follow(stack_[depth]->keep_up());
    }
    if (!stack_.empty()) {
        follow(stack_.back()->update());
    }
    play_.update();
    context_.notices.update(now);
}

void Game::draw(ui::Canvas& canvas) {
    if (stack_.empty()) {
        play_.draw_board(canvas);
        play_.draw_card(canvas);
    } else {
        if (!stack_.back()->hides_board()) {
            is_live() ? stack_.front()->draw(canvas) : play_.draw_board(canvas);
            ui::dim(canvas, canvas.bounds());
        }
        stack_.back()->draw(canvas);
    }
    context_.notices.draw(canvas);
}

bool Game::animating() const {
    return play_.animating() || is_live() || (!stack_.empty() && stack_.back()->animating());
}

bool Game::is_live() const {
    return !stack_.empty() && stack_.front()->is_live();
}

Time Game::preview_end() const {
    return last_press_ + 4s;
}

bool Game::wants_music() const {
    const bool previewing =
        !stack_.empty() && stack_.back()->wants_music() && context_.now < preview_end();
    return previewing || (is_live() && stack_.front()->wants_music()) ||
           state().phase == Phase::playing;
}

std::optional<Time> Game::next_change() const {
    const auto notice = context_.notices.next_change();
    if (!stack_.empty() && wants_music()) {
        return std::min(notice.value_or(Time::max()), preview_end());
    }
    return notice;
}

}  // namespace snake::screens
