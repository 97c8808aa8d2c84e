#include <algorithm>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "screens/describe.hpp"
#include "screens/menu_screen.hpp"
#include "screens/online/online.hpp"
#include "screens/screens.hpp"
#include "ui/board/scenery.hpp"

namespace snake::screens {
namespace {

/// Opens over a network game, which goes on.
class OnlineMenu final : public MenuScreen {
public:
    OnlineMenu(Context& shared, bool ends_it) : MenuScreen(shared), ends_it_(ends_it) {}

private:
    ui::Menu build() override {
        return {text["menu.title"],
                {
                    {ui::button(text["menu.resume"], [this] { go(Back{}); })
                         .with_icon("icons/play")
                         .as_primary()
                         .with_hint(text["online.goes_on"])},
                    {ui::button(text["menu.settings"], opens(settings_menu))
                         .with_icon("icons/settings")},
                    {ui::button(text[asked_ ? "online.leave_sure" : "online.leave"],
                                [this] { leave(); })
                         .with_icon("icons/quit")
                         .with_hint(ends_it_ ? text["online.leave_as_host"] : "")},
                },
                300};
    }

    void leave() {
        if (!ends_it_ || std::exchange(asked_, true)) {
            go(Switch{main_menu(context, {})});
        }
    }

    bool ends_it_;  ///< For other people too.
    bool asked_ = false;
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
    OnlineGame(Context& context, net::ClientOptions options, std::unique_ptr<net::Hosting> hosting,
               bool from_join_menu)
        : context_(context),
          from_join_menu_(from_join_menu),
          address_(options.server),
          password_(options.password),
          hosting_(std::move(hosting)),
          client_(std::move(options)) {}

    bool fills_window() const override { return true; }
    bool can_be_replaced() const override { return false; }
    std::optional<Scenery> scenery() const override {
        return is_connecting() || shows_lobby() ? std::nullopt : board_->scenery();
    }
    bool wants_music() const override { return board_->wants_music(); }
    bool animating() const override { return true; }
    void interrupt() override { board_->interrupt(); }

    Next update() override {
        board_->update();
        lobby_->update();
        wants_lobby_ = wants_lobby_ && !has_running_match(client_);
        announce_joins_and_leaves();
        if (const auto& error = client_.error()) {
            context_.notices.warn(explain(*error, address_, context_.text),
                                  ui::Snag::no_connection);
            return leave(error->failure());
        }
        if (!is_connecting()) {
            context_.notices.resolve(ui::Snag::no_connection);
        }
        return Stay{};
    }

    Next handle(const ui::Input& input) override {
        if (is_connecting()) {
            return std::holds_alternative<Back>(connecting_.handle(input)) ? leave({}) : Stay{};
        }
        if (shows_lobby()) {
            Next next = lobby_->handle(input);
            return std::holds_alternative<Back>(next) ? menu() : std::move(next);
        }
        return board_->handle(input);
    }

    void draw(ui::Canvas& canvas) override {
        if (is_connecting() || shows_lobby()) {
            ui::draw_scenery(canvas);
        }
        if (is_connecting()) {
            connecting_.draw(canvas);
        } else if (shows_lobby()) {
            lobby_->draw(canvas);
        } else {
            board_->draw(canvas);
        }
    }

    ui::NoticeRoom notice_room() const override {
        return is_connecting() || shows_lobby() ? ui::NoticeRoom{} : board_->notice_room();
    }

private:
    void announce_joins_and_leaves() {
        const std::vector<net::Member>& members = client_.lobby().members;
        const auto tell_of = [this](const auto& those, const auto& others, std::string_view key) {
            for (const net::Member& member : those) {
                const auto other = std::ranges::find(others, member.id, &net::Member::id);
                if (member.connected && (other == others.end() || !other->connected)) {
                    context_.notices.confirm(
                        context_.text.format(key, player_name(member.name, context_.text)));
                }
            }
        };
        if (has_running_match(client_) && !known_.empty()) {
            tell_of(members, known_, "online.came");
            tell_of(known_, members, "online.went");
        }
        known_ = members;
    }

    bool is_connecting() const { return client_.lobby().members.empty(); }
    bool shows_lobby() const { return wants_lobby_ || !client_.view(); }

    /// To the menu during a match, and to the lobby after it.
    Next leave_board() {
        wants_lobby_ = !has_running_match(client_);
        return wants_lobby_ ? Stay{} : menu();
    }

    Next menu() {
        return Open{std::make_unique<OnlineMenu>(
            context_, hosting_ != nullptr && client_.lobby().members.size() > 1)};
    }

    /// A player who never got in goes back to Join.
    Next leave(std::optional<net::Failure> cause) {
        if (!from_join_menu_ || !is_connecting()) {
            return Switch{main_menu(context_, {})};
        }
        return Switch{cause == net::Failure::wrong_password
                          ? join_again_menu(context_, "", address_)
                          : join_again_menu(context_, password_, std::nullopt)};
    }

    Context& context_;
    bool from_join_menu_;
    net::Address address_;
    std::string password_;
    std::unique_ptr<net::Hosting> hosting_;
    net::Client client_;
    ConnectingMenu connecting_{context_, address_};
    std::unique_ptr<Screen> lobby_ = lobby_menu(context_, client_, hosting_.get());
    std::unique_ptr<Screen> board_ =
        network_board(context_, client_, [this] { return leave_board(); });
    std::vector<net::Member> known_;
    bool wants_lobby_ = false;
};

}  // namespace

std::string explain(const net::Error& error, const net::Address& address,
                    const ui::Catalogue& text) {
    return text.format(fmt::format("net_error.{}", net::failure_names[error.failure()]),
                       net::to_string(address));
}

std::unique_ptr<Screen> online_game(Context& context, net::ClientOptions options) {
    return hosted_game(context, std::move(options), nullptr);
}

std::unique_ptr<Screen> hosted_game(Context& context, net::ClientOptions options,
                                    std::unique_ptr<net::Hosting> hosting) {
    return std::make_unique<OnlineGame>(context, std::move(options), std::move(hosting), false);
}

std::unique_ptr<Screen> joined_game(Context& context, net::ClientOptions options) {
    return std::make_unique<OnlineGame>(context, std::move(options), nullptr, true);
}

}  // namespace snake::screens
