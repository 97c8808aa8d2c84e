#include "screens/drops.hpp"

#include <algorithm>
#include <cstdint>
#include <filesystem>

#include "formats/text.hpp"
#include "screens/loading.hpp"
#include "screens/screens.hpp"
#include "storage/files.hpp"
#include "storage/level_folder.hpp"

namespace snake::screens {
namespace {

enum class DropKind : std::uint8_t { replay, level, pack, skin, unknown };

/// Even a misnamed skin.toml shows that a skin was meant.
bool is_meant_as_a_skin(const std::filesystem::path& folder) {
    return std::ranges::any_of(storage::files_in(folder), [](const std::filesystem::path& file) {
        const std::string name = formats::lower_case(formats::to_utf8(file.filename()));
        return name.starts_with("skin.toml") || name == "skin.txt";
    });
}

DropKind kind_of_drop(const std::string& name) {
    const std::filesystem::path path = formats::to_path(name);
    std::error_code error;
    if (is_directory(path, error)) {
        return is_meant_as_a_skin(path) || storage::levels_and_packs(path).empty() ? DropKind::skin
                                                                                   : DropKind::pack;
    }
    if (formats::lower_case(name).ends_with(formats::replay_extension)) {
        return DropKind::replay;
    }
    if (formats::is_level_file(name) || formats::is_pack_file(name)) {
        return formats::is_pack_file(name) ? DropKind::pack : DropKind::level;
    }
    const bool is_stray = is_regular_file(path, error) && !is_meant_as_a_skin(path.parent_path());
    return is_stray ? DropKind::unknown : DropKind::skin;
}

Next play_dropped_level(Context& context, const std::filesystem::path& file) {
    Next next;
    context.attempt(formats::Trouble::level_refused, [&] {
        const formats::Level level = storage::load_level(file);
        next = Play{choice_of(level, context.settings.modes)};
        context.warn_of_each(formats::Trouble::level_doubtful, level.warnings);
    });
    return next;
}

}  // namespace

Next take_drop(Context& context, const std::string& path, bool may_replace) {
    const DropKind kind = kind_of_drop(path);
    if (kind == DropKind::skin) {
        return Open{loading_skin(context, path)};
    }
    if (kind == DropKind::unknown || !may_replace) {
        context.notices.confirm(
            context.text[kind == DropKind::unknown ? "notice.unknown_file" : "online.leave_first"]);
        return Stay{};
    }
    const std::filesystem::path file = formats::to_path(path);
    if (kind == DropKind::level) {
        return play_dropped_level(context, file);
    }
    return Open{kind == DropKind::pack ? installing_pack(context, file)
                                       : loading_replay_file(context, file)};
}

}  // namespace snake::screens
