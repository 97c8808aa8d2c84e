#include <utility>
#include <vector>

#include <fmt/format.h>

#include "formats/text.hpp"
#include "match/teams.hpp"
#include "net/discovery/discovery.hpp"
#include "screens/describe.hpp"
#include "screens/menu_screen.hpp"
#include "screens/online/online.hpp"
#include "screens/screens.hpp"

namespace snake::screens {
namespace {

/// What hosting and joining both ask.
class ConnectionForm : public MenuScreen {
public:
    using MenuScreen::MenuScreen;

protected:
    /// A row that opens a prompt for `value`, which must outlive the menu.
    ui::MenuItem field(std::string_view key, std::string& value, std::size_t longest,
                       const std::string& shown) {
        const auto ask = [this, key, &value, longest] {
            go(Open{text_prompt(
                context, {text[key], value, [&value](const std::string& typed) { value = typed; },
                          longest})});
        };
        return ui::link(text[key], ask, shown);
    }

    ui::MenuItem name_field() {
        return field("name_prompt.player", settings.name, net::max_name,
                     player_name(settings.name, text))
            .with_icon("icons/player");
    }

    ui::MenuItem password_field() {
        return field("online.password", password, net::max_password,
                     password.empty() ? text["common.none"] : std::string(6, '*'))
            .with_icon("icons/lock");
    }

    std::string password;
};

class HostMenu final : public ConnectionForm {
public:
    explicit HostMenu(Context& shared) : ConnectionForm(shared) {
        password = context.host_password;
    }

private:
    ui::Menu build() override {
        return {.title = text["host.title"],
                .rows =
                    {
                        {name_field()},
                        {password_field().with_hint(text["host.password_hint"])},
                        {field("host.port", port_, 5, port_)
                             .with_icon("icons/plug")
                             .with_hint(text["host.port_hint"])},
                        {ui::button(text["host.open"], [this] { open(); })
                             .with_icon("icons/host")
                             .with_hint(text["host.open_hint"])
                             .with_height(42)
                             .as_primary()
                             .focused_first()},
                    },
                .width = 500,
                .aside = ui::emblem_aside(ui::emblems::host, 3)};
    }

    void open() {
        const auto port = formats::parse_integer<std::uint16_t>(formats::trimmed(port_));
        if (!port) {
            context.notices.confirm(text["host.bad_port"]);
            return;
        }
        context.host_password = password;
        const net::Address address{scope_.hosts_at.host, *port};
        try {
            auto hosting = std::make_unique<net::Hosting>(net::ServerOptions{
                .bind = address,
                .settings = {.setup = {{.versus = Versus::last_alive}},
                             .teams =
                                 match::team_count(settings.match.versus, settings.match.teams)},
                .password = password,
                .name = player_name(settings.name, text),
                .discoverable = scope_.lan,
                .is_for_the_house = true});
            const net::Address own{"127.0.0.1", hosting->port()};
            go(Switch{hosted_game(context, {own, settings.name, password}, std::move(hosting))});
        } catch (const net::Error& error) {
            context.notices.warn(explain(error, address, text), ui::Snag::no_connection);
        }
    }

    NetworkScope scope_ = context.host.network_scope();
    std::string port_ = std::to_string(scope_.hosts_at.port);
};

class JoinMenu final : public ConnectionForm {
public:
    JoinMenu(Context& shared, std::optional<net::Address> locked, const std::string& typed_password)
        : ConnectionForm(shared), locked_(std::move(locked)) {
        password = typed_password;
        if (context.host.network_scope().lan) {
            search_.emplace();
        }
    }

    bool animating() const override { return search_ || ConnectionForm::animating(); }

    bool takes_pastes() const override { return true; }

    Next handle(const ui::Input& input) override {
        if (ui::asks_to_paste(input)) {
            return paste(context.host.clipboard_text());
        }
        return ConnectionForm::handle(input);
    }

    Next update() override {
        if (search_) {
            search_->update(context.now);
        }
        if (const auto address = std::exchange(locked_, std::nullopt)) {
            return Open{password_prompt(*address)};
        }
        if (const auto address = std::exchange(chosen_, std::nullopt)) {
            return Switch{joined_game(context, {*address, settings.name, password, invitation_})};
        }
        return Stay{};
    }

private:
    /// In characters. A code may come with a few words round it.
    static constexpr std::size_t longest_paste = 1000;

    ui::Menu build() override {
        ui::Menu menu{text["join.title"],
                      {
                          {name_field()},
                          {password_field().with_hint(text["join.password_hint"])},
                          {ui::link(text["join.by_address"],
                                    [this] { go(Open{address_prompt(settings.match.address)}); })
                               .with_icon("icons/join")
                               .with_hint(text["join.by_address_hint"])
                               .focused_first()},
                          {ui::table_row({{text["join.found"]}}).with_height(18)},
                      },
                      500};
        menu.aside = ui::emblem_aside(ui::emblems::join, 3);
        menu.least_height = 340;
        for (const net::FoundGame& game :
             search_ ? search_->games() : std::vector<net::FoundGame>{}) {
            menu.rows.push_back({row(game)});
        }
        if (!search_ || search_->games().empty()) {
            menu.rows.push_back({ui::note(text["join.searching"])});
        }
        return menu;
    }

    ui::MenuItem row(const net::FoundGame& game) {
        const net::GameListing& listing = game.listing;
        return ui::table_row(
                   {{"", 0.25F},
                    {player_name(listing.name, text), 2.4F},
                    {listing.has_password ? text["online.password"] : "", 1, ui::Align::right},
                    {fmt::format("{}/{}", listing.players, listing.most_players), 0.6F,
                     ui::Align::right}},
                   [this, game] { choose(game); })
            .with_icon(listing.has_password ? "icons/lock" : "icons/host")
            .with_hint(net::to_string(game.address));
    }

    void choose(const net::FoundGame& game) {
        if (!game.listing.has_password) {
            password.clear();
        }
        const bool must_ask = game.listing.has_password && password.empty() &&
                              !context.passwords.contains(net::to_string(game.address));
        (must_ask ? locked_ : chosen_) = game.address;
    }

    std::unique_ptr<Screen> password_prompt(const net::Address& address) {
        const auto accept = [this, address](const std::string& typed) {
            password = typed;
            chosen_ = address;
        };
        return text_prompt(context, {text["online.password"], "", accept, net::max_password});
    }

    std::unique_ptr<Screen> address_prompt(const std::string& suggestion) {
        const auto accept = [this](const std::string& typed) { take_code_or_address(typed); };
        return text_prompt(context, {text["join.address"], suggestion, accept, longest_paste});
    }

    /// Any word could be a machine's name, so only a code is followed without a second look.
    Next paste(const std::string& pasted) {
        const auto code = net::read_invitation(pasted);
        if (code == decltype(code)(net::InvitationFault::absent)) {
            const std::string line = formats::valid_line(pasted);
            return Open{
                address_prompt(formats::first_characters(formats::trimmed(line), longest_paste))};
        }
        take_code_or_address(pasted);
        return Stay{};
    }

    void take_code_or_address(const std::string& typed) {
        const auto code = net::read_invitation(typed);
        if (const auto* invitation = std::get_if<net::Invitation>(&code)) {
            chosen_ = invitation->address();
            invitation_ = invitation->secret;
        } else if (const auto fault = std::get<net::InvitationFault>(code);
                   fault != net::InvitationFault::absent) {
            context.notices.tell(
                text[fmt::format("bad_code.{}", net::invitation_fault_names[fault])]);
        } else if (chosen_ = net::parse_address(formats::one_line(typed)); chosen_) {
            settings.match.address = formats::trimmed(formats::one_line(typed));
        } else {
            context.notices.tell(text.format("join.bad_address", net::default_port));
        }
    }

    std::optional<net::LanSearch> search_;
    std::optional<net::Address> locked_;  ///< Chosen, but its password is still to be asked for.
    std::optional<net::Address> chosen_;
    std::optional<net::InvitationSecret> invitation_;  ///< For that game.
};

}  // namespace

std::unique_ptr<Screen> host_menu(Context& context) {
    return std::make_unique<HostMenu>(context);
}

std::unique_ptr<Screen> join_menu(Context& context) {
    return join_again_menu(context, "", std::nullopt);
}

std::unique_ptr<Screen> join_again_menu(Context& context, const std::string& password,
                                        std::optional<net::Address> locked) {
    return std::make_unique<JoinMenu>(context, std::move(locked), password);
}

}  // namespace snake::screens
