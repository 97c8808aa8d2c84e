#include "storage/files.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <memory>
#include <random>
#include <system_error>
#include <thread>

#include <fmt/format.h>

#ifdef _WIN32
#include <io.h>
#include <shlobj.h>
#else
#include <pwd.h>
#include <unistd.h>
#endif

#include "formats/input_error.hpp"
#include "formats/text.hpp"

namespace snake::storage {
namespace {

namespace fs = std::filesystem;

#ifdef _WIN32

fs::path data_home() {
    wchar_t* text = nullptr;
    const bool found = SUCCEEDED(SHGetKnownFolderPath(FOLDERID_RoamingAppData, 0, nullptr, &text));
    fs::path folder = found ? text : L"";
    CoTaskMemFree(text);
    return folder;
}

#else

fs::path from_environment(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

fs::path home() {
    if (fs::path folder = from_environment("HOME"); !folder.empty()) {
        return folder;
    }
    const passwd* user = getpwuid(getuid());
    return user != nullptr ? user->pw_dir : "";
}

fs::path data_home() {
#ifdef __APPLE__
    return home() / "Library" / "Application Support";
#else
    // The XDG specification says to ignore a relative path.
    const fs::path chosen = from_environment("XDG_DATA_HOME");
    return chosen.is_absolute() ? chosen : home() / ".local" / "share";
#endif
}

#endif

struct CloseFile {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using OpenFile = std::unique_ptr<std::FILE, CloseFile>;

enum class FileMode { read, write };

[[noreturn]] void throw_errno() {
    throw std::system_error(errno, std::generic_category());
}

[[noreturn]] void refuse(const fs::path& path, std::string_view verb, std::string_view cause) {
    throw formats::InputError(
        formats::one_line(fmt::format("cannot {} {}: {}", verb, formats::to_utf8(path), cause)));
}

OpenFile open_file(const fs::path& path, FileMode mode) {
#ifdef _WIN32
    OpenFile file(_wfopen(path.c_str(), mode == FileMode::read ? L"rb" : L"wb"));
#else
    OpenFile file(std::fopen(path.c_str(), mode == FileMode::read ? "rb" : "wb"));
#endif
    if (!file) {
        throw_errno();
    }
    return file;
}

bool sync_to_disk(std::FILE* file) {
#ifdef _WIN32
    return std::fflush(file) == 0 && _commit(_fileno(file)) == 0;
#else
    return std::fflush(file) == 0 && fsync(fileno(file)) == 0;
#endif
}

void write_and_sync(const fs::path& path, std::string_view bytes) {
    const OpenFile file = open_file(path, FileMode::write);
    const bool written =
        bytes.empty() || std::fwrite(bytes.data(), bytes.size(), 1, file.get()) == 1;
    if (!written || !sync_to_disk(file.get())) {
        throw_errno();
    }
}

std::string size_in_words(std::size_t bytes) {
    constexpr std::size_t kilo = 1024;
    if (bytes % (kilo * kilo) == 0) {
        return fmt::format("{} MB", bytes / (kilo * kilo));
    }
    return bytes % kilo == 0 ? fmt::format("{} KB", bytes / kilo) : fmt::format("{} bytes", bytes);
}

/// Windows takes these for devices whatever the extension, and counts ¹, ² and ³ as digits.
bool names_a_device(std::string_view stem) {
    constexpr std::array<std::string_view, 4> devices{"con", "prn", "aux", "nul"};
    const std::string name = formats::lower_case(stem);
    if (name.starts_with("com") || name.starts_with("lpt")) {
        const std::string port = name.substr(3);
        return formats::count_characters(port) == 1 &&
               std::string_view("0123456789¹²³").find(port) != std::string_view::npos;
    }
    return std::ranges::count(devices, name) > 0;
}

}  // namespace

fs::path player_folder() {
    return data_home() / "snake-game";
}

std::string read_file(const fs::path& path, std::size_t limit) {
    try {
        if (fs::exists(path) && !fs::is_regular_file(path)) {
            refuse(path, "read", "it is not a regular file");
        }
        const std::uintmax_t size = fs::file_size(path);
        if (size > limit) {
            refuse(path, "read", fmt::format("it is over {}", size_in_words(limit)));
        }
        const OpenFile file = open_file(path, FileMode::read);
        std::string bytes(static_cast<std::size_t>(size), '\0');
        bytes.resize(std::fread(bytes.data(), 1, bytes.size(), file.get()));
        if (std::ferror(file.get()) != 0) {
            throw_errno();
        }
        return bytes;
    } catch (const std::system_error& error) {
        refuse(path, "read", error.code().message());
    }
}

std::vector<fs::path> files_in(const fs::path& folder) {
    std::vector<fs::path> files;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
         entry.increment(error)) {
        std::error_code unknown_kind;  // Reading will then say why.
        // Hidden files are what editors and macOS leave beside the real ones.
        if (!formats::to_utf8(entry->path().filename()).starts_with('.') &&
            !entry->is_directory(unknown_kind)) {
            files.push_back(entry->path());
        }
    }
    std::ranges::sort(files);
    return files;
}

void pause_thread(std::chrono::milliseconds time) {
    std::this_thread::sleep_for(time);
}

void retry_while_in_use(const std::function<void()>& action, const Pause& pause) {
    constexpr std::chrono::milliseconds longest_pause{320};
    for (std::chrono::milliseconds time{10};; time *= 2) {
        try {
            action();
            return;
        } catch (const std::system_error& error) {
            // MinGW's library reports a sharing violation as an I/O error.
            const bool in_use = error.code() == std::errc::permission_denied ||
                                error.code() == std::errc::device_or_resource_busy ||
                                error.code() == std::errc::io_error;
            if (!in_use || time > longest_pause) {
                throw;
            }
        }
        pause(time);
    }
}

void rename_file(const fs::path& from, const fs::path& to) {
    retry_while_in_use([&] { fs::rename(from, to); });
}

void write_atomically(const fs::path& path, std::string_view bytes) {
    fs::path temporary;
    try {
        const fs::file_status old = fs::status(path);
        const bool replaces = fs::exists(old);
        if (replaces && !fs::is_regular_file(old)) {
            refuse(path, "write", "it is not a regular file");
        }
        if (replaces && (old.permissions() & fs::perms::owner_write) == fs::perms::none) {
            refuse(path, "write", "it is read-only");
        }
        const fs::path target = replaces && fs::is_symlink(path) ? fs::canonical(path) : path;
        if (target.has_parent_path()) {
            fs::create_directories(target.parent_path());
        }
        // Two copies of the game may save at the same moment.
        temporary = target;
        temporary += fmt::format(".{:08x}.tmp", std::random_device{}());
        write_and_sync(temporary, bytes);
        if (replaces) {
            std::error_code unsupported;  // As on a FAT memory stick.
            fs::permissions(temporary, old.permissions(), unsupported);
        }
        rename_file(temporary, target);
    } catch (const std::system_error& error) {
        std::error_code never_made;
        fs::remove(temporary, never_made);
        refuse(path, "write", error.code().message());
    }
}

fs::path keep_aside(const fs::path& path) {
    try {
        for (int number = 1;; ++number) {
            fs::path aside = path;
            aside.replace_extension(fmt::format(".unreadable-{}", number));
            aside += path.extension();
            if (!fs::exists(fs::symlink_status(aside))) {
                rename_file(path, aside);
                return aside;
            }
        }
    } catch (const std::system_error& error) {
        refuse(path, "rename", error.code().message());
    }
}

std::string safe_file_name(std::string_view text) {
    std::string name = formats::replace_invalid_utf8(text);
    for (char& byte : name) {
        const bool stays = static_cast<unsigned char>(byte) >= 0x80 ||
                           (byte >= '0' && byte <= '9') || (byte >= 'a' && byte <= 'z') ||
                           (byte >= 'A' && byte <= 'Z');
        if (!stays) {
            byte = '_';
        }
    }
    return name;
}

fs::path unused_path(const fs::path& folder, std::string_view stem, std::string_view extension) {
    for (int number = names_a_device(stem) ? 2 : 1;; ++number) {
        const std::string suffix = number == 1 ? "" : fmt::format("-{}", number);
        auto path = folder / formats::to_path(fmt::format("{}{}{}", stem, suffix, extension));
        std::error_code inaccessible;  // Writing will then fail too, and say why.
        if (!fs::exists(fs::symlink_status(path, inaccessible))) {
            return path;
        }
    }
}

}  // namespace snake::storage
