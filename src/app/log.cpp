#include "app/log.hpp"

#include <chrono>
#include <cstddef>
#include <iostream>
#include <utility>

#include <fmt/format.h>

#include "formats/input_error.hpp"
#include "formats/state_line.hpp"
#include "formats/text.hpp"

namespace snake::app {
namespace {

constexpr std::size_t log_buffer_megabytes = 16;
constexpr std::chrono::seconds patience_at_exit{2};
constexpr std::chrono::milliseconds patience_for_a_message{200};

}  // namespace

void print_or_leave(std::ostream& stream, StandardStream standard, std::string line) {
    line += '\n';
    if (auto file = std::make_shared<OutputFile>(standard); file->can_stall()) {
        LineWriter writer(std::move(file));
        writer.post(std::move(line));
        writer.drain(patience_for_a_message);
    } else {
        stream << line << std::flush;
    }
}

void report(std::string_view problem) {
    print_or_leave(std::cerr, StandardStream::error, "snake: " + formats::one_line(problem));
}

StateLog::StateLog(const std::optional<std::filesystem::path>& path,
                   std::function<void(std::string)> report)
    : report_(std::move(report)) {
    if (!path) {
        return;
    }
    path_ = *path;
    try {
        if (auto file = std::make_shared<OutputFile>(path_); file->can_stall()) {
            writer_.emplace(std::move(file));
        } else {
            plain_file_ = std::move(file);
        }
    } catch (const std::system_error& error) {
        throw formats::InputError(failure(error.code()));
    }
}

StateLog::~StateLog() {
    if (!writer_) {
        return;
    }
    const std::size_t lost = writer_->drain(patience_at_exit) ? 0 : writer_->abandon();
    if (const std::error_code error = writer_->error()) {
        report_once(failure(error));
    } else if (lost > 0) {
        report_once(fmt::format("--log: nothing reads \"{}\", so it lacks the last {}",
                                formats::to_utf8(path_),
                                lost == 1 ? "line" : fmt::format("{} lines", lost)));
    }
}

void StateLog::write(const State& state, bool opens_round) {
    if (plain_file_) {
        write_at_once(state, opens_round);
    } else if (writer_) {
        write_later(state, opens_round);
    }
}

void StateLog::write_at_once(const State& state, bool opens_round) {
    if (!std::exchange(started_, true)) {
        std::error_code not_a_plain_file;
        std::filesystem::resize_file(path_, 0, not_a_plain_file);
    }
    if (const auto error = plain_file_->write(formats::state_line(state, opens_round) + '\n')) {
        report_once(failure(error));
        plain_file_.reset();
    }
}

void StateLog::write_later(const State& state, bool opens_round) {
    if (const std::error_code error = writer_->error()) {
        report_once(failure(error));
        writer_.reset();
        return;
    }
    const std::size_t waiting = writer_->waiting_bytes();
    if (waiting >= log_buffer_megabytes << 20U || (in_gap_ && waiting > 0)) {
        if (!std::exchange(in_gap_, true)) {
            report_once(
                fmt::format("--log: the reader of \"{}\" is {} MB behind; lines are left out until "
                            "it catches up",
                            formats::to_utf8(path_), log_buffer_megabytes));
        }
        return;
    }
    // The walls may have changed during a gap.
    const bool with_walls = std::exchange(in_gap_, false) || opens_round;
    writer_->post(formats::state_line(state, with_walls) + '\n');
}

void StateLog::report_once(std::string problem) {
    if (!std::exchange(reported_, true)) {
        report_(std::move(problem));
    }
}

std::string StateLog::failure(std::error_code cause) const {
    return fmt::format("--log: cannot write \"{}\": {}", formats::to_utf8(path_), cause.message());
}

}  // namespace snake::app
