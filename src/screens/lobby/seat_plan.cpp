#include "screens/lobby/seat_plan.hpp"

#include <algorithm>
#include <utility>

#include "screens/board/seating.hpp"

namespace snake::screens {
namespace {

bool is_pad_seat(const SeatPlan::Seat& seat) {
    return seat.player == formats::Player(LocalPlayer::pad);
}

}  // namespace

SeatPlan::SeatPlan(Context& context) : context_(context) {
    for (const KeySet& set : key_sets) {
        const auto clash = explain_shared_key(set, context);
        const auto has_it = [&set](const Seat& seat) {
            return seat.player == formats::Player(set.player);
        };
        if (clash && std::erase_if(seats_, has_it) > 0) {
            context.notices.warn(*clash, ui::Snag::shared_key);
        }
    }
    const bool is_new = seats_.empty();
    const bool has_lost_pads = pads_.empty() && !context.pad && !context.host.has_pad() &&
                               std::erase_if(seats_, is_pad_seat) > 0;
    if (is_new) {
        seats_ = {{formats::BotKind::normal}};
    }
    if (is_new || has_lost_pads) {
        seat_somebody();
    }
    pads_.resize(std::min(pads_.size(), pads_before(seats_.size())));
    if (context.pad) {
        claim_waiting_seat(ui::PadPress{*context.pad, ui::PadButton::a});
    }
}

std::size_t SeatPlan::people() const {
    return std::ranges::count_if(seats_, is_local, &Seat::player);
}

std::size_t SeatPlan::pads_before(std::size_t index) const {
    return std::count_if(seats_.begin(), seats_.begin() + static_cast<std::ptrdiff_t>(index),
                         is_pad_seat);
}

std::optional<std::size_t> SeatPlan::index_of(LocalPlayer controls, int number) const {
    for (std::size_t index = 0; index < seats_.size(); ++index) {
        if (seats_[index].player == formats::Player(controls) && --number == 0) {
            return index;
        }
    }
    return std::nullopt;
}

void SeatPlan::seat_somebody() {
    if (people() > 0) {
        return;
    }
    seats_.insert(seats_.begin(), {context_.pad ? LocalPlayer::pad : LocalPlayer::own_keys});
    seats_.resize(std::min<std::size_t>(seats_.size(), max_seats));
    pads_.assign(context_.pad ? 1 : 0, context_.pad.value_or(ui::PadId{}));
}

std::optional<SeatPlan::Seat> SeatPlan::applicant(const ui::Input& input) {
    if (const auto* key = std::get_if<ui::KeyPress>(&input); key != nullptr && !key->repeat) {
        const auto seat = applicant_at_keyboard(key->key);
        return seat && std::ranges::count(seats_, seat->player, &Seat::player) == 0 ? seat
                                                                                    : std::nullopt;
    }
    return pad_with_no_seat(input) ? std::optional(Seat{LocalPlayer::pad}) : std::nullopt;
}

std::optional<ui::PadId> SeatPlan::pad_with_no_seat(const ui::Input& input) const {
    const auto* press = std::get_if<ui::PadPress>(&input);
    const bool asks = press != nullptr && press->button != ui::PadButton::b &&
                      std::ranges::count(pads_, press->pad) == 0;
    return asks ? std::optional(press->pad) : std::nullopt;
}

bool SeatPlan::waits_for_a_pad(std::size_t index) const {
    return is_pad_seat(seats_.at(index)) && pads_before(index) >= pads_.size();
}

bool SeatPlan::claim_waiting_seat(const ui::Input& input) {
    const auto pad = pad_with_no_seat(input);
    if (!pad || pads_.size() == pads_before(seats_.size())) {
        return false;
    }
    pads_.push_back(*pad);
    return true;
}

std::optional<SeatPlan::Seat> SeatPlan::applicant_at_keyboard(ui::Key key) {
    const ui::KeyMap& own_keys = context_.settings.keys;
    for (const KeySet& set : key_sets) {
        if (!set.direction_of(key)) {
            continue;
        }
        const auto clash = explain_shared_key(set, context_);
        if (!clash) {
            return Seat{set.player};
        }
        if (!ui::bound_action(own_keys, key)) {
            context_.notices.confirm(*clash);
        }
    }
    // For someone who keeps to another set, the arrows are only for the menu.
    const bool is_keyboard_free = people() == pads_before(seats_.size());
    return is_keyboard_free && ui::bound_action(own_keys, key) == ui::Action::up
               ? std::optional(Seat{LocalPlayer::own_keys})
               : std::nullopt;
}

void SeatPlan::seat(Seat person, const ui::Input& input) {
    if (const auto* press = std::get_if<ui::PadPress>(&input)) {
        pads_.push_back(press->pad);
    }
    seats_.insert(seats_.begin() + static_cast<std::ptrdiff_t>(people()), std::move(person));
    seats_.resize(std::min<std::size_t>(seats_.size(), max_seats));
}

void SeatPlan::add_bot(int team) {
    if (seats_.size() < max_seats) {
        seats_.push_back({formats::BotKind::easy, team});
    }
}

void SeatPlan::change(std::size_t index) {
    auto* bot = std::get_if<formats::BotKind>(&seats_.at(index).player);
    if (bot != nullptr && *bot < formats::BotKind::hard) {
        *bot = static_cast<formats::BotKind>(static_cast<int>(*bot) + 1);
    } else {
        empty(index);
    }
}

void SeatPlan::empty(std::size_t index) {
    if (const std::size_t pad = pads_before(index);
        is_pad_seat(seats_[index]) && pad < pads_.size()) {
        pads_.erase(pads_.begin() + static_cast<std::ptrdiff_t>(pad));
    }
    seats_.erase(seats_.begin() + static_cast<std::ptrdiff_t>(index));
}

void SeatPlan::unplug(ui::PadId pad) {
    const auto seated = std::ranges::find(pads_, pad);
    if (seated != pads_.end()) {
        empty(index_of(LocalPlayer::pad, static_cast<int>(seated - pads_.begin()) + 1).value());
    }
}

}  // namespace snake::screens
