#pragma once

#include <filesystem>
#include <functional>

#include "screens/context.hpp"
#include "skins/skin_finder.hpp"

namespace snake::app {

/// Holds the skin in use, and hands its parts to those who draw and play them.
class SkinLibrary final : public screens::Skins {
public:
    using OnChange = std::function<void(const platform::SoundFiles&)>;

    /// Starts on meadow. `on_change` is called once `pictures` has each new skin.
    SkinLibrary(const std::filesystem::path& skins_folder, platform::SkinPictures& pictures,
                OnChange on_change);

    std::vector<Choice> choices() override;
    void use(const std::string& id) override;
    const std::string& current() const override { return current_.id; }
    std::string folder() const override;

    const ui::Theme& theme() const { return theme_; }

private:
    skins::SkinFinder finder_;
    platform::SkinPictures* pictures_;
    OnChange on_change_;
    Choice current_{std::string(skins::built_in_ids.front())};
    ui::Theme theme_;
};

}  // namespace snake::app
