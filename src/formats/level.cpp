#include "formats/level.hpp"

#include <stdexcept>
namespace snake::formats {
bool is_level_file(std::string_view) {
    return false;
}
Level read_level(std::string_view, std::string_view) {
    throw std::logic_error("not written yet");
}
std::string write_level(const Level&) {
    throw std::logic_error("not written yet");
}
}  // namespace snake::formats
