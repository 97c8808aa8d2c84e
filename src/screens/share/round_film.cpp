#include <algorithm>
#include <cmath>
#include <vector>

#include <fmt/format.h>

#include "gfx/gif.hpp"
#include "screens/board/board_display.hpp"
#include "screens/describe.hpp"
#include "screens/share/shown_round.hpp"

namespace snake::screens {
namespace {

using namespace std::chrono_literals;

constexpr gfx::GifWriter::Delay film_frame_time{4};

/// Which moment of the round each frame of a film shows.
class FilmTimeline {
public:
    FilmTimeline(const PlayedReplay& replay, FilmSpan span)
        : last_step_(replay.playhead.last_state().elapsed),
          rest_(has_ended(replay.playhead.last_state().phase) ? ui::daze_time : 0s) {
        const Rules& rules = replay.setup().rules;
        if (rules.puzzle) {
            speed_ = rules.step_ms / puzzle_move_ms;
        }
        if (span == FilmSpan::ending) {
            start_ = std::max(last_step_ - scaled(10s - rest_, speed_), Duration::zero());
        } else {
            speed_ =
                std::max(static_cast<double>(last_step_ / (20s - ui::daze_time) + 1), 2 * speed_);
        }
    }

    double speed() const { return speed_; }

    int frames() const {
        return std::max(
            static_cast<int>(std::lround((running_time() + rest_) / (1.0 * film_frame_time))), 1);
    }

    /// The crash or the win is never sped up.
    Duration position_of(int frame) const {
        const Duration time = frame * film_frame_time;
        return time < running_time() ? start_ + scaled(time, speed_)
                                     : last_step_ + time - running_time();
    }

private:
    /// Slow enough to follow.
    static constexpr double puzzle_move_ms = 300;

    static Duration scaled(Duration time, double factor) {
        return std::chrono::round<Duration>(time * factor);
    }
    Duration running_time() const { return scaled(last_step_ - start_, 1 / speed_); }

    Duration last_step_;
    Duration rest_;  ///< After the last step.
    Duration start_{};
    double speed_ = 1;
};

/// Paints a film's frames in order, as the viewer would show them.
class FilmCamera {
public:
    FilmCamera(ShownRound& round, const FilmTimeline& timeline, ui::Easel& easel)
        : round_(round), timeline_(timeline), easel_(easel) {
        if (round.replay.setup().seats > 1) {
            plates_ = nameplates_for_others(round.replay.setup(), round.replay.player, round.text);
        }
        round.replay.playhead.seek(timeline.position_of(0));
    }

    const gfx::Image& shoot(int frame) {
        for (; next_frame_ <= frame; ++next_frame_) {
            move_to(next_frame_);
        }
        BoardFrame shown{.moment = moment_of(round_.replay.playhead),
                         .plates = plates_,
                         .shakes = false,  // Each such frame would be as large as the first.
                         .par = round_.par,
                         .heading = heading()};
        round_.replay.complete(shown, round_.text, true);
        return easel_.paint({ui::smallest_window}, [&](ui::Canvas& canvas) {
            canvas.look = round_.look;
            display_.draw_board(canvas, shown);
            display_.draw_overlay(canvas, shown, std::nullopt);
        });
    }

private:
    void move_to(int frame) {
        constexpr int fastest_with_effects = 4;
        match::Playhead& playhead = round_.replay.playhead;
        const std::int64_t steps = playhead.state().steps;
        now_ = Time(frame * film_frame_time);
        playhead.seek(timeline_.position_of(frame));
        const bool has_effects =
            timeline_.speed() <= fastest_with_effects || has_ended(playhead.state().phase);
        if (playhead.state().steps > steps && has_effects) {
            display_.show({playhead.events()}, playhead.state());
        }
    }

    std::string heading() const {
        return dotted({round_.text["name"],
                       plates_.empty() ? formats::one_line(round_.replay.player) : "",
                       timeline_.speed() >= 2 && !round_.replay.setup().rules.puzzle
                           ? fmt::format("{}×", timeline_.speed())
                           : ""});
    }

    ShownRound& round_;
    const FilmTimeline& timeline_;
    ui::Easel& easel_;
    std::vector<ui::Nameplate> plates_;
    int next_frame_ = 0;
    Time now_;
    BoardDisplay display_{round_.text, now_};
};

/// The first frame by which the film may be this large. An eighth of the budget is there from the
/// start, and another is held back for the frames that the writer has not counted yet.
int frame_that_affords(std::size_t bytes, std::size_t budget, int frames) {
    const std::size_t eighth = budget / 8;
    return static_cast<int>((std::max(bytes, eighth) - eighth) * frames / (6 * eighth));
}

std::string film_within(std::size_t budget, FilmCamera& camera, int frames,
                        const gfx::ColorCensus& census, const formats::Progress& progress) {
    gfx::GifWriter gif(ui::smallest_window, census);
    for (int frame = 0; frame < frames;) {
        progress(static_cast<double>(frame) / frames);
        const int next =
            std::clamp(frame_that_affords(gif.bytes_so_far(), budget, frames), frame + 1, frames);
        // However many are left out, it ends on the last.
        gif.add(camera.shoot(next == frames ? frames - 1 : frame),
                (next - frame) * film_frame_time);
        frame = next;
    }
    return gif.finish();
}

}  // namespace

std::string film_gif(ShownRound& round, FilmSpan span, ui::Easel& easel,
                     const formats::Progress& progress) {
    constexpr int samples = 12;
    static constexpr double share_for_samples = 0.15;
    const FilmTimeline timeline(round.replay, span);
    const int frames = timeline.frames();

    gfx::ColorCensus census;
    FilmCamera rehearsal(round, timeline, easel);
    for (int sample = 0; sample <= samples; ++sample) {
        progress(share_for_samples * sample / samples);
        census.add(rehearsal.shoot((frames - 1) * sample / samples));
    }

    // Only frames as large as photographs can overrun a budget, and a few of those still fit.
    for (std::size_t budget = max_film_bytes;; budget /= 2) {
        FilmCamera camera(round, timeline, easel);
        std::string gif = film_within(budget, camera, frames, census, [&progress](double share) {
            progress(std::lerp(share_for_samples, 1.0, share));
        });
        if (gif.size() < max_film_bytes) {
            progress(1);
            return gif;
        }
    }
}

}  // namespace snake::screens
