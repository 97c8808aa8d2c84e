#include "screens/play/current_round.hpp"

namespace snake::screens {

std::unique_ptr<RoundPart> medal_guide(Context& context, LocalSource& round) {
    return std::make_unique<RoundPart>(context, round);
}

}  // namespace snake::screens
