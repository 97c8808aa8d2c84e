#pragma once

#include <fstream>

#include <sys/stat.h>

#include "desktop/temp_folder.hpp"

namespace snake::platform {

/// A named pipe in the place of a pad's device file.
class FakeDevice {
public:
    FakeDevice() {
        mkfifo(path(), S_IRUSR | S_IWUSR);
        pipe_.open(path_);  // To read as well, or it would wait for a reader.
    }

    const char* path() const { return path_.c_str(); }
    void report() { pipe_ << "report" << std::flush; }
    void unplug() { pipe_.close(); }

private:
    desktop::TempFolder folder_;
    std::filesystem::path path_ = folder_.path() / "pad";
    std::fstream pipe_;
};

}  // namespace snake::platform
