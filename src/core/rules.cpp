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

}  // namespace snake
