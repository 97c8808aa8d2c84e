#include "editor/project.hpp"

#include "formats/text.hpp"
#include "storage/level_folder.hpp"

namespace snake::editor {
namespace {

/// The earliest time there is, if the file is missing.
std::filesystem::file_time_type written_at(const std::filesystem::path& file) {
    std::error_code missing;
    return std::filesystem::last_write_time(file, missing);
}

}  // namespace

Project::Project(std::filesystem::path levels_folder, Plan plan)
    : folder_(std::move(levels_folder)), bench_(std::move(plan)) {}

void Project::open(const std::filesystem::path& file) {
    formats::Level level = storage::load_level(file);
    if (level.setup.starts.empty()) {
        const Snake snake = initial_state(level.setup).snakes.front();
        level.setup.starts.push_back({snake.head(), snake.heading});
    }
    file_ = formats::is_native_level_file(formats::to_utf8(file)) ? file : std::filesystem::path{};
    known_as_of_ = written_at(file_);
    bench_ = Workbench(Plan(std::move(level)));
    surveyed_ = bench_.plan();
    survey_ = Survey(surveyed_);
}

void Project::restore(Draft draft) {
    file_ = std::move(draft.file);
    known_as_of_ = std::min(written_at(file_), written_at(draft_.path()));
    bench_ = Workbench(std::move(draft.plan));
    bench_.document().mark_unsaved();
    refresh();
}

void Project::refresh() {
    if (surveyed_ == bench_.plan()) {
        return;
    }
    surveyed_ = bench_.plan();
    survey_ = Survey(surveyed_);
    if (bench_.document().unsaved()) {
        draft_.keep({surveyed_, file_});
    } else {
        draft_.discard();
    }
}

const std::filesystem::path& Project::save() {
    const Plan& plan = bench_.plan();
    const bool may_replace = !file_.empty() && written_at(file_) == known_as_of_;
    const auto file = may_replace ? file_ : storage::new_level_file(folder_, plan.name());
    storage::save_level(file, plan.level());
    file_ = file;
    known_as_of_ = written_at(file_);
    bench_.document().mark_saved();
    draft_.discard();
    return file_;
}

}  // namespace snake::editor
