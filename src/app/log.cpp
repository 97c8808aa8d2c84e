#include "app/log.hpp"

#include <cerrno>
#include <csignal>
#include <iostream>
#include <utility>

#include "formats/input_error.hpp"
#include "formats/state_line.hpp"
#include "formats/text.hpp"

namespace snake::app {

void report(std::string_view problem) {
    std::cerr << "snake: " + formats::one_line(problem) + '\n';
}

StateLog::StateLog(const std::optional<std::filesystem::path>& path,
                   std::function<void(std::string)> report)
    : report_(std::move(report)) {
    if (path) {
#ifdef SIGPIPE
        std::signal(SIGPIPE, SIG_IGN);  // A reader that quits must not take the game with it.
#endif
        path_ = *path;
        file_.open(path_, std::ios::binary | std::ios::app);
        if (!file_) {
            throw formats::InputError(failure());
        }
    }
}

void StateLog::write(const State& state, bool opens_round) {
    if (file_.is_open() && !std::exchange(started_, true)) {
        std::error_code not_a_plain_file;
        std::filesystem::resize_file(path_, 0, not_a_plain_file);
    }
    if (file_.is_open() && !(file_ << formats::state_line(state, opens_round) + '\n'
                                   << std::flush)) {
        report_(failure());
        file_.close();
    }
}

std::string StateLog::failure() const {
    const std::string cause = std::generic_category().message(errno);
    return "--log: cannot write \"" + formats::to_utf8(path_) + "\": " + cause;
}

}  // namespace snake::app
