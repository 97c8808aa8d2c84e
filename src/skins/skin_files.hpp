#pragma once

#include <filesystem>
#include <initializer_list>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace snake::skins {

/// What a folder holds, in order; nothing if it cannot be read. Throws `formats::InputError` for
/// one with thousands of entries.
std::vector<std::filesystem::path> entries_of(const std::filesystem::path& folder);

struct SkinFile {
    std::string name;  ///< For messages.
    std::string bytes;
};

/// The files of one skin, built in or on disk. Names match in any letter case, and with a space or
/// a hyphen for an underscore. Only what is asked for is read.
class SkinFiles {
public:
    static SkinFiles built_in(std::string_view id);
    static SkinFiles in_folder(const std::filesystem::path& folder);

    bool has(std::string_view stem, std::initializer_list<std::string_view> endings) const;

    /// Throws `formats::InputError` if two files fit, or the one cannot be read or is over `limit`.
    std::optional<SkinFile> read(std::string_view stem,
                                 std::initializer_list<std::string_view> endings,
                                 std::size_t limit) const;

private:
    std::vector<std::filesystem::path> find(std::string_view stem,
                                            std::initializer_list<std::string_view> endings) const;
    void add(const std::filesystem::path& path);

    std::multimap<std::string, std::filesystem::path> paths_;
    bool built_in_ = false;
};

}  // namespace snake::skins
