#include "net/client/lead.hpp"

#include <algorithm>
#include <vector>

namespace snake::net {

void Delays::add(Duration delay) {
    constexpr std::size_t most_kept = 40;
    latest_.push_front(delay);
    latest_.resize(std::min(latest_.size(), most_kept));
}

std::optional<Duration> Delays::high() const {
    if (latest_.empty()) {
        return std::nullopt;
    }
    std::vector<Duration> sorted(latest_.begin(), latest_.end());
    const auto chosen = sorted.begin() + std::ssize(sorted) * 9 / 10;
    std::ranges::nth_element(sorted, chosen);
    return *chosen;
}

void Lead::add_frame(Duration frame) {
    constexpr Duration slowest = std::chrono::milliseconds(50);
    frames_.add(std::min(frame, slowest));
}

std::optional<Duration> Lead::offset() const {
    constexpr std::chrono::milliseconds spare{4};
    const auto transit = transits_.high();
    if (!transit) {
        return std::nullopt;
    }
    // A press waits for the next update, and its first copy may be lost.
    const Duration frame = frames_.high().value_or(Duration{});
    return *transit + frame + std::max<Duration>(frame, turn_repeat_gap) + spare;
}

Duration glide(Duration from, Duration passed, Duration target) {
    constexpr std::chrono::milliseconds too_far{200};
    const Duration steady = from + passed;
    if (std::chrono::abs(target - steady) > too_far) {
        return std::max(from, target);
    }
    return std::clamp(target, steady - passed / 10, steady + passed / 10);
}

}  // namespace snake::net
