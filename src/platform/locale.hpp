#pragma once

#include <string>
#include <vector>

namespace snake::platform {

/// The player's languages as lower-case codes such as "ru", best first. LANGUAGE leads, then the
/// first that is set of LC_ALL, LC_MESSAGES and LANG; where none is, the system is asked.
std::vector<std::string> preferred_languages();

}  // namespace snake::platform
