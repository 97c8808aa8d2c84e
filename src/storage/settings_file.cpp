#include "storage/settings_file.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "assets/assets.hpp"
#include "formats/input_error.hpp"
#include "storage/files.hpp"
#include "storage/own_files.hpp"

namespace snake::storage {
namespace {

bool is_blank(const formats::TomlFile& table) {
    return table.text.find_first_not_of(" \t\n") == std::string::npos;
}

}  // namespace

SettingsFile::SettingsFile(const std::filesystem::path& folder, formats::ProblemReporter report)
    : path_(folder / "settings.toml"),
      name_(formats::one_line(formats::to_utf8(path_))),
      report_(std::move(report)),
      built_in_{language_codes(folder), assets::names_under("skins/")} {}

SettingsFile::~SettingsFile() {
    if (newest_) {
        saver_.post_latest([this] {
            if (written_ != *newest_ || !wrote_) {
                write(*newest_);
            }
        });
    }
}

formats::Settings SettingsFile::load() {
    try {
        loaded_ = read_or_keep_aside();
    } catch (const std::exception& error) {
        report_once(error);
        return {};
    }
    formats::LoadedSettings reading = formats::read_settings(loaded_, name_, built_in_);
    for (const std::string& problem : formats::first_problems(reading.problems)) {
        report_({formats::Trouble::settings_not_read, problem});
    }
    written_ = reading.settings;
    if (is_blank(loaded_)) {
        save(reading.settings);
    }
    return reading.settings;
}

void SettingsFile::save(const formats::Settings& settings) {
    newest_ = settings;
    saver_.post_latest([this, settings] { write(settings); });
}

std::string SettingsFile::place_of(std::string_view key) const {
    const auto entry = loaded_.entries.find(key);
    return entry == loaded_.entries.end() ? name_ : fmt::format("{}:{}", name_, entry->second.line);
}

/// Blank where there is no file. Throws if an unreadable one cannot be moved out of the way.
formats::TomlFile SettingsFile::read_or_keep_aside() {
    std::error_code inaccessible;  // Writing will then fail too, and say why.
    if (!std::filesystem::exists(path_, inaccessible)) {
        return {};
    }
    std::string cause;
    try {
        return formats::read_toml(read_file(path_, formats::max_toml_bytes), name_);
    } catch (const formats::InputError& error) {
        cause = error.what();
    }
    try {
        const std::filesystem::path aside = keep_aside(path_);
        report_({formats::Trouble::settings_not_read,
                 fmt::format("{}; it is kept as {}", cause, formats::to_utf8(aside.filename()))});
        return {};
    } catch (const formats::InputError&) {
        throw formats::InputError(fmt::format("{}, and it cannot be moved aside", cause));
    }
}

void SettingsFile::write(const formats::Settings& settings) {
    try {
        // Read afresh, since the player may have edited the file meanwhile.
        const formats::TomlFile table = read_or_keep_aside();
        const std::string text =
            is_blank(table) ? formats::write_settings(settings, built_in_)
                            : formats::update_settings(table, written_, settings, built_in_);
        if (text != table.text) {
            write_atomically(path_, text);
        }
        written_ = settings;
        wrote_ = true;
    } catch (const std::exception& error) {
        report_once(error);
    }
}

void SettingsFile::report_once(const std::exception& error) {
    if (!std::exchange(failure_reported_, true)) {
        report_({formats::Trouble::settings_not_saved,
                 fmt::format("settings are not being saved: {}", error.what())});
    }
}

}  // namespace snake::storage
