#ifdef _WIN32

#include <cstdio>
#include <iostream>
#include <memory>
#include <sstream>
#include <string_view>

#include <fcntl.h>
#include <io.h>
#include <windows.h>
// Only after windows.h.
#include <shellapi.h>

#include "platform/system.hpp"

namespace snake::platform {
namespace {

std::string to_utf8(std::wstring_view text) {
    const int length = static_cast<int>(text.size());
    const int size =
        WideCharToMultiByte(CP_UTF8, 0, text.data(), length, nullptr, 0, nullptr, nullptr);
    std::string result(size, '\0');
    WideCharToMultiByte(CP_UTF8, 0, text.data(), length, result.data(), size, nullptr, nullptr);
    return result;
}

std::wstring to_utf16(std::string_view text) {
    const int length = static_cast<int>(text.size());
    std::wstring result(text.size(), L'\0');
    result.resize(MultiByteToWideChar(CP_UTF8, 0, text.data(), length, result.data(), length));
    return result;
}

HANDLE handle_of(std::FILE* file) {
    const int descriptor = _fileno(file);
    return descriptor < 0 ? INVALID_HANDLE_VALUE
                          : reinterpret_cast<HANDLE>(_get_osfhandle(descriptor));
}

bool is_open(std::FILE* file) {
    return GetFileType(handle_of(file)) != FILE_TYPE_UNKNOWN;
}

/// While it lives, a stream that leads to a console is shown there as UTF-8. A console would
/// otherwise read the bytes in its own code page.
class ConsoleText : public std::stringbuf {
public:
    ConsoleText(std::ostream& stream, std::FILE* file)
        : stream_(stream), original_(stream.rdbuf()), console_(handle_of(file)) {
        if (DWORD mode = 0; GetConsoleMode(console_, &mode) != 0) {
            stream_.rdbuf(this);
            stream_ << std::unitbuf;
        }
    }
    ~ConsoleText() override { stream_.rdbuf(original_); }
    ConsoleText(const ConsoleText&) = delete;
    ConsoleText& operator=(const ConsoleText&) = delete;

private:
    int sync() override {
        const std::wstring text = to_utf16(str());
        str({});
        DWORD written = 0;
        const auto size = static_cast<DWORD>(text.size());
        return size == 0 || WriteConsoleW(console_, text.data(), size, &written, nullptr) != 0 ? 0
                                                                                               : -1;
    }

    std::ostream& stream_;
    std::streambuf* original_;
    HANDLE console_;
};

/// A windowed program starts with only the streams that were redirected. The others go to the
/// terminal that started it, or nowhere after a double click.
void connect_streams() {
    struct StandardStream {
        std::FILE* file;
        const char* console;
        const char* mode;
        bool redirected = is_open(file);
    };
    // GetConsoleMode needs the right to read, hence "w+".
    const StandardStream streams[] = {
        {stdin, "CONIN$", "r"}, {stdout, "CONOUT$", "w+"}, {stderr, "CONOUT$", "w+"}};

    const bool has_console = AttachConsole(ATTACH_PARENT_PROCESS) != 0;
    for (const StandardStream& stream : streams) {
        if (stream.redirected) {
            _setmode(_fileno(stream.file), _O_BINARY);
        } else {
            std::freopen(has_console ? stream.console : "NUL", stream.mode, stream.file);
        }
    }
    static ConsoleText output(std::cout, stdout);
    static ConsoleText errors(std::cerr, stderr);
}

}  // namespace

// `argv` is in the system's code page, which cannot hold every letter.
std::vector<std::string> start_process(int /*argc*/, char** /*argv*/) {
    connect_streams();
    int count = 0;
    const std::unique_ptr<wchar_t*[], decltype(&LocalFree)> words(
        CommandLineToArgvW(GetCommandLineW(), &count), LocalFree);
    std::vector<std::string> arguments;
    for (int index = 1; index < count; ++index) {
        arguments.push_back(to_utf8(words[index]));
    }
    return arguments;
}

bool errors_can_be_read() {
    DWORD mode = 0;
    return GetFileType(handle_of(stderr)) != FILE_TYPE_CHAR ||
           GetConsoleMode(handle_of(stderr), &mode) != 0;
}

}  // namespace snake::platform

#endif
