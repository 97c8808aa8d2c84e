#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "snake/state.hpp"

namespace snake::bots {

/// Turns the states of one round into a few bytes each, and back. Two states with the same bytes
/// are won by the same moves. What no rule reads, such as the score, is left out.
class Packing {
public:
    /// `start` has one snake.
    explicit Packing(const State& start);

    /// Valid until the next call. It tidies `state`, in ways that change no move's outcome.
    std::string_view pack(State& state);

    /// `state` must be one of the same round.
    void unpack(std::string_view bytes, State& state);

private:
    template <typename Stream>
    void transfer(Stream& stream, State& state);
    template <typename Stream>
    void transfer(Stream& stream, Snake& snake) const;
    template <typename Stream>
    void transfer(Stream& stream, std::deque<Segment>& segments) const;
    template <typename Stream>
    void transfer(Stream& stream, Piece& piece);

    /// The grid that the state's lists imply.
    void paint(const State& state, Grid& grid) const;

    bool has_modes_;
    bool clock_matters_;
    Grid terrain_;
    std::vector<PieceKind> kinds_;  ///< In the order in which they were met.
    Grid painted_;
    std::string bytes_;
};

}  // namespace snake::bots
