#pragma once

namespace snake::net {

/// Keeps the system's sockets usable. Any number may live at once.
class EnetLibrary {
public:
    EnetLibrary();
    ~EnetLibrary();
    EnetLibrary(const EnetLibrary&) = delete;
    EnetLibrary& operator=(const EnetLibrary&) = delete;

private:
    bool started_;
};

}  // namespace snake::net
