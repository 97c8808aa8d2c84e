#include "screens/menu_screen.hpp"
#include "screens/online/explain.hpp"
#include "screens/online/form_screen.hpp"
#include "screens/screens.hpp"

namespace snake::screens {
namespace {

class HostMenu final : public FormScreen {
public:
    using FormScreen::FormScreen;

private:
    ui::Menu build() override {
        return {text["host.title"],
                {
                    {name_field()},
                    {password_field().with_hint(text["host.password_hint"])},
                    {field("host.port", port_, 5, port_).with_hint(text["host.port_hint"])},
                    {ui::button(text["host.open"], [this] { open(); })
                         .with_hint(text["host.open_hint"])
                         .focused_first()},
                },
                420};
    }

    void open() {
        const auto port = formats::parse_integer<std::uint16_t>(formats::trimmed(port_));
        if (!port) {
            context.notices.confirm(text["host.bad_port"]);
            return;
        }
        const net::Address address{reach_.hosts_at.host, *port};
        try {
            auto hosting = std::make_unique<net::Hosting>(
                net::ServerOptions{.bind = address,
                                   .plan = {{{.versus = Versus::last_alive}}},
                                   .password = password,
                                   .name = player_name(settings.name, text),
                                   .discoverable = reach_.lan});
            const net::Address own{"127.0.0.1", hosting->port()};
            go(Switch{online_game(context, {own, settings.name, password}, std::move(hosting))});
        } catch (const net::Error& error) {
            context.notices.warn(explain(error, address, text));
        }
    }

    Reach reach_ = context.host.reach();
    std::string port_ = std::to_string(reach_.hosts_at.port);
};

}  // namespace

std::unique_ptr<Screen> host_menu(Context& context) {
    return std::make_unique<HostMenu>(context);
}

}  // namespace snake::screens
