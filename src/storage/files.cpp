#include "storage/files.hpp"

#include <cerrno>
#include <cstdio>
#include <memory>
#include <random>
#include <system_error>

#include <fmt/core.h>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

#include "formats/input_error.hpp"
#include "formats/text.hpp"

namespace snake::storage {
namespace {

namespace fs = std::filesystem;

struct CloseFile {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

enum class Mode { read, write };

[[noreturn]] void throw_errno() {
    throw std::system_error(errno, std::generic_category());
}

[[noreturn]] void refuse(const fs::path& path, std::string_view verb, std::string_view cause) {
    throw formats::InputError(
        formats::one_line(fmt::format("cannot {} {}: {}", verb, formats::to_utf8(path), cause)));
}

File open_file(const fs::path& path, Mode mode) {
#ifdef _WIN32
    File file(_wfopen(path.c_str(), mode == Mode::read ? L"rb" : L"wb"));
#else
    File file(std::fopen(path.c_str(), mode == Mode::read ? "rb" : "wb"));
#endif
    if (!file) {
        throw_errno();
    }
    return file;
}

bool reaches_disk(std::FILE* file) {
#ifdef _WIN32
    return std::fflush(file) == 0 && _commit(_fileno(file)) == 0;
#else
    return std::fflush(file) == 0 && fsync(fileno(file)) == 0;
#endif
}

void write_through(const fs::path& path, std::string_view bytes) {
    const File file = open_file(path, Mode::write);
    const bool written =
        bytes.empty() || std::fwrite(bytes.data(), bytes.size(), 1, file.get()) == 1;
    if (!written || !reaches_disk(file.get())) {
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

}  // namespace

std::string read_file(const fs::path& path, std::size_t limit) {
    try {
        if (fs::exists(path) && !fs::is_regular_file(path)) {
            refuse(path, "read", "it is not a regular file");
        }
        const std::uintmax_t size = fs::file_size(path);
        if (size > limit) {
            refuse(path, "read", fmt::format("it is over {}", size_in_words(limit)));
        }
        const File file = open_file(path, Mode::read);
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

void write_atomically(const fs::path& path, std::string_view bytes) {
    fs::path draft;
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
        draft = target;
        draft += fmt::format(".{:08x}.tmp", std::random_device{}());
        write_through(draft, bytes);
        if (replaces) {
            std::error_code unsupported;  // As on a FAT memory stick.
            fs::permissions(draft, old.permissions(), unsupported);
        }
        fs::rename(draft, target);
    } catch (const std::system_error& error) {
        std::error_code never_made;
        fs::remove(draft, never_made);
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
                fs::rename(path, aside);
                return aside;
            }
        }
    } catch (const std::system_error& error) {
        refuse(path, "rename", error.code().message());
    }
}

}  // namespace snake::storage
