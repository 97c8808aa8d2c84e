#include "formats/decode.hpp"
#include "formats/text.hpp"
#include "screens/menu_screen.hpp"
#include "screens/screens.hpp"
#include "ui/paragraph.hpp"

namespace snake::screens {
namespace {

class NamePrompt final : public MenuScreen {
public:
    NamePrompt(Context& shared, NameRequest request)
        : MenuScreen(shared), request_(std::move(request)) {}

    bool takes_all_keys() const override { return true; }
    bool takes_text() const override { return true; }

    Next handle(const ui::Input& input) override {
        const auto* press = std::get_if<ui::KeyPress>(&input);
        if (const auto* typed = std::get_if<ui::TextInput>(&input)) {
            type(typed->text);
        } else if (press != nullptr && press->control &&
                   (press->key == ui::Key::v || press->printed == ui::Key::v)) {
            paste();
        } else if (press != nullptr && press->key == ui::Key::backspace) {
            const std::size_t length =
                std::exchange(selected_, false) ? 0 : formats::count_characters(name_);
            name_ = formats::first_characters(name_, length > 0 ? length - 1 : 0);
        } else if (press == nullptr || press->key != ui::Key::space) {
            return MenuScreen::handle(input);
        }
        return Stay{};
    }

private:
    void type(std::string_view more) {
        name_ = formats::first_characters(
            (std::exchange(selected_, false) ? "" : name_) + formats::one_line(more),
            request_.longest);
    }

    void paste() {
        const std::string pasted =
            formats::one_line(formats::replace_stray_bytes(context.host.clipboard_text()));
        type(formats::trimmed(pasted));
    }

    ui::Menu build() override {
        return {request_.title,
                {
                    {ui::picture(42, [this](ui::Canvas& canvas,
                                            gfx::Rect area) { draw_field(canvas, area); })},
                    {ui::button(text["name_prompt.ok"],
                                [this] {
                                    request_.accept(name_);
                                    go(Back{});
                                }),
                     ui::button(text["name_prompt.paste"], [this] { paste(); }),
                     ui::button(text["name_prompt.cancel"], [this] { go(Back{}); })},
                },
                440};
    }

    void draw_field(ui::Canvas& canvas, gfx::Rect area) const {
        const ui::Theme& theme = canvas.theme();
        canvas.box(area, theme.text, canvas.px(8));
        canvas.box(area.grown(-canvas.px(2)), theme.panel, canvas.px(6));
        const gfx::Rect line = area.grown(-canvas.px(10));
        const int size = canvas.px(16);
        const int width = std::min(canvas.text_width(name_, size), line.width);
        if (selected_) {
            canvas.box({line.x, line.y, width, line.height}, theme.text.with_alpha(70));
        }
        ui::draw_line(canvas, name_, line, {size, theme.text});
        canvas.box({line.x + width + canvas.px(1), line.y, canvas.px(2), line.height},
                   theme.accent);
    }

    NameRequest request_;
    std::string name_ = request_.suggestion;
    bool selected_ = true;  ///< The first key replaces the suggestion.
};

}  // namespace

std::unique_ptr<Screen> name_prompt(Context& context, NameRequest request) {
    return std::make_unique<NamePrompt>(context, std::move(request));
}

}  // namespace snake::screens
