#include "ui/modes/mode_view.hpp"

namespace snake::ui {
namespace {

class KeysView final : public ModeView {};

}  // namespace

const ModeView& keys_view() {
    static constexpr KeysView view;
    return view;
}

}  // namespace snake::ui
