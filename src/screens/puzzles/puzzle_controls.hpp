#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "screens/board/board_frame.hpp"
#include "screens/puzzles/puzzle_keys.hpp"
#include "screens/puzzles/puzzle_round.hpp"

namespace snake::screens {

/// What is said under a puzzle's board.
struct PuzzleCaption {
    std::string title;
    std::string words;
    std::string_view icon;  ///< Marks the words as news, rather than the lesson.
    bool urges_undo = false;
};

/// The bar under a puzzle, with its caption and buttons, and the keys that do as they do.
class PuzzleControls {
public:
    /// `obey` returns whether the command did anything.
    PuzzleControls(Context& context, const PuzzleRound& round,
                   std::function<bool(PuzzleCommand)> obey, std::function<PuzzleCaption()> caption);

    /// Returns whether the input was meant for them.
    bool take(const ui::Input& input);

    /// Repeats an undo or a redo for as long as its key is down.
    void update();
    bool is_repeating() const { return held_.has_value(); }
    void let_go() { held_.reset(); }

    ControlBar& bar() { return bar_; }

    /// The key or the pad's button, by which is in use.
    std::string label_of(PuzzleCommand command) const;

private:
    using Trigger = std::variant<ui::Key, ui::PadButton>;

    struct Held {
        PuzzleCommand command = PuzzleCommand::undo;
        Trigger by;
        Time due;
    };

    void press(PuzzleCommand command, Trigger by);
    void release(Trigger by);
    ui::MenuItem button(PuzzleCommand command, std::string_view key, std::string_view icon,
                        bool is_of_use) const;
    ui::Menu build() const;

    Context& context_;
    const PuzzleRound& round_;
    std::function<bool(PuzzleCommand)> obey_;
    std::function<PuzzleCaption()> caption_;
    ControlBar bar_{context_, [this] { return build(); }};
    std::optional<Held> held_;
};

}  // namespace snake::screens
