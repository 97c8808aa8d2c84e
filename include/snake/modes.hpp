#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <initializer_list>

/// The one list of modes. A new one goes last, because stored hashes depend on the numbers.
/// The macro is the game's own: other programs use `Mode` and `all_modes`.
#define SNAKE_EACH_MODE(MODE) \
    MODE(bonus)               \
    MODE(powerups)            \
    MODE(portals)             \
    MODE(bricks)              \
    MODE(poison)              \
    MODE(runaway)             \
    MODE(flip)                \
    MODE(fog)                 \
    MODE(zen)                 \
    MODE(sprint)

namespace snake {

#define SNAKE_ENUMERATOR(name) name,
/// Each is one more rule, and any of them can be played together.
enum class Mode : std::uint8_t { SNAKE_EACH_MODE(SNAKE_ENUMERATOR) };
#undef SNAKE_ENUMERATOR

#define SNAKE_VALUE(name) Mode::name,
inline constexpr std::array all_modes{SNAKE_EACH_MODE(SNAKE_VALUE)};
#undef SNAKE_VALUE

class Modes {
public:
    constexpr Modes() = default;
    constexpr Modes(std::initializer_list<Mode> modes) {
        for (const Mode mode : modes) {
            set(mode);
        }
    }

    constexpr bool any() const { return bits_ != 0; }
    constexpr int count() const { return std::popcount(bits_); }
    constexpr bool has(Mode mode) const { return (bits_ & bit(mode)) != 0; }
    constexpr void set(Mode mode, bool on = true) {
        bits_ = on ? bits_ | bit(mode) : bits_ & ~bit(mode);
    }

    constexpr void add(Modes more) { bits_ |= more.bits_; }

    bool operator==(const Modes&) const = default;

private:
    static constexpr std::uint64_t bit(Mode mode) {
        return std::uint64_t{1} << static_cast<unsigned>(mode);
    }

    std::uint64_t bits_ = 0;
};

}  // namespace snake
