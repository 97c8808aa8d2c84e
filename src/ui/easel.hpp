#pragma once

#include <functional>
#include <string>

#include "ui/canvas.hpp"

namespace snake::ui {

/// Paints in one skin with no window. It shares nothing with the window, so any one thread may use
/// it.
class Easel {
public:
    virtual ~Easel() = default;

    /// The image is good until the next call.
    virtual const gfx::Image& paint(Viewport viewport,
                                    const std::function<void(Canvas&)>& draw) = 0;

    /// The image last painted, as a PNG file.
    virtual std::string png() const = 0;
};

}  // namespace snake::ui
