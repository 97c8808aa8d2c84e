#include "net/discovery/discovery.hpp"
#include "screens/menu_screen.hpp"
#include "screens/online/form_screen.hpp"
#include "screens/screens.hpp"

namespace snake::screens {
namespace {

class JoinMenu final : public FormScreen {
public:
    JoinMenu(Context& shared, std::optional<net::Address> locked, const std::string& known_password)
        : FormScreen(shared), locked_(std::move(locked)) {
        password = known_password;
        if (context.host.reach().lan) {
            search_.emplace();
        }
    }

    bool animating() const override { return search_.has_value(); }

    Next update() override {
        if (search_) {
            search_->update(context.now);
        }
        if (const auto address = std::exchange(locked_, std::nullopt)) {
            return Open{password_prompt(*address)};
        }
        if (const auto address = std::exchange(chosen_, std::nullopt)) {
            return Switch{joined_game(context, {*address, settings.name, password})};
        }
        return Stay{};
    }

private:
    static constexpr std::size_t longest_address = 260;

    ui::Menu build() override {
        ui::Menu menu{text["join.title"],
                      {
                          {name_field()},
                          {password_field().with_hint(text["join.password_hint"])},
                          {ui::link(text["join.by_address"], [this] { ask_for_address(); })
                               .with_hint(text["join.by_address_hint"])
                               .focused_first()},
                          {ui::table_row({{text["join.found"]}}).with_height(18)},
                      },
                      460};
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
        const net::Advert& advert = game.advert;
        return ui::table_row(
                   {{player_name(advert.name, text), 2.4F},
                    {advert.has_password ? text["online.password"] : "", 1, ui::Align::right},
                    {fmt::format("{}/{}", advert.players, advert.most_players), 0.6F,
                     ui::Align::right}},
                   [this, game] { choose(game); })
            .with_hint(net::to_string(game.address));
    }

    void choose(const net::FoundGame& game) {
        (game.advert.has_password && password.empty() ? locked_ : chosen_) = game.address;
    }

    std::unique_ptr<Screen> password_prompt(const net::Address& address) {
        const auto accept = [this, address](const std::string& typed) {
            password = typed;
            chosen_ = address;
        };
        return name_prompt(context, {text["online.password"], "", accept, net::max_password});
    }

    void ask_for_address() {
        const auto accept = [this](const std::string& typed) {
            context.match_plan.address = typed;
            chosen_ = net::parse_address(typed);
            if (!chosen_) {
                context.notices.confirm(text.format("join.bad_address", net::default_port));
            }
        };
        go(Open{name_prompt(
            context, {text["join.address"], context.match_plan.address, accept, longest_address})});
    }

    std::optional<net::Search> search_;
    std::optional<net::Address> locked_;  ///< Chosen, but its password is still to be asked for.
    std::optional<net::Address> chosen_;
};

}  // namespace

std::unique_ptr<Screen> join_menu(Context& context) {
    return join_menu_with_password(context, "");
}

std::unique_ptr<Screen> join_menu_with_password(Context& context, const std::string& password) {
    return std::make_unique<JoinMenu>(context, std::nullopt, password);
}

std::unique_ptr<Screen> join_menu_asking_password(Context& context, const net::Address& server) {
    return std::make_unique<JoinMenu>(context, server, "");
}

}  // namespace snake::screens
