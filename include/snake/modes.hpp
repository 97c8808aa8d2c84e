#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>

namespace snake {

/// Each is one more rule, and any of them can be played together.
enum class Mode : std::uint8_t {
    bonus,
    powerups,
    portals,
    bricks,
    poison,
    runaway,
    flip,
    fog,
    zen,
    sprint,
};

inline constexpr std::array all_modes{Mode::bonus,  Mode::powerups, Mode::portals, Mode::bricks,
                                      Mode::poison, Mode::runaway,  Mode::flip,    Mode::fog,
                                      Mode::zen,    Mode::sprint};

class Modes {
public:
    constexpr Modes() = default;
    constexpr Modes(std::initializer_list<Mode> modes) {
        for (const Mode mode : modes) {
            set(mode);
        }
    }

    constexpr bool any() const { return bits_ != 0; }
    constexpr bool has(Mode mode) const { return (bits_ & bit(mode)) != 0; }
    constexpr void set(Mode mode, bool on = true) {
        bits_ = on ? bits_ | bit(mode) : bits_ & ~bit(mode);
    }

    constexpr void add(Modes more) { bits_ |= more.bits_; }

    bool operator==(const Modes&) const = default;

private:
    static constexpr std::uint32_t bit(Mode mode) { return 1U << static_cast<unsigned>(mode); }

    std::uint32_t bits_ = 0;
};

}  // namespace snake
