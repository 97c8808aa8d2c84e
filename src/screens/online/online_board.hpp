#pragma once

#include "net/client/client.hpp"
#include "screens/context.hpp"
#include "screens/play/controls.hpp"
#include "ui/board/bursts.hpp"

namespace snake::screens {

/// A network match on the screen, and the player's steering in it.
class OnlineBoard {
public:
    OnlineBoard(Context& context, net::Client& client) : context_(context), client_(client) {}

    /// Logs, sounds and stores what has happened.
    void take(net::News news);

    void handle(const ui::Input& input);
    void draw(ui::Canvas& canvas, const net::Sight& sight);

    bool is_on_menu_button(gfx::Point at) const { return menu_button_.contains(at); }

private:
    void steer(Direction direction);
    void store(Recording recording);
    std::string status(const net::Sight& sight) const;
    ui::Card results_foot() const;

    Context& context_;
    net::Client& client_;
    Controls controls_{context_.settings.keys};
    ui::Bursts bursts_;
    Time ended_at_;
    // As last drawn, which is what the player points at.
    ui::BoardLayout layout_;
    gfx::Rect menu_button_;
};

}  // namespace snake::screens
