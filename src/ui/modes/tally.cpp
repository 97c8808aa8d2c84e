#include "ui/modes/mode_view.hpp"

namespace snake::ui {
namespace {

class TallyView final : public ModeView {};

}  // namespace

const ModeView& tally_view() {
    static constexpr TallyView view;
    return view;
}

}  // namespace snake::ui
