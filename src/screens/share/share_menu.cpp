#include "screens/share/share_menu.hpp"

#include <utility>

#include <fmt/format.h>

#include "formats/input_error.hpp"
#include "formats/replay/challenge_code.hpp"
#include "screens/describe.hpp"
#include "screens/loading.hpp"
#include "screens/menu_parts.hpp"
#include "screens/share/shown_round.hpp"
#include "storage/files.hpp"

namespace snake::screens {
namespace {

/// Of a film that has no card either.
std::filesystem::path unused_film_path(const std::filesystem::path& folder,
                                       const ShownRound& round) {
    const std::string stem = fmt::format("snake-{}-{}", describe(round.replay.date),
                                         round.replay.playhead.last_state().snakes.front().score);
    for (int number = 1;; ++number) {
        const std::string name = number == 1 ? stem : fmt::format("{}-{}", stem, number);
        std::error_code inaccessible;  // Writing will then fail too, and say why.
        if (!exists(folder / (name + ".gif"), inaccessible) &&
            !exists(folder / (name + ".png"), inaccessible)) {
            return folder / (name + ".gif");
        }
    }
}

/// Returns the film's file. Throws `formats::InputError`.
std::filesystem::path save_film_and_card(const std::filesystem::path& folder, ShownRound& round,
                                         FilmSpan span, ui::Easel& easel,
                                         const Progress& progress) {
    try {
        const std::string gif = film_gif(round, span, easel, progress);
        const std::string png = result_png(round, easel);
        progress(1);
        std::filesystem::path file = unused_film_path(folder, round);
        storage::write_atomically(file, gif);
        storage::write_atomically(std::filesystem::path(file).replace_extension(".png"), png);
        return file;
    } catch (const std::runtime_error& error) {  // An encoder's failure must not end the game.
        throw formats::InputError(error.what());
    }
}

class ShareMenu final : public MenuScreen {
public:
    ShareMenu(Context& shared, formats::Replay replay, std::optional<formats::Par> par)
        : MenuScreen(shared), replay_(std::move(replay)), par_(par) {}

private:
    ui::Menu build() override {
        ui::MenuRow ways{explained_tile(text, "share.ending", ui::emblems::film,
                                        [this] { film(FilmSpan::ending); }),
                         explained_tile(text, "share.whole", ui::emblems::fast_film,
                                        [this] { film(FilmSpan::whole_round); })};
        if (match::can_be_raced(replay_.recording.setup())) {
            ways.push_back(explained_tile(text, "share.code", ui::emblems::challenge, [this] {
                context.attempt(formats::Trouble::not_shared, [this] { copy_code(); });
            }));
        }
        return {.title = text["share.title"],
                .rows = {std::move(ways)},
                .width = 540,
                .emblem = ui::emblems::share};
    }

    void film(FilmSpan span) {
        auto work = [&shared = context, span, replay = replay_, par = par_, words = text,
                     look = settings.look, make_easel = context.skins.current().make_easel,
                     folder = context.shared_folder](const Progress& progress) -> Finish {
            // Playing a round through seldom takes long enough to show on the gauge.
            match::Playhead played(replay.recording,
                                   [&progress](double /*share*/) { progress(0); });
            ShownRound round{
                {std::move(played), replay.assisted, replay.player, replay.date}, par, words, look};
            return
                [&shared, file = save_film_and_card(folder, round, span, *make_easel(), progress)] {
                    shared.reveal("share.saved", file);
                    return Back{};
                };
        };
        go(Open{loading_screen(context,
                               {"loading.film", formats::Trouble::not_shared, std::move(work)})});
    }

    void copy_code() {
        const std::string code = formats::write_challenge_code(replay_);
        const std::string message = text.format("share.message", code);
        const bool has_room = formats::count_characters(message) <= formats::longest_chat_message;
        context.host.copy_to_clipboard(has_room ? message : code);
        context.notices.tell(code.size() <= formats::longest_chat_message
                                 ? text["share.copied"]
                                 : text.format("share.copied_long", code.size()));
    }

    formats::Replay replay_;
    std::optional<formats::Par> par_;
};

}  // namespace

std::unique_ptr<Screen> share_menu(Context& context, formats::Replay replay,
                                   std::optional<formats::Par> par) {
    return std::make_unique<ShareMenu>(context, std::move(replay), par);
}

CardChoice share_choice(Context& context, std::function<formats::Replay()> replay,
                        std::optional<formats::Par> par) {
    return {{context.text["share.title"], ui::emblems::share.icon},
            [&context, replay = std::move(replay), par] {
                return Open{share_menu(context, replay(), par)};
            }};
}

}  // namespace snake::screens
