#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "career/prizes.hpp"
#include "screens/context.hpp"

namespace snake::screens {

class LocalSource;
class RoundPart;

/// Tells the player of each prize once, as the archive counts it: on the result card if that is in
/// sight, and otherwise in a notice. It outlives the rounds, since a count may come after a
/// restart.
class Herald {
public:
    explicit Herald(Context& context) : context_(context) {}

    /// Shows the prizes on that round's result card.
    std::unique_ptr<RoundPart> card_part(LocalSource& round);

    /// Another round has taken the board.
    void leave_card();

    void update(bool board_is_in_sight);

private:
    class CardPart;

    std::vector<career::Gain> take_news();
    void cheer(const std::vector<career::Gain>& gains);

    Context& context_;
    /// What is no news. The first count is all old, whatever was played while it ran.
    std::shared_ptr<const career::Career> known_;
    std::optional<Time> card_ready_at_;  ///< Nothing while there is no result card.
    std::vector<career::Gain> on_card_;
    std::optional<Time> shown_at_;
};

}  // namespace snake::screens
