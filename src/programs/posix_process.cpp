#ifndef _WIN32

#include <array>
#include <cerrno>
#include <csignal>
#include <system_error>
#include <utility>

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "programs/child_process.hpp"

#ifdef __APPLE__
extern char** environ;
#endif

namespace snake::programs {

class Descriptor {
public:
    /// Moves it clear of the numbers that a child is given, and hides it from other children.
    explicit Descriptor(int opened) : number_(fcntl(opened, F_DUPFD_CLOEXEC, lowest)) {
        ::close(opened);
    }
    ~Descriptor() { close(); }
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;

    int number() const { return number_; }

    void close() {
        if (number_ >= 0) {
            ::close(std::exchange(number_, -1));
        }
    }

private:
    static constexpr int lowest = 10;

    int number_;
};

struct Pipe {
    static Pipe open() {
        std::array<int, 2> ends{};
        if (pipe(ends.data()) != 0) {
            throw std::system_error(errno, std::generic_category());
        }
        return {Descriptor(ends[0]), Descriptor(ends[1])};
    }

    Descriptor reading;
    Descriptor writing;
};

struct ChildProcess::Handles {
    Pipe input = Pipe::open();
    Pipe output = Pipe::open();
    Pipe lifeline = Pipe::open();  ///< Nothing is written to it. The system closes it when we end.
    pid_t group = 0;
};

namespace {

/// Leaves a shell that ends the whole group when the lifeline closes, and then runs the command.
constexpr const char* guarded_start =
    R"(( { read -r _ <&3; kill -s KILL 0; } >/dev/null 2>&1 & ); exec /bin/sh -c "$0" 3<&-)";
constexpr int lifeline_in_child = 3;

bool is_worth_retrying(int error) {
    return error == EAGAIN || error == EINTR;
}

}  // namespace

ChildProcess::ChildProcess(const std::string& command) : handles_(std::make_unique<Handles>()) {
    std::signal(SIGPIPE, SIG_IGN);  // A child that quits must not take the game with it.
    auto& [input, output, lifeline, group] = *handles_;

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, input.reading.number(), STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, output.writing.number(), STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, lifeline.reading.number(), lifeline_in_child);

    sigset_t restored;
    sigemptyset(&restored);
    sigaddset(&restored, SIGPIPE);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigdefault(&attributes, &restored);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);

    std::array<std::string, 4> words{"/bin/sh", "-c", guarded_start, command};
    const std::array<char*, 5> arguments{words[0].data(), words[1].data(), words[2].data(),
                                         words[3].data(), nullptr};
    const int error =
        posix_spawn(&group, arguments[0], &actions, &attributes, arguments.data(), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0) {
        throw std::system_error(error, std::generic_category());
    }

    input.reading.close();
    output.writing.close();
    lifeline.reading.close();
    fcntl(input.writing.number(), F_SETFL, O_NONBLOCK);
    fcntl(output.reading.number(), F_SETFL, O_NONBLOCK);
}

ChildProcess::~ChildProcess() {
    kill(-handles_->group, SIGKILL);
    kill(handles_->group, SIGKILL);  // It may have left its group.
    waitpid(handles_->group, nullptr, 0);
}

std::size_t ChildProcess::write_some(std::string_view bytes) {
    const ssize_t written = write(handles_->input.writing.number(), bytes.data(), bytes.size());
    if (written >= 0) {
        return written;
    }
    return is_worth_retrying(errno) ? 0 : bytes.size();
}

std::optional<std::string> ChildProcess::read_some() {
    std::array<char, most_read_at_once> bytes{};
    const ssize_t size = read(handles_->output.reading.number(), bytes.data(), bytes.size());
    if (size > 0) {
        return std::string(bytes.data(), size);
    }
    return size < 0 && is_worth_retrying(errno) ? std::optional(std::string()) : std::nullopt;
}

void ChildProcess::wait(std::chrono::milliseconds at_most, bool for_room) {
    std::array ends{pollfd{handles_->output.reading.number(), POLLIN},
                    pollfd{handles_->input.writing.number(), POLLOUT}};
    poll(ends.data(), for_room ? 2 : 1, static_cast<int>(at_most.count()));
}

void ChildProcess::close_input() {
    handles_->input.writing.close();
}

}  // namespace snake::programs

#endif
