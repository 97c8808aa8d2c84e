#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "editor/draft.hpp"
#include "editor/drawing_tools.hpp"
#include "editor/level_check.hpp"

namespace snake::editor {

/// The drawing tools with their files: the level that they save to, and the draft of what is
/// unsaved.
class EditorSession {
public:
    /// The draft lies beside the folder, so that it is never listed as a level.
    EditorSession(std::filesystem::path levels_folder, EditableLevel level);

    /// Only a `.snakelevel` is ever saved over. Returns the file's warnings. Throws
    /// `formats::InputError`.
    std::vector<std::string> open(const std::filesystem::path& file);

    /// The work that an earlier run left unsaved.
    std::optional<LevelDraft> load_draft() { return draft_.load(); }
    void restore(LevelDraft draft);
    void discard_draft() { draft_.discard(); }
    std::optional<std::string> take_draft_problem() { return draft_.take_problem(); }

    DrawingTools& tools() { return tools_; }
    const LevelCheck& check() const { return check_; }

    /// Whether it plays otherwise than when it was opened or given its par.
    bool has_old_par() const;

    /// Brings the check and the draft up to date with the level.
    void refresh();

    /// Returns the file: a new one if the old has been changed from outside. Throws
    /// `formats::InputError`, and then nothing has changed.
    const std::filesystem::path& save();

    /// The same, but always to a new file, which later saves go to as well.
    const std::filesystem::path& save_as_new();

    /// The name of the level that `save` would write over, if this one now has another.
    std::optional<std::string> renamed_from() const;

private:
    bool may_replace() const;
    const std::filesystem::path& save_to(const std::filesystem::path& file);

    std::filesystem::path folder_;
    std::filesystem::path file_;
    std::filesystem::file_time_type file_written_at_;
    DrawingTools tools_;
    EditableLevel checked_ = tools_.level();
    EditableLevel when_given_par_ = checked_;
    LevelCheck check_{checked_};
    DraftFile draft_{folder_.parent_path() / "editor.draft"};
};

}  // namespace snake::editor
