#include "screens/describe.hpp"
#include "screens/menu_screen.hpp"
#include "screens/play/ghost.hpp"
#include "screens/play/step_sounds.hpp"
#include "screens/screens.hpp"
#include "screens/versus/seating.hpp"
#include "ui/board/board_view.hpp"
#include "ui/board/bursts.hpp"
#include "ui/hud/top_bar.hpp"
#include "ui/snake/nameplates.hpp"

namespace snake::screens {
namespace {

using namespace std::chrono_literals;
using ui::Key;

/// In quarters of the pace of play.
constexpr std::array speeds{1, 2, 4, 8, 16, 32, 64};
constexpr std::size_t normal_speed = 2;

class ReplayViewer final : public MenuScreen {
public:
    ReplayViewer(Context& shared, formats::Replay replay)
        : MenuScreen(shared),
          playhead_(std::move(replay.recording)),
          assisted_(replay.assisted),
          player_(replay.player) {}

    bool hides_board() const override { return true; }
    bool animating() const override { return playing_ || bursts_.active(context.now); }

    Next handle(const ui::Input& input) override {
        const auto* key = std::get_if<ui::KeyPress>(&input);
        const auto* pad = std::get_if<ui::PadPress>(&input);
        if (key != nullptr && take_shortcut(*key)) {
            return Stay{};
        }
        if (pad != nullptr && pad->button >= ui::PadButton::left_shoulder) {
            skip(pad->button == ui::PadButton::left_shoulder ? -1 : 1);
        } else if (std::holds_alternative<ui::FocusLost>(input)) {
            playing_ = false;
        }
        return MenuScreen::handle(input);
    }

    Next update() override {
        const Duration passed = std::min(context.now - std::exchange(updated_at_, context.now),
                                         match::RoundRunner::longest_gap);
        if (playing_) {
            const std::int64_t steps = playhead_.state().steps;
            playhead_.seek(std::min(playhead_.position() + passed * speeds[speed_] / 4, end()));
            playing_ = playhead_.position() < end();
            if (playhead_.state().steps > steps && speed_ <= normal_speed + 1) {
                show_last_step();
            }
        }
        return Stay{};
    }

    void draw(ui::Canvas& canvas) override {
        gfx::Rect area = ui::below_top_bar(canvas);
        area.height = ui::lay_out(build(), canvas).panel.y - area.y;
        const auto layout = ui::lay_out_board(canvas, playhead_.state().grid.size(), area);
        ui::draw_top_bar(canvas, text,
                         {.state = playhead_.state(),
                          .assisted = assisted_,
                          .muted = settings.sound.muted,
                          .heading = text.format("replay.of", player_name(player_, text))});
        ui::draw_board(canvas, moment_of(playhead_), layout);
        if (playhead_.state().snakes.size() > 1) {
            ui::draw_nameplates(canvas, moment_of(playhead_), layout,
                                nameplates(playhead_.recording().setup(), context));
        }
        bursts_.draw(canvas, layout, context.now);
        if (const auto seat = winner(playhead_.state()); seat && playhead_.state().contest) {
            const std::vector plates = nameplates(playhead_.recording().setup(), context);
            ui::draw_tag(canvas, text.format("match.won_by", plates[*seat].name), area);
        }
        MenuScreen::draw(canvas);
    }

private:
    void show_last_step() {
        State again = playhead_.previous();
        const Events events = snake::step(again, playhead_.recording().turns_at(again.steps));
        if (took_something(events)) {
            bursts_.add(playhead_.previous(), playhead_.state(), context.now);
        }
        play_sounds(context.host, playhead_.state(), events);
    }

    /// The last step's glide, or the crash, is seen to its end.
    Duration end() const { return playhead_.last_state().elapsed + ui::daze_time; }

    bool take_shortcut(ui::KeyPress press) {
        switch (press.key) {
            case Key::space:
                if (!press.repeat) {
                    play_or_pause();
                }
                break;
            case Key::comma: step(-1); break;
            case Key::period: step(1); break;
            case Key::minus: change_speed(-1); break;
            case Key::equals: change_speed(1); break;
            case Key::home: playhead_.seek(0s); break;
            case Key::end: playhead_.seek(end()); break;
            default: return false;
        }
        return true;
    }

    void change_speed(int direction) {
        speed_ = direction < 0 ? std::max<std::size_t>(speed_, 1) - 1
                               : std::min(speed_ + 1, speeds.size() - 1);
    }

    void play_or_pause() {
        playing_ = !playing_;
        updated_at_ = context.now;
        if (playing_ && playhead_.position() >= end()) {
            playhead_.seek(0s);
        }
    }

    void step(int direction) {
        playing_ = false;
        playhead_.seek_step(playhead_.state().steps + direction);
    }

    void skip(int direction) {
        playhead_.seek(
            std::clamp(playhead_.position() + direction * end() / 20, Duration{0}, end()));
    }

    ui::MenuItem seek_bar() {
        const Duration length = playhead_.last_state().elapsed;
        return {.kind = ui::MenuItem::Kind::slider,
                .value = fmt::format("{} / {}", describe(std::min(playhead_.position(), length)),
                                     describe(length)),
                .level = share_of(playhead_.position(), end()),
                .adjust = [this](int direction) { skip(direction); },
                .set_level =
                    [this](float level) {
                        playhead_.seek(std::chrono::duration_cast<Duration>(end() * double{level}));
                    },
                .height = 26};
    }

    ui::Menu build() override {
        const auto icon = [](std::string_view name, ui::MenuItem::Act act) {
            return ui::icon_button(name, std::move(act)).with_weight(0.42F);
        };
        ui::MenuRow buttons{
            icon("icons/step_back", [this] { step(-1); }),
            icon(playing_ ? "icons/pause" : "icons/play", [this] { play_or_pause(); })
                .focused_first(),
            icon("icons/step_on", [this] { step(1); }),
            ui::button("−", [this] { change_speed(-1); }).with_weight(0.36F),
            ui::centred_label(fmt::format("{}×", speeds[speed_] / 4.0)).with_weight(0.56F),
            ui::button("+", [this] { change_speed(1); }).with_weight(0.36F),
        };
        if (playhead_.recording().setup().seats == 1) {
            buttons.push_back(ui::button(text["score.race"], [this] {
                                  go(Race{playhead_.recording()});
                              }).with_weight(1.7F));
        }
        buttons.push_back(ui::button(text["replay.close"], [this] { go(Back{}); }));
        for (ui::MenuItem& button : buttons) {
            button.height = 30;
        }
        return {.rows = {{seek_bar()}, std::move(buttons)}, .width = 620, .docked = true};
    }

    match::Playhead playhead_;
    bool assisted_;
    std::string player_;
    ui::Bursts bursts_;
    bool playing_ = true;
    std::size_t speed_ = normal_speed;
    Time updated_at_ = context.now;
};

}  // namespace

std::unique_ptr<Screen> replay_viewer(Context& context, formats::Replay replay) {
    return std::make_unique<ReplayViewer>(context, std::move(replay));
}

}  // namespace snake::screens
