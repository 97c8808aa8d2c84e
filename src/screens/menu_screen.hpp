#pragma once

#include <utility>

#include "screens/screen.hpp"
#include "ui/menu/menu_control.hpp"

namespace snake::screens {

/// A screen that is one menu. It only has to say what is on it.
class MenuScreen : public Screen {
public:
    explicit MenuScreen(Context& shared)
        : context(shared), text(shared.text), settings(shared.settings) {}

    Next handle(const ui::Input& input) override;
    void draw(ui::Canvas& canvas) override;

protected:
    virtual ui::Menu build() = 0;

    /// For an item's action to call.
    void go(Next next) { next_ = std::move(next); }

    ui::MenuItem::Act opens(std::unique_ptr<Screen> (*make)(Context&)) {
        return [this, make] { go(Open{make(context)}); };
    }

    Context& context;
    const ui::Catalogue& text;
    formats::Settings& settings;
    ui::MenuControl control;

private:
    Next next_;
};

}  // namespace snake::screens
