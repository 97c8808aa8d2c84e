#pragma once

#include <optional>
#include <variant>

#include "screens/play/autopilot_bar.hpp"
#include "screens/play/controls.hpp"
#include "screens/play/ghost.hpp"
#include "screens/play/keeper.hpp"
#include "screens/play/opening.hpp"
#include "screens/play/rewind.hpp"
#include "screens/round_choice.hpp"
#include "screens/screen.hpp"
#include "screens/versus/seating.hpp"
#include "ui/board/bursts.hpp"

namespace snake::screens {

/// The board, from "Press Space to start" to game over and round again. It lies under every menu.
class PlayScreen final : public RoundInPlay {
public:
    PlayScreen(Context& context, Opening opening);
    PlayScreen(const PlayScreen&) = delete;
    PlayScreen& operator=(const PlayScreen&) = delete;

    const State& state() const { return attempt_->match.state(); }

    /// Puts another round on the board. An unfinished one is kept among the saves.
    void open(Opening opening);

    /// Pauses, because the player's attention or keys have gone elsewhere.
    void interrupt();

    /// Plays on if the round is paused, and sets up another if it has ended.
    void resume();

    /// Saves the round as it stands.
    void close();

    Next handle(const ui::Input& input);
    void update();
    void draw_board(ui::Canvas& canvas);
    void draw_card(ui::Canvas& canvas) const;

    /// Whether the picture will change without any input.
    bool animating() const;

    storage::Category category() const override;
    bool is_saved_as(storage::SaveId save) const override { return attempt_->keeper.owns(save); }
    bool is_finished() const override { return has_ended(state().phase); }
    bool can_be_saved() const override { return state().phase == Phase::paused; }
    void save_as(const std::string& name) override;
    void note_deleted(storage::SaveId save) override { attempt_->keeper.note_deleted(save); }

private:
    static constexpr Duration countdown_beat = std::chrono::milliseconds(600);
    static constexpr int fastest_heard_pace = 4;

    /// All that belongs to one round, so that the next can keep none of it.
    struct Attempt {
        match::RoundRunner match;
        Keeper keeper;
        ui::Bursts bursts;
        std::optional<Rewind> rewind;
        std::optional<Time> countdown_end;
        Time ended_at;
        std::optional<formats::Par> par;
        bool just_rewound = false;  ///< Until play goes on, it may be taken further back.
    };

    const Setup& setup() const { return attempt_->match.round().recording().setup(); }
    void set_up(Opening opening);
    void begin(Round round, bool assisted = false, std::optional<storage::SaveId> continues = {});
    Round fresh_round() const;
    void observe(const match::RoundRunner& match, const Events& events);
    Next click(gfx::Point at);
    bool leads_on() const;
    Next onward();
    void act(ui::Action action);
    void start_or_pause();
    bool can_rewind() const;
    void start();
    void count_down();
    void press_for(int seat, Direction button);
    void steer(int seat, Direction direction);
    void follow_autopilot_bar();
    bool is_match() const { return setup().seats > 1; }
    bool only_bots_are_left() const;
    ui::Moment moment() const;
    void update_rewind();
    match::Assists assists() const;
    Duration since_end() const;

    Context& context_;
    Controls controls_;
    RoundChoice choice_;  ///< What "play again" sets up, unless there is a ghost.
    Seating seating_;
    std::optional<AutopilotBar> autopilot_;
    std::optional<Ghost> ghost_;
    std::optional<Attempt> attempt_;  ///< Empty only during construction.
    int score_to_beat_ = 0;
    // As last drawn, which is what the player points at.
    ui::BoardLayout layout_;
    gfx::Rect menu_button_;
};

}  // namespace snake::screens
