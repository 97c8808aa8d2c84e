#pragma once

#include <chrono>

#include "desktop/process.hpp"

// What the kernel has counted for a process, over all its threads.
namespace snake::peers {

double peak_memory_mb(const desktop::Process& process);

/// How often a thread has gone to sleep, and so has had to be woken.
long wake_ups(const desktop::Process& process);

std::chrono::duration<double> cpu_time(const desktop::Process& process);

}  // namespace snake::peers
