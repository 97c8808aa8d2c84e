#pragma once

#include <deque>
#include <functional>
#include <ostream>
#include <span>

#include "tour/hand.hpp"

namespace snake::test {

/// One player on a walk through the screens.
struct Tourist {
    /// Called on each screen, with a name for it.
    using Look = std::function<void(Player&, std::string_view)>;

    Tourist(const std::string& language, Device device, Look on_each_screen)
        : player({}, language), hand(player, device), look(std::move(on_each_screen)) {}

    void see(std::string_view screen) {
        player.settle();
        hand.rest();
        look(player, screen);
    }

    /// Opens each of these items of the menu on show, and comes back.
    void see_each(std::initializer_list<std::string_view> keys);

    void play_until_the_end();

    Player player;
    Hand hand;
    Look look;
};

/// A part of the walk, from a first launch.
struct Chapter {
    std::string_view name;
    void (*walk)(Tourist&);

    friend std::ostream& operator<<(std::ostream& out, const Chapter& chapter) {
        return out << chapter.name;
    }
};

// The chapters in which the player makes things.
void level_editor(Tourist& tourist);
void passing_on(Tourist& tourist);

// The chapters with a server, on loopback.
void hosting(Tourist& tourist);
void joining(Tourist& tourist);

/// In the order of `skins::built_in_ids`.
std::deque<Stage> stage_for_each_skin(gfx::Size window);

/// Between them, they come to every screen.
std::span<const Chapter> chapters();

}  // namespace snake::test
