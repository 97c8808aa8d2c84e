#pragma once

#include <algorithm>
#include <sstream>

#include <gmock/gmock.h>

#include "desktop/game_command.hpp"
#include "desktop/state_line.hpp"
#include "desktop/temp_folder.hpp"

namespace snake::desktop {

/// Runs the real program where there is no display, in an empty folder that is also its home.
class Terminal : public testing::Test {
protected:
    Command command(const Arguments& arguments) const {
        Command result = game_command(arguments);
        result.folder = folder.path();
        result.environment.insert({{"HOME", folder.path()},
                                   {"XDG_RUNTIME_DIR", folder.path()},
                                   {"DBUS_SESSION_BUS_ADDRESS", "disabled:"}});
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "XDG_DATA_HOME",
                                 "XDG_CONFIG_HOME"}) {
            result.environment.emplace(name, std::nullopt);
        }
        return result;
    }

    Outcome snake(const Arguments& arguments, std::string_view input = {}) const {
        return run(command(arguments), input);
    }

    TempFolder folder;
};

inline std::vector<StateLine> states_in(const std::string& output) {
    std::vector<StateLine> states;
    std::istringstream lines(output);
    for (std::string line; std::getline(lines, line) && !lines.eof();) {
        states.push_back(parse_state_line(line));
    }
    return states;
}

inline void expect_failure(const Outcome& outcome, int exit_code, const std::string& cause) {
    EXPECT_EQ(outcome.exit_code, exit_code);
    EXPECT_THAT(outcome.errors, testing::HasSubstr(cause));
    EXPECT_THAT(outcome.errors, testing::EndsWith("\n"));
    EXPECT_EQ(std::ranges::count(outcome.errors, '\n'), 1) << outcome.errors;
}

}  // namespace snake::desktop
