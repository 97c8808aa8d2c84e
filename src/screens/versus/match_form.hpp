#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "screens/context.hpp"
#include "ui/menu/menu.hpp"

namespace snake::screens {

/// The rows of a menu that choose a match's board and kind. The choices are in
/// `Context::match_options`.
class MatchForm {
public:
    explicit MatchForm(Context& context);

    void add_rows(ui::Menu& menu);

    /// For one seat. Throws `formats::InputError` for a broken level.
    Setup setup() const;

private:
    void add_board(std::string name, std::function<Setup()> load);
    void draw_preview(ui::Canvas& canvas, gfx::Rect area);

    Context& context_;
    std::vector<std::function<Setup()>> boards_;
    std::vector<std::string> names_;
    std::optional<std::size_t> previewed_;
    std::optional<State> preview_;  ///< Nothing for a broken level.
};

}  // namespace snake::screens
