#pragma once

#include <memory>
#include <vector>

#include "screens/play/play_screen.hpp"
#include "screens/screen.hpp"

namespace snake::screens {

/// The whole game but for the machine that it runs on: the board, and the screens open over it.
class Game {
public:
    Game(Context& context, Opening opening);
    Game(const Game&) = delete;
    Game& operator=(const Game&) = delete;

    /// Saves the round as it stands.
    ~Game();

    void open(std::unique_ptr<Screen> screen) { follow(Open{std::move(screen)}); }
    void watch(formats::Replay replay);

    /// Opens on the round when the archive has found it, unless the player has begun by then.
    void continue_late(std::future<Unfinished> answer) { unfinished_ = std::move(answer); }

    const State& state() const { return play_.state(); }

    void handle(const ui::Input& input, Time now);
    void update(Time now);
    void draw(ui::Canvas& canvas);

    bool wants_music() const;
    bool takes_text() const { return !stack_.empty() && stack_.back()->takes_text(); }
    bool wants_to_quit() const { return quit_; }

    /// Whether the picture needs every frame.
    bool animating() const;

    /// When something next changes without input, if it is not animating.
    std::optional<Time> next_change() const;

private:
    void note_press(const ui::Input& input);
    bool handle_anywhere(const ui::Input& input);
    void take_drop(const std::string& path);
    void open_level(const std::filesystem::path& file);
    void follow(Next next);
    bool is_live() const;
    Time preview_end() const;

    Context& context_;
    PlayScreen play_;
    std::vector<std::unique_ptr<Screen>> stack_;
    std::future<std::optional<formats::Replay>> dropped_replay_;
    std::future<Unfinished> unfinished_;
    Time last_press_;
    bool quit_ = false;
};

}  // namespace snake::screens
