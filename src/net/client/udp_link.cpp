#include "net/client/udp_link.hpp"

#include <utility>

#include "match/time.hpp"

namespace snake::net {

UdpLink::UdpLink(Address server)
    : socket_(std::move(server)),
      secure_(socket_, read_clock),
      keep_alive_(secure_, read_clock),
      thread_([this, stop = stop_.get_future()] {
          while (stop.wait_for(KeepAlive::tick_interval) == std::future_status::timeout) {
              keep_alive_.tick();
          }
      }) {}

UdpLink::~UdpLink() {
    stop_.set_value();
    thread_.join();
}

}  // namespace snake::net
