#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace snake::storage {

/// Throws `InputError`, naming the file and the cause. Reads nothing of a file that is longer than
/// `limit` bytes or is not a regular one.
std::string read_file(const std::filesystem::path& path, std::size_t limit);

/// Leaves the old file or the whole new one, even if the power fails. Makes missing folders,
/// follows a link and respects a read-only file. Throws `InputError`, naming file and cause.
void write_atomically(const std::filesystem::path& path, std::string_view bytes);

/// Renames "a.toml" to the first free one of "a.unreadable-1.toml", "a.unreadable-2.toml"... and
/// returns that. Throws `InputError` if it cannot.
std::filesystem::path keep_aside(const std::filesystem::path& path);

}  // namespace snake::storage
