#pragma once

#include <memory>

#include "screens/screen.hpp"
#include "storage/records.hpp"

namespace snake::screens {

/// The best and the latest rounds of one rule set, and its chart.
std::unique_ptr<Screen> scores_table(Context& context, storage::Category category);

}  // namespace snake::screens
