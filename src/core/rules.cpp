#include "snake/rules.hpp"

namespace snake {

std::optional<Rules> find_preset(std::string_view name) {
    for (const Preset& preset : presets) {
        if (preset.name == name) {
            return preset.rules;
        }
    }
    return std::nullopt;
}

std::optional<int> speed_level(int step_ms) {
    for (std::size_t level = 0; level < speed_level_ms.size(); ++level) {
        if (speed_level_ms[level] == step_ms) {
            return static_cast<int>(level) + 1;
        }
    }
    return std::nullopt;
}

}  // namespace snake
