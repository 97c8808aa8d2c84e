#pragma once

#include <functional>
#include <string>
#include <vector>

#include "screens/board_picker.hpp"

namespace snake::screens {

/// The rows of the lobby that choose a match's board and kind. The choices are in
/// `Settings::match`.
class MatchForm {
public:
    explicit MatchForm(Context& context);

    /// `go` opens the screens that the rows lead to.
    void add_rows(ui::Menu& menu, const std::function<void(Next)>& go);

    /// For one seat. A mode that clashes with the board or the kind of match is left out. Throws
    /// `formats::InputError` for a broken level.
    Setup setup() const;

private:
    struct Board {
        std::string id;  ///< As the settings have it.
        std::function<Setup()> load;
    };

    void add_board(Board board, std::string name, std::string hint);
    std::size_t chosen() const;
    ui::MenuItem board_link(const std::function<void(Next)>& go);
    ui::MenuItem length_slider() const;
    ui::MenuItem teams_button() const;

    /// Turns off the modes that the board cannot take, and says so.
    void choose_board(std::size_t board);
    void name_the_board();
    Modes boards_own_modes() const;

    Context& context_;
    formats::Settings::Match& options_ = context_.settings.match;
    std::vector<Board> boards_;
    std::vector<BoardRequest::Entry> entries_;  ///< Of the same boards.
    std::string board_name_;                    ///< As guests see it too.
};

}  // namespace snake::screens
