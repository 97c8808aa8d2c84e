#pragma once

#include "net/client/client.hpp"
#include "net/server/hosting.hpp"
#include "screens/screen.hpp"

// Every screen that opens over the board. Each has one source file, with its variants.

namespace snake::screens {

struct NameRequest {
    std::string title;
    std::string suggestion;
    std::function<void(const std::string&)> accept;
    std::size_t longest = formats::max_name_length;  ///< In characters.
};

std::unique_ptr<Screen> main_menu(Context& context, std::optional<gfx::Point> corner);
std::unique_ptr<Screen> new_game_menu(Context& context);
std::unique_ptr<Screen> custom_round_menu(Context& context);
std::unique_ptr<Screen> modes_menu(Context& context);
std::unique_ptr<Screen> modes_for_a_match(Context& context);  ///< With no button to play.
std::unique_ptr<Screen> versus_menu(Context& context);
std::unique_ptr<Screen> campaign_menu(Context& context);
std::unique_ptr<Screen> daily_menu(Context& context);
std::unique_ptr<Screen> levels_menu(Context& context);

/// On the level in `file`, or else on an empty board.
std::unique_ptr<Screen> level_editor(Context& context,
                                     const std::optional<std::filesystem::path>& file);

std::unique_ptr<Screen> host_menu(Context& context);
std::unique_ptr<Screen> join_menu(Context& context);
std::unique_ptr<Screen> join_menu_with_password(Context& context, const std::string& password);
std::unique_ptr<Screen> join_menu_asking_password(Context& context, const net::Address& server);

/// From connecting to leaving. `hosting` is the server, if it is the player's own.
std::unique_ptr<Screen> online_game(Context& context, net::ClientOptions options,
                                    std::unique_ptr<net::Hosting> hosting = {});

/// The same, but a refusal leads back to Join.
std::unique_ptr<Screen> joined_game(Context& context, net::ClientOptions options);

std::unique_ptr<Screen> scores_menu(Context& context);
std::unique_ptr<Screen> score_menu(Context& context, const storage::Score& score);
std::unique_ptr<Screen> saves_menu(Context& context);
std::unique_ptr<Screen> replay_viewer(Context& context, formats::Replay replay);
std::unique_ptr<Screen> name_prompt(Context& context, NameRequest request);
std::unique_ptr<Screen> settings_menu(Context& context);
std::unique_ptr<Screen> skin_menu(Context& context);
std::unique_ptr<Screen> keys_menu(Context& context);
std::unique_ptr<Screen> sound_menu(Context& context);
std::unique_ptr<Screen> access_menu(Context& context);
std::unique_ptr<Screen> help_page(Context& context);
std::unique_ptr<Screen> about_page(Context& context);

}  // namespace snake::screens
