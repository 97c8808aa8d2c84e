#pragma once

#include "ui/input.hpp"

namespace snake::platform {

/// The layout in force. It needs an open `Window`.
class Keyboard final : public ui::Keyboard {
public:
    std::string label(ui::Key key) const override;
    ui::Key key_printing(ui::Key letter) const override;
};

}  // namespace snake::platform
