#include <algorithm>
#include <utility>

#include "levels/challenges.hpp"
#include "screens/board/step_source.hpp"
#include "screens/online/online.hpp"
#include "storage/archive.hpp"

namespace snake::screens {
namespace {

/// A match that a server runs. Until the client has seen one, only `update` may be called.
class NetworkSource final : public StepSource {
public:
    NetworkSource(Context& context, net::Client& client, std::function<Next()> leave)
        : context_(context), client_(client), leave_(std::move(leave)) {}

    void update(HeldActions /*held*/) override {
        net::ClientEvents latest = client_.update(context_.now);
        for (const auto& step : latest.confirmed) {
            context_.host.log_confirmed(step.state, step.opens_round);
        }
        const auto view = client_.view();
        const auto seat = view ? view->seat : std::nullopt;
        seating = seat ? Seating::alone(*seat) : Seating();
        if (view && !latest.events.empty()) {
            report({std::move(latest.events)});
        }
        if (latest.finished) {
            ended_at_ = context_.now;
            store(std::move(*latest.finished), seat);
        }
    }

    const State& state() const override { return client_.view().value().state; }

    BoardFrame frame() override {
        const ui::Catalogue& text = context_.text;
        const auto view = client_.view().value();
        const bool ended = has_ended(view.state.phase);
        BoardFrame frame{.moment = {view.previous, view.state, view.progress,
                                    ended ? context_.now - ended_at_ : Duration{}},
                         .plates = nameplates(formats::players_of(view.setup), context_),
                         .scenery = levels::scenery_of(view.setup)};
        if (view.seat) {
            frame.moment.next_turns[*view.seat] = view.next_turn;
            frame.plates[*view.seat] = {text["seat.you"], true};
        }
        if (view.state.phase == Phase::ready) {
            frame.countdown = view.until_start;
        } else if (ended) {
            add_result(frame);
        }
        if (client_.link() == net::Client::Link::reconnecting) {
            frame.tag = text["online.reconnecting"];
        } else if (!view.seat && !ended) {
            frame.tag = text["online.watching"];
        }
        return frame;
    }

    bool is_in_play() const override { return has_running_match(client_); }
    bool has_choices() const override { return client_.view() && !is_in_play(); }
    bool animating() const override { return true; }
    Next menu(std::optional<gfx::Point> /*corner*/) override { return leave_(); }

    std::optional<Next> go_on() override {
        return is_in_play() ? std::nullopt : std::optional(leave_());
    }

    bool steer(int /*seat*/, Direction direction) override { return client_.press(direction); }
    Direction planned_heading(int /*seat*/) const override { return client_.planned_heading(); }

    void act(ui::Action action) override {
        if (action == ui::Action::restart && !is_in_play()) {
            client_.set_ready(true);
        }
    }

private:
    /// Someone who only watched keeps the replay, and earns nothing.
    void store(Recording recording, std::optional<int> seat) {
        const State last = replay(recording);
        formats::Replay kept{std::move(recording), false, context_.settings.name,
                             context_.host.date()};
        storage::Summary summary =
            seat ? storage::summarise(kept, last, *seat)
                 : storage::Summary{
                       .setup = kept.recording.setup(), .player = kept.player, .date = kept.date};
        // Only by its name in the match can the replay say which seat was this player's.
        if (seat) {
            kept.player = summary.setup.players.at(*seat);
        }
        context_.archive.finish(std::move(kept), std::move(summary), std::nullopt);
    }

    void add_result(BoardFrame& frame) {
        const ui::Catalogue& text = context_.text;
        const auto& members = client_.lobby().members;
        frame.card.footnote =
            text.format("online.ready_count", std::ranges::count_if(members, &net::Member::ready),
                        members.size());
        const auto ask_for_rematch = [this] {
            act(ui::Action::restart);
            return Stay{};
        };
        frame.choices = {{is_ready(client_) ? ui::Card::Button{text["lobby.is_ready"], "icons/tick"}
                                            : again_button("match.rematch", context_),
                          ask_for_rematch},
                         {{text["online.to_lobby"], "icons/menu"}, leave_}};
    }

    Context& context_;
    net::Client& client_;
    std::function<Next()> leave_;
    Time ended_at_;
};

}  // namespace

bool has_running_match(const net::Client& client) {
    const auto view = client.view();
    return view && !has_ended(view->state.phase);
}

std::unique_ptr<Screen> network_board(Context& context, net::Client& client,
                                      std::function<Next()> leave) {
    return board_screen(context,
                        std::make_unique<NetworkSource>(context, client, std::move(leave)));
}

}  // namespace snake::screens
