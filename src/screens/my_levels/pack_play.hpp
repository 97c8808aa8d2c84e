#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <vector>

#include "screens/board/board_frame.hpp"

// Playing through a pack. Its stars are worked out from the scores, so it stores nothing of its
// own.

namespace snake::screens {

inline constexpr int stars_of_a_level = 3;

/// For each of its levels.
std::vector<int> stars_in(const formats::Pack& pack,
                          const std::vector<storage::CategoryResult>& results);

/// The installed pack that a saved round is a level of, if any.
std::optional<PackPlace> find_in_packs(const std::filesystem::path& levels_folder,
                                       const Setup& setup, const Progress& progress);

/// The next level, or after the last the pack's own screen.
Next next_in_pack(const PackPlace& place, Context& context);

/// If the frame's round has earned a star, gives its card the stars and the way on.
void lead_on_in_pack(BoardFrame& frame, const PackPlace& place, Context& context);

std::unique_ptr<Screen> pack_menu(Context& context, std::shared_ptr<const formats::Pack> pack);

}  // namespace snake::screens
