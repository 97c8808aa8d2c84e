#include <algorithm>
#include <atomic>
#include <chrono>
#include <csignal>
#include <memory>
#include <thread>
#include <utility>

#include "app/commands/commands.hpp"
#include "app/log.hpp"
#include "bots/bot.hpp"
#include "platform/system.hpp"

// `snake serve` and `snake join --headless`.

namespace snake::app {
namespace {

/// While it lives, SIGINT and SIGTERM only ask the program to stop, so that it can say goodbye.
class StopSignal {
public:
    StopSignal() {
        handle_with([](int) { flag() = true; });
    }
    ~StopSignal() { handle_with(SIG_DFL); }

    StopSignal(const StopSignal&) = delete;
    StopSignal& operator=(const StopSignal&) = delete;

    bool received() const { return flag(); }

private:
    // A signal's handler can reach nothing but a static.
    static std::atomic<bool>& flag() {
        static constinit std::atomic<bool> raised = false;
        return raised;
    }

    static void handle_with(void (*handler)(int)) {
        std::signal(SIGINT, handler);
        std::signal(SIGTERM, handler);
    }
};

/// Half of the shortest step.
constexpr std::chrono::milliseconds between_updates{min_step_ms / 2};

/// Does for a computer snake what a player does at the keys.
class BotPlayer {
public:
    BotPlayer(net::Client& client, formats::BotKind kind)
        : client_(client), bot_(bots::make_bot(kind)) {}

    void update(Time now) {
        const auto view = client_.view();
        const bool running = view && !has_ended(view->state.phase);
        if (running && view->seat) {
            steer(view->state, *view->seat);
        }
        // To be ready during a match would ask for a rematch, which it will not stay for.
        declare_ready(!running, now);
    }

private:
    void steer(const State& state, int seat) {
        if (state.snakes[seat].alive && std::exchange(steered_at_, state.steps) != state.steps) {
            client_.press(bot_->steer(state, seat));
        }
    }

    void declare_ready(bool ready, Time now) {
        const auto& members = client_.lobby().members;
        const auto own = std::ranges::find(members, client_.id(), &net::Member::id);
        if (own != members.end() && own->ready != ready && now >= may_declare_at_) {
            client_.set_ready(ready);
            may_declare_at_ = now + std::chrono::milliseconds(500);
        }
    }

    net::Client& client_;
    std::unique_ptr<bots::Bot> bot_;
    std::optional<std::int64_t> steered_at_;
    Time may_declare_at_;
};

}  // namespace

void serve(const ServeCommand& command, std::ostream& output) {
    StateLog log(command.log, report);
    net::ServerOptions options = command.server;
    options.on_step = [&log](const State& state, bool opens) { log.write(state, opens); };

    const StopSignal stop;  // It ends before the log, so a second signal ends a wait for a reader.
    const net::Hosting hosting(std::move(options));
    print_or_leave(output, StandardStream::output,
                   "Listening on " + net::to_string({command.server.bind.host, hosting.port()}));
    while (!hosting.is_deserted() && !stop.received()) {
        std::this_thread::sleep_for(std::chrono::milliseconds(50));
    }
}

void join_as_bot(const JoinAsBotCommand& command) {
    StateLog log(command.log, report);
    const StopSignal stop;
    net::Client client(command.client);
    BotPlayer player(client, command.bot);
    while (!stop.received()) {
        const Time now = platform::clock_now();
        const net::ClientEvents latest = client.update(now);
        for (const net::ClientEvents::Step& step : latest.confirmed) {
            log.write(step.state, step.opens_round);
        }
        if (latest.finished) {
            return;
        }
        if (const auto& error = client.error()) {
            throw net::Error(*error);
        }
        player.update(now);
        std::this_thread::sleep_for(between_updates);
    }
    throw std::runtime_error("stopped before the match had ended");
}

}  // namespace snake::app
