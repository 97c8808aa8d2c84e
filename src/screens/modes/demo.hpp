#pragma once

#include <cstddef>
#include <vector>

#include "screens/modes/demo_script.hpp"

namespace snake::screens {

/// A few seconds of a real round on a small board, which show what its modes do.
struct Demo {
    std::vector<DemoFrame> frames;
    std::size_t still = 0;  ///< The frame that tells most by itself.
};

/// A computer snake plays some seeds until the moment of `script_for(modes)` comes, and the
/// plainest take is kept. If the moment never comes, the demo is the start of a round. The same
/// modes always give the same demo.
Demo record_demo(Modes modes);

}  // namespace snake::screens
