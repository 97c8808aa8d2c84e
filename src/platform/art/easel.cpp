#include "platform/art/easel.hpp"

#include <utility>

#include "gfx/painter.hpp"
#include "platform/art/fonts.hpp"

namespace snake::platform {
namespace {

class SkinEasel final : public ui::Easel {
public:
    SkinEasel(ui::Theme theme, PictureSet pictures) : theme_(std::move(theme)) {
        pictures_.use(std::move(pictures), theme_.letters);
        fonts_.use(theme_.letters);
    }

    const gfx::Image& paint(ui::Viewport viewport,
                            const std::function<void(ui::Canvas&)>& draw) override {
        ui::Canvas canvas(viewport, theme_, fonts_);
        draw(canvas);
        painter_.paint(canvas.scene());
        return painter_.frame();
    }

    std::string png() const override { return encode_png(painter_.frame()); }

private:
    ui::Theme theme_;
    SkinPictures pictures_;
    Fonts fonts_;
    gfx::Painter painter_{pictures_, fonts_};
};

}  // namespace

std::unique_ptr<ui::Easel> make_easel(ui::Theme theme, PictureSet pictures) {
    return std::make_unique<SkinEasel>(std::move(theme), std::move(pictures));
}

}  // namespace snake::platform
