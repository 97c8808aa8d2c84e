#ifdef _WIN32

#include <algorithm>
#include <cstdio>
#include <system_error>

#include <io.h>
#include <windows.h>

#include "formats/text.hpp"
#include "programs/child_process.hpp"

namespace snake::programs {

struct HandleCloser {
    void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using OwnHandle = std::unique_ptr<void, HandleCloser>;

struct ChildProcess::Handles {
    OwnHandle input;
    OwnHandle output;
    OwnHandle job{CreateJobObjectW(nullptr, nullptr)};  ///< The system closes it when we end.
};

namespace {

constexpr DWORD pipe_bytes = 1U << 16U;

void require_success(BOOL succeeded) {
    if (succeeded == 0) {
        throw std::system_error(static_cast<int>(GetLastError()), std::system_category());
    }
}

void open_pipe(OwnHandle& reading, OwnHandle& writing) {
    HANDLE from = nullptr;
    HANDLE to = nullptr;
    require_success(CreatePipe(&from, &to, nullptr, pipe_bytes));
    reading.reset(from);
    writing.reset(to);
}

/// Null if there is no such handle, as for the standard error of a window.
OwnHandle inheritable(HANDLE handle) {
    HANDLE copy = nullptr;
    DuplicateHandle(GetCurrentProcess(), handle, GetCurrentProcess(), &copy, 0, TRUE,
                    DUPLICATE_SAME_ACCESS);
    return OwnHandle(copy);
}

std::wstring command_shell() {
    std::wstring folder(MAX_PATH, L'\0');
    folder.resize(GetSystemDirectoryW(folder.data(), MAX_PATH));
    return folder + L"\\cmd.exe";
}

}  // namespace

ChildProcess::ChildProcess(const std::string& command) : handles_(std::make_unique<Handles>()) {
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
    require_success(SetInformationJobObject(handles_->job.get(), JobObjectExtendedLimitInformation,
                                            &limits, sizeof limits));
    OwnHandle its_input;
    OwnHandle its_output;
    open_pipe(its_input, handles_->input);
    open_pipe(handles_->output, its_output);
    DWORD mode = PIPE_NOWAIT;
    require_success(SetNamedPipeHandleState(handles_->input.get(), &mode, nullptr, nullptr));

    its_input = inheritable(its_input.get());
    its_output = inheritable(its_output.get());
    const OwnHandle its_errors =
        inheritable(reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stderr))));
    STARTUPINFOW startup{.cb = sizeof startup,
                         .dwFlags = STARTF_USESTDHANDLES,
                         .hStdInput = its_input.get(),
                         .hStdOutput = its_output.get(),
                         .hStdError = its_errors.get()};
    std::wstring line = formats::to_path("cmd /d /s /c \"" + command + "\"").native();
    const DWORD flags = CREATE_SUSPENDED | (GetConsoleWindow() == nullptr ? CREATE_NO_WINDOW : 0);
    PROCESS_INFORMATION started{};
    require_success(CreateProcessW(command_shell().c_str(), line.data(), nullptr, nullptr, TRUE,
                                   flags, nullptr, nullptr, &startup, &started));
    const OwnHandle process(started.hProcess);
    const OwnHandle thread(started.hThread);
    // Before it runs, so that all that it starts is in the job too.
    if (AssignProcessToJobObject(handles_->job.get(), process.get()) == 0) {
        const auto error = static_cast<int>(GetLastError());
        TerminateProcess(process.get(), 1);
        throw std::system_error(error, std::system_category());
    }
    ResumeThread(thread.get());
}

ChildProcess::~ChildProcess() {
    TerminateJobObject(handles_->job.get(), 1);
}

/// In small parts, since a pipe that does not wait takes all of a write or nothing.
std::size_t ChildProcess::write_some(std::string_view bytes) {
    std::size_t taken = 0;
    for (DWORD written = 1; written > 0 && taken < bytes.size(); taken += written) {
        const std::string_view part = bytes.substr(taken, most_read_at_once);
        if (WriteFile(handles_->input.get(), part.data(), static_cast<DWORD>(part.size()), &written,
                      nullptr) == 0) {
            return bytes.size();
        }
    }
    return taken;
}

std::optional<std::string> ChildProcess::read_some() {
    DWORD size = 0;
    if (PeekNamedPipe(handles_->output.get(), nullptr, 0, nullptr, &size, nullptr) == 0) {
        return std::nullopt;
    }
    std::string bytes(std::min<std::size_t>(size, most_read_at_once), '\0');
    if (size > 0 && ReadFile(handles_->output.get(), bytes.data(), static_cast<DWORD>(bytes.size()),
                             &size, nullptr) == 0) {
        return std::nullopt;
    }
    bytes.resize(size);
    return bytes;
}

/// Such a pipe cannot be waited for, and the shortest sleep is longer than a quick bot thinks.
void ChildProcess::wait(std::chrono::milliseconds at_most, bool /*for_room*/) {
    constexpr std::chrono::milliseconds busy_wait{2};
    const auto end = std::chrono::steady_clock::now() + std::min(at_most, busy_wait);
    while (std::chrono::steady_clock::now() < end) {
        DWORD size = 0;
        if (PeekNamedPipe(handles_->output.get(), nullptr, 0, nullptr, &size, nullptr) == 0 ||
            size > 0) {
            return;
        }
        SwitchToThread();
    }
    Sleep(1);
}

void ChildProcess::close_input() {
    handles_->input.reset();
}

}  // namespace snake::programs

#endif
