#include "ui/modes/mode_view.hpp"

namespace snake::ui {
namespace {

class StatuesView final : public ModeView {};

}  // namespace

const ModeView& statues_view() {
    static constexpr StatuesView view;
    return view;
}

}  // namespace snake::ui
