#include "ui/modes/mode_view.hpp"

namespace snake::ui {
namespace {

class HunterView final : public ModeView {};

}  // namespace

const ModeView& hunter_view() {
    static constexpr HunterView view;
    return view;
}

}  // namespace snake::ui
