#include "ui/modes/mode_view.hpp"

namespace snake::ui {
namespace {

class ShieldsView final : public ModeView {};

}  // namespace

const ModeView& shields_view() {
    static constexpr ShieldsView view;
    return view;
}

}  // namespace snake::ui
