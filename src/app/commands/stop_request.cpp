#include "app/commands/stop_request.hpp"

#include <atomic>
#include <csignal>

namespace snake::app {
namespace {

// A signal's handler can reach nothing but a static.
std::atomic<bool>& stop_was_asked_for() {
    static constinit std::atomic<bool> asked = false;
    return asked;
}

void handle_stop_signals(void (*handler)(int)) {
    std::signal(SIGINT, handler);
    std::signal(SIGTERM, handler);
}

}  // namespace

StopRequest::StopRequest() {
    handle_stop_signals([](int) { stop_was_asked_for() = true; });
}

StopRequest::~StopRequest() {
    handle_stop_signals(SIG_DFL);
}

bool StopRequest::has_come() const {
    return stop_was_asked_for();
}

}  // namespace snake::app
