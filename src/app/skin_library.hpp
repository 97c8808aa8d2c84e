#pragma once

#include <filesystem>
#include <functional>

#include "platform/art/fonts.hpp"
#include "screens/context.hpp"
#include "skins/skin_finder.hpp"

namespace snake::app {

/// Holds the skin in use, and hands its parts to those who draw and play them.
class SkinLibrary final : public screens::Skins {
public:
    using OnChange = std::function<void(const platform::SoundFiles&)>;

    /// Starts on the default skin. `on_change` is called once `pictures` and `fonts` have each new
    /// skin.
    SkinLibrary(const std::filesystem::path& skins_folder, platform::SkinPictures& pictures,
                platform::Fonts& fonts, OnChange on_change);
    SkinLibrary(const SkinLibrary&) = delete;
    SkinLibrary& operator=(const SkinLibrary&) = delete;

    std::vector<Choice> choices() override;
    Loaded load(const std::string& id, const screens::Progress& progress) override;
    std::string folder() const override;

    const ui::Theme& theme() const { return theme_; }

private:
    skins::SkinFinder finder_;
    platform::SkinPictures* pictures_;
    platform::Fonts* fonts_;
    OnChange on_change_;
    ui::Theme theme_;
};

}  // namespace snake::app
