#include "screens/board/card_control.hpp"

#include <algorithm>
#include <utility>

#include "ui/menu/menu_control.hpp"

namespace snake::screens {
namespace {

using ui::MenuCommand;

/// A menu's keys work on a card, and so do the player's own for steering and pausing. One that is
/// bound to anything else keeps that meaning, and so does the pause key on the pause card.
std::optional<MenuCommand> card_command(const ui::Input& input, const formats::Settings& settings,
                                        Phase phase) {
    std::optional<ui::Action> action;
    if (const auto* key = std::get_if<ui::KeyPress>(&input)) {
        action = ui::action_of(settings.keys, *key);
        if (action == ui::Action::pause && phase == Phase::paused) {
            return std::nullopt;
        }
    } else if (const auto* pad = std::get_if<ui::PadPress>(&input)) {
        action = ui::action_of(settings.pad.buttons, pad->button, Phase::playing);
    }
    if (!action) {
        const auto command = ui::menu_command(input);
        return command == MenuCommand::choose ? command : std::nullopt;
    }
    if (const auto way = ui::direction_of(*action)) {
        return static_cast<MenuCommand>(*way);
    }
    return action == ui::Action::pause ? std::optional(MenuCommand::choose) : std::nullopt;
}

std::optional<std::size_t> button_at(gfx::Point at, const BoardFrame& frame,
                                     const DrawnCards& drawn) {
    for (std::size_t index = 0; index < std::min(drawn.buttons.size(), frame.choices.size());
         ++index) {
        if (drawn.buttons[index].contains(at)) {
            return index;
        }
    }
    return std::nullopt;
}

/// The goal lies under the other buttons.
std::size_t neighbour(std::size_t from, MenuCommand way, const std::vector<CardChoice>& choices) {
    const auto goal = static_cast<std::size_t>(
        std::ranges::find_if(choices, [](const CardChoice& each) { return each.button.is_goal; }) -
        choices.begin());
    switch (way) {
        case MenuCommand::left: return from > 0 ? from - 1 : from;
        case MenuCommand::right: return std::min(from + 1, choices.size() - 1);
        case MenuCommand::down: return goal < choices.size() ? goal : from;
        default: return from == goal ? 0 : from;
    }
}

}  // namespace

std::optional<std::size_t> CardControl::focus(const BoardFrame& frame) const {
    const bool is_too_new = has_ended(frame.moment.state.phase) && frame.result_age() < guard;
    if (!frame.shows_cards || frame.choices.empty() || is_too_new) {
        return std::nullopt;
    }
    return std::min(focus_, frame.choices.size() - 1);
}

std::optional<Next> CardControl::handle(const ui::Input& input, const BoardFrame& frame,
                                        const DrawnCards& drawn) {
    const auto focused = focus(frame);
    if (const auto* move = std::get_if<ui::PointerMove>(&input); move != nullptr && focused) {
        move_to(button_at(move->at, frame, drawn).value_or(*focused));
    }
    const auto command = card_command(input, context_.settings, frame.moment.state.phase);
    if (!command) {
        return std::nullopt;
    }
    if (!focused || ui::is_repeat(input)) {
        return Stay{};
    }
    if (command == MenuCommand::choose) {
        return choose(frame.choices[*focused]);
    }
    move_to(neighbour(*focused, *command, frame.choices));
    return Stay{};
}

Next CardControl::click(gfx::Point at, const BoardFrame& frame, const DrawnCards& drawn) {
    const auto button = button_at(at, frame, drawn);
    const bool is_near_miss = !button && std::ranges::any_of(drawn.panels, [at](gfx::Rect panel) {
        return panel.contains(at);
    });
    if (!focus(frame) || is_near_miss) {
        return Stay{};
    }
    focus_ = button.value_or(0);
    return choose(frame.choices[focus_]);
}

void CardControl::update(const BoardFrame& frame) {
    if (const Phase phase = frame.moment.state.phase; std::exchange(phase_, phase) != phase) {
        reset();
    }
    sound_stars(frame);
}

void CardControl::sound_stars(const BoardFrame& frame) {
    const Duration age = frame.result_age();
    for (; stars_landed_ < frame.card.stars && age >= ui::star_landing(stars_landed_);
         ++stars_landed_) {
        // One that landed behind another screen is not heard late.
        if (age < ui::star_landing(stars_landed_ + 1)) {
            context_.host.play(ui::Sound::star, 2 * stars_landed_);
        }
    }
}

void CardControl::reset() {
    focus_ = 0;
    stars_landed_ = 0;
}

void CardControl::move_to(std::size_t choice) {
    if (std::exchange(focus_, choice) != choice) {
        context_.host.play(ui::Sound::menu_move);
    }
}

Next CardControl::choose(const CardChoice& choice) {
    context_.host.play(ui::Sound::menu_choose);
    return choice.choose();
}

}  // namespace snake::screens
