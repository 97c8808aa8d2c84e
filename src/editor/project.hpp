#pragma once

#include "editor/draft.hpp"
#include "editor/survey.hpp"
#include "editor/workbench.hpp"

namespace snake::editor {

/// A workbench and its files: the level that it saves to, and the draft of what is unsaved.
class Project {
public:
    /// The draft lies beside the folder, so that it is never listed as a level.
    Project(std::filesystem::path levels_folder, Plan plan);

    /// Only a `.snakelevel` is ever saved over. Throws `formats::InputError`.
    void open(const std::filesystem::path& file);

    /// The work that an earlier run left unsaved.
    std::optional<Draft> left_draft() { return draft_.load(); }
    void restore(Draft draft);
    void discard_draft() { draft_.discard(); }
    std::optional<std::string> take_draft_problem() { return draft_.take_problem(); }

    Workbench& bench() { return bench_; }
    const Survey& survey() const { return survey_; }

    /// Brings the survey and the draft up to date with the plan.
    void refresh();

    /// Returns the file: a new one if the old has been changed from outside. Throws
    /// `formats::InputError`, and then nothing has changed.
    const std::filesystem::path& save();

private:
    std::filesystem::path folder_;
    std::filesystem::path file_;
    std::filesystem::file_time_type known_as_of_;
    Workbench bench_;
    Plan surveyed_ = bench_.plan();
    Survey survey_{surveyed_};
    DraftFile draft_{folder_.parent_path() / "editor.draft"};
};

}  // namespace snake::editor
