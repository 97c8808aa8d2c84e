#include "bots/bot.hpp"

namespace snake::bots {

std::unique_ptr<Bot> make_bot(Kind kind) {
    return kind == Kind::autopilot ? make_autopilot() : make_rival(kind);
}

}  // namespace snake::bots
