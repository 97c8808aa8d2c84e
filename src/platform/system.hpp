#pragma once

#include <chrono>
#include <filesystem>
#include <string>
#include <vector>

// What the program asks of the operating system, apart from its window and sound.

namespace snake::platform {

inline std::chrono::sys_seconds date_now() {
    return std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
}

/// Makes the standard streams behave alike everywhere: UTF-8, with no change to line ends.
/// Returns the arguments after the program's name, as UTF-8. Call it first in `main`.
std::vector<std::string> start_process(int argc, char** argv);

/// From now on, notes when the process goes on after being stopped, as by Ctrl+Z in a terminal.
void watch_for_stops();

/// Whether it has, since the last call. The clock alone cannot tell that from slow work.
bool was_stopped();

/// False for a Windows program that was double-clicked: its standard error leads nowhere.
bool errors_can_be_read();

/// Shows a message box and waits until it is dismissed. It needs no `Window`, and does nothing
/// where there is no display either.
void show_error(const std::string& message);

/// The player's languages as lower-case codes such as "ru", best first. LANGUAGE leads, then the
/// first that is set of LC_ALL, LC_MESSAGES and LANG; where none is, the system is asked.
std::vector<std::string> preferred_languages();

/// Asks the desktop to show it. It may not, and does not say.
void open_folder(const std::filesystem::path& folder);

// Both need an open `Window`.
void copy_to_clipboard(const std::string& text);
std::string clipboard_text();

}  // namespace snake::platform
