#pragma once

#include <gmock/gmock.h>

#include "app/skin_library.hpp"
#include "desktop/temp_folder.hpp"
#include "formats/input_error.hpp"
#include "stage/stage.hpp"
#include "storage/files.hpp"

namespace snake::test {

/// A skin library over an empty skins folder, wired to a stage as the program wires it.
class Workshop : public testing::Test {
protected:
    void write(const std::string& path, std::string_view bytes) const {
        storage::write_atomically(folder / path, bytes);
    }

    void use(const std::string& id) {
        library.use(library.load(id, [](double /*share*/) {}));
        stage.theme = library.theme();
    }

    /// Empty if the skin is taken.
    std::string refusal(const std::string& id) {
        try {
            use(id);
            return {};
        } catch (const formats::InputError& error) {
            return error.what();
        }
    }

    desktop::TempFolder temp;
    std::filesystem::path folder = temp.path() / "skins";
    Stage stage;
    platform::SoundFiles sounds;
    app::SkinLibrary library{folder, stage.pictures, stage.fonts,
                             [this](const platform::SoundFiles& files) {
                                 sounds = files;
                                 stage.painter.clear_caches();
                             }};
};

}  // namespace snake::test
