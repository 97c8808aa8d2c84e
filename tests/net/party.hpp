#pragma once

#include <deque>
#include <functional>

#include "net/client/client.hpp"
#include "net/client/keep_alive.hpp"
#include "net/fake_network.hpp"
#include "net/secure/secure_transport.hpp"
#include "net/server/server.hpp"

namespace snake::net {

using namespace std::chrono_literals;

/// A client that is updated sixty times a second, and what it has been told.
struct Guest {
    Guest(const Time& now, FakeEnd& server, std::uint32_t number, Weather weather,
          ClientOptions options)
        : end(now, &server, number, weather),
          secure(end, [&now] { return now; }),
          keep_alive(secure, [&now] { return now; }),
          client(keep_alive, std::move(options)),
          next_frame(now + Millis(number % 16)) {}

    FakeEnd end;
    SecureClient secure;
    KeepAlive keep_alive;
    Client client;
    Time next_frame;
    Time next_tick;
    Duration frame = 16'667us;
    bool is_frozen = false;   ///< The whole process stands still.
    bool is_dragged = false;  ///< Only its frames do.
    std::function<void(const ClientEvents&)> on_frame;
    std::vector<std::uint64_t> log;
    std::vector<Recording> finished;

    ClientView view() const { return client.view().value(); }
    std::optional<int> seat() const { return view().first_seat(); }
    bool press(Direction way) { return client.press(seat().value_or(0), way); }
    bool is_joined() const { return client.link() == Client::Link::joined; }

    std::optional<Failure> failure() const {
        return client.error() ? std::optional(client.error()->failure()) : std::nullopt;
    }

    void run(Time now) {
        if (!is_frozen && !is_dragged && next_frame <= now) {
            update(now);
        }
        if (!is_frozen && next_tick <= now) {
            next_tick = now + KeepAlive::tick_interval;
            keep_alive.tick();
        }
    }

    void update(Time now) {
        next_frame = std::max(next_frame + frame, now);
        const ClientEvents out = client.update(now);
        for (const ClientEvents::Step& each : out.confirmed) {
            log.push_back(hash(each.state));
        }
        if (out.finished) {
            finished.push_back(*out.finished);
        }
        if (on_frame) {
            on_frame(out);
        }
    }
};

/// A score race in which snakes that go straight on never meet.
inline ServerOptions race(int people, int seconds = 10, int step_ms = 100) {
    const Rules rules{.step_ms = step_ms, .versus = Versus::score_race, .seconds = seconds};
    ServerOptions options;
    options.settings = {{rules, 7}, true};
    options.players_needed = people;
    return options;
}

/// Last snake alive, in which snakes that go straight on soon run into a wall.
inline ServerOptions bouts(int people, int to_win) {
    ServerOptions options = race(people);
    options.settings.setup.rules = {
        .board = {20, 16}, .edges = Edges::walls, .versus = Versus::last_alive, .bouts = to_win};
    return options;
}

/// A server and its guests.
class Party {
public:
    explicit Party(ServerOptions options, Weather weather = {})
        : server(transport, logging(std::move(options)), now), weather_(weather) {}

    Time now{1h};
    FakeEnd end{now, nullptr, 0};
    SecureServer transport{end, [this] { return now; }};
    std::vector<std::uint64_t> log;
    Server server;
    std::deque<Guest> guests;

    GameSession& session() { return server.session(); }
    const GameSession& session() const { return server.session(); }
    const ServerMatch& match() const { return *session().match(); }
    std::vector<Member> members() const { return session().roster().members; }

    Guest& invite(ClientOptions options) {
        options.server = {"host"};
        return guests.emplace_back(now, end, guests.size() + 1, weather_, std::move(options));
    }

    /// Waits until the server has answered.
    Guest& join(ClientOptions options) {
        Guest& guest = invite(std::move(options));
        run_until([&] { return guest.is_joined() || guest.failure(); });
        return guest;
    }

    Guest& join(std::string name, std::string password = {}) {
        return join({.name = std::move(name), .password = std::move(password)});
    }

    /// Another launch of that guest's game, which has kept the token and no password.
    Guest& relaunch(const Guest& guest) {
        ClientOptions options = guest.client.options();
        options.password.clear();
        return join(std::move(options));
    }

    /// Brings in people called "0", "1" and so on, and waits for the end of the countdown.
    void start(int people) {
        for (int each = 0; each < people; ++each) {
            join(std::to_string(each));
        }
        make_ready();
        run_until([this] { return session().is_playing() && match().state().steps > 0; });
    }

    void make_ready() {
        for (Guest& guest : guests) {
            guest.client.set_ready(true);
        }
    }

    void finish() {
        run_until([this] { return !session().is_playing(); }, 1h);
        run(1s);
    }

    void run(Duration time) {
        run_until([this, stop = now + time] { return now >= stop; }, time + 1s);
    }

    /// Returns how long it took. Throws if that is too long.
    Duration run_until(const std::function<bool()>& holds, Duration longest = 20s) {
        const Time begun = now;
        while (!holds()) {
            if (now - begun > longest) {
                throw std::runtime_error("what the test waited for did not happen");
            }
            now += 2ms;
            server.update(now);
            for (Guest& guest : guests) {
                guest.run(now);
            }
        }
        return now - begun;
    }

private:
    ServerOptions logging(ServerOptions options) {
        options.on_step = [this](const State& state, bool) { log.push_back(hash(state)); };
        return options;
    }

    Weather weather_;
};

}  // namespace snake::net
