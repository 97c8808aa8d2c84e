#include "bots/bot.hpp"

namespace snake::bots {

std::unique_ptr<Bot> make_bot(BotKind kind) {
    return kind == BotKind::autopilot ? make_autopilot() : make_rival(kind);
}

}  // namespace snake::bots
