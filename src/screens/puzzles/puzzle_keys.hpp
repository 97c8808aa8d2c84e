#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "screens/context.hpp"

namespace snake::screens {

enum class PuzzleCommand : std::uint8_t { undo, redo, restart, hint };

/// What a key or a pad's button asks of a puzzle. The player's own bindings come before Z, Y and H.
std::optional<PuzzleCommand> puzzle_command(const ui::Input& input,
                                            const formats::Settings& settings);

/// The key to name for it.
std::string puzzle_key_label(PuzzleCommand command, const Context& context);
std::string puzzle_button_label(PuzzleCommand command, const Context& context);

}  // namespace snake::screens
