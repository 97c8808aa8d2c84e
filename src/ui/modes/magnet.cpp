#include "ui/modes/mode_view.hpp"

namespace snake::ui {
namespace {

class MagnetView final : public ModeView {};

}  // namespace

const ModeView& magnet_view() {
    static constexpr MagnetView view;
    return view;
}

}  // namespace snake::ui
