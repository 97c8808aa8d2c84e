#pragma once

#include <cstddef>
#include <optional>

#include "screens/board/board_frame.hpp"

namespace snake::screens {

/// The focus on a card with buttons, what each device does to it, and the sound of its stars.
class CardControl {
public:
    /// A press this soon after a result card has come was meant for the snake.
    static constexpr std::chrono::milliseconds guard{300};

    explicit CardControl(Context& context) : context_(context) {}

    /// Nothing leaves the input to the board.
    std::optional<Next> handle(const ui::Input& input, const BoardFrame& frame,
                               const DrawnCards& drawn);

    /// One beside the card takes the first choice.
    Next click(gfx::Point at, const BoardFrame& frame, const DrawnCards& drawn);

    /// For each frame that has choices.
    void update(const BoardFrame& frame);

    /// For the next card.
    void reset();

    /// Nothing during the guard.
    std::optional<std::size_t> focus(const BoardFrame& frame) const;

private:
    void sound_stars(const BoardFrame& frame);
    void move_to(std::size_t choice);
    Next choose(const CardChoice& choice);

    Context& context_;
    Phase phase_ = Phase::ready;  ///< Whose card it is.
    std::size_t focus_ = 0;
    int stars_landed_ = 0;
};

}  // namespace snake::screens
