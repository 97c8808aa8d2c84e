#include "ui/modes/mode_view.hpp"

namespace snake::ui {
namespace {

class LayersView final : public ModeView {};

}  // namespace

const ModeView& layers_view() {
    static constexpr LayersView view;
    return view;
}

}  // namespace snake::ui
