#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <string>

#include "screens/screen.hpp"

// Whatever may be slow to open does so off the frame thread, behind a screen that shows the
// progress and can be cancelled. It is gone before it is drawn if the work is quick.

namespace snake::screens {

/// Plays a save up to where it was left, and puts it on the board.
std::unique_ptr<Screen> loading_save(Context& context, storage::SavedRound saved,
                                     storage::SaveId id, bool named = false);

/// Leads to the viewer. `file_name` is for messages.
std::unique_ptr<Screen> loading_replay(Context& context, formats::Replay replay,
                                       std::string file_name = {});

/// The same for a dropped file, whose viewer takes the place of all open screens.
std::unique_ptr<Screen> loading_replay_file(Context& context, std::filesystem::path file);

/// Leads to a race against it.
std::unique_ptr<Screen> loading_ghost(Context& context, Recording recording,
                                      RoundChoice level = {});

/// Makes it the player's skin.
std::unique_ptr<Screen> loading_skin(Context& context, std::string id);

/// The same with no change to the settings, for the skin that they name.
std::unique_ptr<Screen> loading_stored_skin(Context& context,
                                            std::function<Skins::Loaded(const Progress&)> load);

}  // namespace snake::screens
