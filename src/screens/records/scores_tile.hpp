#pragma once

#include <optional>
#include <span>
#include <string>

#include "career/career.hpp"
#include "screens/board_picker.hpp"
#include "storage/records.hpp"

namespace snake::screens {

/// The rule sets that would flood the overview, and so share one tile.
enum class Series : std::uint8_t { none, campaign, puzzles, daily };

Series series_of(const Setup& setup);

/// In the catalogue.
std::string_view title_key_of(Series series);

/// What the overview shows of one rule set, or of a whole series.
class ScoresTile {
public:
    using Results = std::span<const storage::CategoryResult* const>;

    /// `results` are one, or several of one series with the last played first.
    ScoresTile(Results results, const career::Career& career, const ui::Catalogue& text);

    /// This must outlive what it returns.
    ui::MenuItem item(ui::MenuItem::Act open);

private:
    void name_rule_set(const storage::Category& category, const ui::Catalogue& text);
    void note_best(const storage::CategoryResult& result, const ui::Catalogue& text);
    void note_award(const storage::CategoryResult& result, const career::Career& career,
                    const ui::Catalogue& text);
    void sum_up(Series series, const career::Career& career, const ui::Catalogue& text);

    void draw_board(ui::Canvas& canvas, gfx::Rect area);
    void draw_result(ui::Canvas& canvas, gfx::Rect area) const;

    std::string name_;
    std::string detail_;
    std::string hint_;
    std::string caption_;
    std::string best_;
    std::string rounds_;
    BoardPicture board_;
    ui::Emblem emblem_;  ///< Takes the board's place.
    Modes modes_;
    bool is_assisted_ = false;
    std::optional<career::Medal> medal_;  ///< Nothing where none can be earned.
    std::optional<int> stars_;
};

}  // namespace snake::screens
