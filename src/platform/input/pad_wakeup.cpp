#include "platform/input/pad_wakeup.hpp"

#ifdef __linux__

#include <array>
#include <atomic>
#include <cerrno>
#include <system_error>
#include <thread>
#include <utility>

#include <fcntl.h>
#include <sys/epoll.h>
#include <sys/eventfd.h>
#include <unistd.h>

namespace snake::platform {
namespace {

int checked(int result) {
    if (result < 0) {
        throw std::system_error(errno, std::generic_category());
    }
    return result;
}

class Descriptor {
public:
    explicit Descriptor(int number) : number_(checked(number)) {}
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;
    ~Descriptor() { close(number_); }

    int get() const { return number_; }

private:
    int number_;
};

class EpollWakeup final : public PadWakeup {
public:
    /// Throws `std::system_error`.
    EpollWakeup(const char* path, std::function<void()> wake)
        : device_(open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC)), wake_(std::move(wake)) {
        checked(watch(EPOLL_CTL_ADD, stop_, EPOLLIN));
        checked(watch(EPOLL_CTL_ADD, device_, EPOLLONESHOT));
        thread_ = std::thread(&EpollWakeup::listen, this);
    }

    EpollWakeup(const EpollWakeup&) = delete;
    EpollWakeup& operator=(const EpollWakeup&) = delete;

    ~EpollWakeup() override {
        eventfd_write(stop_.get(), 1);
        thread_.join();
    }

    void arm() override {
        std::array<char, 4096> reports{};
        while (read(device_.get(), reports.data(), reports.size()) > 0) {
        }
        armed_ = true;
        if (watch(EPOLL_CTL_MOD, device_, EPOLLIN | EPOLLONESHOT) != 0) {
            armed_ = false;
        }
    }

    bool is_armed() const override { return armed_; }

private:
    int watch(int operation, const Descriptor& file, std::uint32_t events) {
        epoll_event event{events, {.fd = file.get()}};
        return epoll_ctl(watched_.get(), operation, file.get(), &event);
    }

    void listen() {
        while (true) {
            epoll_event event{};
            const int count = epoll_wait(watched_.get(), &event, 1, -1);
            if (count < 0 && errno == EINTR) {
                continue;
            }
            if (count < 0 || event.data.fd == stop_.get()) {
                return;
            }
            armed_ = false;
            wake_();
        }
    }

    Descriptor device_;
    Descriptor stop_{eventfd(0, EFD_CLOEXEC)};
    Descriptor watched_{epoll_create1(EPOLL_CLOEXEC)};
    std::function<void()> wake_;
    std::atomic<bool> armed_ = false;
    std::thread thread_;
};

}  // namespace

std::unique_ptr<PadWakeup> open_wakeup(const char* path, const std::function<void()>& wake) {
    try {
        return path != nullptr ? std::make_unique<EpollWakeup>(path, wake) : nullptr;
    } catch (const std::system_error&) {
        return nullptr;
    }
}

}  // namespace snake::platform

#else

namespace snake::platform {

std::unique_ptr<PadWakeup> open_wakeup(const char* /*path*/,
                                       const std::function<void()>& /*wake*/) {
    return nullptr;
}

}  // namespace snake::platform

#endif
