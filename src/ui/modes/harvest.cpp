#include "ui/modes/mode_view.hpp"

namespace snake::ui {
namespace {

class HarvestView final : public ModeView {};

}  // namespace

const ModeView& harvest_view() {
    static constexpr HarvestView view;
    return view;
}

}  // namespace snake::ui
