#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "screens/context.hpp"

namespace snake::screens {

/// The people at this machine and the computer snakes, as the settings remember them.
class SeatPlan {
public:
    using Seat = formats::Settings::Match::Seat;

    /// Gives up the seats whose keys or pads are gone, and fills a plan that is empty.
    explicit SeatPlan(Context& context);

    const std::vector<Seat>& seats() const { return seats_; }

    /// They have the first seats.
    std::size_t people() const;

    /// Of the person with these controls. `number` tells the pads apart, from 1.
    std::optional<std::size_t> index_of(formats::LocalPlayer controls, int number) const;

    /// Seats the player, if nobody at this machine has a seat.
    void seat_somebody();

    /// Whether it is a pad's from an earlier launch, which no pad has taken yet.
    bool waits_for_a_pad(std::size_t index) const;

    /// Gives the first such seat to a pad that is pressed. Returns whether it did.
    bool claim_waiting_seat(const ui::Input& input);

    /// Who asks for a seat with this input, and has none. It says why a friend's keys are not free.
    std::optional<Seat> applicant(const ui::Input& input);

    /// Takes the last computer snake's place if the match is full. `input` is what asked for it.
    void seat(Seat person, const ui::Input& input);

    void add_bot(int team);

    /// Makes a computer snake stronger, and empties the seat of the hardest or of a person.
    void change(std::size_t index);

    void set_team(std::size_t index, int team) { seats_.at(index).team = team; }
    void unplug(ui::PadId pad);

private:
    std::optional<Seat> applicant_at_keyboard(ui::Key key);
    std::optional<ui::PadId> pad_with_no_seat(const ui::Input& input) const;
    std::size_t pads_before(std::size_t index) const;
    void empty(std::size_t index);

    Context& context_;
    std::vector<Seat>& seats_ = context_.settings.match.seats;
    std::vector<ui::PadId>& pads_ = context_.seated_pads;
};

}  // namespace snake::screens
