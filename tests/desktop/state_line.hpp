#pragma once

#include <array>
#include <filesystem>
#include <fstream>
#include <optional>
#include <string>
#include <vector>

namespace snake::desktop {

using Position = std::array<int, 2>;

/// A state line of a round with one snake, read as a player's script would: with no game code.
struct StateLine {
    std::string text;
    int step = 0;
    std::string phase;
    Position board{};
    std::vector<Position> food;
    std::vector<Position> body;
    std::string heading;
    bool alive = false;
    int score = 0;

    Position head() const { return body.at(0); }
};

StateLine parse_state_line(const std::string& text);

/// Follows a `--log` file as it grows. The file need not exist yet.
class LogReader {
public:
    explicit LogReader(std::filesystem::path path) : path_(std::move(path)) {}

    /// The next whole line, if it has been written.
    std::optional<StateLine> next();

private:
    std::filesystem::path path_;
    std::ifstream file_;
    std::string unfinished_;
};

}  // namespace snake::desktop
