#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "screens/board_picker.hpp"

namespace snake::screens {

/// A file of the levels folder: a level, a pack, or one that cannot be read.
struct FolderItem {
    /// Reads it.
    explicit FolderItem(std::filesystem::path its_file);

    std::string file_name() const;
    std::string name() const;

    /// A line about it, such as "20×15 · Ann".
    std::string summary(const ui::Catalogue& text) const;

    /// This must outlive what it returns.
    ui::MenuItem::Draw picture();

    std::filesystem::path file;
    std::shared_ptr<const formats::Level> level;
    std::shared_ptr<const formats::Pack> pack;
    std::string problem;  ///< If it is neither.

private:
    std::optional<BoardPicture> board_;
};

/// Leads to the screen on which the folder's files are ordered, copied and deleted.
std::unique_ptr<Screen> loading_arrange_menu(Context& context);

/// Leads to the screen on which its levels are made into a pack.
std::unique_ptr<Screen> loading_export_menu(Context& context);

/// Reads the whole folder off the frame thread, and then leads to the screen that `make` gives.
std::unique_ptr<Screen> loading_folder(Context& context,
                                       std::unique_ptr<Screen> (*make)(Context&,
                                                                       std::vector<FolderItem>));

}  // namespace snake::screens
