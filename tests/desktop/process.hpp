#pragma once

#include <cstdio>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <sys/types.h>

namespace snake::desktop {

using Arguments = std::vector<std::string>;

/// Changes to the inherited environment; no value removes the variable.
using Environment = std::map<std::string, std::optional<std::string>>;

struct Command {
    Arguments arguments;
    Environment environment;
    std::filesystem::path folder = ".";
};

/// A child process that outlives neither this object nor, after a crash, this program.
class Process {
public:
    explicit Process(const Command& command);
    ~Process();
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;

    pid_t id() const { return id_; }
    void signal(int number) const;

    /// Blocks beyond what a pipe holds, until the child reads.
    void write(std::string_view input);
    void close_input() { input_.reset(); }

    /// All that the child has written so far.
    std::string output() const;
    std::string errors() const;

    /// Waits for the first line of output, in which a server announces itself.
    std::string first_line();

    /// Empty while the child runs; 128 plus the signal's number if one killed it.
    std::optional<int> exit_code();
    int wait();

    /// Throws, quoting the child's errors, if it has ended.
    void require_running();

private:
    struct Close {
        void operator()(std::FILE* file) const { std::fclose(file); }
    };
    using File = std::unique_ptr<std::FILE, Close>;

    static File adopt(int descriptor, const char* mode);

    std::string name_;
    File input_;
    File child_input_;  ///< Kept open here too, so that writing to a dead child raises no SIGPIPE.
    File output_;
    File errors_;
    pid_t id_ = 0;
    std::optional<int> exit_code_;
};

struct Outcome {
    int exit_code = 0;
    std::string output;
    std::string errors;
};

Outcome run(const Command& command, std::string_view input = {});

}  // namespace snake::desktop
