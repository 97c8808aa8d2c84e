#pragma once

#include <memory>

#include "platform/art/pictures.hpp"
#include "ui/easel.hpp"

namespace snake::platform {

std::unique_ptr<ui::Easel> make_easel(ui::Theme theme, PictureSet pictures);

}  // namespace snake::platform
