#include "editor/editor_session.hpp"

#include <algorithm>
#include <utility>

#include "formats/input_error.hpp"
#include "formats/text.hpp"
#include "storage/level_folder.hpp"

namespace snake::editor {
namespace {

/// The earliest time there is, if the file is missing.
std::filesystem::file_time_type written_at(const std::filesystem::path& file) {
    std::error_code missing;
    return std::filesystem::last_write_time(file, missing);
}

std::optional<std::int64_t> best_par_of(const EditableLevel& level) {
    const auto par = level.settings().par;
    return par ? std::optional(par->three_stars) : std::nullopt;
}

}  // namespace

EditorSession::EditorSession(std::filesystem::path levels_folder, EditableLevel level)
    : folder_(std::move(levels_folder)), tools_(std::move(level)) {}

std::vector<std::string> EditorSession::open(const std::filesystem::path& file) {
    formats::Level level = storage::load_level(file);
    std::vector<std::string> warnings = std::exchange(level.warnings, {});
    if (level.setup.starts.empty()) {
        const State first = initial_state(level.setup);
        for (const Snake& snake : first.snakes) {
            level.setup.starts.push_back({snake.head(), snake.heading});
        }
    }
    file_ = formats::is_native_level_file(formats::to_utf8(file)) ? file : std::filesystem::path{};
    file_written_at_ = written_at(file_);
    tools_ = DrawingTools(EditableLevel(std::move(level)));
    checked_ = when_given_par_ = tools_.level();
    check_ = LevelCheck(checked_);
    return warnings;
}

void EditorSession::restore(LevelDraft draft) {
    file_ = std::move(draft.file);
    file_written_at_ = std::min(written_at(file_), written_at(draft_.path()));
    tools_ = DrawingTools(std::move(draft.level));
    tools_.history().mark_unsaved();
    refresh();
}

bool EditorSession::has_old_par() const {
    return best_par_of(checked_) && !checked_.plays_like(when_given_par_);
}

void EditorSession::refresh() {
    if (checked_ == tools_.level()) {
        return;
    }
    checked_ = tools_.level();
    check_ = LevelCheck(checked_);
    if (const auto par = best_par_of(checked_); par && par != best_par_of(when_given_par_)) {
        when_given_par_ = checked_;
    }
    if (tools_.history().unsaved()) {
        draft_.keep({checked_, file_});
    } else {
        draft_.discard();
    }
}

bool EditorSession::may_replace() const {
    return !file_.empty() && written_at(file_) == file_written_at_;
}

std::optional<std::string> EditorSession::renamed_from() const {
    if (!may_replace()) {
        return std::nullopt;
    }
    try {
        const std::string name = storage::load_level(file_).setup.level_name;
        return name != tools_.level().name() ? std::optional(name) : std::nullopt;
    } catch (const formats::InputError&) {
        return std::nullopt;  // It holds no level to lose.
    }
}

const std::filesystem::path& EditorSession::save() {
    return may_replace() ? save_to(file_) : save_as_new();
}

const std::filesystem::path& EditorSession::save_as_new() {
    return save_to(storage::new_level_file(folder_, tools_.level().name()));
}

const std::filesystem::path& EditorSession::save_to(const std::filesystem::path& file) {
    storage::save_level(file, tools_.level().to_level());
    file_ = file;
    file_written_at_ = written_at(file_);
    tools_.history().mark_saved();
    draft_.discard();
    return file_;
}

}  // namespace snake::editor
