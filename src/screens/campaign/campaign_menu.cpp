#include <chrono>

#include "screens/campaign/landscape.hpp"
#include "screens/campaign/panels.hpp"
#include "screens/describe.hpp"
#include "screens/own_round.hpp"
#include "screens/screens.hpp"
#include "storage/archive.hpp"
#include "ui/easing.hpp"
#include "ui/menu/menu_control.hpp"
#include "ui/snake/pose.hpp"

namespace snake::screens {
namespace campaign_map {
namespace {

constexpr Duration glide_time = std::chrono::milliseconds(220);

/// Endless play counts, but not a daily that borrows the maze.
std::optional<int> level_played_in(const Setup& setup) {
    return setup.challenge.empty() ? levels::campaign_maze(setup)
                                   : levels::Challenge::parse(setup.challenge).level();
}

class MapScreen final : public Screen {
public:
    explicit MapScreen(Context& shared) : context_(shared) {
        if (const auto played = level_played_in(shared.round->setup())) {
            const bool goes_on = shared.round->source().state().phase == Phase::won &&
                                 ends_stretch(*played) && *played < levels::campaign_length;
            level_ = goes_on ? *played + 1 : *played;
            is_placed_ = true;
        }
        place_once_counted();
    }

    Next handle(const ui::Input& input) override {
        if (ui::is_press_of(input, ui::Key::tab, ui::PadButton::x)) {
            flip_endless();
        } else if (ui::is_press_of(input, ui::Key::home, ui::PadButton::left_shoulder)) {
            go_to(first_level_of(stretch_of(std::max(level_ - 1, 1))));
        } else if (ui::is_press_of(input, ui::Key::end, ui::PadButton::right_shoulder)) {
            go_to(std::min(first_level_of(stretch_of(level_) + 1), levels::campaign_length));
        } else if (const auto command = ui::menu_command(input)) {
            return obey(*command);
        } else if (const auto* press = std::get_if<ui::Click>(&input)) {
            return click(press->at);
        } else if (const auto* move = std::get_if<ui::PointerMove>(&input)) {
            point_at(move->at);
        } else if (const auto* wheel = std::get_if<ui::Wheel>(&input)) {
            scroll_to(target_top_ + row_spacing * static_cast<float>(wheel->notches));
        }
        return Stay{};
    }

    Next update() override {
        place_once_counted();
        return Stay{};
    }

    void draw(ui::Canvas& canvas) override {
        const auto career = context_.career();
        const ui::Catalogue& text = context_.text;
        layout_ = Layout::of(canvas);
        is_lively_ = ui::motion_of(canvas) == ui::Motion::lively;
        follow_scroll();
        const std::vector stretches = stretches_of(*career);
        draw_map(canvas, *career, stretches);
        draw_preview(canvas, layout_, preview(), career->campaign.at(level_ - 1), text);
        if (layout_.is_wide) {
            draw_stretch_list(canvas, layout_, stretches, stretch_of(level_));
        }
        draw_header(canvas, layout_,
                    {text.format("campaign.heading", career->stars(), career::most_stars),
                     ui::toggle(text["campaign.endless"], is_endless_), context_.pad ? "X" : "Tab",
                     is_on_toggle_});
    }

    bool fills_window() const override { return true; }

    bool animating() const override {
        return is_lively_ && context_.now < std::max(scrolled_, arrived_);
    }

private:
    void place_once_counted() {
        const auto career = context_.archive.career();
        if (career && !std::exchange(is_placed_, true)) {
            const auto& all = career->campaign;
            const auto next = std::ranges::find(all, 0, &career::Career::Level::stars);
            level_ = static_cast<int>(next - all.begin()) % levels::campaign_length + 1;
            view_ = {};
        }
    }

    Next obey(ui::MenuCommand command) {
        if (command == ui::MenuCommand::back) {
            return close();
        }
        if (command != ui::MenuCommand::choose) {
            move(static_cast<Direction>(command));
            return Stay{};
        }
        if (is_on_toggle_) {
            flip_endless();
            return Stay{};
        }
        context_.host.play(ui::Sound::menu_choose);
        return Play{choice()};
    }

    /// Up and down go round the ends of the map by way of the switch.
    void move(Direction way) {
        const bool is_sideways = way == Direction::left || way == Direction::right;
        if (is_on_toggle_ && is_sideways) {
            if (is_endless_ != (way == Direction::right)) {
                flip_endless();
            }
        } else if (is_on_toggle_) {
            const int column = column_of(level_);
            go_to(way == Direction::down ? 1 + column : levels::campaign_length - column);
        } else if (const auto next = neighbour_of(level_, way)) {
            go_to(*next);
        } else if (!is_sideways) {
            is_on_toggle_ = true;
            context_.host.play(ui::Sound::menu_move);
        }
    }

    Next click(gfx::Point at) {
        if (layout_.close.contains(at)) {
            return close();
        }
        if (point_at(at) || (layout_.preview.contains(at) && !is_on_toggle_)) {
            return obey(ui::MenuCommand::choose);
        }
        for (int stretch = 0; stretch < stretch_count; ++stretch) {
            if (layout_.stretches.at(stretch).contains(at)) {
                go_to(first_level_of(stretch));
            }
        }
        return Stay{};
    }

    /// Returns whether something there took the focus. The map stays still under the pointer.
    bool point_at(gfx::Point at) {
        is_on_toggle_ = layout_.toggle.contains(at);
        for (const int level : view_.levels()) {
            if (reach_of(view_, level).intersection(view_.area).contains(at)) {
                focus_on(level);
                return true;
            }
        }
        return is_on_toggle_;
    }

    Next close() {
        context_.host.play(ui::Sound::menu_move);
        return Back{};
    }

    void flip_endless() {
        is_endless_ = !is_endless_;
        context_.host.play(ui::Sound::menu_choose);
    }

    void focus_on(int level) {
        is_placed_ = true;
        is_on_toggle_ = false;
        if (std::exchange(level_, level) != level) {
            arrived_ = context_.now + glide_time;
        }
    }

    void go_to(int level) {
        focus_on(level);
        scroll_to(view_.top_for(level));
        context_.host.play(ui::Sound::menu_move);
    }

    void scroll_to(float top) {
        target_top_ = view_.within_map(top);
        start_top_ = view_.top;
        scrolled_ = context_.now + glide_time;
    }

    /// How much of a glide that ends then is done.
    float done_by(Time end) const {
        return is_lively_ ? ui::ease_out(1 - ui::ramp(end - context_.now, {}, glide_time)) : 1;
    }

    void follow_scroll() {
        if (view_.area != layout_.map) {
            view_ = View::filling(layout_.map);
            start_top_ = target_top_ = view_.top_for(level_);
        }
        view_.top = std::lerp(start_top_, target_top_, done_by(scrolled_));
    }

    RoundChoice choice() const {
        formats::Level level = levels::campaign_level(level_);
        return is_endless_ ? choice_of({levels::endless(level.setup)}, context_.settings.modes)
                           : choice_of(std::move(level), {});
    }

    /// Only the level with the focus is ever set up.
    const Preview& preview() {
        const bool is_endless = is_endless_ || is_on_toggle_;
        if (preview_.level != level_ || preview_.par.has_value() == is_endless) {
            const formats::Level level = levels::campaign_level(level_);
            preview_ = {level_,
                        initial_state(is_endless ? levels::endless(level.setup) : level.setup),
                        levels::scenery_of(level.setup), is_endless ? std::nullopt : level.par};
            preview_.goal = is_endless ? context_.text["campaign.endless_hint"]
                                       : goal_sentence(preview_.start, context_.text,
                                                       formats::rivals_of(level.setup));
        }
        return preview_;
    }

    std::vector<Stretch> stretches_of(const career::Career& career) const {
        std::vector<Stretch> stretches;
        stretches.reserve(stretch_count);
        for (int index = 0; index < stretch_count; ++index) {
            stretches.push_back({context_.text[fmt::format("campaign_island.{}", index + 1)]});
            for (int level = first_level_of(index); level <= last_level_of(index); ++level) {
                stretches.back().stars += career.campaign.at(level - 1).stars;
            }
        }
        return stretches;
    }

    void draw_map(ui::Canvas& canvas, const career::Career& career,
                  std::span<const Stretch> stretches) const {
        const ui::Canvas::Layer clipped(canvas, view_.area);
        draw_landscape(canvas, view_, sceneries_, career);
        int index = 0;
        for (const Stretch& stretch : stretches) {
            draw_sign(canvas, view_, index++, stretch);
        }
        draw_traveller(canvas, view_, level_, done_by(arrived_));
        for (const int level : view_.levels()) {
            draw_stop(canvas, view_,
                      {level, context_.text[fmt::format("campaign_name.{}", level)],
                       career.campaign.at(level - 1).stars, level == level_ && !is_on_toggle_});
        }
        draw_scroll_bar(canvas, view_);
    }

    Context& context_;
    LevelSceneries sceneries_ = campaign_sceneries();
    int level_ = 1;
    bool is_placed_ = false;  ///< Until then, the focus waits for the player's stars to be counted.
    bool is_on_toggle_ = false;
    bool is_endless_ = false;
    Preview preview_;

    // As last drawn, which is what the player points at.
    Layout layout_;
    View view_;

    bool is_lively_ = false;
    float start_top_ = 0;
    float target_top_ = 0;
    Time scrolled_;  ///< When the map comes to rest.
    Time arrived_;   ///< When the snake does.
};

}  // namespace
}  // namespace campaign_map

std::unique_ptr<Screen> campaign_menu(Context& context) {
    return std::make_unique<campaign_map::MapScreen>(context);
}

}  // namespace snake::screens
