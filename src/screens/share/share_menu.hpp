#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "screens/board/board_frame.hpp"

namespace snake::screens {

/// The ways to pass a round on: a film with a card, or a challenge code.
std::unique_ptr<Screen> share_menu(Context& context, formats::Replay replay,
                                   std::optional<formats::Par> par);

/// The button of a result card that leads there.
CardChoice share_choice(Context& context, std::function<formats::Replay()> replay,
                        std::optional<formats::Par> par);

}  // namespace snake::screens
