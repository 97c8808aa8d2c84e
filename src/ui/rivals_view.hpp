#pragma once

#include <span>
#include <string>

#include "ui/catalogue.hpp"
#include "ui/hud/cards.hpp"
#include "ui/snake/pose.hpp"

// What a round with several snakes shows besides its board and top bar.

namespace snake::ui {

struct Nameplate {
    std::string name;
    bool local = false;  ///< A person at this machine steers it.
};

/// A short piece of the seat's snake, with its head, to stand for it in a list.
void draw_seat_snake(Canvas& canvas, int seat, gfx::Rect area);

/// Says who is who and which way each will go: for all while the round is not playing or a bout is
/// counted down, and for a moment for a snake that has come back.
void draw_nameplates(Canvas& canvas, const Moment& moment, const BoardLayout& layout,
                     std::span<const Nameplate> plates);

/// The table at the end of a match, under the card's title and over its prompt and footnote.
void draw_results(Canvas& canvas, const Catalogue& text, const Card& card, const State& state,
                  std::span<const Nameplate> plates, gfx::Rect area);

/// The way that the autopilot means to go, from the head of seat 0.
void draw_plan(Canvas& canvas, const Moment& moment, const BoardLayout& layout,
               std::span<const Cell> plan);

}  // namespace snake::ui
