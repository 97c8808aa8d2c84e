#pragma once

#include <memory>
#include <utility>

#include "screens/screen.hpp"
#include "ui/menu/menu_control.hpp"

namespace snake::screens {

/// A screen that is one menu. It only has to say what is on it.
class MenuScreen : public Screen {
public:
    explicit MenuScreen(Context& shared)
        : context(shared), text(shared.text), settings(shared.settings) {}

    Next handle(const ui::Input& input) override {
        using Result = ui::MenuControl::Result;
        const Result result = control.handle(build(), input);
        if (result != Result::nothing) {
            context.host.play(result == Result::chosen ? ui::Sound::menu_choose
                                                       : ui::Sound::menu_move);
        }
        return result == Result::back ? Back{} : std::exchange(next_, Stay{});
    }

    void uncover() override { control.enter_again(); }
    void draw(ui::Canvas& canvas) override { control.draw(build(), canvas, context.now); }
    bool animating() const override { return control.animating(context.now); }

protected:
    virtual ui::Menu build() = 0;

    /// For an item's action to call.
    void go(Next next) { next_ = std::move(next); }

    void play(RoundChoice choice) { go(Play{std::move(choice)}); }

    ui::MenuItem::Act opens(std::unique_ptr<Screen> (*make)(Context&)) {
        return [this, make] { go(Open{make(context)}); };
    }

    /// For a menu that needs no arguments and no other file knows.
    template <typename Menu>
    ui::MenuItem::Act opens() {
        return [this] { go(Open{std::make_unique<Menu>(context)}); };
    }

    Context& context;
    const ui::Catalogue& text;
    formats::Settings& settings;
    ui::MenuControl control;

private:
    Next next_;
};

}  // namespace snake::screens
