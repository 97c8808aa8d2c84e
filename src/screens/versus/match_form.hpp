#pragma once

#include <functional>
#include <string>
#include <vector>

#include "screens/context.hpp"
#include "ui/menu/menu.hpp"

namespace snake::screens {

/// The rows of a menu that choose a match's board and kind. The choices are in
/// `Context::match_plan`.
class MatchForm {
public:
    explicit MatchForm(Context& context);

    void add_rows(ui::Menu& menu);

    /// For one seat. Throws `formats::InputError` for a broken level.
    Setup setup() const;

private:
    struct Board {
        std::string name;
        std::function<Setup()> load;
    };

    Context& context_;
    std::vector<Board> boards_;
};

}  // namespace snake::screens
