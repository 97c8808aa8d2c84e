#include <algorithm>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "desktop/camera.hpp"
#include "desktop/game_command.hpp"
#include "network/onlooker.hpp"
#include "network/session.hpp"

namespace snake::network {
namespace {

using desktop::Key;

/// The game in its window, on a desktop of its own.
struct Seat {
    explicit Seat(const Arguments& arguments)
        : process(screen.host(desktop::game_command(
              joined(arguments, {"--log", log, "--data-dir", folder.path()})))) {
        camera.wait_for_content();
    }

    void close() {
        window.close();
        EXPECT_EQ(process.wait(), 0) << process.errors();
    }

    desktop::Desktop screen;
    desktop::TempFolder folder;
    std::filesystem::path log = folder.path() / "states.log";
    desktop::Process process;
    desktop::AppWindow window{screen, process};
    desktop::Camera camera{window};
};

std::ptrdiff_t count_matching(const std::filesystem::path& log, const std::string& pattern) {
    return std::ranges::count_if(lines_of(log), testing::Matches(testing::ContainsRegex(pattern)));
}

void wait_for_log(Seat& seat, const std::string& pattern, std::ptrdiff_t count) {
    const auto is_there = [&] {
        seat.process.require_running();
        return count_matching(seat.log, pattern) >= count;
    };
    desktop::wait_for(pattern, is_there, std::chrono::milliseconds(20));
}

/// The lines of the kernel's tables that tell of this process's TCP and UDP sockets.
std::vector<std::string> internet_sockets(const desktop::Process& process) {
    const std::filesystem::path proc = fmt::format("/proc/{}", process.id());
    std::vector<std::string> sockets;
    for (const auto& descriptor : std::filesystem::directory_iterator(proc / "fd")) {
        std::error_code closed_since;
        const std::string target = read_symlink(descriptor, closed_since);
        const std::string_view mark = "socket:[";
        if (!target.starts_with(mark)) {
            continue;
        }
        const std::string inode =
            fmt::format(" {} ", target.substr(mark.size(), target.size() - mark.size() - 1));
        for (const char* table : {"tcp", "tcp6", "udp", "udp6"}) {
            std::ranges::copy_if(lines_of(proc / "net" / table), std::back_inserter(sockets),
                                 testing::Matches(testing::HasSubstr(inode)));
        }
    }
    return sockets;
}

TEST(Windows, APlainLaunchOpensNoSocket) {
    Seat seat({});
    seat.screen.press(Key::space);
    wait_for_log(seat, "playing", 3);
    seat.screen.press(Key::escape);
    wait_for_log(seat, "paused", 1);
    EXPECT_THAT(internet_sockets(seat.process), testing::IsEmpty());
    seat.close();

    Server server({});
    server.port();
    EXPECT_THAT(internet_sockets(server.process()), testing::SizeIs(1)) << "the check is blind";
}

TEST(Windows, TwoGoFromTheLobbyToARematch) {
    const std::string start = R"("step":0,)";
    const std::string end = R"re("phase":"(won|over)")re";
    Server server(race(2, 2, 100));
    Seat ann({"join", on_loopback(server.port()), "--name", "Ann"});
    Seat bo({"join", on_loopback(server.port()), "--name", "Bo"});
    const std::array seats{&ann, &bo};
    {
        Onlooker onlooker(server.port());
        onlooker.wait_for_members(3);
        for (Seat* seat : seats) {
            seat->camera.wait_until_still(std::chrono::milliseconds(300));
            seat->screen.press(Key::enter);
        }
        onlooker.wait_for_members(2, &net::Member::ready);
        EXPECT_THAT(server.log(), testing::IsEmpty());
    }

    wait_for_log(ann, "playing", 1);
    ann.screen.press(Key::up);
    for (Seat* seat : seats) {
        wait_for_log(*seat, end, 1);
        seat->screen.press(Key::p);
    }
    for (Seat* seat : seats) {
        wait_for_log(*seat, end, 2);
    }
    ann.close();
    bo.close();
    server.require_success();

    EXPECT_EQ(count_matching(server.log_path(), start), 2);
    EXPECT_GT(count_matching(server.log_path(), R"("heading":"up")"), 0);
    for (const Seat* seat : seats) {
        EXPECT_TRUE(lines_of(seat->log) == server.log());
    }
}

}  // namespace
}  // namespace snake::network
