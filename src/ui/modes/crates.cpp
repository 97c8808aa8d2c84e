#include "ui/modes/mode_view.hpp"

namespace snake::ui {
namespace {

class CratesView final : public ModeView {};

}  // namespace

const ModeView& crates_view() {
    static constexpr CratesView view;
    return view;
}

}  // namespace snake::ui
