#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "screens/context.hpp"
#include "screens/modes/demo_player.hpp"
#include "ui/menu/menu_layout.hpp"

namespace snake::screens {

/// The rows of a menu that show every mode at once, a column for each group, under a demo and an
/// explanation of whatever has the focus.
class ModeGallery {
public:
    /// What is shown, and what is said beside it.
    struct Exhibit {
        Modes modes;
        std::string title;
        std::string words;      ///< Without any, each of the modes has its line.
        std::string objection;  ///< Why it cannot be had.
        std::vector<ui::Prompt> prompts;
        std::string tip;  ///< In place of prompts.
    };

    struct Request {
        /// Asked as the menu is drawn, when its focus is settled.
        std::function<Exhibit()> exhibit;
        /// Gives a mode's chip its actions and its state.
        std::function<void(ui::MenuItem&)> equip;
        ui::MenuItem spare = ui::blank(0);  ///< For the place that the last column has left.
        float demo_height = 0;
        float chip_height = 0;
    };

    explicit ModeGallery(const Context& context) : context_(context) {}

    void add_rows(ui::Menu& menu, const Request& request);

    std::optional<Mode> mode_at(ui::MenuPosition position) const;
    Exhibit exhibit_of(Mode mode) const;
    bool animating() const { return player_.animating(); }

private:
    void draw_exhibit(ui::Canvas& canvas, gfx::Rect area, const Exhibit& exhibit);

    const Context& context_;
    DemoPlayer player_;
    std::size_t first_chip_row_ = 0;
};

}  // namespace snake::screens
