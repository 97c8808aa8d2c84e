#include "platform/process.hpp"

#ifdef _WIN32

#include <cstdio>
#include <cstdlib>
#include <memory>

#include <fcntl.h>
#include <io.h>
#include <windows.h>
// Only after windows.h.
#include <shellapi.h>

namespace snake::platform {
namespace {

bool is_open(std::FILE* stream) {
    const int descriptor = _fileno(stream);
    return descriptor >= 0 &&
           GetFileType(reinterpret_cast<HANDLE>(_get_osfhandle(descriptor))) != FILE_TYPE_UNKNOWN;
}

/// The code page belongs to the terminal, which outlives this program.
void print_utf8_until_exit() {
    static const UINT original = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    std::atexit([] {
        std::fflush(nullptr);
        SetConsoleOutputCP(original);
    });
}

/// A windowed program starts with only the streams that were redirected. The others go to the
/// terminal that started it, or nowhere after a double click.
void connect_streams() {
    struct Stream {
        std::FILE* file;
        const char* console;
        const char* mode;
        bool redirected = is_open(file);
    };
    const Stream streams[] = {
        {stdin, "CONIN$", "r"}, {stdout, "CONOUT$", "w"}, {stderr, "CONOUT$", "w"}};

    const bool has_console = AttachConsole(ATTACH_PARENT_PROCESS) != 0;
    if (has_console) {
        print_utf8_until_exit();
    }
    for (const Stream& stream : streams) {
        if (stream.redirected) {
            _setmode(_fileno(stream.file), _O_BINARY);
        } else {
            std::freopen(has_console ? stream.console : "NUL", stream.mode, stream.file);
        }
    }
}

std::string to_utf8(const wchar_t* text) {
    const int size = WideCharToMultiByte(CP_UTF8, 0, text, -1, nullptr, 0, nullptr, nullptr);
    std::string result(size, '\0');
    WideCharToMultiByte(CP_UTF8, 0, text, -1, result.data(), size, nullptr, nullptr);
    result.pop_back();
    return result;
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

}  // namespace snake::platform

#else

namespace snake::platform {

std::vector<std::string> start_process(int argc, char** argv) {
    return {argv + 1, argv + argc};
}

}  // namespace snake::platform

#endif
