#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "screens/screen.hpp"

// Whatever may be slow to open does so off the frame thread, behind a screen that shows the
// progress and can be cancelled. It is gone before it is drawn if the work is quick.

namespace snake::screens {

/// What is left to do on the frame thread.
using Finish = std::function<Next()>;

struct Loading {
    std::string_view title_key;
    formats::Trouble on_failure;
    std::function<Finish(const Progress&)> work;  ///< As that of a `BackgroundTask`.
    std::string_view cancelled_key;               ///< Of a notice, if there is something to say.
};

std::unique_ptr<Screen> loading_screen(Context& context, Loading loading);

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
