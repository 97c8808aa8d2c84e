#include <algorithm>
#include <array>
#include <utility>

#include <fmt/format.h>

#include "match/round_kinds.hpp"
#include "match/round_runner.hpp"
#include "screens/board/step_source.hpp"
#include "screens/describe.hpp"
#include "screens/screens.hpp"
#include "screens/share/share_menu.hpp"
#include "screens/trial/split_sheet.hpp"

namespace snake::screens {
namespace {

using namespace std::chrono_literals;
using ui::Key;

/// In quarters of the pace of play.
constexpr std::array speeds{1, 2, 4, 8, 16, 32, 64};
constexpr std::size_t normal_speed = 2;

/// A recorded round, with a player's controls under it.
class ReplaySource final : public StepSource {
public:
    ReplaySource(Context& context, PlayedReplay replay)
        : context_(context), replay_(std::move(replay)) {}

    void update(HeldActions /*held*/) override {
        const Duration passed = std::min(context_.now - std::exchange(updated_at_, context_.now),
                                         match::RoundRunner::longest_gap);
        if (playing_) {
            const std::int64_t steps = state().steps;
            playhead_.seek(std::min(playhead_.position() + passed * speeds[speed_] / 4, end()));
            playing_ = playhead_.position() < end();
            if (state().steps > steps && speed_ <= normal_speed + 1) {
                StepFeedback step{playhead_.events()};
                if (setup().seats == 1) {
                    sheet().mark(step);
                }
                report(std::move(step));
            }
        }
    }

    const State& state() const override { return playhead_.state(); }
    bool animating() const override { return playing_; }
    void interrupt() override { playing_ = false; }

    BoardFrame frame() override {
        BoardFrame frame{.moment = moment_of(playhead_),
                         .controls = &bar_,
                         .par = par_,
                         .heading = text_.format("replay.of", player_name(replay_.player, text_))};
        if (setup().seats > 1) {
            frame.plates = nameplates(setup(), players_, context_);
        }
        replay_.complete(frame, text_, playing_);
        return frame;
    }

    /// Nobody steers, so the controls take everything.
    std::optional<Next> intercept(const ui::Input& input) override {
        const auto* key = std::get_if<ui::KeyPress>(&input);
        const auto* pad = std::get_if<ui::PadPress>(&input);
        if (key != nullptr && take_shortcut(*key)) {
            return Stay{};
        }
        if (pad != nullptr && (pad->button == ui::PadButton::left_shoulder ||
                               pad->button == ui::PadButton::right_shoulder)) {
            skip(pad->button == ui::PadButton::left_shoulder ? -1 : 1);
        } else if (std::holds_alternative<ui::FocusLost>(input)) {
            interrupt();
        }
        return bar_.handle(input);
    }

private:
    const Setup& setup() const { return playhead_.recording().setup(); }
    SplitSheet sheet() const { return {setup(), state(), playhead_.meals(), text_}; }

    Duration end() const { return replay_.end(); }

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
        updated_at_ = context_.now;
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

    ui::Menu build() {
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
        if (match::can_be_raced(setup())) {
            buttons.push_back(ui::button(text_["score.race"], [this] {
                                  bar_.go(Play{GhostRace{playhead_}});
                              }).with_weight(1.7F));
        }
        buttons.push_back(ui::button(text_["share.title"], [this] {
                              bar_.go(Open{share_menu(context_, replay_.as_replay(), par_)});
                          }).with_weight(1.15F));
        buttons.push_back(ui::button(text_["replay.close"], [this] { bar_.go(Back{}); }));
        for (ui::MenuItem& button : buttons) {
            button.height = 30;
        }
        return {.rows = {{seek_bar()}, std::move(buttons)}, .width = 620, .docked = true};
    }

    Context& context_;
    const ui::Catalogue& text_ = context_.text;
    PlayedReplay replay_;
    match::Playhead& playhead_ = replay_.playhead;
    std::vector<formats::Player> players_ = formats::players_of(playhead_.recording().setup());
    std::optional<formats::Par> par_ = built_in_par(setup());
    ControlBar bar_{context_, [this] { return build(); }};
    bool playing_ = true;
    std::size_t speed_ = normal_speed;
    Time updated_at_ = context_.now;
};

}  // namespace

std::unique_ptr<Screen> replay_viewer(Context& context, PlayedReplay replay) {
    return board_screen(context, std::make_unique<ReplaySource>(context, std::move(replay)));
}

}  // namespace snake::screens
