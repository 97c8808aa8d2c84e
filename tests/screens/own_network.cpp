#include <fstream>
#include <system_error>

#include <net/if.h>
#include <sched.h>
#include <sys/ioctl.h>
#include <sys/socket.h>
#include <unistd.h>

// A program that plays through the Host and Join screens runs in a network namespace of its own,
// which has only loopback.

namespace snake::test {
namespace {

void require(bool succeeded, const char* what) {
    if (!succeeded) {
        throw std::system_error(errno, std::generic_category(), what);
    }
}

bool enter_own_network() {
    const uid_t user = geteuid();
    const gid_t group = getegid();
    require(unshare(CLONE_NEWUSER | CLONE_NEWNET) == 0, "cannot make a network namespace");
    std::ofstream("/proc/self/setgroups") << "deny";
    std::ofstream("/proc/self/uid_map") << user << ' ' << user << " 1";
    std::ofstream("/proc/self/gid_map") << group << ' ' << group << " 1";

    ifreq loopback{.ifr_ifrn = {"lo"}};
    loopback.ifr_flags = IFF_UP;
    const int any_socket = socket(AF_INET, SOCK_DGRAM, 0);
    require(ioctl(any_socket, SIOCSIFFLAGS, &loopback) == 0, "cannot bring loopback up");
    return close(any_socket) == 0;
}

// Before `main`, because only a process with one thread may enter.
const bool entered = enter_own_network();

}  // namespace
}  // namespace snake::test
