#include "ui/modes/mode_view.hpp"

namespace snake::ui {
namespace {

class ScrapsView final : public ModeView {};

}  // namespace

const ModeView& scraps_view() {
    static constexpr ScrapsView view;
    return view;
}

}  // namespace snake::ui
