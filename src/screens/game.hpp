#pragma once

#include <cstdint>
#include <future>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "screens/awards/herald.hpp"
#include "screens/home_tiles.hpp"
#include "screens/screen.hpp"
#include "storage/archive.hpp"

namespace snake::screens {

using UnfinishedRound = std::optional<std::pair<storage::SaveId, storage::SavedRound>>;

/// The whole game but for the machine that it runs on: a stack of screens.
class Game {
public:
    /// An unfinished round takes the place of `start`, as soon as it has loaded.
    Game(Context& context, RoundStart start, UnfinishedRound unfinished = {});
    Game(const Game&) = delete;
    Game& operator=(const Game&) = delete;

    /// Saves the round as it stands.
    ~Game();

    void open(std::unique_ptr<Screen> screen) { follow(Open{std::move(screen)}); }

    /// Opens on the round when the archive has found it, unless the player has begun by then.
    void continue_late(std::future<UnfinishedRound> answer) { unfinished_ = std::move(answer); }

    /// Of the current round.
    const State& state() const;

    void handle(const ui::Input& input, Time now);
    void update(Time now);
    void draw(ui::Canvas& canvas);

    bool wants_music() const { return top().wants_music() || backdrop().wants_music(); }
    bool keeps_display_awake() const { return backdrop().keeps_display_awake(); }
    std::optional<gfx::Rect> text_field() const { return top().text_field(); }
    bool wants_to_quit() const { return quit_; }

    /// Whether the picture needs every frame.
    bool animating() const { return top().animating() || backdrop().animating(); }

    /// When something next changes without input, if it is not animating.
    std::optional<Time> next_change() const;

private:
    /// Of the tiles that the first screen has under its board.
    enum class Shelf : std::uint8_t { hidden, shown };

    Screen& top() const { return *stack_.back(); }
    Screen& backdrop() const;

    void follow(Next next);
    void update_overlays();
    void close_all_but_the_board();
    void put_on_board(RoundStart start, Shelf shelf);
    void replace_round(RoundStart start);
    void note_press(const ui::Input& input);
    bool handle_anywhere(const ui::Input& input);
    bool handle_key_anywhere(const ui::KeyPress& press);
    bool takes_a_challenge(const ui::Input& input) const;

    Context& context_;
    HomeTiles home_tiles_{context_};
    Herald herald_{context_};
    std::vector<std::unique_ptr<Screen>> stack_{1};
    std::future<UnfinishedRound> unfinished_;
    bool quit_ = false;
};

}  // namespace snake::screens
