#include "ui/modes/mode_view.hpp"

namespace snake::ui {
namespace {

class EchoView final : public ModeView {};

}  // namespace

const ModeView& echo_view() {
    static constexpr EchoView view;
    return view;
}

}  // namespace snake::ui
