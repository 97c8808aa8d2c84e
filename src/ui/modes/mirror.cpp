#include "ui/modes/mode_view.hpp"

namespace snake::ui {
namespace {

class MirrorView final : public ModeView {};

}  // namespace

const ModeView& mirror_view() {
    static constexpr MirrorView view;
    return view;
}

}  // namespace snake::ui
