#include "screens/screens.hpp"
namespace snake::screens {
std::unique_ptr<Screen> level_editor(Context&, std::optional<std::filesystem::path>) {
    throw std::logic_error("not written yet");
}
}  // namespace snake::screens
