#include "screens/play/current_round.hpp"

namespace snake::screens {

std::unique_ptr<RoundPart> what_next(Context& context, LocalSource& round) {
    return std::make_unique<RoundPart>(context, round);
}

}  // namespace snake::screens
