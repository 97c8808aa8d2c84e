#include "desktop/process.hpp"

#include <array>
#include <csignal>
#include <system_error>

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "desktop/wait.hpp"

namespace snake::desktop {
namespace {

using namespace std::chrono_literals;

int checked(int result, const char* call) {
    if (result < 0) {
        throw std::system_error(errno, std::generic_category(), call);
    }
    return result;
}

std::string contents(std::FILE* file) {
    std::string text(std::filesystem::file_size("/proc/self/fd/" + std::to_string(fileno(file))),
                     0);
    text.resize(
        checked(static_cast<int>(pread(fileno(file), text.data(), text.size(), 0)), "pread"));
    return text;
}

[[noreturn]] void become(Command command) {
    for (const auto& [name, value] : command.environment) {
        if (value) {
            setenv(name.c_str(), value->c_str(), 1);
        } else {
            unsetenv(name.c_str());
        }
    }
    std::vector<char*> arguments;
    arguments.reserve(command.arguments.size() + 1);
    for (std::string& argument : command.arguments) {
        arguments.push_back(argument.data());
    }
    arguments.push_back(nullptr);
    if (chdir(command.folder.c_str()) == 0) {
        execvp(arguments.front(), arguments.data());
    }
    std::perror(arguments.front());
    _exit(127);
}

}  // namespace

Process::File Process::adopt(int descriptor, const char* mode) {
    return File(fdopen(checked(descriptor, "open"), mode));
}

// Output goes to files in memory: unlike a pipe, they never fill up and block the child.
Process::Process(const Command& command)
    : name_(command.arguments.at(0)),
      output_(adopt(memfd_create("output", MFD_CLOEXEC), "a")),
      errors_(adopt(memfd_create("errors", MFD_CLOEXEC), "a")) {
    std::array<int, 2> ends{};
    checked(pipe2(ends.data(), O_CLOEXEC), "pipe");
    child_input_ = adopt(ends[0], "r");
    input_ = adopt(ends[1], "w");

    const pid_t parent = getpid();
    id_ = checked(fork(), "fork");
    if (id_ == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        if (getppid() != parent) {
            _exit(1);
        }
        dup2(fileno(child_input_.get()), STDIN_FILENO);
        dup2(fileno(output_.get()), STDOUT_FILENO);
        dup2(fileno(errors_.get()), STDERR_FILENO);
        become(command);
    }
}

Process::~Process() {
    // Asking first lets a server remove its socket.
    signal(SIGTERM);
    const auto deadline = Clock::now() + 2s;
    while (!exit_code() && Clock::now() < deadline) {
        std::this_thread::sleep_for(2ms);
    }
    if (!exit_code()) {
        signal(SIGKILL);
        waitpid(id_, nullptr, 0);
    }
}

void Process::signal(int number) const {
    if (!exit_code_) {
        kill(id_, number);
    }
}

void Process::write(std::string_view input) {
    if (!input.empty()) {
        std::fwrite(input.data(), 1, input.size(), input_.get());
        checked(std::fflush(input_.get()), "write");
    }
}

std::string Process::output() const {
    return contents(output_.get());
}

std::string Process::errors() const {
    return contents(errors_.get());
}

std::string Process::first_line() {
    wait_for(name_ + " to start", [this] {
        require_running();
        return output().find('\n') != std::string::npos;
    });
    const std::string text = output();
    return text.substr(0, text.find('\n'));
}

std::optional<int> Process::exit_code() {
    int status = 0;
    if (!exit_code_ && waitpid(id_, &status, WNOHANG) == id_) {
        exit_code_ = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    }
    return exit_code_;
}

int Process::wait() {
    return wait_for(name_ + " to end", [this] { return exit_code(); }).value_or(-1);
}

void Process::require_running() {
    if (const auto code = exit_code()) {
        throw std::runtime_error(name_ + " ended with " + std::to_string(*code) + ":\n" + errors());
    }
}

Outcome run(const Command& command, std::string_view input) {
    Process process(command);
    process.write(input);
    process.close_input();
    const int exit_code = process.wait();
    return {exit_code, process.output(), process.errors()};
}

}  // namespace snake::desktop
