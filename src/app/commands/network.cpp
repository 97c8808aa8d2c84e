#include <atomic>
#include <chrono>
#include <csignal>
#include <memory>
#include <thread>
#include <utility>

#include <fmt/format.h>

#include "app/commands/commands.hpp"
#include "app/log.hpp"
#include "bots/bot.hpp"
#include "formats/input_error.hpp"
#include "platform/system.hpp"
#include "programs/program.hpp"
#include "screens/online/ticket_keeper.hpp"
#include "storage/files.hpp"

// `snake serve` and `snake join --headless`.

namespace snake::app {
namespace {

/// While it lives, SIGINT, SIGTERM and SIGHUP only ask the program to stop, so that it can say
/// goodbye.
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
#ifdef SIGHUP
        if (std::signal(SIGHUP, handler) == SIG_IGN) {
            std::signal(SIGHUP, SIG_IGN);  // As under nohup.
        }
#endif
    }
};

/// Half of the shortest step.
constexpr std::chrono::milliseconds between_updates{min_step_ms / 2};

/// Does for a computer snake what a player does at the keys.
class BotPlayer {
public:
    BotPlayer(net::Client& client, formats::BotKind kind, bots::ProgramBots programs)
        : client_(client), kind_(kind), programs_(std::move(programs)) {}

    void update(Time now) {
        const auto view = client_.view();
        if (view && view->first_seat()) {
            play(*view, *view->first_seat());
        }
        // To be ready during a match would ask for a rematch, which it will not stay for.
        declare_ready(!view || has_ended(view->state.phase), now);
    }

    /// A program may still owe an answer, and then cannot be told at once.
    void show_ending() {
        const auto view = client_.view();
        if (!view || !view->first_seat() || !bot_ || !has_ended(view->state.phase)) {
            return;
        }
        const Time deadline = read_clock() + programs::default_answer_limit;
        do {
            std::this_thread::sleep_for(between_updates);
            bot_->show(view->state, *view->first_seat());
        } while (bot_->is_thinking() && read_clock() < deadline);
    }

private:
    void play(const net::ClientView& view, int seat) {
        const State& state = view.state;
        // A match starts anew when a latecomer is seated.
        if (!bot_ || view.setup != setup_) {
            bot_ = kind_ == formats::BotKind::program ? programs_(0) : bots::make_bot(kind_);
            setup_ = view.setup;
            seen_at_.reset();
            unanswered_.reset();
        }
        if (std::exchange(seen_at_, state.steps) != state.steps) {
            if (unanswered_) {
                bot_->steer(*unanswered_, seat);  // Too late to be used, but it is counted.
            }
            const bool can_steer = state.snakes[seat].alive && !has_ended(state.phase);
            unanswered_ = can_steer ? std::optional(state) : std::nullopt;
        }
        bot_->show(state, seat);
        if (unanswered_ && !bot_->is_thinking()) {
            client_.press(seat, bot_->steer(state, seat));
            unanswered_.reset();
        }
    }

    void declare_ready(bool ready, Time now) {
        const net::Member* own = client_.self();
        if (own != nullptr && own->ready != ready && now >= may_declare_at_) {
            client_.set_ready(ready);
            may_declare_at_ = now + std::chrono::milliseconds(500);
        }
    }

    net::Client& client_;
    formats::BotKind kind_;
    bots::ProgramBots programs_;
    std::unique_ptr<bots::Bot> bot_;
    Setup setup_;  ///< Of the match that `bot_` plays.
    std::optional<std::int64_t> seen_at_;
    std::optional<State> unanswered_;
    Time may_declare_at_;
};

void tell_of(const net::Forwarding& forwarding, const net::Hosting& hosting, std::ostream& output) {
    if (forwarding.outcome == net::Forwarding::Outcome::open) {
        print_or_leave(output, StandardStream::output,
                       "Invitation: " + net::write_invitation(hosting.invitation().value()));
    } else if (forwarding.outcome != net::Forwarding::Outcome::asking) {
        report(net::explain(forwarding, hosting.port()));
    }
}

void keep_ticket(screens::TicketKeeper& ticket, const net::Client& client) {
    try {
        ticket.update(client, platform::date_now());
    } catch (const formats::InputError& error) {
        report(fmt::format("the seat will not outlast this program: {}", error.what()));
    }
}

/// Returns whether the match has ended.
bool play_until_stopped(net::Client& client, BotPlayer player, StateLog& log,
                        screens::TicketKeeper& ticket) {
    const StopSignal stop;
    bool was_cut_off = false;
    while (!stop.received()) {
        const Time now = read_clock();
        const net::ClientEvents latest = client.update(now);
        for (const net::ClientEvents::Step& step : latest.confirmed) {
            log.write(step.state, step.opens_round);
        }
        if (latest.finished || client.error()) {
            player.show_ending();
            return latest.finished.has_value();
        }
        // A break that mends at the first try is not worth a word.
        const auto left = client.time_left_to_return();
        const bool is_cut_off = left && *left < net::time_to_return - std::chrono::seconds(2);
        if (!std::exchange(was_cut_off, is_cut_off) && is_cut_off) {
            report(
                fmt::format("the host has gone, or the connection was lost; trying for {} s more",
                            std::chrono::ceil<std::chrono::seconds>(*left).count()));
        }
        keep_ticket(ticket, client);
        player.update(now);
        std::this_thread::sleep_for(between_updates);
    }
    return false;
}

}  // namespace

void serve(const ServeCommand& command, std::ostream& output) {
    StateLog log(command.log, report);
    net::ServerOptions options = command.server;
    options.on_step = [&log](const State& state, bool opens) { log.write(state, opens); };

    const StopSignal stop;  // It ends before the log, so a second signal ends a wait for a reader.
    net::Hosting hosting(std::move(options));
    print_or_leave(output, StandardStream::output,
                   "Listening on " + net::to_string({command.server.bind.host, hosting.port()}));
    if (command.forwards) {
        hosting.invite_from_outside();
    }
    std::optional<net::Forwarding> told;
    while ((command.stays || !hosting.is_deserted()) && !stop.received()) {
        if (const auto latest = hosting.forwarding(); std::exchange(told, latest) != latest) {
            tell_of(*latest, hosting, output);
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(50));
    }
}

void join_as_bot(const JoinAsBotCommand& command) {
    programs::Programs programs(command.programs, std::nullopt, report);
    StateLog log(command.log, report);
    screens::TicketKeeper ticket(
        storage::tickets_folder(command.data_dir ? *command.data_dir : storage::player_folder()),
        command.client);
    net::Client client(ticket.with_token(command.client, platform::date_now()));
    const bool has_ended =
        play_until_stopped(client, {client, command.bot, programs.bots()}, log, ticket);
    if (has_ended || !screens::TicketKeeper::may_return(client)) {
        ticket.discard(platform::date_now());
    }
    if (has_ended) {
        return;
    }
    if (const auto& error = client.error()) {
        throw net::Error(*error);
    }
    throw std::runtime_error("stopped before the match had ended");
}

}  // namespace snake::app
