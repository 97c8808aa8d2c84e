#include <stdexcept>
#include <string>

#include "formats/input_error.hpp"
#include "formats/settings/settings_toml.hpp"
#include "target.hpp"

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace snake::formats;
    const BuiltInNames built_in{{"en", "ru"}, {"storybook", "meadow"}};
    const auto read = [&built_in](const std::string& text) {
        return read_settings(read_toml(text, "settings.toml"), "settings.toml", built_in).settings;
    };
    const std::string text(data, data + size);
    Settings settings;
    try {
        settings = read(text);
    } catch (const InputError&) {
        return 0;
    }
    if (read(write_settings(settings, built_in)) != settings) {
        throw std::logic_error("accepted settings change when they are written and read");
    }
    Settings changed = settings;
    changed.name = "Ada";
    changed.sound.muted = !settings.sound.muted;
    if (read(update_settings(read_toml(text, "settings.toml"), settings, changed, built_in)) !=
        changed) {
        throw std::logic_error("a change is lost, or changes more, when it is saved into the file");
    }
    return 0;
}
