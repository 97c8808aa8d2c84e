#pragma once

#include <functional>
#include <future>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "screens/async_value.hpp"
#include "screens/screen.hpp"
#include "storage/records.hpp"
#include "ui/menu/menu.hpp"

namespace snake::screens {

class LocalSource;
class RoundPart;

/// The ways to play, each with the player's progress. They lie under the board on the first screen,
/// and in the same place in the menu.
class HomeTiles {
public:
    explicit HomeTiles(Context& context);

    /// After rounds may have been played. Until the answers come, the last ones stand.
    void ask_again();

    /// Takes the archive's answers, and asks again about what a press may have changed.
    void update();

    /// For a menu with a `ui::Shelf`.
    ui::MenuRow shelf(const std::function<void(Next)>& go) const;

    /// What the tiles leave of the window.
    static gfx::Rect room_above(const ui::Canvas& canvas);

    /// As they look before any progress is known, for a frame that is painted ahead of the game.
    static void draw_ahead(ui::Canvas& canvas, const ui::Catalogue& text);

private:
    struct Way;
    static std::span<const Way> ways();

    // Each is empty until the archive has answered.
    std::string best_score() const;
    std::string best_time() const;
    std::string medals() const;
    std::string stars() const;
    std::string puzzles() const;
    std::string streak() const;
    std::string matches_won() const;

    Context& context_;
    std::future<storage::MatchTally> asked_matches_;
    std::optional<storage::MatchTally> matches_;
    std::optional<Rules> asked_rules_;
    std::future<std::optional<int>> asked_best_;
    std::optional<int> best_;
    std::optional<Rules> asked_trial_rules_;
    std::future<storage::ScoreBoard> asked_trial_;
    std::optional<Duration> best_time_;  ///< Zero if no run has finished.
};

/// Shows the tiles under a lone round on an open board, until play starts.
std::unique_ptr<RoundPart> home_shelf(Context& context, LocalSource& round);

}  // namespace snake::screens
