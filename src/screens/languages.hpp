#pragma once

#include <filesystem>
#include <span>
#include <string>

#include "formats/problem.hpp"
#include "ui/catalogue.hpp"

// The game's languages together with those in the player's folder.

namespace snake::screens {

/// The first of the preferred that there is, else English.
std::string best_language(const std::filesystem::path& player_folder,
                          std::span<const std::string> preferred);

/// What is wrong with the player's file is reported, and left out.
ui::Catalogue load_language(const std::filesystem::path& player_folder, const std::string& code,
                            const formats::ProblemReporter& report);

}  // namespace snake::screens
