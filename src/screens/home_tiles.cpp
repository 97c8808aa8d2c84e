#include "screens/home_tiles.hpp"

#include <algorithm>
#include <array>

#include "screens/describe.hpp"
#include "screens/play/local_source.hpp"
#include "screens/screens.hpp"
#include "storage/archive.hpp"
#include "ui/easing.hpp"

namespace snake::screens {
namespace {

class HomeShelf final : public RoundPart {
public:
    using RoundPart::RoundPart;

    /// The keys are all the snake's, so only the pointer works the tiles here.
    std::optional<Next> intercept(const ui::Input& input) override {
        const auto* click = std::get_if<ui::Click>(&input);
        const bool is_meant = click != nullptr ? bar_.contains(click->at)
                                               : std::holds_alternative<ui::PointerMove>(input);
        return is_meant && is_shown_ && !left_at_ ? std::optional(bar_.handle(input))
                                                  : std::nullopt;
    }

    void update(HeldActions /*held*/) override {
        if (!left_at_ && round.state().phase != Phase::ready) {
            left_at_ = context.now;
        } else if (!left_at_) {
            tiles_.update();
        }
    }

    bool animating() const override { return is_shown_ && left_at_ && sunk() < 1; }

    void add_to(BoardFrame& frame) override {
        if (round.state().phase == Phase::ready && !left_at_) {
            const Setup& setup = round.setup();
            is_shown_ = setup.seats == 1 && setup.level_name.empty() && setup.challenge.empty() &&
                        frame.controls == nullptr;
            frame.is_first_screen = is_shown_ && frame.card.title.empty();
        }
        if (is_shown_ && sunk() < 1) {
            frame.controls = &bar_;
        }
    }

private:
    float sunk() const {
        if (!left_at_) {
            return 0;
        }
        const float share = ui::ramp(context.now - *left_at_, {}, ui::menu_motion_time);
        return context.settings.access.reduced_motion ? 1 : ui::ease_out(share);
    }

    ui::Menu build() {
        return {.rows = {tiles_.shelf([this](Next next) { bar_.go(std::move(next)); })},
                .docked = true,
                .is_for_pointer = true,
                .shelf = ui::Shelf::standing,
                .sunk = sunk()};
    }

    HomeTiles& tiles_ = *context.home_tiles;
    ControlBar bar_{context, [this] { return build(); }};
    bool is_shown_ = false;
    std::optional<Time> left_at_;
};

}  // namespace

struct HomeTiles::Way {
    std::string_view title_key;
    std::string_view hint_key;
    ui::Emblem emblem;
    std::unique_ptr<Screen> (*open)(Context&);
    std::string (HomeTiles::*progress)() const;
};

std::span<const HomeTiles::Way> HomeTiles::ways() {
    namespace emblems = ui::emblems;
    // clang-format off
    static constexpr auto all = std::to_array<Way>({
        {"menu.new_game",  "new_game.hint", emblems::new_game, new_game_menu, &HomeTiles::best_score},
        {"trial.title",    "trial.hint",    emblems::trial,    trial_menu,    &HomeTiles::best_time},
        {"medals.title",   "medals.hint",   emblems::medals,   medals_menu,   &HomeTiles::medals},
        {"campaign.title", "campaign.hint", emblems::campaign, campaign_menu, &HomeTiles::stars},
        {"puzzles.title",  "puzzles.hint",  emblems::puzzles,  puzzles_menu,  &HomeTiles::puzzles},
        {"daily.title",    "daily.hint",    emblems::daily,    daily_menu,    &HomeTiles::streak},
        {"versus.title",   "versus.hint",   emblems::versus,   versus_menu,   &HomeTiles::matches_won},
    });
    // clang-format on
    return all;
}

HomeTiles::HomeTiles(Context& context)
    : context_(context), asked_matches_(context.archive.matches()) {}

void HomeTiles::ask_again() {
    asked_matches_ = context_.archive.matches();
    asked_rules_.reset();
    asked_trial_rules_.reset();
}

void HomeTiles::update() {
    if (const Rules rules = context_.settings.rules();
        std::exchange(asked_rules_, rules) != rules) {
        asked_best_ = context_.archive.best_score(storage::Category::of({rules}, false));
    }
    Rules trial = context_.settings.rules();
    trial.target = career::target_within(trial, context_.settings.trial.target);
    if (std::exchange(asked_trial_rules_, trial) != trial) {
        asked_trial_ = context_.archive.score_board(storage::Category::of({trial}, false));
    }
    if (const auto board = take_if_ready(asked_trial_)) {
        const bool is_won = !board->best.empty() && board->best.front().summary.phase == Phase::won;
        best_time_ = is_won ? board->best.front().summary.time : Duration{};
    }
    if (const auto best = take_if_ready(asked_best_)) {
        best_ = best->value_or(0);
    }
    if (const auto matches = take_if_ready(asked_matches_)) {
        matches_ = matches;
    }
}

ui::MenuRow HomeTiles::shelf(const std::function<void(Next)>& go) const {
    ui::MenuRow row;
    for (const Way& way : ways()) {
        const std::string progress = (this->*way.progress)();
        // A blank holds the line, so that the name does not move when the answer comes.
        row.push_back(ui::tile(
                          context_.text[way.title_key], way.emblem,
                          [&context = context_, &way, go] { go(Open{way.open(context)}); },
                          progress.empty() ? " " : progress)
                          .with_hint(context_.text[way.hint_key]));
    }
    return row;
}

gfx::Rect HomeTiles::room_above(const ui::Canvas& canvas) {
    return {0, 0, canvas.bounds().width, ui::shelf_rect(canvas, ways().size()).y};
}

void HomeTiles::draw_ahead(ui::Canvas& canvas, const ui::Catalogue& text) {
    ui::Menu menu{
        .rows = {{}}, .docked = true, .is_for_pointer = true, .shelf = ui::Shelf::standing};
    for (const Way& way : ways()) {
        menu.rows.front().push_back(ui::tile(
            text[way.title_key], way.emblem, [] {}, " "));
    }
    ui::MenuControl().draw(menu, canvas, {});
}

std::string HomeTiles::best_score() const {
    if (!best_) {
        return "";
    }
    return *best_ > 0 ? context_.text.format("home.best", *best_) : context_.text["home.no_best"];
}

std::string HomeTiles::best_time() const {
    if (!best_time_) {
        return "";
    }
    return *best_time_ > Duration{} ? describe_precisely(*best_time_)
                                    : context_.text["home.no_time"];
}

std::string HomeTiles::medals() const {
    const auto career = context_.archive.career();
    return career ? context_.text.format("home.share", career->squares_with(career::Medal::bronze),
                                         career::all_squares.size())
                  : "";
}

std::string HomeTiles::stars() const {
    const auto career = context_.archive.career();
    return career ? context_.text.format("home.stars", career->stars(), career::most_stars) : "";
}

std::string HomeTiles::puzzles() const {
    const auto career = context_.archive.career();
    return career
               ? context_.text.format("home.share", career->puzzles_solved(), levels::puzzle_count)
               : "";
}

std::string HomeTiles::streak() const {
    const auto career = context_.archive.career();
    if (!career) {
        return "";
    }
    const int days = levels::streak(career->streak_days(), context_.today());
    return days > 0 ? context_.text.format("home.streak", days) : context_.text["home.no_streak"];
}

std::string HomeTiles::matches_won() const {
    if (!matches_) {
        return "";
    }
    return matches_->played > 0
               ? context_.text.format("home.matches", matches_->won, matches_->played)
               : context_.text["home.no_matches"];
}

std::unique_ptr<RoundPart> home_shelf(Context& context, LocalSource& round) {
    return std::make_unique<HomeShelf>(context, round);
}

}  // namespace snake::screens
