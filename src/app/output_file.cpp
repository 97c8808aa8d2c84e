#include "app/output_file.hpp"

#include <cerrno>
#include <csignal>
#include <cstdio>

#include <fcntl.h>
#include <sys/stat.h>

#ifdef _WIN32
#include <io.h>
#include <windows.h>
#else
#include <sys/ioctl.h>
#include <unistd.h>
#endif

namespace snake::app {
namespace {

std::error_code error_in_errno() {
    return {errno, std::generic_category()};
}

}  // namespace

#ifdef _WIN32

OutputFile::OutputFile(const std::filesystem::path& path)
    : descriptor_(_wopen(path.c_str(), _O_WRONLY | _O_CREAT | _O_APPEND | _O_BINARY,
                         _S_IREAD | _S_IWRITE)) {
    if (descriptor_ < 0) {
        throw std::system_error(error_in_errno());
    }
}

OutputFile::OutputFile(StandardStream stream)
    : descriptor_(_dup(_fileno(stream == StandardStream::output ? stdout : stderr))) {}

OutputFile::~OutputFile() {
    if (descriptor_ >= 0) {
        _close(descriptor_);
    }
}

bool OutputFile::can_stall() const {
    return descriptor_ >= 0 &&
           GetFileType(reinterpret_cast<HANDLE>(_get_osfhandle(descriptor_))) == FILE_TYPE_PIPE;
}

/// On Windows the reader makes the pipe, so it is there already.
std::error_code OutputFile::wait_until_open() {
    return {};
}

std::error_code OutputFile::write(std::string_view bytes) const {
    while (!bytes.empty()) {
        const int written = _write(descriptor_, bytes.data(), static_cast<unsigned>(bytes.size()));
        if (written < 0) {
            // The C library has no better word for a pipe whose reader has gone.
            return errno == EINVAL ? make_error_code(std::errc::broken_pipe) : error_in_errno();
        }
        bytes.remove_prefix(written);
    }
    return {};
}

#else

OutputFile::OutputFile(const std::filesystem::path& path) {
    std::signal(SIGPIPE, SIG_IGN);  // A reader that quits must not take the game with it.
    if (std::error_code missing; is_fifo(path, missing) && access(path.c_str(), W_OK) == 0) {
        named_pipe_ = path;
        return;
    }
    descriptor_ = open(path.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666);
    if (descriptor_ < 0) {
        throw std::system_error(error_in_errno());
    }
}

OutputFile::OutputFile(StandardStream stream)
    : descriptor_(fcntl(stream == StandardStream::output ? STDOUT_FILENO : STDERR_FILENO,
                        F_DUPFD_CLOEXEC, 0)) {
    std::signal(SIGPIPE, SIG_IGN);
}

OutputFile::~OutputFile() {
    if (descriptor_ >= 0) {
        close(descriptor_);
    }
}

bool OutputFile::can_stall() const {
    struct stat status {};
    return !named_pipe_.empty() || (fstat(descriptor_, &status) == 0 && !S_ISREG(status.st_mode));
}

std::error_code OutputFile::wait_until_open() {
    while (descriptor_ < 0) {
        descriptor_ = open(named_pipe_.c_str(), O_WRONLY | O_CLOEXEC);
        if (descriptor_ < 0 && errno != EINTR) {
            return error_in_errno();
        }
    }
    return {};
}

std::error_code OutputFile::write(std::string_view bytes) const {
    while (!bytes.empty()) {
        if (const ssize_t written = ::write(descriptor_, bytes.data(), bytes.size());
            written >= 0) {
            bytes.remove_prefix(written);
        } else if (errno != EINTR) {
            return error_in_errno();
        }
    }
    return {};
}

#endif

#ifdef __linux__

int OutputFile::unread_bytes() const {
    int count = 0;
    ioctl(descriptor_, FIONREAD, &count);
    return count;
}

void OutputFile::enlarge_pipe() const {
    constexpr int most_without_privilege = 1 << 20;
    fcntl(descriptor_, F_SETPIPE_SZ, most_without_privilege);
}

#else

int OutputFile::unread_bytes() const {
    return 0;
}

void OutputFile::enlarge_pipe() const {}

#endif

}  // namespace snake::app
