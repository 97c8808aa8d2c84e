#pragma once

#include <optional>
#include <set>

#include "match/match.hpp"
#include "screens/round_choice.hpp"
#include "screens/screen.hpp"
#include "ui/bursts.hpp"
#include "ui/cards.hpp"

namespace snake::screens {

/// The board, from "Press Space to start" to game over and round again. It lies under every menu.
class PlayScreen {
public:
    PlayScreen(Context& context, const RoundChoice& choice);
    PlayScreen(const PlayScreen&) = delete;
    PlayScreen& operator=(const PlayScreen&) = delete;

    const State& state() const { return match_.state(); }

    /// Replaces the round with one that is ready.
    void set_up(const RoundChoice& choice);

    /// Pauses, because the player's attention or keys have gone elsewhere.
    void interrupt();

    /// Plays on if the round is paused.
    void resume();

    Next handle(const ui::Input& input);
    void update();
    void draw_board(ui::Canvas& canvas);
    void draw_card(ui::Canvas& canvas) const;

    /// Whether the picture will change without any input.
    bool animating() const;

private:
    match::Match fresh_match();
    void observe(const match::Match& match, const Events& events);
    Next click(gfx::Point at);
    void act(ui::Action action);
    void steer(Direction direction);
    void restart();
    Duration since_end() const;
    ui::Prompt prompt(std::string_view key, ui::Action action) const;
    ui::Card end_card() const;

    Context& context_;
    RoundChoice choice_;
    match::Match match_;
    ui::Bursts bursts_;
    std::set<ui::Key> held_keys_;
    std::set<ui::PadButton> held_buttons_;
    std::optional<Time> countdown_end_;
    Time ended_at_;
    // As last drawn, which is what the player points at.
    ui::BoardLayout layout_;
    gfx::Rect menu_button_;
};

}  // namespace snake::screens
