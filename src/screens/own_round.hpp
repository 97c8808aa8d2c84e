#pragma once

#include <functional>
#include <string>

#include "screens/board/step_source.hpp"
#include "screens/round_choice.hpp"

namespace snake::screens {

/// Saves a round as it goes, so that it is never lost, and stores its score at the end.
class RoundKeeper {
public:
    virtual ~RoundKeeper() = default;

    /// Saves an unfinished round at once, so that the next launch opens on it.
    virtual void save_now() = 0;

    /// Keeps an unfinished round among the saves, and returns whether there was one to keep.
    virtual bool set_aside() = 0;

    virtual bool can_save_as() const = 0;
    virtual void save_as(const std::string& name) = 0;
    virtual void note_deleted(storage::SaveId /*save*/) {}
    virtual bool owns(storage::SaveId save) const = 0;
};

inline storage::SaveId fresh_save_id(Host& host) {
    return static_cast<storage::SaveId>(host.random_number());
}

/// What the menu's first row does to the round under it.
struct RoundCommands {
    bool waits = false;  ///< For its first key.
    bool has_ended = false;
    std::function<void()> resume;   ///< Sets up another if it has ended.
    std::function<void()> restart;  ///< Empty unless it can be started over.
    std::function<void()> finish;   ///< Empty unless the player can end it.
};

/// The player's own round, which lies under every menu: one against the clock, or a puzzle.
class OwnRound {
public:
    virtual ~OwnRound() = default;

    virtual const StepSource& source() const = 0;
    virtual const Setup& setup() const = 0;
    virtual RoundKeeper& keeper() = 0;
    virtual RoundCommands commands() = 0;

    /// The player has put it on the board, rather than a launch.
    virtual void on_chosen() {}

    /// Whether choosing `start` should leave it as it stands.
    virtual bool continues(const RoundStart& /*start*/) const { return false; }

    /// Whether the board shows an earlier moment of it.
    virtual bool is_looking_back() const { return false; }
};

}  // namespace snake::screens
