#include "ui/modes/mode_view.hpp"

namespace snake::ui {
namespace {

class BridgesView final : public ModeView {};

}  // namespace

const ModeView& bridges_view() {
    static constexpr BridgesView view;
    return view;
}

}  // namespace snake::ui
