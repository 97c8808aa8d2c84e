#include "app/commands/join_as_bot.hpp"

#include <algorithm>
#include <thread>
#include <utility>

#include "app/commands/stop_request.hpp"
#include "app/report.hpp"
#include "app/state_log.hpp"
#include "platform/clock.hpp"

namespace snake::app {
namespace {

/// Half of the shortest step.
constexpr std::chrono::milliseconds between_updates{min_step_ms / 2};

/// Does for a computer snake what a player does at the keys.
class BotPlayer {
public:
    BotPlayer(net::Client& client, formats::BotKind kind)
        : client_(client), bot_(bots::make_bot(kind)) {}

    void update(Time now) {
        const auto sight = client_.sight();
        const bool running = sight && !has_ended(sight->state.phase);
        if (running && sight->seat) {
            steer(sight->state, *sight->seat);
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
    Time may_declare_at_{};
};

}  // namespace

void join_as_bot(const JoinAsBotCommand& command) {
    StateLog log(command.log, report);
    const StopRequest stop;
    net::Client client(command.client);
    BotPlayer player(client, command.bot);
    while (!stop.has_come()) {
        const Time now = platform::clock_now();
        const net::News news = client.update(now);
        for (const net::News::Step& step : news.confirmed) {
            log.write(step.state, step.opens_round);
        }
        if (news.finished) {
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
