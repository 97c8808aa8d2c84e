#include "levels/campaign.hpp"

#include <stdexcept>
namespace snake::levels {
formats::Level campaign_level(int) {
    throw std::logic_error("not written yet");
}
std::optional<int> campaign_number(std::string_view) {
    return {};
}
std::optional<int> campaign_maze(const Setup&) {
    return {};
}
Setup endless(Setup setup) {
    return setup;
}
}  // namespace snake::levels
