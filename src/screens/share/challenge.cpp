#include "screens/share/challenge.hpp"

#include <utility>

#include "formats/input_error.hpp"
#include "formats/replay/challenge_code.hpp"
#include "net/invitation.hpp"
#include "screens/loading.hpp"

namespace snake::screens {

void require_raceable(const formats::Replay& replay, std::string_view file_name) {
    if (!match::can_be_raced(replay.recording.setup())) {
        throw formats::InputError("{}: only a round of one snake against the clock can be raced",
                                  file_name);
    }
}

formats::Replay round_to_race(std::string_view text) {
    formats::Replay replay = formats::read_challenge_code(text);
    require_raceable(replay, formats::challenge_code_name);
    return replay;
}

std::unique_ptr<Screen> loading_challenge(Context& context, formats::Replay replay) {
    auto work = [replay = std::move(replay)](const Progress& progress) -> Finish {
        match::Playhead ghost(replay.recording, progress);
        formats::require_played_to_end(replay.recording, ghost.last_state(),
                                       formats::challenge_code_name);
        return [race = GhostRace{
                    std::move(ghost), {}, Challenger{replay.player, replay.assisted}}]() mutable {
            return Play{std::move(race)};
        };
    };
    return loading_screen(context,
                          {"loading.challenge", formats::Trouble::code_refused, std::move(work)});
}

Next paste_challenge(Context& context) {
    const std::string pasted = context.host.clipboard_text();
    if (!formats::holds_challenge_code(pasted) &&
        pasted.size() <= formats::max_challenge_text_bytes) {
        const bool invites = std::holds_alternative<net::Invitation>(net::read_invitation(pasted));
        context.notices.tell(context.text[invites ? "challenge.is_invitation" : "challenge.none"]);
        return Stay{};
    }
    Next next;
    context.attempt(formats::Trouble::code_refused,
                    [&] { next = Open{loading_challenge(context, round_to_race(pasted))}; });
    return next;
}

}  // namespace snake::screens
