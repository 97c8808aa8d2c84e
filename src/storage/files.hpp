#pragma once

#include <chrono>
#include <cstddef>
#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace snake::storage {

/// The platform's usual place for all that is the player's: settings, skins and scores.
/// It may not exist yet.
std::filesystem::path player_folder();

/// Throws `InputError`, naming the file and the cause. Reads nothing of a file that is longer than
/// `limit` bytes or is not a regular one.
std::string read_file(const std::filesystem::path& path, std::size_t limit);

/// What a folder holds but for folders and hidden files, in order. One that is missing has none.
std::vector<std::filesystem::path> files_in(const std::filesystem::path& folder);

using Pause = std::function<void(std::chrono::milliseconds)>;

void pause_thread(std::chrono::milliseconds time);

/// On Windows a file cannot be renamed, replaced or removed while a scanner or a sync tool has it
/// open. Runs `action` again while it throws a `std::system_error` of that kind, for up to 0.63
/// seconds, and then throws that on.
void retry_while_in_use(const std::function<void()>& action, const Pause& pause = pause_thread);

/// Replaces any file at `to`. Throws `std::system_error`.
void rename_file(const std::filesystem::path& from, const std::filesystem::path& to);

/// Leaves the old file or the whole new one, even if the power fails. Makes missing folders,
/// follows a link and respects a read-only file. Throws `InputError`, naming file and cause.
void write_atomically(const std::filesystem::path& path, std::string_view bytes);

/// Renames "a.toml" to the first free one of "a.unreadable-1.toml", "a.unreadable-2.toml"... and
/// returns that. Throws `InputError` if it cannot.
std::filesystem::path keep_aside(const std::filesystem::path& path);

/// A player's text as a file's stem or part of one, with the same meaning on every file system and
/// in every shell.
std::string safe_file_name(std::string_view text);

/// The first of "stem.ext", "stem-2.ext"... that nothing in the folder has, and that is no device
/// on Windows.
std::filesystem::path unused_path(const std::filesystem::path& folder, std::string_view stem,
                                  std::string_view extension);

}  // namespace snake::storage
