#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>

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
    MODE(sprint)              \
    MODE(mirror)              \
    MODE(keys)                \
    MODE(crates)              \
    MODE(shields)             \
    MODE(arrows)              \
    MODE(mines)               \
    MODE(statues)             \
    MODE(holes)               \
    MODE(layers)              \
    MODE(hedges)              \
    MODE(magnet)              \
    MODE(gates)               \
    MODE(bridges)             \
    MODE(dice)                \
    MODE(harvest)             \
    MODE(tally)               \
    MODE(echo)                \
    MODE(hunter)              \
    MODE(scraps)

namespace snake {

#define SNAKE_ENUMERATOR(name) name,
/// Each is one more rule. Any can be played together, but for the few `clashes`.
enum class Mode : std::uint8_t { SNAKE_EACH_MODE(SNAKE_ENUMERATOR) };
#undef SNAKE_ENUMERATOR

#define SNAKE_VALUE(name) Mode::name,
inline constexpr std::array all_modes{SNAKE_EACH_MODE(SNAKE_VALUE)};
#undef SNAKE_VALUE

#define SNAKE_SPELLING(name) #name,
/// As flags and files have them, in the order of `all_modes`.
inline constexpr std::array<std::string_view, all_modes.size()> mode_spellings{
    SNAKE_EACH_MODE(SNAKE_SPELLING)};
#undef SNAKE_SPELLING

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

    /// Calls `visit` with each mode that is on, in the order of `all_modes`.
    template <typename Visit>
    constexpr void for_each(Visit visit) const {
        for (std::uint64_t left = bits_; left != 0; left &= left - 1) {
            visit(static_cast<Mode>(std::countr_zero(left)));
        }
    }

    bool operator==(const Modes&) const = default;

private:
    static constexpr std::uint64_t bit(Mode mode) {
        return std::uint64_t{1} << static_cast<unsigned>(mode);
    }

    std::uint64_t bits_ = 0;
};

/// Two modes that make no sense together. A setup with both is refused.
struct Clash {
    enum class Reason : std::uint8_t {
        food_count,   ///< Each decides how much food there is.
        food_motion,  ///< Each moves the food its own way.
        food_order,   ///< The second would take numbered food out of turn.
    };

    Mode one{};
    Mode other{};
    Reason reason{};

    bool operator==(const Clash&) const = default;
};

inline constexpr std::array clashes{
    Clash{Mode::dice, Mode::harvest, Clash::Reason::food_count},
    Clash{Mode::dice, Mode::tally, Clash::Reason::food_count},
    Clash{Mode::harvest, Mode::tally, Clash::Reason::food_count},
    Clash{Mode::runaway, Mode::magnet, Clash::Reason::food_motion},
    Clash{Mode::tally, Mode::portals, Clash::Reason::food_order},
    Clash{Mode::tally, Mode::layers, Clash::Reason::food_order},
};

constexpr std::optional<Clash> clash_in(Modes modes) {
    for (const Clash& clash : clashes) {
        if (modes.has(clash.one) && modes.has(clash.other)) {
            return clash;
        }
    }
    return std::nullopt;
}

/// Names the two modes and the reason, in English.
std::string explain(Clash clash);

}  // namespace snake
