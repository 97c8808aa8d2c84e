#include "screens/records/scores_tile.hpp"

#include <numeric>

#include "match/round_kinds.hpp"
#include "screens/awards/medal_view.hpp"
#include "screens/describe.hpp"
#include "screens/round_choice.hpp"
#include "ui/widgets.hpp"

namespace snake::screens {
namespace {

/// The inverse of `dotted`.
std::vector<std::string> undotted(std::string_view words) {
    constexpr std::string_view dot = " · ";
    std::vector<std::string> parts;
    for (std::size_t end = words.find(dot); end != std::string_view::npos; end = words.find(dot)) {
        parts.emplace_back(words.substr(0, end));
        words.remove_prefix(end + dot.size());
    }
    parts.emplace_back(words);
    return parts;
}

}  // namespace

Series series_of(const Setup& setup) {
    const auto challenge = levels::Challenge::parse(setup.challenge);
    if (challenge.day()) {
        return Series::daily;
    }
    if (challenge.puzzle()) {
        return Series::puzzles;
    }
    return challenge.level() ? Series::campaign : Series::none;
}

std::string_view title_key_of(Series series) {
    switch (series) {
        case Series::campaign: return "campaign.title";
        case Series::puzzles: return "puzzles.title";
        case Series::daily: return "daily.title";
        case Series::none: break;
    }
    return "scores.title";
}

ScoresTile::ScoresTile(Results results, const career::Career& career, const ui::Catalogue& text)
    : board_(results.front()->category.setup) {
    const storage::CategoryResult& last = *results.front();
    rounds_ = text.format(
        "scores.rounds",
        std::transform_reduce(results.begin(), results.end(), std::int64_t{0}, std::plus{},
                              [](const auto* each) { return each->rounds; }));
    if (results.size() > 1) {
        sum_up(series_of(last.category.setup), career, text);
    } else {
        name_rule_set(last.category, text);
        note_best(last, text);
        note_award(last, career, text);
    }
    hint_ = dotted({hint_, text.format("scores.last_played", describe(last.last_played))});
}

/// The square or the board is the name, and what sets the table apart goes under it.
void ScoresTile::name_rule_set(const storage::Category& category, const ui::Catalogue& text) {
    const Setup& setup = category.setup;
    hint_ = describe(category, text);
    std::vector<std::string> said = undotted(describe(setup, text));
    const auto square = career::square_of(setup);
    if (square && setup.challenge.empty() && setup.rules == career::rules_of(*square)) {
        name_ = square_name(*square, text);
    } else {
        said.resize(1);
        name_ = said.front();
    }
    constexpr std::size_t most_parts = 3;  // The hint has the rest.
    std::vector<std::string> parts = undotted(hint_);
    std::erase_if(parts,
                  [&](const std::string& part) { return std::ranges::count(said, part) > 0; });
    for (const std::string& part : std::span(parts).first(std::min(parts.size(), most_parts))) {
        detail_ = dotted({detail_, part});
    }
    if (const auto par = built_in_par(setup); par && setup.rules.puzzle) {
        detail_ = dotted({detail_, text.format("puzzles.par", par->three_stars)});
    }
    if (detail_.empty()) {
        detail_ = fmt::format("{}×{}", setup.rules.board.width, setup.rules.board.height);
    }
    modes_ = setup.rules.modes;
    is_assisted_ = category.assisted;
}

void ScoresTile::note_best(const storage::CategoryResult& result, const ui::Catalogue& text) {
    const Setup& setup = result.category.setup;
    const auto ranking = storage::ranking_of(setup);
    if (match::is_match(setup) && !match::is_co_op(setup.rules)) {
        caption_ = text["scores.wins"];
        best_ = std::to_string(result.wins);
    } else if (ranking == storage::Ranking::time && result.wins > 0) {
        caption_ = text["scores.time"];
        best_ = describe_precisely(result.best_time);
    } else if (ranking == storage::Ranking::steps) {
        caption_ = text[setup.rules.puzzle ? "bar.moves" : "bar.steps"];
        best_ = result.wins > 0 ? std::to_string(result.fewest_steps) : "–";
    } else {
        caption_ = text["bar.best"];
        best_ = std::to_string(result.best_score);
    }
}

void ScoresTile::note_award(const storage::CategoryResult& result, const career::Career& career,
                            const ui::Catalogue& text) {
    const Setup& setup = result.category.setup;
    if (career::is_played_by_computer(setup)) {
        return;
    }
    const auto medal_of = [this](const career::Award& award) {
        return is_assisted_ ? award.result : award.unassisted;
    };
    const auto challenge = levels::Challenge::parse(setup.challenge);
    if (const auto level = challenge.level()) {
        const formats::Par par = levels::campaign_level(*level).par.value_or(formats::Par{});
        stars_ = result.wins > 0 ? par.stars_for(result.fewest_steps) : 0;
    } else if (const auto day = challenge.day()) {
        const auto daily = career.dailies.find(*day);
        medal_ =
            daily != career.dailies.end() ? medal_of(daily->second.award) : career::Medal::none;
    } else if (const auto square = career::square_of(setup)) {
        const career::Medal medal = medal_of(career[*square].award);
        medal_ = medal;
        if (medal != career::Medal::none) {
            // Other speeds and edges count for the same square.
            hint_ = dotted({hint_, fmt::format("{}: {}", square_name(*square, text),
                                               medal_name(medal, text))});
        }
    }
}

void ScoresTile::sum_up(Series series, const career::Career& career, const ui::Catalogue& text) {
    name_ = text[title_key_of(series)];
    if (series == Series::puzzles) {
        emblem_ = ui::emblems::puzzles;
        detail_ = text["scores.each_puzzle"];
        caption_ = text["scores.solved"];
        best_ = fmt::format("{} / {}", career.puzzles_solved(), levels::puzzle_count);
        return;
    }
    if (series == Series::campaign) {
        emblem_ = ui::emblems::campaign;
        detail_ = text["scores.each_level"];
        caption_ = text["scores.stars"];
        best_ = fmt::format("{} / {}", career.stars(), career::most_stars);
        return;
    }
    emblem_ = ui::emblems::daily;
    detail_ = text["scores.each_day"];
    caption_ = text["scores.days"];
    best_ = std::to_string(career.dailies.size());
    career::Award best;
    for (const auto& [day, daily] : career.dailies) {
        best.add(daily.award.result, true);
        best.add(daily.award.unassisted, false);
    }
    medal_ = best.result;
    is_assisted_ = best.needed_assistance();
}

ui::MenuItem ScoresTile::item(ui::MenuItem::Act open) {
    const auto draw = [this](ui::Canvas& canvas, gfx::Rect area) {
        const gfx::Rect inner = area.grown(-canvas.px(3));
        const int width = std::min(inner.height * 5 / 4, inner.width * 2 / 5);
        const int indent = width + canvas.px(7);
        draw_board(canvas, {inner.x, inner.y, width, inner.height});
        draw_result(canvas, {inner.x + indent, inner.y, inner.width - indent, inner.height});
    };
    return {.kind = ui::MenuItem::Kind::tile,
            .label = name_,
            .value = detail_,
            .hint = hint_,
            .activate = std::move(open),
            .picture = draw,
            .stars = stars_};
}

void ScoresTile::draw_board(ui::Canvas& canvas, gfx::Rect area) {
    const ui::Theme& theme = canvas.theme();
    if (!emblem_.empty()) {
        ui::draw_emblem(canvas, emblem_, area, theme.text);
        return;
    }
    board_.drawer()(canvas, area);
    const int side = canvas.px(17);
    constexpr int most_badges = 3;
    int shown = 0;
    modes_.for_each([&](Mode mode) {
        if (shown < most_badges) {
            const gfx::Rect place{area.x + side * shown++, area.bottom() - side, side, side};
            canvas.box(place, theme.panel, theme.radius(side / 3));
            ui::draw_mode_badge(canvas, mode, place, theme.text);
        }
    });
    if (is_assisted_) {
        const gfx::Rect place{area.x, area.y, side, side};
        canvas.box(place, theme.panel, theme.radius(side / 3));
        canvas.icon("icons/assisted", place.centre(), 13, theme.accent);
    }
}

void ScoresTile::draw_result(ui::Canvas& canvas, gfx::Rect area) const {
    const ui::Theme& theme = canvas.theme();
    const int side = std::min(canvas.px(28), area.height * 3 / 5);
    const int beside = area.width - (medal_ ? side : 0);
    const int line = area.height / 4;
    if (medal_) {
        draw_medal(canvas, *medal_, {area.right() - side, area.y, side, side},
                   is_assisted_ && medal_ != career::Medal::none);
    }
    ui::draw_fitted(canvas, caption_, {area.x, area.y, beside, line},
                    {std::min(canvas.px(9), line * 9 / 10), theme.muted_text});
    ui::draw_fitted(canvas, best_, {area.x, area.y + line, beside, area.height - 2 * line},
                    {std::min(canvas.px(19), area.height * 3 / 8), theme.accent});
    const int for_stars = stars_ ? canvas.px(36) : 0;
    ui::draw_fitted(canvas, rounds_, {area.x, area.bottom() - line, area.width - for_stars, line},
                    {std::min(canvas.px(10), line * 9 / 10), theme.muted_text});
}

}  // namespace snake::screens
