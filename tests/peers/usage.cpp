#include "peers/usage.hpp"

#include <ctime>
#include <fstream>

namespace snake::peers {
namespace {

std::filesystem::path folder_of(const desktop::Process& process) {
    return "/proc/" + std::to_string(process.id());
}

long status_field(const std::filesystem::path& folder, const std::string& name) {
    std::ifstream status(folder / "status");
    for (std::string line; std::getline(status, line);) {
        if (line.starts_with(name + ":")) {
            return std::stol(line.substr(name.size() + 1));
        }
    }
    throw std::runtime_error("no " + name + " in " + folder.string());
}

}  // namespace

double peak_memory_mb(const desktop::Process& process) {
    return static_cast<double>(status_field(folder_of(process), "VmHWM")) / 1024;
}

long wake_ups(const desktop::Process& process) {
    long total = 0;
    for (const auto& thread : std::filesystem::directory_iterator(folder_of(process) / "task")) {
        total += status_field(thread, "voluntary_ctxt_switches");
    }
    return total;
}

std::chrono::duration<double> cpu_time(const desktop::Process& process) {
    clockid_t clock = 0;
    timespec time{};
    if (clock_getcpuclockid(process.id(), &clock) != 0 || clock_gettime(clock, &time) != 0) {
        throw std::runtime_error("cannot read the CPU time of " + folder_of(process).string());
    }
    return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

}  // namespace snake::peers
