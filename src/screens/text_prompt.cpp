#include "formats/text.hpp"
#include "screens/menu_screen.hpp"
#include "screens/screens.hpp"
#include "ui/paragraph.hpp"

namespace snake::screens {
namespace {

class TextPrompt final : public MenuScreen {
public:
    TextPrompt(Context& shared, TextRequest request)
        : MenuScreen(shared), request_(std::move(request)) {}

    bool takes_all_keys() const override { return true; }
    bool takes_text() const override { return true; }

    Next handle(const ui::Input& input) override {
        const auto* press = std::get_if<ui::KeyPress>(&input);
        shows_keys_ = shows_keys_ || std::holds_alternative<ui::PadPress>(input);
        if (std::holds_alternative<ui::Click>(input) ||
            std::holds_alternative<ui::PointerMove>(input)) {
            pointer_has_focus_ = true;
        } else if (press != nullptr && std::exchange(pointer_has_focus_, false)) {
            control.focus(ok_button);  // So that Enter accepts, wherever the pointer rests.
        }
        if (const auto* typed = std::get_if<ui::TextInput>(&input)) {
            type(typed->text);
            control.focus(ok_button);
        } else if (press != nullptr && press->control &&
                   (press->key == ui::Key::v || press->printed == ui::Key::v)) {
            paste();
        } else if (press != nullptr && press->key == ui::Key::backspace) {
            erase();
        } else if (press == nullptr || press->key != ui::Key::space) {
            return MenuScreen::handle(input);
        }
        return Stay{};
    }

private:
    static constexpr ui::MenuPosition ok_button{1, 0};

    void type(std::string_view more) {
        typed_ = formats::first_characters(
            (std::exchange(selected_, false) ? "" : typed_) + formats::one_line(more),
            request_.longest);
    }

    void erase() {
        const std::size_t length =
            std::exchange(selected_, false) ? 0 : formats::count_characters(typed_);
        typed_ = formats::first_characters(typed_, length > 0 ? length - 1 : 0);
    }

    void paste() {
        const std::string pasted =
            formats::one_line(formats::replace_invalid_utf8(context.host.clipboard_text()));
        type(formats::trimmed(pasted));
    }

    ui::Menu build() override {
        ui::Menu menu{request_.title,
                      {
                          {ui::picture(42, [this](ui::Canvas& canvas,
                                                  gfx::Rect area) { draw_field(canvas, area); })},
                          {ui::button(text["common.ok"],
                                      [this] {
                                          request_.accept(typed_);
                                          go(Back{});
                                      }),
                           ui::button(text["name_prompt.paste"], [this] { paste(); }),
                           ui::button(text["common.cancel"], [this] { go(Back{}); })},
                      },
                      440};
        if (shows_keys_) {
            add_keys(menu);
        }
        return menu;
    }

    /// For a player who has only a pad or a mouse in hand.
    void add_keys(ui::Menu& menu) {
        constexpr std::array<std::string_view, 4> rows{"1234567890", "abcdefghij", "klmnopqrst",
                                                       "uvwxyz.:-_"};
        for (const std::string_view characters : rows) {
            ui::MenuRow& row = menu.rows.emplace_back();
            for (const char character : characters) {
                const bool capital = capitals_ && character >= 'a';
                const std::string key(
                    1, capital ? static_cast<char>(character - 'a' + 'A') : character);
                row.push_back(ui::button(key, [this, key] { type(key); }));
            }
        }
        menu.rows.push_back(
            {ui::button(capitals_ ? "abc" : "ABC", [this] { capitals_ = !capitals_; }),
             ui::button(text["key.space"], [this] { type(" "); }),
             ui::button(text["name_prompt.erase"], [this] { erase(); })});
    }

    void draw_field(ui::Canvas& canvas, gfx::Rect area) const {
        const ui::Theme& theme = canvas.theme();
        canvas.box(area, theme.text, theme.radius(canvas.px(8)));
        canvas.box(area.grown(-canvas.px(2)), theme.panel, theme.radius(canvas.px(6)));
        const gfx::Rect line = area.grown(-canvas.px(10));
        const int size = canvas.px(16);
        const int width = std::min(canvas.text_width(typed_, size), line.width);
        if (selected_) {
            canvas.box({line.x, line.y, width, line.height}, theme.text.with_alpha(70));
        }
        ui::draw_line(canvas, typed_, line, {size, theme.text});
        canvas.box({line.x + width + canvas.px(1), line.y, canvas.px(2), line.height},
                   theme.accent);
    }

    TextRequest request_;
    std::string typed_ = request_.suggestion;
    bool selected_ = true;  ///< The first key replaces the suggestion.
    bool shows_keys_ = context.pad || context.by_mouse;
    bool pointer_has_focus_ = false;
    bool capitals_ = false;
};

}  // namespace

std::unique_ptr<Screen> text_prompt(Context& context, TextRequest request) {
    return std::make_unique<TextPrompt>(context, std::move(request));
}

}  // namespace snake::screens
