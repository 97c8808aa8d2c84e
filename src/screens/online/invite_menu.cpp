#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "net/interfaces.hpp"
#include "screens/menu_screen.hpp"
#include "screens/online/online.hpp"
#include "ui/paragraph.hpp"
#include "ui/widgets.hpp"

namespace snake::screens {
namespace {

using Outcome = net::Forwarding::Outcome;

/// In the text's own colour and size, where a note would be faint.
ui::MenuItem paragraph(std::string words, int lines, ui::Align align = ui::Align::left) {
    constexpr float size = 13;
    return ui::picture(
        size * 1.4F * static_cast<float>(lines) + 4,
        [words = std::move(words), align](ui::Canvas& canvas, gfx::Rect area) {
            ui::draw_paragraph(canvas, words, area, {canvas.px(size), canvas.theme().text}, align);
        });
}

/// One thing that the host can do instead.
ui::MenuItem way_out(std::string_view icon, std::string words) {
    return ui::picture(58, [icon, words = std::move(words)](ui::Canvas& canvas, gfx::Rect area) {
        const ui::Theme& theme = canvas.theme();
        const ui::TextStyle style{canvas.px(12.5F), theme.text};
        const int indent = canvas.px(46);
        const int width = area.width - indent - canvas.px(8);
        const int height = std::min(
            area.height, static_cast<int>(ui::wrap(canvas, words, style.size, width).size()) *
                             ui::line_height(style.size));
        canvas.box(area, theme.button(), theme.radius(canvas.px(8)));
        canvas.icon(icon, {area.x + indent / 2, area.centre().y}, 22, theme.accent);
        ui::draw_paragraph(canvas, words,
                           {area.x + indent, area.centre().y - height / 2, width, height}, style);
    });
}

ui::MenuItem code_plate(std::string code) {
    return ui::picture(44, [code = std::move(code)](ui::Canvas& canvas, gfx::Rect area) {
        const ui::Theme& theme = canvas.theme();
        canvas.box(area, theme.button(), theme.radius(canvas.px(8)));
        ui::draw_fitted(canvas, code, area.grown(-canvas.px(8)), {canvas.px(15), theme.accent},
                        ui::Align::centre);
    });
}

class InviteMenu final : public MenuScreen {
public:
    InviteMenu(Context& shared, net::Hosting& hosting) : MenuScreen(shared), hosting_(hosting) {
        ask();
    }

    bool animating() const override { return true; }

    Next update() override {
        const auto invitation = hosting_.invitation();
        if (std::exchange(invitation_, invitation) != invitation && invitation) {
            copy();
        }
        return Stay{};
    }

private:
    void ask() {
        if (context.host.network_scope().lan) {
            hosting_.invite_from_outside();
        }
    }

    void copy() {
        context.host.copy_to_clipboard(net::write_invitation(invitation_.value()));
        context.notices.confirm(text["invite.copied"]);
    }

    ui::Menu build() override {
        ui::Menu menu{.title = text["invite.title"], .width = 560, .emblem = ui::emblems::host};
        const net::Forwarding status =
            hosting_.forwarding().value_or(net::Forwarding{Outcome::no_answer});
        ui::MenuRow buttons;
        if (invitation_) {
            menu.rows = {{paragraph(text["invite.open"], 2, ui::Align::centre)},
                         {code_plate(net::write_invitation(*invitation_))},
                         {ui::note(text["invite.lasts"])}};
            buttons.push_back(
                ui::button(text["invite.copy"], [this] { copy(); }).with_icon("icons/copy"));
        } else if (status.outcome == Outcome::asking || status.outcome == Outcome::open) {
            menu.rows = {{ui::centred_label(text["invite.asking"]).with_height(60)}};
        } else {
            add_advice(menu, status);
            buttons.push_back(
                ui::button(text["invite.again"], [this] { ask(); }).with_icon("icons/restart"));
        }
        buttons.insert(buttons.begin(), ui::button(text["online.to_lobby"], [this] { go(Back{}); })
                                            .as_primary()
                                            .focused_first());
        menu.rows.push_back(std::move(buttons));
        return menu;
    }

    void add_advice(ui::Menu& menu, const net::Forwarding& failed) const {
        const bool is_behind = failed.outcome == Outcome::behind_another;
        const std::string outside =
            !net::is_private(failed.outside.host)
                ? net::to_string({net::dotted(failed.outside.host), hosting_.port()})
                : text["invite.public_address"];
        menu.rows = {
            {paragraph(text[fmt::format("invite.{}", net::forwarding_names[failed.outcome])], 2)},
            {way_out("icons/player", text["invite.friend_hosts"])},
            {way_out("icons/plug",
                     text.format(is_behind ? "invite.forward_twice" : "invite.forward",
                                 hosting_.port(), own_address_, outside))},
            {way_out("icons/globe", text["invite.rent"])}};
    }

    net::Hosting& hosting_;
    std::optional<net::Invitation> invitation_;
    std::string own_address_ = address_in_the_house(context);
};

}  // namespace

std::string address_in_the_house(Context& context) {
    const auto own = context.host.network_scope().lan ? net::own_address() : std::nullopt;
    return own ? net::dotted(*own) : "127.0.0.1";
}

std::unique_ptr<Screen> invite_menu(Context& context, net::Hosting& hosting) {
    return std::make_unique<InviteMenu>(context, hosting);
}

}  // namespace snake::screens
