#include "screens/menu_screen.hpp"
#include "screens/screens.hpp"
#include "ui/hud/cards.hpp"
#include "ui/paragraph.hpp"

namespace snake::screens {
namespace {

using ui::Action;

class HelpPage final : public MenuScreen {
public:
    using MenuScreen::MenuScreen;

private:
    ui::Menu build() override {
        constexpr float height = 312;
        return {text["menu.help"],
                {{
                    ui::picture(height, [this](ui::Canvas& canvas,
                                               gfx::Rect area) { draw_keys(canvas, area); }),
                    ui::picture(height, [this](ui::Canvas& canvas,
                                               gfx::Rect area) { draw_rules(canvas, area); }),
                }},
                560};
    }

    std::vector<std::string> caps(std::initializer_list<Action> actions) const {
        std::vector<std::string> labels;
        for (const Action action : actions) {
            labels.push_back(
                context.key_label(ui::key_to_name(settings.keys, action, context.keyboard)));
        }
        return labels;
    }

    void draw_keys(ui::Canvas& canvas, gfx::Rect area) const {
        const int size = canvas.px(11);
        const int gap = canvas.px(4);
        gfx::Rect row{area.x + gap, area.y, area.width - canvas.px(16), canvas.px(26)};
        const auto line = [&](std::string_view meaning, const std::vector<std::string>& keys) {
            ui::draw_line(canvas, text[meaning], row, {canvas.px(13), canvas.theme().text});
            int width = -gap;
            for (const std::string& key : keys) {
                width += ui::key_cap_width(canvas, key, size) + gap;
            }
            if (width + canvas.text_width(text[meaning], canvas.px(13)) + gap > row.width) {
                row.y += row.height;
            }
            int x = std::max(row.right() - width, row.x);
            for (const std::string& key : keys) {
                const int room =
                    std::max(row.width / static_cast<int>(keys.size()) - size - gap, size);
                const std::string cap =
                    width > row.width ? ui::shorten(canvas, key, size, room) : key;
                ui::draw_key_cap(canvas, cap, {x, row.centre().y}, size);
                x += ui::key_cap_width(canvas, cap, size) + gap;
            }
            row.y += row.height;
        };
        line("help.steer", settings.access.two_button_steering
                               ? caps({Action::left, Action::right})
                               : caps({Action::up, Action::left, Action::down, Action::right}));
        for (auto index = static_cast<std::size_t>(Action::pause); index < settings.keys.size();
             ++index) {
            const auto action = static_cast<Action>(index);
            line(fmt::format("action.{}", formats::action_names[action]), caps({action}));
        }
        line("menu.title", {"Esc"});
        row.y += 2 * gap;
        row.height = area.bottom() - row.y;
        ui::draw_paragraph(canvas, text["help.pad"], row,
                           {canvas.px(11), canvas.theme().muted_text});
    }

    void draw_rules(ui::Canvas& canvas, gfx::Rect area) const {
        constexpr std::array<std::pair<std::string_view, std::string_view>, 5> rules{{
            {"apple", "help.eat"},
            {"impact", "help.crash"},
            {"icons/wrap", "help.edges"},
            {"star", "help.win"},
            {"icons/assisted", "help.assisted"},
        }};
        const int icon = canvas.px(24);
        const int indent = icon + canvas.px(10);
        int y = area.y + canvas.px(5);
        for (const auto& [picture, rule] : rules) {
            const gfx::Rect place{area.x + canvas.px(2), y, icon, icon};
            if (picture.starts_with("icons/")) {
                canvas.icon(picture, place.centre(), 18, canvas.theme().muted_text);
            } else {
                canvas.picture(picture, place);
            }
            const int height = ui::draw_paragraph(
                canvas, text[rule], {area.x + indent, y, area.width - indent, area.bottom() - y},
                {canvas.px(12.5F), canvas.theme().text});
            y += std::max(height, icon) + canvas.px(11);
        }
    }
};

}  // namespace

std::unique_ptr<Screen> help_page(Context& context) {
    return std::make_unique<HelpPage>(context);
}

}  // namespace snake::screens
