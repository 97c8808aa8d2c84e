#pragma once

#include <filesystem>

#include "formats/replay/file.hpp"
#include "formats/text.hpp"
#include "storage/files.hpp"

namespace snake::storage {

/// A file from outside, so its work is bounded. It is not yet played through. Throws
/// `formats::InputError`.
inline formats::Replay load_replay(const std::filesystem::path& file) {
    return formats::parse_replay(read_file(file, formats::max_replay_bytes), formats::to_utf8(file),
                                 formats::max_replay_work);
}

}  // namespace snake::storage
