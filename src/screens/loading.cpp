#include "screens/loading.hpp"

#include <chrono>
#include <string_view>
#include <utility>

#include "formats/text.hpp"
#include "screens/background_task.hpp"
#include "screens/menu_screen.hpp"
#include "screens/my_levels/pack_play.hpp"
#include "screens/screens.hpp"
#include "storage/replay_file.hpp"
#include "ui/widgets.hpp"

namespace snake::screens {
namespace {

using formats::Trouble;

class LoadingScreen final : public MenuScreen {
public:
    LoadingScreen(Context& shared, Loading loading)
        : MenuScreen(shared),
          loading_(std::move(loading)),
          task_(shared.host, std::move(loading_.work)) {}

    /// A key or a click that was meant for the game must not cancel.
    Next handle(const ui::Input& input) override {
        const auto command = ui::menu_command(input);
        const auto* click = std::get_if<ui::Click>(&input);
        if (command != ui::MenuCommand::back &&
            (click == nullptr || !control.contains(click->at))) {
            return Stay{};
        }
        Next next = MenuScreen::handle(input);
        if (std::holds_alternative<Back>(next) && !loading_.cancelled_key.empty()) {
            context.notices.confirm(text[loading_.cancelled_key]);
        }
        return next;
    }

    Next update() override {
        std::optional<Finish> finish;
        if (!context.attempt(loading_.on_failure, [&] { finish = task_.take(); })) {
            return Back{};
        }
        return finish ? (*finish)() : Stay{};
    }

    std::optional<Time> next_change() const override {
        return context.now + std::chrono::milliseconds(50);
    }

private:
    /// One picture can be all of the work, so a glint runs along to show that it goes on.
    void draw_progress(ui::Canvas& canvas, gfx::Rect bar) const {
        ui::draw_gauge(canvas, bar, task_.share_done());
        if (!canvas.accessibility().reduced_motion) {
            constexpr std::chrono::milliseconds lap{1600};
            const int width = bar.width / 6;
            const auto gone = static_cast<int>((bar.width + width) *
                                               (context.now.time_since_epoch() % lap) / lap);
            const ui::Canvas::Layer clipped(canvas, bar);
            canvas.box({bar.x + gone - width, bar.y, width, bar.height},
                       canvas.theme().text.with_alpha(45), canvas.theme().radius(bar.height));
        }
    }

    ui::Menu build() override {
        const auto gauge = [this](ui::Canvas& canvas, gfx::Rect area) {
            draw_progress(canvas, area.grown(-canvas.px(8)));
        };
        return {text[loading_.title_key],
                {{ui::picture(28, gauge)},
                 {ui::button(text.format("loading.cancel", context.pad ? "B" : "Esc"),
                             [this] { go(Back{}); })}},
                400};
    }

    Loading loading_;
    BackgroundTask<Finish> task_;
};

Finish then_play(RoundStart start) {
    return [start = std::move(start)]() mutable { return Play{std::move(start)}; };
}

/// Paused, with the presses that were waiting.
Round restored(const storage::SavedRound& saved, const State& last) {
    Round round(saved.replay.recording, last);
    round.play();
    for (const Direction direction : saved.queued) {
        round.press(0, direction);
    }
    round.pause();
    return round;
}

/// `Opening` is the kind of `Next` that brings the viewer up.
template <typename Opening>
Finish play_for_viewer(Context& context, const formats::Replay& replay, std::string_view file_name,
                       const Progress& progress) {
    match::Playhead playhead(replay.recording, progress);
    formats::require_played_to_end(replay.recording, playhead.last_state(), file_name);
    return [&context, round = PlayedReplay{std::move(playhead), replay.assisted, replay.player,
                                           replay.date}]() mutable {
        return Opening{replay_viewer(context, std::move(round))};
    };
}

}  // namespace

std::unique_ptr<Screen> loading_screen(Context& context, Loading loading) {
    return std::make_unique<LoadingScreen>(context, std::move(loading));
}

std::unique_ptr<Screen> loading_save(Context& context, storage::SavedRound saved,
                                     storage::SaveId id, bool named) {
    auto work = [saved = std::move(saved), id, named,
                 levels = context.levels_folder](const Progress& progress) {
        const match::Playhead played(saved.replay.recording, progress);
        return then_play(
            LoadedSave{restored(saved, played.last_state()),
                       saved.replay.assisted,
                       id,
                       named,
                       {played.meals().begin(), played.meals().end()},
                       find_in_packs(levels, saved.replay.recording.setup(), progress)});
    };
    return loading_screen(
        context, {"loading.save", Trouble::record_not_read, std::move(work), "notice.set_aside"});
}

std::unique_ptr<Screen> loading_replay(Context& context, formats::Replay replay,
                                       std::string file_name) {
    auto work = [&context, replay = std::move(replay),
                 file_name = std::move(file_name)](const Progress& progress) {
        return play_for_viewer<Replace>(context, replay, file_name, progress);
    };
    return loading_screen(context, {"loading.replay", Trouble::replay_refused, std::move(work)});
}

std::unique_ptr<Screen> loading_replay_file(Context& context, std::filesystem::path file) {
    auto work = [&context, file = std::move(file)](const Progress& progress) {
        return play_for_viewer<Switch>(context, storage::load_replay(file), formats::to_utf8(file),
                                       progress);
    };
    return loading_screen(context, {"loading.replay", Trouble::replay_refused, std::move(work)});
}

std::unique_ptr<Screen> loading_ghost(Context& context, Recording recording, RoundChoice level) {
    auto work = [recording = std::move(recording),
                 level = std::move(level)](const Progress& progress) {
        return then_play(GhostRace{match::Playhead(recording, progress), level});
    };
    return loading_screen(context, {"loading.replay", Trouble::replay_refused, std::move(work)});
}

std::unique_ptr<Screen> loading_skin(Context& context, std::string id) {
    auto work = [&context, &skins = context.skins, id = std::move(id)](const Progress& progress) {
        return [&context, skin = skins.load(id, progress)] {
            context.skins.use(skin);
            context.settings.skin = skin.id;
            context.warn_of_each(Trouble::skin_doubtful, skin.warnings);
            return Back{};
        };
    };
    return loading_screen(context, {"loading.skin", Trouble::skin_refused, std::move(work)});
}

std::unique_ptr<Screen> loading_stored_skin(Context& context,
                                            std::function<Skins::Loaded(const Progress&)> load) {
    auto work = [&context, load = std::move(load)](const Progress& progress) {
        return [&context, skin = load(progress)] {
            context.skins.use(skin);
            return Back{};
        };
    };
    return loading_screen(context, {"loading.skin", Trouble::skin_refused, std::move(work)});
}

}  // namespace snake::screens
