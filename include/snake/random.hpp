#pragma once

#include <cstdint>

namespace snake {

/// Scatters a number's bits, one to one (the SplitMix64 mixing function).
constexpr std::uint64_t scramble(std::uint64_t bits) {
    bits += 0x9e3779b97f4a7c15U;
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31U);
}

/// The same numbers on every compiler, which the standard distributions do not promise.
/// Each `stream` of a seed is independent, so one draw cannot shift a later one.
class Random {
public:
    constexpr explicit Random(std::uint64_t seed, std::uint64_t stream = 0)
        : state_(scramble(scramble(seed) + stream)) {}

    /// Uniform over [0, bound), but for a bias below 2^-32.
    constexpr int below(int bound) {
        state_ = scramble(state_);
        return static_cast<int>(state_ % static_cast<std::uint64_t>(bound));
    }

private:
    std::uint64_t state_;
};

}  // namespace snake
