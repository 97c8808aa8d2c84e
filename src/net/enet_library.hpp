#pragma once

#include <enet/enet.h>

namespace snake::net {

/// Keeps the system's sockets usable. Any number may live at once.
class EnetLibrary {
public:
    EnetLibrary() : started_(enet_initialize() == 0) {}
    EnetLibrary(const EnetLibrary&) = delete;
    EnetLibrary& operator=(const EnetLibrary&) = delete;

    ~EnetLibrary() {
        if (started_) {
            enet_deinitialize();
        }
    }

private:
    bool started_;
};

}  // namespace snake::net
