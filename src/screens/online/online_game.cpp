#include <algorithm>
#include <utility>
#include <vector>

#include "screens/describe.hpp"
#include "screens/menu_screen.hpp"
#include "screens/online/online.hpp"
#include "screens/online/ticket_keeper.hpp"
#include "screens/screens.hpp"
#include "ui/board/scenery.hpp"

namespace snake::screens {
namespace {

/// Opens over a network game, which goes on.
class OnlineMenu final : public MenuScreen {
public:
    /// `hosting` is null for a guest.
    OnlineMenu(Context& shared, const net::Client& client, net::Hosting* hosting,
               std::function<Next()> leave)
        : MenuScreen(shared), client_(client), hosting_(hosting), leave_(std::move(leave)) {}

private:
    ui::Menu build() override {
        ui::Menu menu{
            text["menu.title"],
            {
                {ui::button(text["menu.resume"], [this] { go(Back{}); })
                     .with_icon("icons/play")
                     .as_primary()
                     .with_hint(has_running_match(client_) ? text["online.goes_on"] : "")},
                {ui::button(text["menu.settings"], opens(settings_menu))
                     .with_icon("icons/settings")},
                {ui::button(text[asked_ ? "online.leave_sure" : "online.leave"],
                            [this] { leave(); })
                     .with_icon("icons/quit")
                     .with_hint(ends_it() ? text["online.leave_as_host"] : "")},
            },
            320};
        if (can_end_match_) {
            const auto end = [this] {
                hosting_->call_off_match();
                go(Back{});
            };
            menu.rows.insert(menu.rows.begin() + 1,
                             {ui::button(text["online.end_match"], end)
                                  .with_icon("icons/close")
                                  .with_hint(text["online.end_match_hint"])});
        }
        return menu;
    }

    /// For other people too.
    bool ends_it() const { return hosting_ != nullptr && client_.lobby().members.size() > 1; }

    void leave() {
        if (!ends_it() || std::exchange(asked_, true)) {
            go(leave_());
        }
    }

    const net::Client& client_;
    net::Hosting* hosting_;
    std::function<Next()> leave_;
    bool can_end_match_ = hosting_ != nullptr && has_running_match(client_);
    bool asked_ = false;
};

enum class Entrance : std::uint8_t { direct, join_menu, rejoin };

std::unique_ptr<Screen> enter(Context& context, net::ClientOptions options, Entrance entrance,
                              std::unique_ptr<net::Hosting> hosting = nullptr);

/// After the client has given up.
class RejoinMenu final : public MenuScreen {
public:
    RejoinMenu(Context& shared, net::ClientOptions options, std::string cause,
               std::function<void()> give_up)
        : MenuScreen(shared),
          options_(std::move(options)),
          cause_(std::move(cause)),
          give_up_(std::move(give_up)) {}

private:
    ui::Menu build() override {
        const auto rejoin = [this] { go(Switch{enter(context, options_, Entrance::rejoin)}); };
        const auto leave = [this] {
            give_up_();
            go(Switch{main_menu(context, {})});
        };
        return {.title = text["online.lost"],
                .rows = {{ui::note(cause_)},
                         {ui::button(text["online.rejoin"], rejoin)
                              .with_icon("icons/join")
                              .with_height(40)
                              .as_primary()
                              .focused_first()},
                         {ui::button(text["online.leave"], leave).with_icon("icons/quit")}},
                .width = 420,
                .emblem = ui::emblems::join};
    }

    net::ClientOptions options_;
    std::string cause_;
    std::function<void()> give_up_;
};

class ConnectingMenu final : public MenuScreen {
public:
    ConnectingMenu(Context& shared, net::Address address)
        : MenuScreen(shared), address_(std::move(address)) {}

private:
    ui::Menu build() override {
        return {text["online.connecting"],
                {{ui::centred_label(net::to_string(address_))},
                 {ui::button(text["common.cancel"], [this] { go(Back{}); })}},
                360};
    }

    net::Address address_;
};

/// Shows the connection being made, the lobby or the board, as the client has it.
class OnlineGame final : public Screen {
public:
    OnlineGame(Context& context, const net::ClientOptions& options, Entrance entrance,
               std::unique_ptr<net::Hosting> hosting)
        : context_(context),
          entrance_(entrance),
          hosting_(std::move(hosting)),
          ticket_(context.tickets_folder, options),
          client_(hosting_ ? options : ticket_.with_token(options, context.host.date())),
          tries_a_password_(!options.password.empty()) {}

    OnlineGame(const OnlineGame&) = delete;
    OnlineGame& operator=(const OnlineGame&) = delete;

    ~OnlineGame() override {
        if (!TicketKeeper::may_return(client_)) {
            ticket_.discard(context_.host.date());
        }
        // The router may take seconds to remove the mapping.
        if (hosting_ && hosting_->forwarding()) {
            context_.host.run_in_background(
                [last = std::shared_ptr(std::move(hosting_))]() mutable { last.reset(); },
                std::chrono::milliseconds(200));
        }
    }

    bool fills_window() const override { return true; }
    bool can_be_replaced() const override { return false; }
    std::optional<Scenery> scenery() const override {
        return is_connecting() || shows_lobby() ? std::nullopt : board_->scenery();
    }
    bool wants_music() const override { return board_->wants_music(); }
    bool animating() const override { return true; }
    void uncover() override { waits_under_a_menu_ = false; }
    void interrupt() override { board_->interrupt(); }

    Next update() override {
        board_->update();
        lobby_->update();
        wants_lobby_ = wants_lobby_ && !has_running_match(client_);
        announce_joins_and_leaves();
        if (const auto& error = client_.error()) {
            return leave_after(*error);
        }
        if (is_connecting()) {
            return Stay{};
        }
        context_.notices.resolve(ui::Snag::no_connection);
        if (std::exchange(tries_a_password_, false)) {
            note_password();
        }
        if (!hosting_) {
            context_.attempt(formats::Trouble::ticket_not_saved,
                             [this] { ticket_.update(client_, context_.host.date()); });
        }
        // This closes the top screen, so that no match begins behind one.
        return waits_under_a_menu_ && has_running_match(client_) ? Next(Back{}) : Stay{};
    }

    Next handle(const ui::Input& input) override {
        Next next = pass_on(input);
        waits_under_a_menu_ = std::holds_alternative<Open>(next) && !has_running_match(client_);
        return next;
    }

    void draw_as_backdrop(ui::Canvas& canvas) override {
        is_connecting() || shows_lobby() ? ui::draw_scenery(canvas) : board_->draw(canvas);
    }

    void draw(ui::Canvas& canvas) override {
        draw_as_backdrop(canvas);
        if (is_connecting()) {
            connecting_.draw(canvas);
        } else if (shows_lobby()) {
            lobby_->draw(canvas);
        }
    }

    ui::NoticeRoom notice_room() const override {
        return is_connecting() || shows_lobby() ? ui::NoticeRoom{} : board_->notice_room();
    }

private:
    Next pass_on(const ui::Input& input) {
        if (is_connecting()) {
            return std::holds_alternative<Back>(connecting_.handle(input)) ? go_back(std::nullopt)
                                                                           : Stay{};
        }
        if (shows_lobby()) {
            Next next = lobby_->handle(input);
            return std::holds_alternative<Back>(next) ? menu() : std::move(next);
        }
        return board_->handle(input);
    }

    void announce_joins_and_leaves() {
        const std::vector<net::Member>& members = client_.lobby().members;
        const auto tell_of = [this](const auto& those, const auto& others, std::string_view key) {
            for (const net::Member& member : those) {
                const auto other = std::ranges::find(others, member.id, &net::Member::id);
                if (member.connected && (other == others.end() || !other->connected)) {
                    context_.notices.confirm(
                        context_.text.format(key, player_name(member.name(), context_.text)));
                }
            }
        };
        if (has_running_match(client_) && !known_.empty()) {
            tell_of(members, known_, "online.came");
            tell_of(known_, members, "online.went");
        }
        known_ = members;
    }

    /// It is remembered for this address alone: any other host could test guesses against it.
    void note_password() {
        const net::ClientOptions& options = client_.options();
        if (options.password.empty()) {
            context_.passwords.erase(net::to_string(options.server));
            context_.notices.tell(context_.text["online.no_password"]);
        } else {
            context_.passwords[net::to_string(options.server)] = options.password;
        }
    }

    bool is_connecting() const { return client_.lobby().members.empty(); }
    bool shows_lobby() const { return wants_lobby_ || !client_.view(); }

    /// To the menu during a match, and to the lobby after it.
    Next leave_board() {
        wants_lobby_ = !has_running_match(client_);
        return wants_lobby_ ? Stay{} : menu();
    }

    Next menu() {
        return Open{std::make_unique<OnlineMenu>(context_, client_, hosting_.get(), [this] {
            ticket_.discard(context_.host.date());
            return Switch{main_menu(context_, {})};
        })};
    }

    Next leave_after(const net::Error& error) {
        const net::Address& address = client_.options().server;
        std::string cause = explain(error, address, context_.text);
        const bool was_in = !is_connecting() || entrance_ == Entrance::rejoin;
        if (was_in && !hosting_ && TicketKeeper::may_return(client_)) {
            if (error.failure() == net::Failure::unreachable) {
                cause = context_.text.format("net_error.host_gone", net::to_string(address));
            }
            const auto give_up = [ticket = ticket_, &host = context_.host] {
                ticket.discard(host.date());
            };
            return Switch{std::make_unique<RejoinMenu>(context_, client_.options(),
                                                       std::move(cause), give_up)};
        }
        if (error.failure() == net::Failure::wrong_password) {
            context_.passwords.erase(net::to_string(address));
        }
        context_.notices.warn(std::move(cause), ui::Snag::no_connection);
        return go_back(error.failure() == net::Failure::wrong_password ? std::optional(address)
                                                                       : std::nullopt);
    }

    /// A player who never got in goes back to Join, which asks for the password of a `locked` game.
    Next go_back(std::optional<net::Address> locked) {
        if (entrance_ == Entrance::direct || !is_connecting()) {
            return Switch{main_menu(context_, {})};
        }
        const std::string password = locked ? "" : client_.options().password;
        return Switch{join_again_menu(context_, password, std::move(locked))};
    }

    Context& context_;
    Entrance entrance_;
    std::unique_ptr<net::Hosting> hosting_;
    TicketKeeper ticket_;
    net::Client client_;
    bool tries_a_password_;
    ConnectingMenu connecting_{context_, client_.options().server};
    std::unique_ptr<Screen> lobby_ = network_lobby(context_, client_, hosting_.get());
    std::unique_ptr<Screen> board_ =
        network_board(context_, client_, hosting_.get(), [this] { return leave_board(); });
    std::vector<net::Member> known_;
    bool wants_lobby_ = false;
    bool waits_under_a_menu_ = false;
};

std::unique_ptr<Screen> enter(Context& context, net::ClientOptions options, Entrance entrance,
                              std::unique_ptr<net::Hosting> hosting) {
    const auto known = context.passwords.find(net::to_string(options.server));
    if (!hosting && options.password.empty() && known != context.passwords.end()) {
        options.password = known->second;
    }
    SeatPlan plan(context);
    plan.seat_somebody();
    options.seats = seat_requests(plan, hosting != nullptr);
    return std::make_unique<OnlineGame>(context, options, entrance, std::move(hosting));
}

}  // namespace

std::unique_ptr<Screen> online_game(Context& context, net::ClientOptions options) {
    return enter(context, std::move(options), Entrance::direct);
}

std::unique_ptr<Screen> hosted_game(Context& context, net::ClientOptions options,
                                    std::unique_ptr<net::Hosting> hosting) {
    return enter(context, std::move(options), Entrance::direct, std::move(hosting));
}

std::unique_ptr<Screen> joined_game(Context& context, net::ClientOptions options) {
    return enter(context, std::move(options), Entrance::join_menu);
}

bool has_a_ticket(Context& context) {
    return storage::Tickets(context.tickets_folder).newest(context.host.date()).has_value();
}

std::unique_ptr<Screen> rejoined_game(Context& context) {
    const auto ticket = storage::Tickets(context.tickets_folder).newest(context.host.date());
    const auto address = ticket ? net::parse_address(ticket->address) : std::nullopt;
    return address ? enter(context, {*address, ticket->name}, Entrance::rejoin) : nullptr;
}

}  // namespace snake::screens
