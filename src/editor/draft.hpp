#pragma once

#include <filesystem>
#include <mutex>
#include <optional>
#include <string>

#include "editor/editable_level.hpp"
#include "storage/worker.hpp"

namespace snake::editor {

/// Unsaved work. It is no level file, because a level file must be playable.
struct LevelDraft {
    EditableLevel level;
    std::filesystem::path file;  ///< Where it is to be saved; empty if in a new file.

    bool operator==(const LevelDraft&) const = default;
};

std::string write_draft(const LevelDraft& draft);

/// Throws `formats::InputError`.
LevelDraft read_draft(const std::string& text);

/// Keeps one draft on the disk, written away from the frame, and at the latest on destruction.
class DraftFile {
public:
    explicit DraftFile(std::filesystem::path path) : path_(std::move(path)) {}

    const std::filesystem::path& path() const { return path_; }

    /// One that cannot be read is set aside, and becomes a problem.
    std::optional<LevelDraft> load();

    void keep(LevelDraft draft);
    void discard();

    /// What last went wrong, once.
    std::optional<std::string> take_problem();

private:
    void report(std::string problem);

    std::filesystem::path path_;
    std::mutex mutex_;
    std::optional<std::string> problem_;
    // Last, since its jobs use the rest.
    storage::Worker saver_{std::chrono::milliseconds(300)};
};

}  // namespace snake::editor
