#pragma once

#include "gfx/resources.hpp"

namespace snake::platform {

/// The built-in art.
class Pictures final : public gfx::Pictures {
public:
    gfx::Image render(std::string_view name, gfx::Size size) override;
};

}  // namespace snake::platform
