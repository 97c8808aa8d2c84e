#include "desktop/camera.hpp"

#include <set>
#include <system_error>

#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <X11/extensions/XShm.h>
#include <X11/extensions/Xdamage.h>
#include <poll.h>
#include <sys/shm.h>

namespace snake::desktop {

using namespace std::chrono_literals;

bool Picture::has_content() const {
    constexpr std::size_t enough_colours = 32;
    constexpr std::size_t stride = 7;
    std::set<std::uint32_t> colours;
    for (std::size_t at = 0; at < pixels.size() && colours.size() < enough_colours; at += stride) {
        colours.insert(pixels[at]);
    }
    return colours.size() == enough_colours;
}

/// Memory shared with the X server, large enough for the whole screen.
struct Camera::Film {
    explicit Film(Display* owner) : display(owner) {
        const auto bytes =
            sizeof(std::uint32_t) * DisplayWidth(display, 0) * DisplayHeight(display, 0);
        segment.shmid = shmget(IPC_PRIVATE, bytes, IPC_CREAT | 0600);
        if (segment.shmid < 0) {
            throw std::system_error(errno, std::generic_category(), "shmget");
        }
        segment.shmaddr = static_cast<char*>(shmat(segment.shmid, nullptr, 0));
        XShmAttach(display, &segment);
        XSync(display, False);
        shmctl(segment.shmid, IPC_RMID, nullptr);
    }
    ~Film() {
        XShmDetach(display, &segment);
        shmdt(segment.shmaddr);
    }
    Film(const Film&) = delete;
    Film& operator=(const Film&) = delete;

    Display* display;
    XShmSegmentInfo segment{};
};

Camera::Camera(AppWindow& window)
    : window_(window), film_(std::make_unique<Film>(window.display())) {
    int first_error = 0;
    XDamageQueryExtension(window.display(), &first_damage_event_, &first_error);
    damage_ =
        XDamageCreate(window.display(), DefaultRootWindow(window.display()), XDamageReportNonEmpty);
}

Camera::~Camera() {
    XDamageDestroy(window_.display(), damage_);
}

Picture Camera::shoot() {
    Display* display = window_.display();
    const auto [corner, size] = window_.area();
    if (size == Size{}) {
        return {};
    }
    XImage* image =
        XShmCreateImage(display, DefaultVisual(display, 0), 24, ZPixmap, film_->segment.shmaddr,
                        &film_->segment, size.width, size.height);
    if (image == nullptr) {
        return {};
    }
    const bool taken =
        XShmGetImage(display, window_.id(), image, corner.x, corner.y, AllPlanes) != 0;
    XDestroyImage(image);
    if (!taken) {
        return {};
    }
    const auto* pixels = reinterpret_cast<const std::uint32_t*>(film_->segment.shmaddr);
    return {size, {pixels, pixels + std::ptrdiff_t{size.width} * size.height}};
}

bool Camera::wait_for_drawing(Clock::time_point deadline) {
    Display* display = window_.display();
    XEvent event{};
    while (XCheckTypedEvent(display, first_damage_event_ + XDamageNotify, &event) == False) {
        const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - Clock::now());
        if (left <= 0ms) {
            return false;
        }
        pollfd connection{ConnectionNumber(display), POLLIN, 0};
        poll(&connection, 1, static_cast<int>(left.count()));
    }
    XDamageSubtract(display, damage_, None, None);
    XFlush(display);
    return true;
}

Picture Camera::wait_for_content() {
    Picture picture;
    wait_for(
        "a picture",
        [&] {
            wait_for_drawing(Clock::now() + 3ms);
            window_.follow_replacement();
            picture = shoot();
            return picture.has_content();
        },
        0ms);
    return picture;
}

Picture Camera::wait_until_still(Clock::duration span) {
    Picture picture = shoot();
    auto changed = Clock::now();
    wait_for(
        "the picture to go still",
        [&] {
            if (Picture latest = shoot(); latest != picture) {
                picture = std::move(latest);
                changed = Clock::now();
            }
            return Clock::now() - changed >= span;
        },
        20ms);
    return picture;
}

}  // namespace snake::desktop
