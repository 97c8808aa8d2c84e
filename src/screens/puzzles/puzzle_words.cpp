#include "screens/puzzles/puzzle_words.hpp"

#include <array>

#include "screens/describe.hpp"
#include "screens/puzzles/puzzle_marks.hpp"

namespace snake::screens {

PuzzleCaption advice_caption(Advice advice, const std::string& undo_key,
                             const ui::Catalogue& text) {
    constexpr std::array go{"puzzles_hint.up", "puzzles_hint.right", "puzzles_hint.down",
                            "puzzles_hint.left"};
    const auto way = static_cast<std::size_t>(advice.way);
    switch (advice.kind) {
        case Advice::Kind::move:
            return {.words =
                        dotted({text[go.at(way)], text.format("puzzles_hint.to_go", advice.moves)}),
                    .icon = way_icons.at(way)};
        case Advice::Kind::undo:
            return {.words = advice.moves > 0 ? text.format("puzzles_hint.undo_some", advice.moves)
                                              : text.format("puzzles_hint.undo", undo_key),
                    .icon = "icons/tool_undo",
                    .urges_undo = true};
        case Advice::Kind::unsolvable:
            return {.words = text["puzzles_hint.unsolvable"], .icon = "icons/warning"};
        case Advice::Kind::gave_up:
            return {.words = text["puzzles_hint.gave_up"], .icon = "icons/warning"};
        case Advice::Kind::thinking: break;
    }
    return {.words = text["puzzles_hint.thinking"], .icon = "icons/hint"};
}

ui::Card solved_card(std::int64_t moves, std::optional<formats::Par> par,
                     const ui::Catalogue& text) {
    const bool is_at_par = par && moves <= par->three_stars;
    ui::Card card{.title = text[is_at_par ? "puzzles.solved_at_par" : "puzzles.solved"],
                  .figures = {{text["bar.moves"], std::to_string(moves), is_at_par}},
                  .stars = is_at_par ? 1 : 0,
                  .has_one_star = true};
    if (par) {
        card.figures.push_back({text["bar.par"], std::to_string(par->three_stars)});
        card.detail = is_at_par ? "" : text["puzzles.over_par"];
    }
    return card;
}

}  // namespace snake::screens
