// `--log`, standard output and standard error as pipes whose readers misbehave.

#include <algorithm>
#include <array>
#include <csignal>
#include <cstdint>
#include <deque>
#include <fstream>
#include <sstream>
#include <thread>
#include <utility>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/terminal.hpp"
#include "desktop/camera.hpp"
#include "desktop/desktop.hpp"
#include "desktop/wait.hpp"
#include "network/machine.hpp"

namespace snake::desktop {
namespace {

/// A named pipe, and its reading end while that is open.
class NamedPipe {
public:
    explicit NamedPipe(std::filesystem::path where) : path(std::move(where)) {
        EXPECT_EQ(mkfifo(path.c_str(), S_IRUSR | S_IWUSR), 0);
    }
    ~NamedPipe() { quit(); }
    NamedPipe(const NamedPipe&) = delete;
    NamedPipe& operator=(const NamedPipe&) = delete;

    void open() { reader_ = ::open(path.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC); }
    void quit() { close(std::exchange(reader_, -1)); }

    /// Opens it, and leaves no room in it.
    void clog() {
        open();
        const int writer = ::open(path.c_str(), O_WRONLY | O_NONBLOCK | O_CLOEXEC);
        while (write(writer, "\n", 1) == 1) {
        }
        close(writer);
    }

    /// Takes what is there, up to `most` bytes.
    void read(std::size_t most = std::string::npos) {
        std::array<char, 4096> piece{};
        for (ssize_t size = 0;
             most > 0 && (size = ::read(reader_, piece.data(), std::min(most, piece.size()))) > 0;
             most -= size) {
            text.append(piece.data(), size);
        }
    }

    int read_until_exit_of(Process& writer) {
        const auto code = wait_for("the writer to end", [&] {
            read();
            return writer.exit_code();
        });
        read();
        return code.value();
    }

    std::filesystem::path path;
    std::string text;

private:
    int reader_ = -1;
};

std::string text_of(const std::filesystem::path& file) {
    std::ostringstream text;
    text << std::ifstream(file).rdbuf();
    return text.str();
}

void expect_one_message(const Process& process, const std::string& words) {
    EXPECT_THAT(process.errors(),
                testing::MatchesRegex("snake: --log: [^\n]*" + words + "[^\n]*\n"));
}

constexpr std::uintmax_t more_than_a_pipe = 300'000;

/// Food makes the lines long. Each is longer than a pipe takes in one piece.
enum Lines { overfill_a_pipe = 1000, overfill_the_buffer = 6000 };

class PipedLog : public Terminal {
protected:
    /// `redirection` is in the shell's words.
    Process& start(const Arguments& arguments, const std::string& redirection = "") {
        Command started = command(arguments);
        started.arguments.insert(started.arguments.begin(),
                                 {"sh", "-c", "exec \"$@\" " + redirection, "sh"});
        return processes_.emplace_back(machine_.inside(started));
    }

    Process& serve(const std::string& log, int seconds, Lines lines = overfill_a_pipe,
                   const std::string& redirection = "") {
        Arguments arguments{"--board",   "120x120", "--food", std::to_string(lines),
                            "--step-ms", "20"};
        arguments.insert(arguments.begin(),
                         {"serve", "--bind", "127.0.0.1", "--players", "1", "--bot", "easy",
                          "--match", "race", "--seconds", std::to_string(seconds), "--log", log});
        return start(arguments, redirection);
    }

    Process& join(const std::string& log, const std::string& redirection = "") {
        return start({"join", "127.0.0.1", "--bot", "easy", "--headless", "--log", log},
                     redirection);
    }

    void wait_for_file_to_reach(std::uintmax_t bytes) const {
        wait_for("the match to go on", [&] {
            std::error_code missing;
            return file_size(file, missing) >= bytes && !missing;
        });
    }

    NamedPipe pipe{folder.path() / "pipe"};
    std::filesystem::path file = folder.path() / "file";

private:
    network::Machine machine_;
    std::deque<Process> processes_;
};

TEST_F(PipedLog, AReaderThatComesAfterTheMatchAndIsSlowGetsEveryLine) {
    Process& server = serve(pipe.path, 1);
    ASSERT_EQ(join(file).wait(), 0);
    pipe.open();
    // For longer than the server waits for a reader that has stopped, and too little to make room.
    for (int sip = 0; sip < 30; ++sip) {
        pipe.read(100);
        std::this_thread::sleep_for(std::chrono::milliseconds(100));
    }
    EXPECT_EQ(pipe.read_until_exit_of(server), 0);
    EXPECT_EQ(server.errors(), "");
    EXPECT_EQ(std::ranges::count(pipe.text, '\n'), 51);
    EXPECT_TRUE(pipe.text == text_of(file));
}

TEST_F(PipedLog, APipeThatNobodyOpensHoldsUpNeitherTheMatchNorTheExit) {
    NamedPipe other(folder.path() / "other");
    Process& server = serve(pipe.path, 1);
    Process& bot = join(other.path);
    for (Process* process : {&bot, &server}) {
        EXPECT_EQ(process->wait(), 0);
        expect_one_message(*process, "lacks the last 51 lines");
    }
}

TEST_F(PipedLog, AServerWhoseReaderHasStoppedEndsOnASignalAndLeavesWholeLines) {
    pipe.open();
    Process& server = serve(pipe.path, 600);
    join(file);
    wait_for_file_to_reach(more_than_a_pipe);
    server.signal(SIGTERM);
    EXPECT_EQ(server.wait(), 0);
    expect_one_message(server, "nothing reads");
    pipe.read();
    EXPECT_TRUE(pipe.text.ends_with('\n'));
    EXPECT_TRUE(text_of(file).starts_with(pipe.text));
}

TEST_F(PipedLog, AReaderThatQuitsEndsOnlyTheLog) {
    pipe.open();
    Process& server = serve(pipe.path, 2);
    Process& bot = join(file);
    wait_for("a line", [this] {
        pipe.read();
        return !pipe.text.empty();
    });
    pipe.quit();
    EXPECT_EQ(bot.wait(), 0);
    EXPECT_EQ(server.wait(), 0);
    expect_one_message(server, "Broken pipe");
}

TEST_F(PipedLog, AFullBufferLeavesOneGapAndTheLineAfterItHasTheWalls) {
    pipe.open();
    Process& server = serve(pipe.path, 600, overfill_the_buffer);
    join(file);
    for (std::uintmax_t megabytes = 1; megabytes <= 16; ++megabytes) {
        wait_for_file_to_reach(megabytes << 20U);
    }
    wait_for("the message", [&] { return !server.errors().empty(); });
    std::size_t walls = std::string::npos;
    wait_for("the log to go on", [&] {
        pipe.read();
        walls = pipe.text.find(R"("walls")", 16 << 20);
        return walls != std::string::npos;
    });
    server.signal(SIGTERM);
    EXPECT_EQ(pipe.read_until_exit_of(server), 0);
    expect_one_message(server, "16 MB");

    const std::size_t gap = pipe.text.rfind('\n', walls) + 1;
    EXPECT_LT(gap, 17 << 20);
    const auto step_at = [this](std::size_t line) {
        return std::stoi(pipe.text.substr(pipe.text.find(':', line) + 1, 10));
    };
    int step = 0;
    for (std::size_t line = 0; line < gap; line = pipe.text.find('\n', line) + 1) {
        ASSERT_EQ(step_at(line), step++);
    }
    EXPECT_GT(step_at(gap), step);
}

TEST_F(PipedLog, FullStandardStreamsHoldUpNeitherTheMatchNorASignal) {
    pipe.clog();
    Process& server = serve("/dev/stdout", 600, overfill_a_pipe, ">pipe 2>&1");
    Process& bot = join(file, ">pipe 2>&1");
    wait_for_file_to_reach(more_than_a_pipe);
    bot.signal(SIGTERM);
    EXPECT_EQ(bot.wait(), 1);
    server.signal(SIGTERM);
    EXPECT_EQ(server.wait(), 0);
}

TEST_F(PipedLog, AServersFirstLineWaitsForItsReader) {
    pipe.clog();
    serve(file, 600, overfill_a_pipe, ">pipe");
    join("/dev/null");
    wait_for_file_to_reach(more_than_a_pipe);
    wait_for("the line", [this] {
        pipe.read();
        return pipe.text.ends_with("\nListening on 127.0.0.1:47653\n");
    });
}

TEST_F(PipedLog, TheWindowPlaysARoundToItsEndAndEndsOnASignal) {
    pipe.clog();
    const Desktop screen;
    const std::string data = folder.path() / "data";
    Process game(screen.host(game_command({"--board", "8x8", "--edges", "walls", "--food", "50",
                                           "--log", pipe.path, "--data-dir", data})));
    AppWindow window(screen, game);
    Camera(window).wait_for_content();
    screen.press(Key::space);
    wait_for(
        "the round's score",
        [&] {
            return !snake({"scores", "--data-dir", data}).output.empty();
        },
        std::chrono::milliseconds(100));
    game.signal(SIGTERM);
    EXPECT_EQ(game.wait(), 0);
    expect_one_message(game, "nothing reads");
}

}  // namespace
}  // namespace snake::desktop
