#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "formats/player.hpp"
#include "screens/board_picker.hpp"
#include "screens/context.hpp"
#include "ui/menu/menu.hpp"

namespace snake::screens {

// The parts that several menus share.

inline constexpr std::size_t seats_in_row = 4;

/// Without a name, the seat is empty.
ui::MenuItem seat_tile(int seat, const std::string& name, const ui::Catalogue& text);

/// What a bot's seat becomes when it is chosen. After the hardest, it is emptied.
std::optional<formats::BotKind> stronger_bot(formats::BotKind kind);

ui::MenuItem modes_link(const ui::Catalogue& text, Modes modes, ui::MenuItem::Act open);

/// Modes that somebody else has chosen. The focus on one tells what it does.
void add_mode_legend(ui::Menu& menu, Modes modes, const ui::Catalogue& text);

/// `edges` must outlive the menu.
ui::MenuItem edges_choice(const ui::Catalogue& text, Edges& edges);

/// The speed levels, and then rising speed.
std::vector<std::string> speed_options(const ui::Catalogue& text);

/// Shows `page` when chosen. `shown` must outlive the menu.
template <typename Page>
ui::MenuItem page_tab(const std::string& label, std::string_view icon, Page page, Page& shown) {
    const auto show = [page, &shown] { shown = page; };
    return ui::option(label, shown == page, show).with_icon(icon).with_height(30);
}

/// For an action of the keys or the pad, by its name in the settings.
std::string_view action_icon(std::string_view action);

/// A figure under its caption.
ui::MenuItem statistic(std::string_view icon, const std::string& caption, std::string value);

/// The rows of a menu that choose a match's board and kind. The choices are in
/// `Context::match_options`.
class MatchForm {
public:
    explicit MatchForm(Context& context);

    /// `go` opens the screens that the rows lead to.
    void add_rows(ui::Menu& menu, const std::function<void(Next)>& go);

    /// For one seat. A mode that clashes with one of the board's own is left out. Throws
    /// `formats::InputError` for a broken level.
    Setup setup() const;

private:
    void add_board(std::string name, std::string hint, std::function<Setup()> load);
    ui::MenuItem board_link(const std::function<void(Next)>& go);

    /// Turns off the modes that the board cannot take, and says so.
    void choose_board(std::size_t board);
    Modes boards_own_modes() const;

    Context& context_;
    std::vector<std::function<Setup()>> boards_;
    std::vector<BoardRequest::Entry> entries_;  ///< Of the same boards.
};

}  // namespace snake::screens
