#include "storage/replay_export.hpp"

#include <fmt/core.h>

#include "formats/text.hpp"
#include "storage/files.hpp"

namespace snake::storage {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t longest_player = 24;

/// Of ASCII, only letters and digits are harmless on every file system and in every shell.
std::string harmless(std::string name) {
    for (char& byte : name) {
        const bool stays = static_cast<unsigned char>(byte) >= 0x80 ||
                           (byte >= '0' && byte <= '9') || (byte >= 'a' && byte <= 'z') ||
                           (byte >= 'A' && byte <= 'Z');
        if (!stays) {
            byte = '_';
        }
    }
    return name;
}

std::string stem_for(const Summary& summary) {
    const std::chrono::year_month_day day(std::chrono::floor<std::chrono::days>(summary.date));
    return fmt::format("{:04}-{:02}-{:02}-{}{}{}", static_cast<int>(day.year()),
                       static_cast<unsigned>(day.month()), static_cast<unsigned>(day.day()),
                       summary.score, summary.player.empty() ? "" : "-",
                       harmless(formats::first_characters(summary.player, longest_player)));
}

}  // namespace

fs::path write_new_replay(const fs::path& folder, const Summary& summary, std::string_view replay) {
    const std::string stem = stem_for(summary);
    for (int number = 1;; ++number) {
        const std::string suffix = number == 1 ? "" : fmt::format("-{}", number);
        fs::path path = folder / formats::to_path(fmt::format("{}{}{}", stem, suffix,
                                                              formats::replay_extension));
        std::error_code no_way_in;  // Writing will then fail too, and say why.
        if (!fs::exists(fs::symlink_status(path, no_way_in))) {
            write_atomically(path, replay);
            return path;
        }
    }
}

}  // namespace snake::storage
