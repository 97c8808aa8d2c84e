#include "screens/board/key_lights.hpp"

#include <algorithm>
#include <variant>

namespace snake::screens {

void KeyLights::press(Direction direction, const ui::Input& input, Time now) {
    Light& light = lights_.at(static_cast<std::size_t>(direction));
    light.until = now + least_time;
    if (const auto* key = std::get_if<ui::KeyPress>(&input)) {
        light.key = key->key;
    } else if (const auto* pad = std::get_if<ui::PadPress>(&input)) {
        light.button = pad->button;
    }
}

void KeyLights::release(const ui::Input& input) {
    const auto* key = std::get_if<ui::KeyRelease>(&input);
    const auto* pad = std::get_if<ui::PadRelease>(&input);
    for (Light& light : lights_) {
        if (key != nullptr && light.key == key->key) {
            light.key.reset();
        } else if (pad != nullptr && light.button == pad->button) {
            light.button.reset();
        }
    }
}

ui::LitKeys KeyLights::lit(Time now) const {
    ui::LitKeys keys;
    for (std::size_t index = 0; const Light& light : lights_) {
        keys[index++] = light.key || light.button || now < light.until;
    }
    return keys;
}

bool KeyLights::animating(Time now) const {
    return std::ranges::any_of(lights_, [now](const Light& light) { return now < light.until; });
}

}  // namespace snake::screens
