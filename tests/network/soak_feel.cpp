#include <algorithm>
#include <deque>
#include <iostream>
#include <map>
#include <random>

#include <fmt/format.h>

#include "desktop/wait.hpp"
#include "net/client/client.hpp"
#include "network/relay.hpp"
#include "network/session.hpp"
#include "network/soak.hpp"
#include "platform/system.hpp"

namespace snake::network {
namespace {

constexpr int feel_seconds = 20;
constexpr int feel_servers = 4;
constexpr int classic_step_ms = 100;
constexpr std::chrono::microseconds frame{16'667};
constexpr double least_share_on_cell = 0.99;
constexpr double most_bytes_a_second = 5000;

struct Tally {
    int turns = 0;
    int on_their_cell = 0;
};

/// Plays as a person does: it sees a frame at a time, and presses at any moment within a step.
class Hand {
public:
    Hand(std::uint16_t port, int number)
        : client_({{"127.0.0.1", port}, fmt::format("Hand {}", number), ""}), random_(number) {}

    /// Returns false once the match has ended.
    bool play_a_frame(Tally& tally) {
        const net::ClientEvents out = client_.update(read_clock());
        if (const auto& error = client_.error()) {
            throw net::Error(*error);
        }
        if (!client_.lobby().members.empty() && !std::exchange(said_ready_, true)) {
            client_.set_ready(true);
        }
        if (const auto view = client_.view(); view && view->first_seat()) {
            for (const net::ClientEvents::Step& step : out.confirmed) {
                judge(step.state.steps, step.state.snakes[*view->first_seat()], tally);
            }
            press_now_and_then(*view);
        }
        ended_ = ended_ || out.finished;
        return !ended_;
    }

private:
    struct Press {
        Cell head;
        Direction way{};
    };

    void press_now_and_then(const net::ClientView& view) {
        const std::int64_t steps = view.state.steps;
        const int seat = view.first_seat().value();
        const Snake& snake = view.state.snakes[seat];
        if (view.state.phase != Phase::playing || !snake.alive || view.next_turns[seat] ||
            presses_.contains(steps) || !std::bernoulli_distribution(0.08)(random_)) {
            return;
        }
        // A staircase, on which it cannot bite itself.
        const Press press{snake.head(),
                          snake.heading == Direction::up ? Direction::right : Direction::up};
        if (client_.press(seat, press.way)) {
            presses_.emplace(steps, press);
        }
    }

    /// A press does not count if the snake was dead by then, or had not yet set off.
    void judge(std::int64_t steps, const Snake& snake, Tally& tally) {
        const auto press = presses_.find(steps - 1);
        if (press != presses_.end() && before_.alive && snake.gait != Gait::waited) {
            ++tally.turns;
            if (before_.head() == press->second.head && snake.heading == press->second.way) {
                ++tally.on_their_cell;
            }
        }
        before_ = snake;
    }

    net::Client client_;
    std::mt19937 random_;
    std::map<std::int64_t, Press> presses_;  ///< By the steps that the player had seen.
    Snake before_;
    bool said_ready_ = false;
    bool ended_ = false;
};

/// Of the client with the most, both ways together. The lobby's bytes count towards the match.
double bytes_a_second(const std::deque<Relay>& relays) {
    std::size_t most = 0;
    for (const Relay& relay : relays) {
        for (const Traffic& traffic : relay.traffic()) {
            most = std::max(most, traffic.bytes_up + traffic.bytes_down);
        }
    }
    return static_cast<double>(most) / feel_seconds;
}

}  // namespace

void measure_feel() {
    std::deque<Server> servers;
    std::deque<Relay> relays;
    std::deque<Hand> hands;
    for (int table = 0; table < feel_servers; ++table) {
        Server& server = servers.emplace_back(race(max_seats, feel_seconds, classic_step_ms));
        const Relay& relay = relays.emplace_back(server.port(), rough);
        for (int seat = 0; seat < max_seats; ++seat) {
            hands.emplace_back(relay.port(), static_cast<int>(hands.size()));
        }
    }

    Tally tally;
    const auto deadline = desktop::Clock::now() + std::chrono::seconds(3 * feel_seconds);
    for (bool playing = true; playing;) {
        const auto next_frame = desktop::Clock::now() + frame;
        playing = false;
        for (Hand& hand : hands) {
            playing = hand.play_a_frame(tally) || playing;
        }
        if (next_frame > deadline) {
            throw std::runtime_error("the matches did not end");
        }
        std::this_thread::sleep_until(next_frame);
    }

    const double share = static_cast<double>(tally.on_their_cell) / std::max(tally.turns, 1);
    const double bytes = bytes_a_second(relays);
    std::cout << fmt::format("Turns on their cell: {} of {} ({:.2f}%).\n", tally.on_their_cell,
                             tally.turns, 100 * share)
              << fmt::format("The busiest client: {:.0f} bytes a second.\n", bytes) << std::flush;
    if (share < least_share_on_cell || bytes >= most_bytes_a_second) {
        throw std::runtime_error(fmt::format("the aims are {}% of turns and under {} bytes",
                                             100 * least_share_on_cell, most_bytes_a_second));
    }
}

}  // namespace snake::network
