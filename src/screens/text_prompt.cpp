#include "formats/text.hpp"
#include "screens/menu_screen.hpp"
#include "screens/screens.hpp"

namespace snake::screens {
namespace {

/// Among the keys that work a menu.
bool types_text(ui::Key key) {
    return key == ui::Key::space || (key >= ui::Key::keypad_2 && key <= ui::Key::keypad_8);
}

class TextPrompt final : public MenuScreen {
public:
    TextPrompt(Context& shared, TextRequest request)
        : MenuScreen(shared), request_(std::move(request)) {}

    bool takes_all_keys() const override { return true; }
    std::optional<gfx::Rect> text_field() const override { return caret_line_; }

    Next handle(const ui::Input& input) override {
        const auto* press = std::get_if<ui::KeyPress>(&input);
        if (const auto* composition = std::get_if<ui::Composition>(&input)) {
            composed_ = formats::valid_line(composition->text);
        } else if (std::holds_alternative<ui::TextInput>(input) ||
                   std::holds_alternative<ui::FocusLost>(input)) {
            composed_.clear();
        } else if (press != nullptr && !composed_.empty()) {
            // The key is the input method's. Esc leads out even if that has stopped answering.
            if (press->key == ui::Key::escape) {
                composed_.clear();
            }
            return Stay{};
        }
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
        } else if (ui::asks_to_paste(input)) {
            paste();
        } else if (press != nullptr && press->key == ui::Key::backspace) {
            erase();
        } else if (selected_ && !typed_.empty() && goes_to_the_end(input)) {
            selected_ = false;
        } else if (press == nullptr || !types_text(press->key)) {
            return MenuScreen::handle(input);
        }
        return Stay{};
    }

private:
    static constexpr ui::MenuPosition ok_button{1, 0};

    bool goes_to_the_end(const ui::Input& input) const {
        if (const auto* press = std::get_if<ui::KeyPress>(&input)) {
            return press->key == ui::Key::end || press->key == ui::Key::right;
        }
        const auto* click = std::get_if<ui::Click>(&input);
        return click != nullptr && field_.contains(click->at);
    }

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
        const std::string pasted = formats::valid_line(context.host.clipboard_text());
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

    void draw_field(ui::Canvas& canvas, gfx::Rect area) {
        field_ = area;
        const ui::Theme& theme = canvas.theme();
        canvas.box(area, theme.text, theme.radius(canvas.px(8)));
        canvas.box(area.grown(-canvas.px(2)), theme.panel, theme.radius(canvas.px(6)));
        const gfx::Rect line = area.grown(-canvas.px(10));
        const int size = canvas.px(16);
        const bool composing = !composed_.empty();
        const std::string kept = selected_ && composing ? "" : typed_;
        const int kept_width = canvas.text_width(kept, size);
        const int width = canvas.text_width(kept + composed_, size);
        // Text that is too long shows its end, where the typing is.
        const int left = std::min(line.x, line.right() - width);
        const int thickness = canvas.px(2);
        canvas.box({left + width + canvas.px(1), line.y, thickness, line.height}, theme.accent);

        const ui::Canvas::Layer clipped(canvas, {line.x, area.y, line.width, area.height});
        if (composing) {
            canvas.box({left + kept_width, line.bottom(), width - kept_width, thickness},
                       theme.accent);
        } else if (selected_) {
            canvas.box({left, line.y, width, line.height}, theme.text.with_alpha(70));
        }
        canvas.text(kept + composed_, {left, line.centre().y}, {size, theme.text});
        const int start = std::max(left + (selected_ ? 0 : kept_width), line.x);
        caret_line_ = {start, area.y, std::max(line.right() - start, 1), area.height};
    }

    TextRequest request_;
    std::string typed_ = request_.suggestion;
    std::string composed_;  ///< By an input method, and not yet typed.
    gfx::Rect field_;
    gfx::Rect caret_line_;  ///< The field, from where the next text goes.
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
