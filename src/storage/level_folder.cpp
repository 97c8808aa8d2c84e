#include "storage/level_folder.hpp"
namespace snake::storage {
std::vector<std::filesystem::path> level_files(const std::filesystem::path&) {
    return {};
}
formats::Level load_level(const std::filesystem::path&) {
    throw std::logic_error("not written yet");
}
std::filesystem::path new_level_file(const std::filesystem::path&, const std::string&) {
    throw std::logic_error("not written yet");
}
void save_level(const std::filesystem::path&, const formats::Level&) {
    throw std::logic_error("not written yet");
}
}  // namespace snake::storage
