#include "storage/archive/replay_export.hpp"

#include <fmt/core.h>

#include "formats/date.hpp"
#include "formats/text.hpp"
#include "storage/file_names.hpp"
#include "storage/files.hpp"

namespace snake::storage {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t longest_player = 24;

std::string stem_for(const Summary& summary) {
    return fmt::format("{}-{}{}{}",
                       formats::iso_date(std::chrono::floor<std::chrono::days>(summary.date)),
                       summary.score, summary.player.empty() ? "" : "-",
                       harmless_name(formats::first_characters(summary.player, longest_player)));
}

}  // namespace

fs::path write_new_replay(const fs::path& folder, const Summary& summary, std::string_view replay) {
    fs::path path = unused_path(folder, stem_for(summary), formats::replay_extension);
    write_atomically(path, replay);
    return path;
}

}  // namespace snake::storage
