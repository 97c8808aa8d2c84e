#include <stdexcept>

#include "bots/bot.hpp"
namespace snake::bots {
std::unique_ptr<Bot> make_autopilot() {
    throw std::logic_error("not written yet");
}
}  // namespace snake::bots
