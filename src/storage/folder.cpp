#include "storage/folder.hpp"

#ifdef _WIN32
#include <shlobj.h>
#else
#include <cstdlib>

#include <pwd.h>
#include <unistd.h>
#endif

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

}  // namespace

fs::path player_folder() {
    return data_home() / "snake-game";
}

}  // namespace snake::storage
