#include <algorithm>
#include <utility>

#include "levels/challenges.hpp"
#include "screens/board/step_source.hpp"
#include "screens/online/online.hpp"
#include "screens/share/share_menu.hpp"
#include "storage/archive.hpp"

namespace snake::screens {
namespace {

using namespace std::chrono_literals;

/// A match that a server runs. Until the client has seen one, only `update` may be called.
class NetworkSource final : public StepSource {
public:
    NetworkSource(Context& context, net::Client& client, net::Hosting* hosting,
                  std::function<Next()> leave)
        : context_(context), client_(client), hosting_(hosting), leave_(std::move(leave)) {}

    void update(HeldActions /*held*/) override {
        net::ClientEvents latest = client_.update(context_.now);
        for (const auto& step : latest.confirmed) {
            context_.host.log_confirmed(step.state, step.opens_round);
            if (step.opens_round) {
                seating = Seating(players(), context_.seated_pads);
                last_match_.reset();
                revision_played_ = client_.settings_revision();
            }
        }
        if (client_.link() != net::Client::Link::joined) {
            back_since_ = context_.now;
        }
        const auto view = client_.view();
        if (view && !latest.events.empty()) {
            report({std::move(latest.events)});
        }
        if (latest.finished) {
            ended_at_ = context_.now;
            store(std::move(*latest.finished), view.value().first_seat());
        }
    }

    const State& state() const override { return client_.view().value().state; }

    BoardFrame frame() override {
        const ui::Catalogue& text = context_.text;
        const auto view = client_.view().value();
        const bool ended = has_ended(view.state.phase);
        BoardFrame frame{.moment = {view.previous, view.state, view.progress,
                                    ended ? context_.now - ended_at_ : Duration{}},
                         .plates = plates(),
                         .scenery = levels::scenery_of(view.setup)};
        frame.moment.next_turns = view.next_turns;
        if (view.state.phase == Phase::ready) {
            frame.countdown = view.until_start;
        } else if (ended) {
            add_result(frame);
        }
        if (const auto words = reconnecting_words(client_, text)) {
            frame.tag = *words;
        } else if (is_only_watching()) {
            say_when_to_play(frame, view.setup.rules);
        }
        return frame;
    }

    bool is_in_play() const override { return has_running_match(client_); }
    bool has_choices() const override { return client_.view() && !is_in_play(); }
    bool animating() const override { return true; }
    Next menu(std::optional<gfx::Point> /*corner*/) override { return leave_(); }

    std::optional<Next> go_on() override {
        if (is_only_watching() && net::takes_latecomers(state().rules)) {
            client_.set_ready(true);
            return Stay{};
        }
        return is_in_play() ? std::nullopt : std::optional(leave_());
    }

    bool steer(int seat, Direction direction) override { return client_.press(seat, direction); }
    Direction planned_heading(int seat) const override { return client_.planned_heading(seat); }

    void act(ui::Action action) override {
        if (action == ui::Action::restart && !is_in_play()) {
            client_.set_ready(true);
        }
    }

private:
    bool is_only_watching() const { return is_in_play() && client_.view()->seats.empty(); }

    /// With the people at this machine known by their keys and pads.
    std::vector<formats::Player> players() const {
        const auto view = client_.view().value();
        std::vector<formats::Player> all = formats::players_of(view.setup);
        for (const net::OwnSeat& own : view.seats) {
            all[own.seat] = own.controls;
        }
        return all;
    }

    /// The lobby may have gone on to the next match.
    bool is_lobbys_match() const { return client_.lobby().match == client_.match()->number; }

    int stand_in_points(int seat) const {
        return is_lobbys_match() ? client_.lobby().stand_in_points.at(seat) : 0;
    }

    bool has_a_stand_in(int seat) const {
        return std::ranges::none_of(client_.lobby().members, [seat](const net::Member& member) {
            return member.connected &&
                   std::ranges::count(member.people, std::optional(seat), &net::Person::seat) > 0;
        });
    }

    std::vector<ui::Nameplate> plates() const {
        const std::vector<formats::Player> all = players();
        std::vector<ui::Nameplate> named = nameplates(client_.view()->setup, all, context_);
        for (int seat = 0; seat < std::ssize(named); ++seat) {
            named[seat].is_pointed_out = named[seat].local && context_.now < back_since_ + 3s;
            named[seat].stand_in_points = stand_in_points(seat);
            if (is_in_play() && is_lobbys_match() && has_a_stand_in(seat) &&
                std::holds_alternative<formats::NamedPlayer>(all[seat])) {
                named[seat].name = context_.text.format("online.stood_in_for", named[seat].name);
            }
        }
        return named;
    }

    void say_when_to_play(BoardFrame& frame, const Rules& rules) const {
        const net::Member* self = client_.self();
        if (!net::takes_latecomers(rules)) {
            frame.tag = context_.text["online.watching"];
        } else if (self != nullptr && (self->ready || self->came_late)) {
            frame.tag = context_.text["online.next_round"];
        } else {
            frame.tag = context_.text["online.play_next_round"];
            frame.tag_key = context_.go_on_label();
        }
    }

    /// Someone who only watched keeps the replay, and earns nothing.
    void store(Recording recording, std::optional<int> seat) {
        const State last = replay(recording);
        formats::Replay kept{std::move(recording), seat && stand_in_points(*seat) > 0,
                             context_.settings.name, context_.host.date()};
        storage::Summary summary =
            seat ? storage::summarise(kept, last, *seat)
                 : storage::Summary{
                       .setup = kept.recording.setup(), .player = kept.player, .date = kept.date};
        // Only by its name in the match can the replay say which seat was this player's.
        if (seat) {
            kept.player = summary.setup.players.at(*seat);
        }
        last_match_ = kept;
        context_.archive.finish(std::move(kept), std::move(summary), std::nullopt);
    }

    void add_result(BoardFrame& frame) {
        const ui::Catalogue& text = context_.text;
        const net::Lobby& lobby = client_.lobby();
        std::size_t ready = 0;
        for (const net::Member& member : lobby.members) {
            ready += member.ready ? member.people.size() : 0;
        }
        frame.card.footnote = text.format("online.ready_count", ready, lobby.people().size());
        const bool has_new_rules = revision_played_ != client_.settings_revision();
        if (has_new_rules) {
            frame.card.task =
                text.format("online.new_rules", match_heading(lobby.settings.setup, text));
            if (std::string details = match_details(lobby.settings, text); !details.empty()) {
                frame.card.more_notes.push_back(text.format("online.with", details));
            }
        }
        const auto ask_for_rematch = [this] {
            act(ui::Action::restart);
            return Stay{};
        };
        frame.choices = {
            {is_ready(client_)
                 ? ui::Card::Button{text["lobby.is_ready"], "icons/tick"}
                 : again_button(has_new_rules ? "online.agree" : "match.rematch", context_),
             ask_for_rematch},
            {{text["online.to_lobby"], "icons/menu"}, leave_}};
        if (last_match_) {
            frame.choices.push_back(share_choice(
                context_, [this] { return last_match_.value(); }, std::nullopt));
        }
        if (const auto label =
                hosting_ != nullptr ? start_anyway_label(client_, text) : std::nullopt) {
            frame.choices.push_back({{*label, "icons/play"}, [this] {
                                         hosting_->start_without_the_idle();
                                         return Stay{};
                                     }});
        }
    }

    Context& context_;
    net::Client& client_;
    net::Hosting* hosting_;
    std::function<Next()> leave_;
    int revision_played_ = 0;
    Time back_since_;  ///< Somebody who returns to a running match must find their snake.
    Time ended_at_;
    std::optional<formats::Replay> last_match_;  ///< Once the server has confirmed its end.
};

}  // namespace

bool has_running_match(const net::Client& client) {
    const auto view = client.view();
    return view && !has_ended(view->state.phase);
}

std::unique_ptr<Screen> network_board(Context& context, net::Client& client, net::Hosting* hosting,
                                      std::function<Next()> leave) {
    return board_screen(
        context, std::make_unique<NetworkSource>(context, client, hosting, std::move(leave)));
}

}  // namespace snake::screens
