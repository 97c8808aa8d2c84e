#include "screens/menu_screen.hpp"
#include "screens/screens.hpp"
#include "ui/paragraph.hpp"

namespace snake::screens {
namespace {

class AboutPage final : public MenuScreen {
public:
    using MenuScreen::MenuScreen;

private:
    ui::Menu build() override {
        return {
            .title = text["menu.about"],
            .rows = {{ui::picture(
                250, [this](ui::Canvas& canvas, gfx::Rect area) { draw_credits(canvas, area); })}},
            .width = 480,
            .emblem = ui::emblems::about};
    }

    void draw_credits(ui::Canvas& canvas, gfx::Rect area) const {
        const ui::Theme& theme = canvas.theme();
        const int icon = canvas.px(64);
        const int left = area.x + icon + canvas.px(16);
        canvas.picture("icon", {area.x + canvas.px(3), area.y, icon, icon});
        canvas.text(text["name"], {left, area.y + canvas.px(22)}, {canvas.px(26), theme.accent});
        canvas.text(text.format("about.version", SNAKE_VERSION), {left, area.y + canvas.px(48)},
                    {canvas.px(13), theme.text});

        int y = area.y + icon + canvas.px(10);
        const int indent = canvas.px(32);
        for (const auto& [picture, credit] : {std::pair{"icons/skin", "about.authors"},
                                              {"icons/large_text", "about.fonts"},
                                              {"icons/bricks", "about.libraries"},
                                              {"icons/globe", "about.translations"}}) {
            canvas.icon(picture, {area.x + indent / 2, y + canvas.px(9)}, 16, theme.accent);
            y += canvas.px(9) +
                 ui::draw_paragraph(canvas, text[credit],
                                    {area.x + indent, y, area.width - indent, area.bottom() - y},
                                    {canvas.px(12), theme.muted_text});
        }
    }
};

}  // namespace

std::unique_ptr<Screen> about_page(Context& context) {
    return std::make_unique<AboutPage>(context);
}

}  // namespace snake::screens
