#include "screens/puzzles/puzzle_controls.hpp"

#include <algorithm>
#include <utility>

#include "ui/paragraph.hpp"

namespace snake::screens {
namespace {

constexpr std::chrono::milliseconds undo_repeat_delay{350};
constexpr std::chrono::milliseconds undo_repeat_interval{90};

/// On one line or two, and smaller if two would not hold them.
void draw_caption_words(ui::Canvas& canvas, const std::string& words, gfx::Rect area,
                        gfx::Color color) {
    int size = canvas.px(12.5F);
    const auto lines = [&] {
        return static_cast<int>(ui::wrap(canvas, words, size, area.width).size());
    };
    while (lines() > 2 && size > canvas.px(9)) {
        --size;
    }
    const int height = std::min(lines(), 2) * ui::line_height(size);
    ui::draw_paragraph(canvas, words, gfx::Rect::around(area.centre(), {area.width, height}),
                       {size, color});
}

void draw_puzzle_caption(ui::Canvas& canvas, const PuzzleCaption& caption, gfx::Rect area) {
    const ui::Theme& theme = canvas.theme();
    const int gap = canvas.px(10);
    const int size = canvas.px(15);
    const int width = std::min(canvas.text_width(caption.title, size), area.width * 3 / 10);
    int left = area.x + canvas.px(4);
    ui::draw_fitted(canvas, caption.title, {left, area.y, width, area.height}, {size, theme.text});
    left += width + gap;
    canvas.box({left, area.y + canvas.px(5), canvas.px(1), area.height - canvas.px(10)},
               theme.muted_text.with_alpha(90));
    left += gap;
    const bool is_news = !caption.icon.empty();
    if (is_news) {
        canvas.icon(caption.icon, {left + canvas.px(9), area.centre().y}, 18, theme.accent);
        left += canvas.px(25);
    }
    draw_caption_words(canvas, caption.words, {left, area.y, area.right() - left, area.height},
                       is_news ? theme.accent : theme.muted_text);
}

}  // namespace

PuzzleControls::PuzzleControls(Context& context, const PuzzleRound& round,
                               std::function<bool(PuzzleCommand)> obey,
                               std::function<PuzzleCaption()> caption)
    : context_(context), round_(round), obey_(std::move(obey)), caption_(std::move(caption)) {}

bool PuzzleControls::take(const ui::Input& input) {
    if (const auto command = puzzle_command(input, context_.settings)) {
        if (const auto* key = std::get_if<ui::KeyPress>(&input); key != nullptr && !key->repeat) {
            press(*command, key->key);
        } else if (const auto* pad = std::get_if<ui::PadPress>(&input)) {
            press(*command, pad->button);
        }
        return true;
    }
    const auto* click = std::get_if<ui::Click>(&input);
    if ((click != nullptr && bar_.contains(click->at)) ||
        std::holds_alternative<ui::PointerMove>(input)) {
        bar_.handle(input);
        return true;
    }
    if (const auto* key = std::get_if<ui::KeyRelease>(&input)) {
        release(key->key);
    } else if (const auto* pad = std::get_if<ui::PadRelease>(&input)) {
        release(pad->button);
    }
    return false;
}

void PuzzleControls::press(PuzzleCommand command, Trigger by) {
    held_.reset();
    if (obey_(command) && (command == PuzzleCommand::undo || command == PuzzleCommand::redo)) {
        held_ = Held{command, by, context_.now + undo_repeat_delay};
    }
}

void PuzzleControls::release(Trigger by) {
    if (held_ && held_->by == by) {
        held_.reset();
    }
}

void PuzzleControls::update() {
    if (held_ && context_.now >= held_->due) {
        held_->due = context_.now + undo_repeat_interval;
        if (!obey_(held_->command)) {
            held_.reset();
        }
    }
}

std::string PuzzleControls::label_of(PuzzleCommand command) const {
    const std::string label =
        context_.pad ? puzzle_button_label(command, context_) : puzzle_key_label(command, context_);
    // The dash for no key would read as the minus key.
    return label == context_.key_label(ui::Key::none) ? "" : label;
}

ui::MenuItem PuzzleControls::button(PuzzleCommand command, std::string_view key,
                                    std::string_view icon, bool is_of_use) const {
    ui::MenuItem item = ui::button(context_.text[key], [this, command] { obey_(command); })
                            .with_icon(icon)
                            .with_height(30);
    item.shortcut = label_of(command);
    item.greyed = !is_of_use;
    return item;
}

ui::Menu PuzzleControls::build() const {
    const PuzzleCaption caption = caption_();
    ui::MenuRow buttons{
        button(PuzzleCommand::undo, "puzzles.undo", "icons/tool_undo", round_.can_undo()),
        button(PuzzleCommand::redo, "puzzles.redo", "icons/tool_redo", round_.can_redo()),
        button(PuzzleCommand::restart, "puzzles.restart", "icons/restart", round_.can_undo()),
        button(PuzzleCommand::hint, "puzzles.ask", "icons/hint",
               round_.state().phase != Phase::won)};
    if (caption.urges_undo) {
        buttons.front().role = ui::MenuItem::Role::primary;
    }
    const auto draw = [caption](ui::Canvas& canvas, gfx::Rect area) {
        draw_puzzle_caption(canvas, caption, area);
    };
    return {.rows = {{ui::picture(34, draw)}, std::move(buttons)},
            .width = 600,
            .docked = true,
            .is_for_pointer = true};
}

}  // namespace snake::screens
