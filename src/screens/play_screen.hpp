#pragma once

#include <functional>
#include <set>

#include "match/match.hpp"
#include "ui/bindings.hpp"
#include "ui/bursts.hpp"
#include "ui/cards.hpp"

namespace snake::screens {

/// The board, from "Press Space to start" to game over and round again.
class PlayScreen {
public:
    struct Services {
        const ui::Bindings& bindings;
        const ui::Keyboard& keyboard;
        std::function<Setup()> next_setup;
        std::function<void(const State&)> log;
    };

    explicit PlayScreen(Services services);
    PlayScreen(const PlayScreen&) = delete;
    PlayScreen& operator=(const PlayScreen&) = delete;

    const State& state() const { return match_.state(); }

    void handle(const ui::Input& input, Time now);
    void update(Time now);
    void draw(ui::Canvas& canvas) const;

    /// Whether the picture will change without any input.
    bool animating() const;

private:
    match::Match make_match(Round round);
    void observe(const match::Match& match, const Events& events);
    void act(ui::Action action, ui::Key key);
    void restart();
    Duration since_end() const;
    ui::Prompt prompt(std::string sentence, ui::Action action) const;
    void draw_overlay(ui::Canvas& canvas, gfx::Rect area, const ui::BoardLayout& layout) const;

    Services services_;
    match::Match match_;
    ui::Bursts bursts_;
    std::set<ui::Key> boost_keys_;
    Time now_;
    Time ended_at_;
};

}  // namespace snake::screens
