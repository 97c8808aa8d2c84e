#include "desktop/game_command.hpp"

#include <cstdlib>
#include <iomanip>
#include <sstream>

namespace snake::desktop {

Command game_command(const Arguments& arguments) {
    Command command;
    const char* chosen = std::getenv("SNAKE_COMMAND");
    std::istringstream words(chosen != nullptr ? chosen : "");
    for (std::string word; words >> std::quoted(word);) {
        command.arguments.push_back(word);
    }
    if (command.arguments.empty()) {
        command.arguments = {SNAKE_PROGRAM};
    }
    command.arguments.insert(command.arguments.end(), arguments.begin(), arguments.end());
    command.environment["LSAN_OPTIONS"] =
        "print_suppressions=0:suppressions='" SNAKE_LEAK_SUPPRESSIONS "'";
    return command;
}

}  // namespace snake::desktop
