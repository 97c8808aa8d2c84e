#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <string>

#include <net/if.h>
#include <sched.h>
#include <sys/ioctl.h>
#include <sys/socket.h>
#include <unistd.h>

// A program that plays through the Host and Join screens runs in a network namespace of its own,
// which has only loopback.

namespace snake::test {
namespace {

/// tests/CMakeLists.txt knows a refusal by these words.
void require(bool succeeded) {
    if (!succeeded) {
        std::perror("unshare: cannot make a network namespace");
        std::_Exit(EXIT_FAILURE);
    }
}

bool only_lists_its_tests() {
    std::ifstream arguments("/proc/self/cmdline");
    for (std::string argument; std::getline(arguments, argument, '\0');) {
        if (argument == "--gtest_list_tests") {
            return true;
        }
    }
    return false;
}

bool enter_own_network() {
    const uid_t user = geteuid();
    const gid_t group = getegid();
    require(unshare(CLONE_NEWUSER | CLONE_NEWNET) == 0);
    std::ofstream("/proc/self/setgroups") << "deny";
    std::ofstream("/proc/self/uid_map") << user << ' ' << user << " 1";
    std::ofstream("/proc/self/gid_map") << group << ' ' << group << " 1";

    ifreq loopback{.ifr_ifrn = {"lo"}};
    loopback.ifr_flags = IFF_UP;
    const int any_socket = socket(AF_INET, SOCK_DGRAM, 0);
    require(ioctl(any_socket, SIOCSIFFLAGS, &loopback) == 0);
    return close(any_socket) == 0;
}

// Before `main`, because only a process with one thread may enter.
const bool entered = !only_lists_its_tests() && enter_own_network();

}  // namespace
}  // namespace snake::test
