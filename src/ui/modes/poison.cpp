#include "ui/modes/mode_view.hpp"

namespace snake::ui {
namespace {

class PoisonView final : public ModeView {
    gfx::Color crumb_color(const Event& taken, const Theme& theme,
                           gfx::Color plain) const override {
        return taken.is(ItemKind::poison) ? theme.outline : plain;
    }

    std::optional<Sound> sound(const Event& event, std::optional<Sound> plain) const override {
        return event.is(ItemKind::poison) ? Sound::poison : plain;
    }
};

}  // namespace

const ModeView& poison_view() {
    static constexpr PoisonView view;
    return view;
}

}  // namespace snake::ui
