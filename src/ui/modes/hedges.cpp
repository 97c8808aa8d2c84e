#include "ui/modes/mode_view.hpp"

namespace snake::ui {
namespace {

class HedgesView final : public ModeView {};

}  // namespace

const ModeView& hedges_view() {
    static constexpr HedgesView view;
    return view;
}

}  // namespace snake::ui
