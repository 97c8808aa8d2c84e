#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "formats/problem.hpp"
#include "formats/settings/settings_toml.hpp"
#include "storage/worker.hpp"

namespace snake::storage {

/// The `settings.toml` of a folder. Whatever goes wrong with it is reported, never thrown.
class SettingsFile {
public:
    /// `report` is also called from another thread, and from the destructor.
    SettingsFile(const std::filesystem::path& folder, formats::ProblemReporter report);

    /// Finishes the last save, or tries it again if it failed.
    ~SettingsFile();

    /// Call it before any `save`. Where there is no file, a commented one is written shortly after.
    formats::Settings load();

    /// Returns at once. Only what has changed since the last load or save is written.
    void save(const formats::Settings& settings);

    /// Where `load` found a dotted key, as "file:line", for a fault that only its user can see.
    std::string place_of(std::string_view key) const;

private:
    formats::TomlFile read_or_keep_aside();
    void write(const formats::Settings& settings);
    void report_once(const std::exception& error);

    std::filesystem::path path_;
    std::string name_;
    formats::ProblemReporter report_;
    formats::BuiltInNames built_in_;
    formats::TomlFile loaded_;
    std::optional<formats::Settings> newest_;

    // After `load`, only the saver's thread touches these.
    formats::Settings written_;
    bool wrote_ = false;
    bool failure_reported_ = false;

    Worker saver_{std::chrono::milliseconds(300)};  // Last, so that it ends first.
};

}  // namespace snake::storage
