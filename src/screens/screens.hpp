#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "screens/records/played_replay.hpp"
#include "screens/screen.hpp"

// Every screen that can be opened from outside its own file or folder.

namespace snake::screens {

struct TextRequest {
    std::string title;
    std::string suggestion;
    std::function<void(const std::string&)> accept;
    std::size_t longest = formats::max_name_length;  ///< In characters.
};

std::unique_ptr<Screen> main_menu(Context& context, std::optional<gfx::Point> corner);
std::unique_ptr<Screen> new_game_menu(Context& context);
std::unique_ptr<Screen> modes_menu(Context& context);
/// `modes` must outlive it.
std::unique_ptr<Screen> modes_blender(Context& context, Modes& modes, Modes boards_own);
std::unique_ptr<Screen> modes_for_a_match(Context& context, Modes boards_own);
std::unique_ptr<Screen> versus_menu(Context& context);
std::unique_ptr<Screen> trial_menu(Context& context);
std::unique_ptr<Screen> medals_menu(Context& context);
std::unique_ptr<Screen> achievements_menu(Context& context);
std::unique_ptr<Screen> wardrobe_menu(Context& context);
std::unique_ptr<Screen> campaign_menu(Context& context);
std::unique_ptr<Screen> puzzles_menu(Context& context);
std::unique_ptr<Screen> daily_menu(Context& context);
std::unique_ptr<Screen> levels_menu(Context& context);

/// Installs a pack's file, or a folder of levels, and leads to that pack.
std::unique_ptr<Screen> installing_pack(Context& context, std::filesystem::path source);

/// On the level in `file`, or else on an empty board.
std::unique_ptr<Screen> level_editor(Context& context,
                                     const std::optional<std::filesystem::path>& file);

std::unique_ptr<Screen> host_menu(Context& context);
std::unique_ptr<Screen> join_menu(Context& context);

/// Whether a network game was left unfinished lately.
bool has_a_ticket(Context& context);
/// Goes back to that game. Null if there is none.
std::unique_ptr<Screen> rejoined_game(Context& context);

std::unique_ptr<Screen> scores_menu(Context& context);
std::unique_ptr<Screen> saves_menu(Context& context);
std::unique_ptr<Screen> replay_viewer(Context& context, PlayedReplay replay);
std::unique_ptr<Screen> text_prompt(Context& context, TextRequest request);
std::unique_ptr<Screen> settings_menu(Context& context);
std::unique_ptr<Screen> workshop_menu(Context& context);
std::unique_ptr<Screen> skin_menu(Context& context);
std::unique_ptr<Screen> keys_menu(Context& context);
std::unique_ptr<Screen> gamepad_menu(Context& context);
std::unique_ptr<Screen> help_page(Context& context);
std::unique_ptr<Screen> about_page(Context& context);

}  // namespace snake::screens
