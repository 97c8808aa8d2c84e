#include "net/transport/enet_library.hpp"

#include <enet/enet.h>

namespace snake::net {

EnetLibrary::EnetLibrary() : started_(enet_initialize() == 0) {}

EnetLibrary::~EnetLibrary() {
    if (started_) {
        enet_deinitialize();
    }
}

}  // namespace snake::net
